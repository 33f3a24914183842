//! The odds of attacks: against the game's counts, against hand calculations, and in general.

mod bestiary;
mod by_hand;
mod measured;
mod properties;
mod refusals;

use defense::odds::{Attack, Fight, Odds};
use defense::{Character, Error, Ruleset, Skill};
use serde_json::Value;

fn rules(name: &str) -> Ruleset {
    name.parse().unwrap()
}

/// AC 14, with a shield class of 23 in 0.28.
fn reference() -> Character {
    let skilled = |hero: Character, skill| hero.skill(skill, 10.0);
    let hero = Character::new("Human").strength(20).dexterity(15);
    let hero = [Skill::Armour, Skill::Dodging, Skill::Shields].into_iter().fold(hero, skilled);
    hero.wear("+0 plate armour").wear("+0 kite shield")
}

fn try_fight(release: &str, hero: &Character, attack: Value) -> Result<Fight, Error> {
    let attack: Attack = serde_json::from_value(attack).unwrap();
    rules(release).resolve(hero).unwrap().fight(&attack)
}

fn fight(release: &str, hero: &Character, attack: Value) -> Fight {
    try_fight(release, hero, attack).unwrap()
}

fn odds(release: &str, hero: &Character, attack: Value) -> Odds {
    fight(release, hero, attack).odds()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
}
