//! What a character's own things do in a fight. The figures are those of the reported faults.

use defense::fight::{DuelOutcome, SwingOdds};
use defense::{Bound, Character, NoteKind, Ruleset, Skill};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

/// A level 18 Human with 149 hit points, no armour and no weapon.
fn unarmed() -> Character {
    let hero = human().xl(18).strength(20).dexterity(15).skill(Skill::Fighting, 15);
    hero.skill(Skill::LongBlades, 16).skill(Skill::Dodging, 12)
}

fn fencer() -> Character {
    unarmed().wear("+0 long sword")
}

fn axeman(species: &str, axe: &str) -> Character {
    let hero = Character::new(species).xl(14).strength(20).dexterity(14).wear(axe);
    hero.skill(Skill::Fighting, 10).skill(Skill::Axes, 14)
}

fn swing(release: &str, hero: &Character, target: Value) -> SwingOdds {
    answer(release, hero, json!({"swing": target})).unwrap().swing.unwrap()
}

fn at_yak(hero: &Character) -> SwingOdds {
    swing("0.34", hero, monster("yak"))
}

fn fight(hero: &Character, opponent: Value) -> DuelOutcome {
    duel("0.34", hero, with(opponent, "simulate", 4000))
}

fn cost(hero: &Character, opponent: Value) -> f64 {
    fight(hero, opponent).hp_per_kill.unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not {expected} ± {within}");
}

#[test]
fn every_row_of_a_character_says_how_it_stands_in_a_fight() {
    let sections = [
        "species",
        "mutation",
        "form",
        "god",
        "status",
        "brand",
        "ego",
        "property",
        "jewellery",
        "artefact",
    ];
    let mut silent = Vec::new();
    for release in Ruleset::releases_and_trunk() {
        let printed: toml::Table = rules(release).to_toml().parse().unwrap();
        for section in sections {
            for (name, row) in printed["add"][section].as_table().unwrap() {
                let names_it = row.get("leaves_out").is_some();
                match row.get("fight").and_then(|it| it.as_str()) {
                    Some("computed" | "harmless") => {}
                    Some("help" | "danger") if names_it => {}
                    _ => silent.push(format!("{release}: {section} {name}")),
                }
            }
        }
    }
    assert!(silent.is_empty(), "these need `fight`, or `leaves_out` with it: {silent:#?}");
}

#[test]
fn a_help_gives_a_ceiling_and_a_danger_no_figure() {
    let helped = fight(&fencer().god("Dithmenos", 160), monster("death yak"));
    assert!(helped.death.is_some() && helped.bound == Some(Bound::AtMost));
    assert!(helped.notes.of(NoteKind::NotComputed)[0].starts_with("Dithmenos"));
    let ruined = fight(&fencer().status("sign of ruin"), monster("death yak"));
    assert_eq!((ruined.death, ruined.hp_lost), (None, None));
    assert!(ruined.notes.dangers()[0].starts_with("sign of ruin"));
    assert!(fact("0.34", "Dithmenos", "not computed, and can only help").is_some());
}

#[test]
fn what_is_on_just_after_an_attack_needs_no_flag() {
    let yak = || monster("death yak");
    for (item, plain, status) in [
        ("+0 gloves of parrying", "+0 gloves", "parrying"),
        ("+0 long sword of protection", "+0 long sword", "protection"),
        ("+0 long sword of rebuke", "+0 long sword", "parrying"),
    ] {
        let hero =
            |item: &str| if item.contains("gloves") { fencer() } else { unarmed() }.wear(item);
        let [ours, without, throughout] =
            [hero(item), hero(plain), hero(item).status(status)].map(|it| cost(&it, yak()));
        assert!(
            ours < 0.9 * without && ours < 1.15 * throughout,
            "{item}: {ours}, {without}, {throughout}"
        );
    }
}

#[test]
fn an_axe_cleaves_a_pack_and_no_lone_monster() {
    let mut hero = axeman("Human", "+3 war axe");
    hero.ac = Some(60);
    let pack = json!({"monster": "yak", "count": 4});
    let [one, open, corridor] = [monster("yak"), pack.clone(), with(pack, "corridor", true)]
        .map(|it| fight(&hero, it).swings);
    assert!(open < 2.2 * one, "{open} attacks for four, and {one} for one");
    assert_near(corridor, 4.0 * one, 0.1 * one);
}

