//! A reviewer of a change of rules is not told that it is harmless when it is not.

use serde_json::Value;

use crate::run::{Sandbox, assert_has, defense, json_of, row_of};

const FEWER_BLOCKS: &str =
    "extends = '0.34'\n[[change]]\nid = 'x'\narmour.'tower shield'.blocks = 2\n";

/// The tank's change in damage from that opponent, in tenths of a percent.
fn tanks_change(standings: &Value, against: &str) -> f64 {
    let tank = row_of(standings, "name", "tower-shield tank");
    let judgement = row_of(&tank["panel"], "against", against);
    (judgement["damage_change"].as_f64().unwrap() * 1000.0).round()
}

#[test]
fn other_commands_borrow_when_they_are_told_to() {
    let lines = [
        "calc --wear orb",
        "odds -m juggernaut",
        "duel -m juggernaut",
        "train --species Oni",
        "sweep --vary str=1..2 --wear orb",
    ];
    for line in lines.map(|line| format!("{line} --ruleset 0.15")) {
        assert_has(defense(&line).error(1), &["add --borrow"]);
        let carried = json_of(&format!("{line} --borrow"))["carried"].take();
        assert_eq!(carried.as_array().unwrap().len(), 1, "{line}");
    }
    let tried = json_of("compare --try orb --ruleset 0.15 --borrow");
    assert!(tried["trials"][0]["standing"].is_object() && tried["carried"].is_array());
}

#[test]
fn the_block_limit_shows_against_many_blows() {
    let standings = json_of("diff --from 0.30 --to 0.31 --roster");
    assert_eq!(tanks_change(&standings, "yak × 4"), -409.0);
}

#[test]
fn fewer_blocks_show_against_a_hydra_and_as_keys() {
    let sandbox = Sandbox::new().file("fewer.toml", FEWER_BLOCKS);
    assert_eq!(tanks_change(&sandbox.json("diff --to fewer.toml --roster"), "hydra"), 665.0);
    let key = r#"armour."tower shield".blocks"#;
    let listed = &sandbox.json("diff --to fewer.toml")["changes"][0]["keys"][0];
    assert_eq!(*listed, serde_json::json!({"key": key, "old": 4, "new": 2}));
    assert_has(sandbox.run("diff 'tower-shield tank' --to fewer.toml").text(), &["Gargoyle", key]);
}

#[test]
fn a_key_that_nothing_reads_gets_a_warning() {
    let text = "extends = '0.34'\n[[change]]\nid = 'x'\narmour.'kite shield'.penalty = 1\n";
    for line in ["diff --to idle.toml", "calc --ruleset idle.toml"] {
        let outcome = Sandbox::new().file("idle.toml", text).run(line);
        assert_has(&outcome.stderr, &["no formula reads `armour.\"kite shield\".penalty`"]);
    }
}

#[test]
fn stronger_two_handers_help_those_who_wield_them_and_nobody_else() {
    let what_if = "extends = '0.34'\n[[change]]\nid = 'x'\n\
        weapon.\"executioner's axe\".damage = 22\nweapon.'great sword'.damage = 21\n";
    let standings = Sandbox::new().file("if.toml", what_if).json("diff --to if.toml --roster");
    let changes =
        standings.as_array().unwrap().iter().map(|it| it["risk"]["change"].as_f64().unwrap());
    let changes: Vec<f64> = changes.collect();
    assert!(changes[0] <= changes[1] && changes[1] < -0.05, "{changes:?}");
    // Some monsters wield them too.
    assert!(changes[2..].iter().all(|it| (0.0..0.03).contains(it)), "{changes:?}");
    let axeman = &row_of(&standings, "name", "two-handed axeman")["risk"];
    assert!(axeman["against"] == "Vaults" && axeman["change"].as_f64() < Some(0.0));
}
