//! What goes in and what comes out fits the published JSON Schemas.

use std::fs;

use defense_tests::schemas::validator;
use serde_json::json;

use crate::run::{MORGUE, Sandbox, in_workspace, json_of};

#[test]
fn every_commands_json_fits_its_schema() {
    for (schema, line) in [
        ("result", "calc reference.toml --explain --spell Fireball"),
        ("result", "calc morgue.txt"),
        ("odds", "odds reference.toml -m centaur:2 --hp 30 --simulate 9"),
        ("odds", "odds --against gnoll --to-hit 9"),
        ("diff", "diff morgue.txt --from 0.13"),
        ("diff", "diff --from 0.30"),
        ("diff", "diff --roster"),
        ("history", "history --species Formicid"),
        ("compare", "compare morgue.txt --inventory --all shields"),
        ("train", "train morgue.txt --points 500"),
        ("sweep", "sweep reference.toml --vary shields=0..2 --vary species=Human,Felid"),
        ("rulesets", "rulesets"),
        ("rulesets", "rulesets 0.30"),
        ("lookup", "lookup buckler"),
        ("lookup", "lookup --list forms"),
    ] {
        let output = json_of(line);
        let fault = validator(schema);
        assert_eq!(fault(&output), None, "{line}");
        assert!(fault(&json!({"surprise": 1})).is_some(), "{schema} allows anything");
    }
}

#[test]
fn measured_lines_are_requests_and_their_answers_are_results() {
    let files = ["characters/0.34-effects", "attacks/0.31", "attacks/0.31-more"];
    let read = |file| fs::read_to_string(in_workspace(&format!("tests/measured/{file}.jsonl")));
    let lines = files.map(|file| read(file).unwrap()).concat();
    let outcome = Sandbox::new().stdin(format!("{lines}{{\"id\": 7}}\n")).run("batch");
    for (name, text) in [("request", &lines), ("result", &outcome.stdout)] {
        let fault = validator(name);
        text.lines().for_each(|line| assert_eq!(fault(&line.parse().unwrap()), None, "{line}"));
    }
    assert_eq!(outcome.stdout.lines().count(), lines.lines().count() + 1);
}

#[test]
fn every_rule_set_file_fits_its_schema() {
    let fault = validator("ruleset");
    let of_toml = |text: &str| fault(&toml::from_str(text).unwrap());
    for folder in ["rulesets", "examples/rulesets", "tests/stored/0.1", "tests/stored/0.2"] {
        for file in in_workspace(folder).read_dir().unwrap() {
            let text = fs::read_to_string(file.as_ref().unwrap().path()).unwrap_or_default();
            if text
                .lines()
                .any(|line| line.starts_with("extends =") || line.starts_with("release ="))
            {
                assert_eq!(of_toml(&text), None, "{file:?}");
            }
        }
    }
    assert!(of_toml("[[change]]\nid = 'a'\nstatus.netted.effects.ca = 1").is_some());
}

#[test]
fn lines_that_ask_or_hold_a_morgue_fit_the_schemas_and_so_do_their_answers() {
    let (request, result) = (validator("request"), validator("result"));
    let lines = [
        json!({"id": 1, "morgue": MORGUE, "spell": "Blink"}),
        json!({"ask": "compare", "character": {}, "gear": {"try": ["robe"]}, "monsters": ["rat"]}),
        json!({"ask": "lookup", "name": "robe"}),
    ];
    for line in &lines {
        assert_eq!(request(line), None);
        assert_eq!(result(&Sandbox::new().stdin(line.to_string()).run("batch").json()), None);
    }
    for wrong in [json!({"character": {}, "gear": {}}), json!({"ask": "train", "points": "x"})] {
        assert!(request(&wrong).is_some(), "{wrong}");
    }
    let rows = Sandbox::new().file("a", "xl = 3").run("calc a b.txt --format json").json_lines();
    assert_eq!(rows.iter().map(result).collect::<Vec<_>>(), [None, None]);
}