#[test]
fn a_coglins_rev_builds_up() {
    let coglin = Character::new("Coglin").xl(18).dexterity(20).skill(Skill::RangedWeapons, 16);
    let coglin = coglin.wear("+0 hand cannon");
    let [cold, revved] = [coglin.clone(), coglin.status("rev:66")];
    assert!(at_yak(&revved).mean_damage > 1.5 * at_yak(&cold).mean_damage);
    let [cold, revved] = [cold, revved].map(|it| fight(&it, monster("death yak")).swings);
    assert!(revved < cold && cold < 1.3 * revved, "{cold} and {revved}");
}

#[test]
fn a_spirit_shield_takes_a_share_and_the_odds_say_so() {
    let shielded = fencer().wear("amulet of guardian spirit");
    let [with_it, without] = [&shielded, &fencer()].map(|it| fight(it, monster("death yak")));
    assert!(with_it.hp_lost < without.hp_lost.map(|it| it - 5.0) && with_it.bound.is_none());
    let odds = super::ask("0.34", &shielded, monster("death yak"), json!({"turns": 9})).unwrap();
    assert_eq!(odds.bound, Some(Bound::AtMost));
    assert!(odds.notes.of(NoteKind::NotComputed)[0].contains("spirit shield"));
}

#[test]
fn regeneration_comes_from_every_source() {
    let rate =
        |hero: Character| at("0.34", &hero).regeneration - at("0.34", &fencer()).regeneration;
    assert_near(rate(fencer().god("Jiyva", 160)), 1.6, 1e-9);
    assert_near(rate(fencer().god("Trog", 160).status("regenerating")), 1.0, 1e-9);
    assert_near(
        at("0.34", &fencer().status("regenerating").status("sick")).regeneration,
        1.0,
        1e-9,
    );
    let shifted = |form| fencer().skill(Skill::Shapeshifting, 20).form(form);
    assert!(rate(shifted("hive")) > 1.6 && rate(shifted("werewolf")) > 0.75);
    assert_eq!(at("0.34", &shifted("vampire")).regeneration, 0.0);
    for status in ["engorged", "ooze regen", "powered by death:3"] {
        let [fed, plain] =
            [fencer().status(status), fencer()].map(|it| fight(&it, monster("death yak")));
        assert!(fed.death < plain.death.map(|it| 0.7 * it), "{status}");
    }
    assert_near(
        fight(&fencer().god("Jiyva", 160), monster("death yak")).death.unwrap(),
        0.159,
        0.03,
    );
}

#[test]
fn infusion_adds_to_the_main_blow_while_there_is_magic() {
    let infused = fencer().wear("pair of gloves of infusion");
    assert_near(at_yak(&fencer()).mean_damage, 5.21, 0.005);
    assert_near(at_yak(&infused).mean_damage, 6.68, 0.005);
    assert_near(at_yak(&infused.status("spent magic:99")).mean_damage, 5.21, 0.005);
    let maulers = fencer().wear("Mad Mage's Maulers");
    let left = format!("spent magic:{}", at("0.34", &maulers).max_mp - 1);
    assert_near(at_yak(&maulers.clone().status(left)).mean_damage, 6.68, 0.005);
    assert!(at_yak(&maulers).mean_damage > 25.0);
}

#[test]
fn a_missing_eye_blindness_and_horror_spoil_the_aim() {
    let one_eyed = at_yak(&fencer().mutation("missing an eye", 1));
    assert_near(one_eyed.hit, 0.669, 0.001);
    assert_near(one_eyed.mean_damage, 4.38, 0.005);
    assert!(at_yak(&fencer().wear("amulet of the Air")).hit < 0.7);
    assert_near(at_yak(&fencer().status("blind")).hit, 0.7 * at_yak(&fencer()).hit, 1e-9);
    let [horrified, unslaying] =
        [fencer().status("extremely horrified"), fencer().wear("ring {Slay-3}")];
    assert_close(at_yak(&horrified).mean_damage, at_yak(&unslaying).mean_damage);
}

#[test]
fn spines_ripostes_and_the_like_hurt_the_monster() {
    let plain = fight(&fencer(), monster("death yak")).swings;
    for hero in [
        fencer().mutation("spiny", 3),
        fencer().mutation("passive freeze", 1),
        fencer().mutation("foul shadow", 3),
        fencer().status("fiery armour"),
        fencer().status("surrounded by blades"),
    ] {
        assert!(fight(&hero, monster("death yak")).swings < 0.95 * plain, "{hero:?}");
    }
    let [riposting, gloved] = ["fencer's gloves", "+0 gloves {Dex+3}"]
        .map(|it| fight(&fencer().wear(it), monster("death yak")).swings);
    assert!(riposting < 0.96 * gloved);
    assert!(
        cost(&fencer().mutation("slime shroud", 1), monster("death yak"))
            < cost(&fencer(), monster("death yak"))
    );
}

