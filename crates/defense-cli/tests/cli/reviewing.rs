//! A reviewer of a change of rules is not told that it is harmless when it is not.

use serde_json::Value;

use crate::run::{Sandbox, assert_has, defense};

const FEWER_BLOCKS: &str =
    "extends = '0.34'\n[[change]]\nid = 'x'\narmour.'tower shield'.blocks = 2\n";

/// The tank's change in damage from that opponent, in tenths of a percent.
fn tanks_change(standings: &Value, against: &str) -> f64 {
    let tank =
        standings.as_array().unwrap().iter().find(|it| it["name"] == "tower-shield tank").unwrap();
    let judgement =
        tank["panel"].as_array().unwrap().iter().find(|it| it["against"] == against).unwrap();
    (judgement["damage_change"].as_f64().unwrap() * 1000.0).round()
}

#[test]
fn an_orb_is_borrowed_for_a_diff_unless_that_is_strict() {
    let line = "diff --wear orb --from 0.27 --to 0.34";
    assert_has(defense(line).text(), &["In 0.27, the armour `orb` is borrowed from 0.28."]);
    assert_has(
        defense(&format!("{line} --strict")).error(1),
        &["0.27 has no armour `orb`", "leave out --strict"],
    );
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
        assert_eq!(
            defense(&format!("{line} --borrow --format json")).json()["carried"]
                .as_array()
                .unwrap()
                .len(),
            1,
            "{line}"
        );
    }
    let tried = defense("compare --try orb --ruleset 0.15 --borrow --format json").json();
    assert!(tried["trials"][0]["standing"].is_object() && tried["carried"].is_array());
}

#[test]
fn the_block_limit_shows_against_many_blows() {
    let standings = defense("diff --from 0.30 --to 0.31 --roster --format json").json();
    assert_eq!(tanks_change(&standings, "yak × 4"), -409.0);
    assert_eq!(standings[0]["name"], "tower-shield tank");
}

#[test]
fn fewer_blocks_show_against_a_hydra_and_as_keys() {
    let sandbox = Sandbox::new().file("fewer.toml", FEWER_BLOCKS);
    assert_eq!(
        tanks_change(&sandbox.run("diff --to fewer.toml --roster --format json").json(), "hydra"),
        665.0
    );
    let key = &sandbox.run("diff --to fewer.toml --format json").json()["changes"][0]["keys"][0];
    assert_eq!(
        *key,
        serde_json::json!({"key": "armour.\"tower shield\".blocks", "old": 4, "new": 2})
    );
    assert_has(
        sandbox.run("diff 'tower-shield tank' --to fewer.toml").text(),
        &["Gargoyle", "armour.\"tower shield\".blocks"],
    );
}

#[test]
fn a_releases_keys_are_shown_on_request() {
    assert_has(defense("diff --from 0.29 --to 0.30 --keys").text(), &["weapon.arbalest.damage"]);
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
fn a_roster_searches_folders_below_its_own() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("all/old")).unwrap();
    let standings = sandbox
        .file("all/old/a.toml", "xl = 3")
        .run("diff --from 0.33 --roster all --format json")
        .json();
    assert!(standings[0]["name"].as_str().unwrap().ends_with("a.toml"));
}
