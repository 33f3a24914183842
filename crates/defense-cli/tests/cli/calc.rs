//! `defense calc`.

use serde_json::json;

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

#[test]
fn the_reference_character_has_the_game_s_figures_in_each_era() {
    for (release, figures) in
        [("0.13", [14, 5, 24]), ("v0.28.0", [14, 9, 11]), ("latest", [14, 8, 11])]
    {
        let answer = defense(&format!("calc {REFERENCE} --ruleset {release} --format json")).json();
        assert_eq!(["ac", "ev", "sh"].map(|key| answer[key].clone()), figures.map(|n| json!(n)));
    }
}

#[test]
fn the_table_names_its_rules_and_defaults_and_shows_the_unrounded_figure() {
    let outcome = defense("calc --str 11 --wear 'plate armour'");
    assert_has(outcome.text(), &["(rule set 0.34)", "default: Human, level 1, Int 10, Dex 10"]);
    let ev = outcome.text().lines().find(|line| line.starts_with("EV")).unwrap();
    assert_eq!(ev.split_whitespace().collect::<Vec<_>>(), ["EV", "0", "0.89"]);
}

#[test]
fn a_shield_s_penalty_is_said_to_slow_attacks() {
    let outcome = defense(&format!("calc {REFERENCE} --skill shields=0 --ruleset 0.28"));
    assert_has(outcome.text(), &["the kite shield slows attacks by 2.00"]);
}

#[test]
fn the_terms_shown_add_up_to_each_total() {
    let line = format!("calc {REFERENCE} --status hasted --spell fireball --explain --format csv");
    let rows = defense(&line).csv();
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
    let mut expected = sandbox.run("batch").json();

    expected["character"] = serde_json::json!(
        {"species": "Human", "xl": 1, "str": 10, "int": 10, "dex": 10, "equipment": ["buckler"]}
    );
    assert_eq!(sandbox.run("calc - --format json").json(), expected);
}

#[test]
fn the_flag_beats_the_file_which_beats_the_environment() {
    let sandbox = Sandbox::new().env("DEFENSE_RULESET", "0.20").file("own", "ruleset = '0.21'");
    for (args, expected) in [("", "0.20"), ("own", "0.21"), ("own --ruleset 0.22", "0.22")] {
        assert_eq!(sandbox.run(&format!("calc {args} --format json")).json()["ruleset"], expected);
    }
    let broken = sandbox.env("DEFENSE_RULESET", "0.99");
    assert_has(broken.run("calc").error(1), &["DEFENSE_RULESET", "0.99"]);
}

#[test]
fn bad_input_exits_1_with_one_line_that_names_the_cause() {
    for (args, cause) in [
        ("--ruleset 0.12", "0.13"),
        ("--wear 'kite sheild'", "kite shield"),
        ("--species Halfling", "0.26"),
        ("--species Spriggan --wear 'kite shield'", "Spriggan"),
        ("--wear robe --wear 'ring mail'", "ring mail"),
        ("--skill shields=28", "27"),
        ("--skill sheilds=2", "shields"),
        ("--xl -1", "27"),
        ("--piety 50", "--god"),
        ("--spell firebull", "Fireball"),
        ("missing.toml", "missing.toml"),
    ] {
        let outcome = defense(&format!("calc {args}"));
        assert_has(outcome.error(1), &["error: ", cause]);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
    }
}

#[test]
fn an_unknown_word_in_braces_is_a_warning() {
    let outcome = defense("calc --wear 'robe {Blorp+2}' --format json");
    assert_eq!(outcome.json()["ac"], 2);
    assert_has(&outcome.stderr, &["warning: ", "Blorp"]);
}
