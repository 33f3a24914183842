//! Values in each command's JSON, for a command line that needs no file of its own.

use serde_json::{Value, json};

use crate::run::{json_of, row_of};

/// Each command's JSON has all that its pattern has. A null stands for null or for no key.
fn assert_values(cases: &[(&str, Value)]) {
    for (line, pattern) in cases {
        assert_eq!(&cut_to(pattern, &json_of(line)), pattern, "{line}");
    }
}

/// As much of `value` as `pattern` has keys for. A key that is a number is a place in a list.
fn cut_to(pattern: &Value, value: &Value) -> Value {
    let Value::Object(keys) = pattern else { return value.clone() };
    let part = |key: &str| key.parse().map_or(&value[key], |index: usize| &value[index]);
    keys.iter().map(|(key, pattern)| (key, cut_to(pattern, part(key)))).collect()
}

#[test]
fn the_reference_character_has_the_game_s_figures_in_each_era() {
    let flags = "calc --str 20 --dex 15 --skill armour=10 --skill dodging=10 --skill shields=10 \
                 --wear '+0 plate armour' --wear '+0 kite shield'";
    assert_values(&[
        ("calc reference.toml --ruleset 0.13", json!({"ac": 14, "ev": 5, "sh": 24})),
        ("calc reference.toml --ruleset v0.28.0", json!({"ac": 14, "ev": 9, "sh": 11})),
        (flags, json!({"ac": 14, "ev": 8, "sh": 11})),
    ]);
}

#[test]
fn flags_build_a_character_as_it_is_typed() {
    assert_values(&[
        ("calc --wear '-1 buckler'", json!({"character": {"equipment": ["-1 buckler"]}})),
        ("calc --str 12 --wear 'robe {Str+4}' --form statue", json!({"character": {"str": 12}})),
        ("calc --wear robe --ac +3 --ev 25 --sh 10", json!({"ac": 5, "ev": 25, "sh": 10})),
    ]);
}

#[test]
fn each_kind_of_attack_meets_the_defences_that_can_stop_it() {
    assert_values(&[
        ("odds reference.toml --to-hit 20 --damage 3d12 --bolt", json!({"odds": {"blocked": 0.0}})),
        ("odds --orb 60", json!({"odds": {"dodged": 0.0, "mean_damage": null}})),
        (
            "odds --ruleset 0.23 --against Jory --accuracy 25 --always-hits",
            json!({"odds": {"hit": 1.0}, "blows": {"0": {"hit": 1.0}}}),
        ),
    ]);
}

#[test]
fn advice_names_its_opponents_and_all_shields_come_with_their_thresholds() {
    assert_values(&[
        ("compare --try robe -m yak:3 -m hydra", json!({"opponents": ["yak × 3", "hydra"]})),
        ("compare --xl 22 --try buckler", json!({"place": "Vaults:3"})),
        (
            "compare --species Formicid --ruleset 0.27 --all shields",
            json!({"thresholds": {"shields": {"0": {"penalty_ends_at": 2.4}}}}),
        ),
    ]);
}

#[test]
fn a_lookup_has_each_fact_as_a_value() {
    let entry = json_of("lookup javelin --ruleset 0.23")["entries"][0].take();
    assert_eq!(entry["kind"], "item");
    assert_eq!(row_of(&entry["facts"], "label", "can be blocked")["value"], true);
}

#[test]
fn diff_has_both_ends_and_a_borrowed_release_of_history_is_a_plain_result() {
    assert_values(&[
        ("diff reference.toml --from 0.31 --to 0.34", json!({"from": {"ev": 9}, "to": {"ev": 8}})),
        (
            "history --species Barachi",
            json!({"6": {"ruleset": "0.19", "error": null}, "7": {"carried": null}, "22": null}),
        ),
    ]);
    assert!(json_of("history --species Barachi")[6]["carried"].is_array());
}
