//! `defense diff` and `defense history`.

use serde_json::Value;

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

const LIGHTER: &str =
    "extends = '0.34'\n[[change]]\nid = 'lighter'\narmour.'kite shield'.encumbrance = 5\n";

fn ids(changes: &Value) -> Vec<&str> {
    changes.as_array().unwrap().iter().map(|change| change["id"].as_str().unwrap()).collect()
}

#[test]
fn diff_leads_with_what_is_felt_and_labels_the_halved_display() {
    let outcome = defense(&format!("diff {REFERENCE} --from 0.13 --to 0.28 --monster yak"));
    let text = outcome.text();
    assert_has(text, &["Against: yak", "37.7%", "43.4%", "(display only)"]);
    assert!(text.find("Chance to block") < text.find("\nSH "), "{text}");
}

#[test]
fn the_amounts_shown_add_up_to_the_total_shown() {
    for ends in ["--from 0.13 --to 0.34", "--from 0.33 --to 0.15"] {
        let rows = defense(&format!("diff {REFERENCE} {ends} --format csv")).csv();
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
fn diff_as_json_has_both_results_and_the_steps() {
    let diff = defense(&format!("diff {REFERENCE} --from 0.31 --to 0.34 --format json")).json();
    assert_eq!([&diff["from"]["ev"], &diff["to"]["ev"]], [9, 8]);
    let step = &diff["changes"][0];
    assert!(
        step["ruleset"].is_string()
            && step["summary"].is_string()
            && step["delta"]["ev"].is_number()
    );
}

#[test]
fn with_no_character_the_changes_are_listed_and_backwards_they_are_undone() {
    let forward = defense("diff --from 0.29 --to 0.30 --format json").json();
    assert!(ids(&forward["changes"]).contains(&"shield-penalty-by-strength"));
    assert_has(
        defense("diff --from 0.30 --to 0.29").text(),
        &["shield-penalty-by-strength (undone)"],
    );
    assert_has(defense("diff --from 0.30 --to 0.30").text(), &["the same"]);
    assert_has(defense("diff --to 0.13").error(2), &["--from"]);
}

#[test]
fn a_what_if_is_compared_with_what_it_extends() {
    let sandbox = Sandbox::new().file("if.toml", LIGHTER);
    let diff = sandbox.run(&format!("diff {REFERENCE} --to if.toml --format json")).json();
    assert_eq!(
        (&diff["from"]["ruleset"], ids(&diff["changes"])),
        (&"0.34".into(), vec!["lighter"])
    );
    assert_has(sandbox.run("diff --to if.toml --roster").text(), &["Gains most", "lighter"]);
}

#[test]
fn a_folder_is_ranked_and_a_file_that_is_no_character_costs_only_itself() {
    let sandbox = Sandbox::new()
        .file("if.toml", LIGHTER)
        .file("cast/bare.toml", "species = 'Human'")
        .file("cast/kite.json", r#"{"species": "Human", "equipment": ["kite shield"]}"#)
        .file("cast/elf.toml", "species = 'High Elf'")
        .file("cast/notes.txt", "nothing here");
    let outcome = sandbox.run("diff --to if.toml --roster cast --strict --format json");
    let standings = outcome.json();
    let names: Vec<&Value> = standings.as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["kite.json", "bare.toml", "elf.toml"]);
    assert_eq!(standings[2]["error"]["code"], "not_in_release");
    assert_has(&outcome.stderr, &["notes.txt"]);
    assert_has(sandbox.run("diff --roster --monster yakk").error(1), &["yak"]);
}

#[test]
fn without_borrowing_an_end_that_lacks_the_species_is_an_error() {
    let outcome = defense("diff --strict --species Formicid --from 0.13 --to 0.20");
    assert_has(outcome.error(1), &["0.13", "Formicid", "0.14"]);
}

#[test]
fn history_folds_unchanged_releases_and_marks_those_that_borrow() {
    let outcome = defense("history --species Barachi");
    assert_has(outcome.text(), &["0.15–0.17 *", "0.13 to 0.19, the species `Barachi` is borrowed"]);
    let eras = defense("history --species Barachi --format json").json();
    assert_eq!(eras.as_array().unwrap().len(), 22);
    assert_eq!(
        (&eras[6]["error"]["code"], &eras[7]["ruleset"]),
        (&"not_in_release".into(), &"0.20".into())
    );
}

#[test]
fn history_of_what_no_release_has_is_an_error() {
    assert_has(defense("history --species Minotuar").error(1), &["Minotaur"]);
    assert_has(defense("history --monster yakk").error(1), &["yak"]);
}
