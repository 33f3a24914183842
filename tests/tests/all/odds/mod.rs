//! The odds of attacks: against the game's tables, against hand calculations, and in general.

mod behaviour;
mod bestiary;
mod books;
mod by_hand;
mod casting;
mod duels;
mod passives;
mod properties;
mod refusals;
mod time;

use defense::fight::Outlook;
use defense::odds::Odds;
use defense::{Character, Error};
use defense_tests::by_hand::{read, subject};
use serde_json::{Value, json};

/// An attack in full, with the `keys` of the question.
fn ask(release: &str, hero: &Character, attack: Value, keys: Value) -> Result<Outlook, Error> {
    subject(release, hero, json!({"attack": attack})).ask(&read::<Odds>(keys))
}

/// The chance of having died by each turn, in 0.34.
fn deaths(hero: &Character, attack: Value, hp: i64, turns: i64) -> Vec<f64> {
    ask("0.34", hero, attack, json!({"hp": hp, "turns": turns})).unwrap().deaths.unwrap().chances
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
}
