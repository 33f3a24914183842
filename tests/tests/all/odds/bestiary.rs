//! The monsters, against the tables that were read from the game.

use defense::fight::{Monster, Opponent};
use defense::{NoteKind, Ruleset};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

use super::ask;
use crate::game::tables::{list, tables};

#[test]
fn every_monster_has_the_games_numbers_in_every_release() {
    for release in Ruleset::releases() {
        let [bases, more] = ["", "-monsters"].map(|file| tables(release, file));
        let (rules, bases) = (rules(release), list(&bases["monsters"]));
        // The tables lack those whose numbers the game draws as it makes them.
        let drawn = ["ugly thing", "dancing weapon", "orc apostle"];
        let fixed = rules.monsters().filter(|it| !drawn.iter().any(|end| it.name.ends_with(end)));
        assert_eq!(fixed.count(), bases.len(), "{release}");
        for (base, more) in bases.iter().zip(list(&more["monsters"])) {
            let monster = &rules.monster(base["name"].as_str().unwrap()).unwrap();
            let place = format!("{} in {release}", monster.name);
            assert_eq!(our_body(monster), games_body(base, more), "{place}");
            assert_eq!(our_gear(monster), games_gear(&more["gear"]), "{place}");
            // The tables lack explosions, and bolts that only lay a cloud.
            let ours = our_bolts(monster);
            games_bolts(more).for_each(|bolt| assert!(ours.contains(&bolt), "{place}: {bolt}"));
        }
    }
}

const NUMBERS: [&str; 6] = ["name", "hd", "ac", "ev", "size", "speed"];
const FLAGS: [&str; 4] = ["archer", "sees_invisible", "senses_invisible", "two_weapons"];

fn our_body(monster: &Monster) -> Value {
    let ours = json!(monster);
    let attacks: Vec<_> =
        monster.attacks.iter().map(|a| (a.damage, &a.manner, &a.flavour)).collect();
    let flags = FLAGS.map(|key| ours[key] == true);
    json!([NUMBERS.map(|key| &ours[key]), monster.fighter, flags, attacks])
}

fn games_body(base: &Value, more: &Value) -> Value {
    let attack = |(index, damage)| {
        let details = &more["attacks"][index];
        json!([damage, details["type"].as_str().unwrap_or("hit"), details["flavour"]])
    };
    let attacks: Vec<_> = list(&base["attacks"]).iter().enumerate().map(attack).collect();
    let flags = FLAGS.map(|key| more[key] == true);
    json!([NUMBERS.map(|key| &base[key]), base["fighter"], flags, attacks])
}

fn our_gear(it: &Monster) -> Value {
    json!([[&it.weapon, &it.rare_weapon], [&it.launcher, &it.rare_launcher], it.shield, it.armour])
}

fn games_gear(gear: &Value) -> Value {
    let is_usual = |key: &str| gear[key].as_i64() >= Some(50);
    let usual_or_rare = |key: &str| match &gear[format!("usual_{key}")][0] {
        name if is_usual(key) => json!([name, null]),
        name => json!([null, name]),
    };
    let (weapon, launcher) = (usual_or_rare("weapon"), usual_or_rare("launcher"));
    json!([weapon, launcher, is_usual("shield"), is_usual("body_armour")])
}

fn our_bolts(monster: &Monster) -> Vec<Value> {
    let bolts = monster.bolts.iter().map(|(name, it)| {
        let flags = [it.blockable, it.penetrates, it.explodes, it.sometimes];
        let spell = name.split(": ").next();
        json!([spell, it.to_hit, it.damage, it.flavour, it.ac_rule, flags])
    });
    bolts.collect()
}

fn games_bolts(more: &Value) -> impl Iterator<Item = Value> {
    list(&more["bolts"]).iter().map(|it| {
        let flags = ["blockable", "penetrates", "explodes", "share"].map(|k| !it[k].is_null());
        let spell = it.get("spell").unwrap_or(&it["bolt"]);
        let to_hit = if it["always_hits"] == true { None } else { it.get("to_hit") };
        let highest = list(&it["damage"]).last().unwrap_or(&it["damage"]);
        let ac_rule = it["ac_rule"].as_str().unwrap_or("normal");
        json!([spell, to_hit, highest, it["flavour"], ac_rule, flags])
    })
}

#[test]
fn every_monster_can_be_fought_or_has_no_attack() {
    let mut faults = Vec::new();
    for release in Ruleset::releases() {
        for monster in rules(release).monsters() {
            let outlook = ask(release, &reference(), json!({"monster": monster.name}), json!({}));
            let is_idle = monster.attacks.iter().all(|attack| attack.manner == "weap only");
            match outlook {
                Ok(outlook) => assert!(outlook.odds.hit > 0.0),
                Err(error) if is_idle && error.message().contains("has no attack") => {}
                Err(error) => faults.push(format!("{} in {release}: {error}", monster.name)),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_renamed_monster_answers_to_all_of_its_names() {
    assert_eq!(rules("0.13").monster("Nagaraja").unwrap().name, "greater naga");
    assert_eq!(rules("0.34").monster("greater naga").unwrap().name, "nagaraja");
    assert_eq!(rules("0.34").monster("Death Yaks").unwrap().name, "death yak");
}

#[test]
fn typical_monsters_are_unarmed_and_in_every_release() {
    for (release, xl) in Ruleset::releases().flat_map(|it| (1..=27).map(move |xl| (it, xl))) {
        let name = Opponent::usual(xl).to_string();
        assert_eq!(rules(release).monster(&name).unwrap().weapon, None, "{name} in {release}");
    }
}

#[test]
fn a_monster_by_name_wields_its_usual_weapon_and_says_so() {
    let usual = odds("0.34", &reference(), monster("orc knight"));
    let written =
        json!({"hd": 9, "fighter": true, "damage": 20, "weapon": {"name": "great sword"}});
    assert_eq!(usual.mean_damage, odds("0.34", &reference(), written).mean_damage);
    assert!(usual.notes.of(NoteKind::Assumed)[0].contains("+0 great sword"), "{usual:?}");

    let disarmed = json!({"monster": "orc knight", "weapon": {"name": "none"}});
    assert!(odds("0.34", &reference(), disarmed).mean_damage < usual.mean_damage);
}

#[test]
fn shots_throws_and_aimed_spells_each_get_a_row() {
    let crowd = ["centaur", "stone giant", "orc wizard"].map(monster);
    let rows = outlook("0.34", &reference(), json!({"attackers": crowd})).ranged;
    let rows: Vec<_> = rows.iter().map(|row| (row.name.as_str(), row.odds.blocked > 0.0)).collect();
    let expected = [
        ("centaur: orcbow", true),
        ("stone giant: large rock", true),
        ("orc wizard: Magic Dart", false),
        ("orc wizard: Throw Flame", true),
    ];
    assert_eq!(rows, expected);
}
