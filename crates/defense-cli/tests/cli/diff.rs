//! `defense diff` and `defense history`.

use crate::run::{Sandbox, assert_has, defense, each, json_of, row_of};

const LIGHTER: &str =
    "extends = '0.34'\n[[change]]\nid = 'lighter'\narmour.'kite shield'.encumbrance = 5\n";

#[test]
fn the_amounts_shown_add_up_to_the_total_shown() {
    for ends in ["--from 0.13 --to 0.34", "--from 0.33 --to 0.15"] {
        let rows = defense(&format!("diff reference.toml {ends} --format csv")).csv();
        let steps: Vec<_> = rows.iter().filter(|row| row[0].starts_with("How far")).collect();
        let (total, steps) = steps.split_last().unwrap();
        for figure in ["Blocked", "Damage", "Delay", "EV", "SH"] {
            let column = rows[0].iter().position(|name| name.starts_with(figure)).unwrap();
            let sum: f64 = steps.iter().map(|row| row[column].parse().unwrap_or(0.0)).sum();
            assert!((sum - total[column].parse::<f64>().unwrap()).abs() < 1e-6, "{figure}");
        }
    }
}

#[test]
fn a_what_if_is_compared_with_what_it_extends() {
    let sandbox = Sandbox::new().file("if.toml", LIGHTER);
    let diff = sandbox.json("diff reference.toml --to if.toml");
    assert_eq!(diff["from"]["ruleset"], "0.34");
    assert_eq!(each(&diff["changes"], "id"), ["lighter"]);
    assert_has(sandbox.run("diff --to if.toml --roster").text(), &["Gains most", "lighter"]);
}

#[test]
fn a_folder_is_ranked_and_a_file_that_is_no_character_costs_only_itself() {
    let sandbox = Sandbox::new()
        .file("if.toml", LIGHTER)
        .file("cast/bare.toml", "species = 'Human'")
        .file("cast/kite.json", r#"{"species": "Human", "equipment": ["kite shield"]}"#)
        .file("cast/old/elf.toml", "species = 'High Elf'")
        .file("cast/notes.txt", "nothing here");
    let outcome = sandbox.run("diff --to if.toml --roster cast --strict --format json");
    let standings = outcome.json();
    assert_eq!(each(&standings, "name"), ["kite.json", "bare.toml", "old/elf.toml"]);
    assert_eq!(standings[2]["error"]["code"], "not_in_release");
    assert_has(&outcome.stderr, &["notes.txt"]);
}

#[test]
fn a_player_gets_the_changes_that_matter_and_the_rest_on_request() {
    let text = |flags| {
        let line = format!("diff reference.toml --from 0.13 --to 0.34 {flags}");
        Sandbox::new().env("COLUMNS", "80").run(&line).text().to_owned()
    };
    let (short, long) = (text(""), text("--minor --formulas"));
    assert_has(&short, &["smaller", "All together"]);
    assert_has(&long, &["twentieths"]);
    assert!(!short.contains("twentieths") && 2 * short.lines().count() < long.lines().count());
}

#[test]
fn a_fixed_artefact_follows_each_release_and_keeps_what_was_added_to_it() {
    let ring = "ruleset = '0.34'\nequipment = ['ring of the Octopus King {rC+ AC+2 EV+2 SH+2}']";
    let sandbox = Sandbox::new().file("ring.toml", ring);
    let diff = sandbox.json("diff ring.toml --from 0.28 --to 0.29");
    let step = row_of(&diff["changes"], "id", "fixed-artefacts");
    assert_eq!([&step["delta"]["ac"], &step["delta"]["sh"]], [1.0, 2.0]);
    let old = sandbox.json("calc ring.toml --ruleset 0.28");
    assert_eq!(old["exact"], diff["from"]["exact"]);
    assert_eq!([&old["resists"]["cold"], &old["character"]["str"]], [1, 11]);
}

#[test]
fn a_changed_monster_says_what_changed() {
    let diff = json_of("diff reference.toml --from 0.29 --to 0.30 --monster 'orc warlord'");
    let summary = row_of(&diff["changes"], "id", "monsters-and-spells")["summary"].to_string();
    assert_has(&summary, &["orc warlord", "damage of attack 1 (hit) was 32, and became 27"]);
}

#[test]
fn trunk_says_what_it_forbids_and_what_it_retires() {
    let line = "diff --from 0.34 --to trunk --species Armataur --god Trog --wear 'staff of fire'";
    let text = defense(line).text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&text, &["Armataur is retired", "Trog forbids the staff of fire"]);
}

#[test]
fn a_played_figure_is_put_down_to_a_step_only_beyond_its_error() {
    let cost = |change: &str| {
        let what_if = format!("extends = '0.34'\n[[change]]\nid = 'x'\n{change}");
        let diff = Sandbox::new()
            .file("if.toml", what_if)
            .json("diff 'heavy-armour fighter' --to if.toml");
        assert_ne!(diff["from"]["hp_per_kill"], diff["to"]["hp_per_kill"]);
        diff["changes"][0]["delta"]["hp_per_kill"].as_f64().unwrap()
    };
    assert_eq!(cost("weapon.'war axe'.accuracy = 1"), 0.0);
    assert!(cost("weapon.'war axe'.damage = 16") < -1.0);
}
