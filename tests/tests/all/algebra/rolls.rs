//! The algebra of the rolls of a fight.

use defense::Character;
use defense::odds::{Attack, Odds};
use defense_tests::by_hand::{attack, human};
use serde_json::json;

use super::Sheet;
use super::evaluate::{line, mean};

pub const CHECKS: &[fn(&mut Sheet)] = &[blocking, dodging, damage, monsters];

impl Sheet {
    fn odds(&self, hero: &Character, attack: &Attack) -> Odds {
        self.rules.resolve(hero).unwrap().fight(attack).unwrap().odds()
    }
}

fn blocking(sheet: &mut Sheet) {
    let hero = sheet.outfitted();
    let figures = sheet.figures(&hero);
    sheet.make_sh(figures.exact.sh);
    sheet.set("max_blocks", figures.max_blocks.unwrap_or_default() as f64);
    let past_blocks = sheet.draw("past_blocks", 0, 2);
    let blow = Attack::melee(sheet.draw("HD", 1, 25), 10).past_blocks(past_blocks);
    let beam = Attack::projectile(sheet.draw("accuracy", 5, 35), "1d2").past_blocks(past_blocks);
    sheet.evaluate("blocking");
    sheet.expect("blocks_weapon", sheet.odds(&hero, &blow).blocked, 0);
    sheet.expect("blocks_beam", sheet.odds(&hero, &beam).blocked, 0);
}

fn dodging(sheet: &mut Sheet) {
    let hero = human().wear(format!("+0 robe {{EV+{}}}", sheet.draw("plus", 0, 9)));
    let figures = sheet.figures(&hero);
    sheet.set("EV", figures.ev as f64);
    if sheet.printed["rules"]["fractions"]["random_in_combat"].as_bool().unwrap() {
        let rounded = line(&format!("EV = round_randomly({})", figures.exact.ev), &sheet.values);
        sheet.values.insert(rounded.0, rounded.1);
    }
    let (hd, is_fighter) = (sheet.draw("HD", 1, 25), sheet.draw("fighter", 0, 1) == 1);
    let blow = attack(json!({"kind": "melee", "hd": hd, "damage": 5, "fighter": is_fighter}));
    let beam = Attack::projectile(sheet.draw("accuracy", 5, 35), "1d2");
    sheet.set("weapon_accuracy", 0.0);
    sheet.evaluate("to-hit");
    sheet.expect("weapon_hits", sheet.odds(&hero, &blow).hit, 0);
    sheet.expect("beam_hits", sheet.odds(&hero, &beam).hit, 0);

    let repelling = hero.clone().status("repel missiles");
    sheet.evaluate("missile repulsion");
    sheet.expect("repelled_beam_hits", sheet.odds(&repelling, &beam).hit, 0);
    let luck = sheet.printed["combat"]["hit_rolls"]["luck"].as_integer().unwrap() as f64;
    let past_luck = |hit: f64| (hit * luck - 1.0) / (luck - 2.0);
    if sheet.values.contains_key("outrolls_repulsion") {
        let stone = json!({"name": "stone"});
        let shot = json!({"kind": "missile", "hd": hd, "damage": 5, "archer": is_fighter, "ammunition": stone});
        sheet.expect("outrolls_repulsion", past_luck(sheet.odds(&repelling, &attack(shot)).hit), 0);
    }

    let lit = hero.status("corona");
    sheet.evaluate("light");
    let chance = |text: &str| mean(&line(text, &sheet.values).1);
    let blow_lands = chance("hits = random2(lit_to_hit + 1) >= random2avg(2 * EV)");
    let beam_lands = chance("hits = random2(lit_accuracy) >= random2avg(EV)");
    sheet.set("blow_lands", blow_lands);
    sheet.set("beam_lands", beam_lands);
    sheet.expect("blow_lands", past_luck(sheet.odds(&lit, &blow).hit), 0);
    sheet.expect("beam_lands", sheet.odds(&lit, &beam).hit, 0);
}

fn damage(sheet: &mut Sheet) {
    let hero = human().wear(format!("{:+} plate armour", sheet.draw("plus", 0, 5)));
    let figures = sheet.figures(&hero);
    sheet.set("AC", figures.ac as f64);
    sheet.set("GDR", figures.gdr as f64);
    sheet.take("weapon", "mace", &[("weapon_damage", "damage")]);
    let weapon = json!({"name": "mace", "plus": sheet.draw("plus", -2, 4)});
    let listed = sheet.draw("attack_damage", 5, 30);
    let odds = sheet.odds(
        &hero,
        &attack(json!({"kind": "melee", "hd": 5, "damage": listed, "weapon": weapon})),
    );
    sheet.evaluate("monster damage");
    sheet.expect("damage", odds.mean_damage.unwrap() / odds.hit, 0);
}

fn monsters(sheet: &mut Sheet) {
    let (size, torso) = sheet.pick(&[("small", -1), ("medium", 0), ("large", 1)]);
    sheet.set("torso", torso.into());
    let shield = sheet.pick(&["buckler", "kite shield", "tower shield"]);
    sheet.take("armour", shield, &[("base_SH", "sh"), ("shield_rank", "rank")]);
    let shield = format!("{:+} {shield}", sheet.draw("plus", 0, 3));
    let (hd, ev) = (sheet.draw("HD", 1, 25), sheet.draw("EV", 1, 25));
    sheet.evaluate("monster SH");
    sheet.evaluate("monster EV");
    let defences = |statuses: &[&str]| {
        let blow = json!({
            "kind": "player", "to_hit": 10, "hd": hd, "ev": ev, "size": size, "shield": shield, "statuses": statuses,
        });
        sheet
            .rules
            .resolve(&human())
            .unwrap()
            .fight(&attack(blow))
            .unwrap()
            .outlook()
            .unwrap()
            .target
            .unwrap()
    };
    sheet.expect("monster_SH", defences(&[]).sh as f64, 0);
    for status in ["netted", "constricted", "agile"] {
        sheet.expect(&format!("{status}_monster_EV"), defences(&[status]).ev as f64, 0);
    }
}
