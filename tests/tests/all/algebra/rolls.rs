//! The algebra of the rolls of a fight.

use defense::duel::Swing;
use defense::fight::AttackOdds;
use defense::odds::Odds;
use defense::{Character, Skill, Subject};
use defense_tests::by_hand::{human, monster, subject};
use serde_json::{Value, json};

use super::Sheet;
use super::evaluate::{line, mean};

pub const CHECKS: &[fn(&mut Sheet)] = &[blocking, dodging, damage, monsters, resistance, own_blow];

impl Sheet {
    fn subject(&self, hero: &Character, keys: Value) -> Subject {
        Subject::new(subject("0.34", hero, keys).request, self.rules.clone())
    }

    fn odds(&self, hero: &Character, attack: &Value) -> AttackOdds {
        let request = self.subject(hero, json!({"attack": attack})).request;
        request.answer(&self.rules).unwrap().odds.unwrap()
    }
}

fn blocking(sheet: &mut Sheet) {
    let hero = sheet.outfitted();
    let figures = sheet.figures(&hero);
    sheet.make_sh(figures.exact.sh);
    sheet.set("max_blocks", figures.max_blocks.unwrap_or_default() as f64);
    let past_blocks = sheet.draw("past_blocks", 0, 2);
    let blow = json!({"hd": sheet.draw("HD", 1, 25), "damage": 10, "past_blocks": past_blocks});
    let to_hit = sheet.draw("accuracy", 5, 35);
    let beam = json!({"to_hit": to_hit, "damage": "1d2", "past_blocks": past_blocks});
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
    let blow = json!({"kind": "melee", "hd": hd, "damage": 5, "fighter": is_fighter});
    let beam = json!({"to_hit": sheet.draw("accuracy", 5, 35), "damage": "1d2"});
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
        sheet.expect("outrolls_repulsion", past_luck(sheet.odds(&repelling, &shot).hit), 0);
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
    let odds =
        sheet.odds(&hero, &json!({"kind": "melee", "hd": 5, "damage": listed, "weapon": weapon}));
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
            .subject(&human(), json!({"attack": blow}))
            .ask(&Odds::default())
            .unwrap()
            .target
            .unwrap()
    };
    sheet.expect("monster_SH", defences(&[]).sh as f64, 0);
    for status in ["netted", "constricted", "agile"] {
        sheet.expect(&format!("{status}_monster_EV"), defences(&[status]).ev as f64, 0);
    }
}

fn resistance(sheet: &mut Sheet) {
    let (level, sides) = (sheet.draw("level", 1, 3) as usize, sheet.draw("sides", 5, 40));
    sheet.values.extend([line("damage = die(sides)", &sheet.values)]);
    sheet.evaluate("resistance");
    let pips = "+".repeat(level);
    for (name, flavour, property) in [
        ("resisted_fire", "fire", format!("rF{pips}")),
        ("resisted_cold", "cold", format!("rC{pips}")),
        ("vulnerable", "fire", "rF-".to_owned()),
    ] {
        let bolt = json!({"kind": "bolt", "to_hit": 20, "damage": format!("1d{sides}"), "flavour": flavour});
        let odds = sheet.odds(&human().wear(format!("+0 hat {{{property}}}")), &bolt);
        sheet.expect(name, odds.mean_damage.unwrap() / odds.hit, 0);
    }
}

fn own_blow(sheet: &mut Sheet) {
    // With Strength and Dexterity alike, every release's mix of the two is the same.
    let stat = sheet.draw("damage_stat", 8, 30);
    let (skill, fighting) = (sheet.draw("weapon_skill", 1, 9), sheet.draw("Fighting", 1, 9));
    let plus = sheet.draw("plus", 0, 4);
    let keys = [
        ("weapon_damage", "damage"),
        ("weapon_accuracy", "accuracy"),
        ("strength_lean", "strength_lean"),
    ];
    sheet.take("weapon", "mace", &keys);
    sheet.set("weapon_accuracy", sheet.mean("weapon_accuracy") + plus as f64);
    let hero = (human().strength(stat).wear(format!("{plus:+} mace")))
        .skill(Skill::MacesAndFlails, skill as f64)
        .skill(Skill::Fighting, fighting as f64);
    let last_step = |sheet: &Sheet, dexterity, wanted: fn(&str, &str) -> bool| {
        let subject =
            sheet.subject(&hero.clone().dexterity(dexterity), json!({"swing": monster("yak")}));
        let steps = subject
            .ask(&Swing { explain: true, ..Swing::default() })
            .unwrap()
            .answer
            .swing
            .unwrap()
            .steps;
        steps.iter().rfind(|it| it.blow == "mace" && wanted(it.figure, it.label)).unwrap().mean
    };
    sheet.evaluate("weapon damage");
    let before_ac = |figure: &str, label: &str| {
        figure == "damage" && !["the monster's AC", "brand"].contains(&label)
    };
    sheet.expect("own_damage", last_step(sheet, stat, before_ac), 0);
    sheet.set("Str", stat as f64);
    let dexterity = sheet.draw("Dex", 5, 30);
    sheet.evaluate("weapon to-hit");
    sheet.expect("own_to_hit", last_step(sheet, dexterity, |figure, _| figure == "accuracy"), 0);
}