#[test]
fn slaughter_form_takes_two_thirds_and_harm_adds_both_ways() {
    let vessel = odds("0.34", &fencer().form("slaughter"), monster("stone giant"));
    assert_near(vessel.mean_damage.unwrap(), 8.96, 0.005);
    assert_eq!(vessel.max_damage, Some(30));
    let empowered = fencer().form("slaughter").status("vessel of slaughter:50");
    assert!(at_yak(&empowered).mean_damage > 1.4 * at_yak(&fencer().form("slaughter")).mean_damage);
    assert!(
        at_yak(&fencer().wear("scarf of harm")).mean_damage > 1.2 * at_yak(&fencer()).mean_damage
    );
}

#[test]
fn healing_by_a_brand_lowers_the_cost_of_a_kill() {
    let [vampiric, plain] =
        ["+0 vampiric long sword", "+0 long sword"].map(|it| unarmed().wear(it));
    assert!(cost(&vampiric, monster("death yak")) < 0.85 * cost(&plain, monster("death yak")));
    assert!(cost(&vampiric, monster("wight")) > 0.95 * cost(&plain, monster("wight")));
}

#[test]
fn holy_wrath_does_nothing_in_undead_hands() {
    let at_lich = |species, axe| swing("0.34", &axeman(species, axe), monster("lich")).mean_damage;
    for species in ["Mummy", "Demonspawn"] {
        assert_close(at_lich(species, "+3 war axe of holy wrath"), at_lich(species, "+3 war axe"));
    }
    assert!(at_lich("Human", "+3 war axe of holy wrath") > 1.5 * at_lich("Human", "+3 war axe"));
}

#[test]
fn gyre_and_gimble_strike_four_times_and_twice_before() {
    let hero = unarmed().wear("pair of quick blades \"Gyre\" and \"Gimble\"");
    let blows =
        ["0.27", "0.30", "0.31", "0.34"].map(|it| swing(it, &hero, monster("yak")).blows.len());
    assert_eq!(blows, [2, 2, 4, 4]);
}

#[test]
fn a_hammer_is_a_mace_and_a_scythe_a_halberd_from_0_29() {
    for (name, base) in [("+0 hammer", "+0 mace"), ("+0 scythe", "+0 halberd")] {
        assert_close(
            at_yak(&unarmed().wear(name)).mean_damage,
            at_yak(&unarmed().wear(base)).mean_damage,
        );
    }
}

#[test]
fn a_monster_has_its_armours_resistances_and_half_damage_as_stone() {
    let flaming = unarmed().wear("+0 long sword of flaming");
    let dressed = json!({"monster": "orc", "armour": "fire dragon scales"});
    for target in [monster("Margery"), dressed] {
        let [branded, plain] =
            [&flaming, &fencer()].map(|it| swing("0.34", it, target.clone()).mean_damage);
        assert!(branded < 1.1 * plain, "{target}: {branded} and {plain}");
    }
    let [stone, still] = ["petrified", "paralysed"]
        .map(|it| swing("0.34", &fencer(), json!({"monster": "yak", "statuses": [it]})));
    assert_eq!(stone.max_damage, still.max_damage / 2);
    assert_near(stone.mean_damage / still.mean_damage, 0.48, 0.03);
}

#[test]
fn a_monsters_weapon_gives_it_blows_and_defences() {
    let armed = |weapon: &str| json!({"monster": "orc knight", "weapon": {"name": weapon}});
    assert_eq!(outlook("0.34", &fencer(), armed("quick blade")).blows.len(), 2);
    let [plain, protected, devious, rebuking] = ["", " of protection", " {devious}", " of rebuke"]
        .map(|brand| swing("0.34", &fencer(), armed(&format!("long sword{brand}"))).target);
    assert_eq!(
        [protected.ac - plain.ac, devious.ev - plain.ev, rebuking.sh - plain.sh],
        [5, 8, 10]
    );
}

#[test]
fn a_drowned_soul_always_hits_and_only_once() {
    let hero = fencer().wear("tower shield");
    assert_eq!(odds("0.34", &hero, monster("drowned soul")).hit, 1.0);
    assert!(fight(&unarmed(), monster("drowned soul")).monster_attacks <= 1.0);
}

