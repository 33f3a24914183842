//! How arguments are read. The command line's tests ask every question through each door.

use serde_json::{Value, json};

fn call(name: &str, arguments: Value) -> Value {
    serde_json::from_str(&defense::ask::outcome(defense::ask::ask(name, &arguments.to_string())))
        .unwrap()
}

fn robed() -> Value {
    json!({"ruleset": "0.27", "character": {"equipment": ["robe"]}})
}

#[test]
fn given_rules_win_over_the_request_s_own_which_win_over_the_latest() {
    let used = |arguments| call("calc", arguments)["value"]["ruleset"].clone();
    assert_eq!(used(json!({"request": robed(), "rules": "0.13"})), "0.13");
    assert_eq!(used(json!({"request": robed()})), "0.27");
    assert_eq!(used(json!({"request": {"character": {}}})), defense::Ruleset::latest().name());
}

#[test]
fn a_changed_what_if_is_loaded_afresh() {
    for ac in [5, 7, 7, 5] {
        let toml = format!("extends = '0.34'\n[[change]]\nid = 'a'\narmour.robe.ac = {ac}");
        let outcome = call("calc", json!({"request": robed(), "rules": {"toml": toml}}));
        assert_eq!(outcome["value"]["ac"], ac, "{outcome}");
    }
}

#[test]
fn a_mistake_in_the_arguments_is_a_fault_that_names_it() {
    for (name, arguments, named) in [
        ("calc", json!({"request": robed(), "explian": true}), "explian"),
        ("calc", json!({"request": robed(), "rules": 0.27}), "in quotes"),
        ("calc", json!({"request": {"character": {"xl": "x"}}}), "character.xl"),
        ("odds", json!({"request": robed()}), "`attack`"),
        ("clac", json!({}), "clac"),
    ] {
        let outcome = call(name, arguments);
        assert!(outcome["fault"]["message"].as_str().unwrap().contains(named), "{outcome}");
    }
}

#[test]
fn a_file_s_rule_set_is_given_by_its_plain_name() {
    let reading: Value = serde_json::from_str(&defense::ask::outcome(defense::ask::read(
        "hero",
        b"ruleset = 'v0.27.1'\nxl = 3",
    )))
    .unwrap();
    assert_eq!(reading["value"]["request"]["ruleset"], "0.27");
}
