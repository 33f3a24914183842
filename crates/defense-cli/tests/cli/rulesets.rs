//! `defense rulesets`.

use crate::run::{REFERENCE, Sandbox, defense};

#[test]
fn every_release_is_listed_in_order() {
    let rows = defense("rulesets --format csv").csv();
    let names = rows[1..=22].iter().map(|row| row[0].clone());
    assert!(names.eq((13..=34).map(|minor| format!("0.{minor}"))));
}

#[test]
fn a_printed_rule_set_loads_again() {
    let sandbox = Sandbox::new().file("mine.toml", defense("rulesets 0.13").text());
    let answer = sandbox.run(&format!("calc {REFERENCE} --ruleset mine.toml --format json")).json();
    assert_eq!([&answer["ac"], &answer["ev"], &answer["sh"]], [14, 5, 24]);
}
