//! The odds of attacks: against the game's counts, against hand calculations, and in general.

mod bestiary;
mod by_hand;
mod duels;
mod measured;
mod properties;
mod refusals;
mod time;

use defense::odds::{Attack, Fight, Odds};
use defense::{Character, Error};
use defense_tests::by_hand::{reference, rules};
use serde_json::Value;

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
