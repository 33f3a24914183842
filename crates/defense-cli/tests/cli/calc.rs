//! `defense calc`.

use crate::run::{Sandbox, assert_has, defense};

#[test]
fn the_terms_shown_add_up_to_each_total() {
    let line = "calc reference.toml --status hasted --spell fireball --explain --format csv";
    let rows = defense(line).csv();
    let column = |name: &str| rows[0].iter().position(|header| header == name).unwrap();
    let (mut sum, mut totals) = (0.0, 0);
    for row in rows.iter().filter(|row| row[0] == "Terms") {
        let amount: f64 = row[column("Amount")].parse().unwrap();
        if row[column("Term")].starts_with("total") {
            assert!((sum - amount).abs() < 1e-9, "{sum} against {row:?}");
            (sum, totals) = (0.0, totals + 1);
        } else {
            sum += amount;
        }
    }
    assert!(totals >= 8);
}

#[test]
fn json_is_the_object_that_batch_writes_with_the_character() {
    let request = r#"{"id": "a", "ruleset": "0.28", "character": {"equipment": ["buckler"]}, "spell": "Blink", "attack": {"monster": "yak"}}"#;
    let sandbox = Sandbox::new().stdin(request);
    let mut answer = sandbox.json("calc -");
    let character = answer.as_object_mut().unwrap().remove("character").unwrap();
    assert_eq!(character["equipment"][0], "buckler");
    assert_eq!(answer, sandbox.run("batch").json());
}

#[test]
fn the_flag_beats_the_file_which_beats_the_environment() {
    let sandbox = Sandbox::new().env("DEFENSE_RULESET", "0.20").file("own", "ruleset = '0.21'");
    for (args, expected) in [("", "0.20"), ("own", "0.21"), ("own --ruleset 0.22", "0.22")] {
        assert_eq!(sandbox.json(&format!("calc {args}"))["ruleset"], expected);
    }
    let broken = sandbox.env("DEFENSE_RULESET", "0.99");
    assert_has(broken.run("calc").error(1), &["DEFENSE_RULESET", "0.99"]);
}
