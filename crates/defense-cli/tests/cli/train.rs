//! `defense train`.

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

#[test]
fn it_gives_skills_stats_and_the_next_points() {
    let outcome = defense(&format!("train {REFERENCE}"));
    assert_has(outcome.text(), &["Armour to 11.0", "Strength to 21", "Dexterity to 16", "AC 15"]);
    assert_has(outcome.text(), &["per 1000 points", "Delay (aut)", "Spell penalty"]);
}

#[test]
fn a_budget_is_accounted_for_to_the_point() {
    let json = defense(&format!("train {REFERENCE} --points 2000 --format json")).json();
    let shares = json["split"]["shares"].as_array().unwrap().iter();
    let spent: i64 = shares.map(|share| share["points"].as_i64().unwrap()).sum();
    assert_eq!(spent + json["split"]["unspent"].as_i64().unwrap(), 2000);
    assert_has(defense("train --points -5").error(1), &["give 0 points or more"]);
}

#[test]
fn what_a_species_cannot_train_is_a_note() {
    let outcome = defense("train --species Felid --points 1000");
    assert_has(outcome.text(), &["Armour is left out: Felid", "Shields is left out: Felid"]);
    assert!(!outcome.text().contains("Armour to"));
}

#[test]
fn it_keeps_its_columns_on_a_screen_of_80() {
    let line = format!("train {REFERENCE} --points 2000 --spell Fireball");
    let outcome = Sandbox::new().env("COLUMNS", "80").run(&line);
    assert!(!outcome.text().contains("Raise: "), "{}", outcome.stdout);
}
