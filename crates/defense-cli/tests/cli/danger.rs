//! Fights as a player asks about them: nothing that can kill is left out in silence.

use serde_json::Value;

use crate::run::{Sandbox, assert_has, defense, each, json_of};

/// A comparison for a knight of level 22.
fn compare(flags: &str) -> Value {
    let skills = "--skill armour=18 --skill fighting=18 --skill axes=18";
    json_of(&format!("compare --xl 22 --str 24 {skills} --wear '+5 broad axe' {flags}"))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn fire_resistance_softens_a_fireball() {
    let odds = |gear| json_of(&format!("odds {gear} -m 'orb of fire' --cast Fireball"));
    let damage = |gear| number(&odds(gear)["odds"]["mean_damage"]);
    let ratio = damage("--wear 'ring {rF+++}'") / damage("");
    assert!((0.18..0.2).contains(&ratio), "{ratio}");
}

#[test]
fn scales_that_lose_fire_resistance_are_worse_against_a_fire_giant() {
    let options = "--try '+8 ice dragon scales' --try 'as worn'";
    let json = compare(&format!("--wear '+2 fire dragon scales' {options} -m 'fire giant'"));
    assert_eq!(each(&json["trials"], "option"), ["as worn", "+8 ice dragon scales"]);
    assert_eq!(json["trials"][1]["change"]["resists"]["fire"], -3);
}

#[test]
fn harm_makes_armour_worse() {
    let json = compare("--wear '+2 plate armour' --try '+3 plate armour {Harm}'");
    assert!(number(&json["trials"][0]["change"]["damage"]) > 0.0);
}

#[test]
fn a_casters_spells_count_beside_its_melee() {
    let json = compare("--try 'tower shield' -m 'deep elf annihilator'");
    assert!(number(&json["current"]["ranged_damage"]) > number(&json["current"]["damage"]));
    assert!(number(&json["trials"][0]["change"]["ranged_damage"]) < 0.0);
}

#[test]
fn a_dead_character_fights_from_its_maximum() {
    let sandbox = Sandbox::new().file("dead.toml", "xl = 10\nhp = -7");
    assert_has(
        sandbox.run("odds dead.toml -m 'stone giant' --turns 3").text(),
        &["from 63 hit points", "is dead"],
    );
}

#[test]
fn a_weapon_can_be_given_to_one_kind_in_a_crowd() {
    let outcome =
        defense(r#"odds -m "orc warlord" -m orc:3 --weapon "orc warlord=executioner's axe""#);
    assert_eq!(outcome.text().matches(": executioner's axe").count(), 1);
}

#[test]
fn a_caster_who_is_not_sure_of_a_kill_still_casts() {
    let duel = |flags| json_of(&format!("duel 'buckler caster' -m 'death yak' {flags}"));
    let (casting, striking) = (duel(""), duel("--no-spells"));
    assert_eq!(casting["duel"]["spell"], "Fireball");
    assert!(casting["duel"]["death"].as_f64() < striking["duel"]["death"].as_f64());
}
