//! `defense batch`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::run::{Sandbox, assert_has};

#[test]
fn measured_cases_can_be_piped_in_as_they_are() {
    let measured = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/measured");
    for (file, shown) in
        [("characters/0.31-effects.jsonl", "expect"), ("attacks/0.27-more.jsonl", "shown")]
    {
        let cases = std::fs::read_to_string(format!("{measured}/{file}")).unwrap();
        let outcome = Sandbox::new().stdin(&cases).run("batch");
        assert_eq!(outcome.text().lines().count(), cases.lines().count());
        for (case, answer) in cases.lines().zip(outcome.json_lines()) {
            let case: Value = serde_json::from_str(case).unwrap();
            for key in ["ac", "ev", "sh"] {
                assert_eq!(answer[key], case[shown][key], "{case}");
            }
            assert_eq!(answer["spell_failure"], case["expect"]["spell_failure"]);
            assert_eq!(answer.get("odds").is_some(), case.get("attack").is_some());
        }
    }
}

#[test]
fn answers_keep_the_order_of_many_lines() {
    let lines: String =
        (0..5000).map(|id| format!("{{\"id\":{id},\"character\":{{}}}}\n")).collect();
    let outcome = Sandbox::new().stdin(lines).run("batch");
    assert!(
        outcome.json_lines().iter().map(|answer| answer["id"].as_i64()).eq((0..5000).map(Some))
    );
}

#[test]
fn a_bad_line_costs_only_that_line() {
    let overlong = format!("{{\"id\": \"{}\", \"character\": {{}}}}", "x".repeat(1 << 20));
    let lines = [
        br#"{"id": 1, "character": {"skills": {"shields": 28}}}"#.as_slice(),
        b"",
        br#"{"id": [2], "character": {}, "colour": "red"}"#,
        b"\xff\x00{",
        overlong.as_bytes(),
        br#"{"id": 6, "character": {}}"#,
    ];
    let outcome = Sandbox::new().stdin(lines.join(&b'\n')).run("batch");
    assert_eq!(outcome.status, Some(1));
    assert_has(&outcome.stderr, &["4 of 5", "line 1"]);
    let brief = |a: &Value| json!([a["id"], a["line"], a["error"]["code"], a["error"]["field"]]);
    let expected = json!([
        [1, 1, "out_of_range", "character.skills.shields"],
        [[2], 3, "syntax", "colour"],
        [null, 4, "syntax", null],
        [null, 5, "too_large", null],
        [6, null, null, null],
    ]);
    assert_eq!(outcome.json_lines().iter().map(brief).collect::<Value>(), expected);
}

#[test]
fn a_line_s_rule_set_beats_the_flag_but_cannot_be_a_file() {
    let lines = r#"{"character": {}}
        {"character": {}, "ruleset": "0.13"}
        {"character": {}, "ruleset": "mine.toml"}"#;
    let sandbox = Sandbox::new().file("mine.toml", "extends = '0.27'").stdin(lines);
    let answers = sandbox.run("batch --ruleset mine.toml").json_lines();
    assert_eq!([&answers[0]["ruleset"], &answers[1]["ruleset"]], ["mine.toml", "0.13"]);
    assert_eq!(answers[2]["error"]["code"], "unknown_ruleset");
    assert_eq!(answers[2]["error"]["field"], "ruleset");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("batch").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for id in 0..3 {
        writeln!(stdin, r#"{{"id":{id},"character":{{}}}}"#).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!(r#"{{"id":{id},"#)));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
