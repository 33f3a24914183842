//! `defense diff` and `defense history`.

use crate::run::{Sandbox, assert_has, defense, each};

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