#[test]
fn what_hurts_its_attacker_is_computed_or_has_no_figure() {
    assert!(fight(&fencer(), monster("cactus giant")).death > Some(0.5));
    assert!(fight(&fencer(), monster("jelly")).sources.iter().any(|it| it.name == "acidic body"));
    for (release, name) in [("0.33", "minotaur"), ("0.34", "shock serpent"), ("0.34", "sixfirhy")] {
        assert_eq!(
            duel(release, &fencer(), with(monster(name), "simulate", 10)).death,
            None,
            "{name}"
        );
    }
}

#[test]
fn heads_go_to_blows_and_spectral_weapons_but_not_to_ripostes_or_from_spectres() {
    assert_near(fight(&fencer(), monster("spectral hydra")).death.unwrap(), 0.77, 0.05);
    let safe = |mut hero: Character| {
        (hero.ac, hero.ev) = (Some(60), Some(60));
        hero
    };
    let zombie = json!({"monster": "hydra zombie", "heads": 6, "simulate": 4000});
    let swings = |release, hero| duel(release, &safe(hero), zombie.clone()).swings;
    assert!(swings("0.34", unarmed().wear("+0 spectral long sword")) < 5.0);
    // A riposte still does damage, so it can end the fight a little sooner.
    assert_near(swings("0.27", fencer()), swings("0.28", fencer()), 0.5);
}

#[test]
fn yredelemnuls_followers_are_immune_to_umbral_torchlight() {
    let bolt =
        json!({"kind": "bolt", "to_hit": 30, "damage": "3d20", "flavour": "umbral torchlight"});
    assert_eq!(damage("0.34", &fencer().god("Yredelemnul", 50), &bolt), 0.0);
    assert!(damage("0.34", &fencer(), &bolt) > 20.0);
}

#[test]
fn a_spell_that_is_cast_only_at_the_undead_takes_their_figures_away() {
    let caster = rules("0.34").monsters().map(|it| it.name.clone()).find(|name| {
        format!("{:?}", rules("0.34").lookup(name).unwrap()).contains("Dispel Undead")
            && duel("0.34", &fencer(), with(monster(name), "simulate", 1)).death.is_some()
    });
    let mummy = fight(&axeman("Mummy", "+3 war axe"), monster(&caster.unwrap()));
    assert!(mummy.death.is_none() && mummy.notes.dangers()[0].contains("Dispel Undead"));
}

#[test]
fn a_what_if_can_add_a_trigger() {
    let text = "extends = '0.34'\n[[change]]\nid = 'thorns'\nsummary = 'Robes have thorns.'\n\
        armour.robe.triggers = [{ on = 'is-hit', does = 'damage', dice = 4, sides = 10 }]";
    let request: defense::input::Request = read(
        json!({"character": fencer().wear("robe"), "duel": {"monster": "death yak", "simulate": 500}}),
    );
    let [thorny, plain] = [Ruleset::from_toml(text).unwrap(), rules("0.34")]
        .map(|it| request.answer(&it).unwrap().duel.unwrap().swings);
    assert!(thorny < 0.6 * plain, "{thorny} and {plain}");
}

#[test]
fn a_shot_before_0_29_has_its_ammunitions_damage() {
    let slinger = human().skill(Skill::Slings, 0).wear("+0 hunting sling");
    let most = |release, hero: &Character| swing(release, hero, monster("rat")).max_damage;
    // 5 for the sling, and 2 for a stone or 4 for a bullet.
    assert_eq!(
        [most("0.27", &slinger), most("0.27", &slinger.clone().wear("sling bullet"))],
        [7, 9]
    );
    assert!(answer("0.14", &slinger, json!({"swing": monster("rat")})).is_err());
}

#[test]
fn valour_counts_in_a_swing_and_only_at_high_health_in_a_duel() {
    let valiant = unarmed().wear("+0 long sword of valour");
    assert!(at_yak(&valiant).mean_damage > 2.0 * at_yak(&fencer()).mean_damage);
    let hurt = json!({"monster": "yak", "hp": 100});
    assert_near(fight(&valiant, hurt.clone()).swings, fight(&fencer(), hurt).swings, 0.3);
}

#[test]
fn nessos_poisons_with_any_bow() {
    let shot = json!({"monster": "Nessos", "launcher": {"name": "longbow"}});
    assert_near(odds("0.34", &human().xl(16), shot).mean_poison, 12.93, 0.005);
}
