//! `defense lookup`.

use crate::run::{assert_has, defense};

#[test]
fn a_name_needs_no_quotes_and_the_rule_set_is_named() {
    let outcome = defense("lookup tower shield --ruleset 0.24");
    assert_has(outcome.text(), &["large shield: item (rule set 0.24)", "0.13 to 0.34", "38.71%"]);
}

#[test]
fn json_has_each_fact_as_a_value() {
    let found = defense("lookup javelin --ruleset 0.23 --format json").json();
    assert_eq!([&found["ruleset"], &found["entries"][0]["kind"]], ["0.23", "item"]);
    let facts = found["entries"][0]["facts"].as_array().unwrap();
    assert!(facts.contains(&serde_json::json!({"label": "can be blocked", "value": true})));
}

#[test]
fn things_that_share_a_name_all_come_unless_a_kind_is_given() {
    assert_has(defense("lookup naga").text(), &["Naga: species", "naga: monster"]);
    assert!(!defense("lookup naga --kind monster").text().contains("species"));
    assert_has(
        defense("lookup naga --kind god").error(1),
        &["no god `naga`", "the species `Naga`"],
    );
}

#[test]
fn a_list_takes_its_kind_in_the_singular_or_the_plural() {
    let rows = defense("lookup --list Mutations --ruleset 0.13 --format csv").csv();
    assert!(rows.contains(&["icemail", "1", "0.13"].map(String::from).into()));
    assert_eq!(defense("lookup --list god").text(), defense("lookup --list gods").text());
}

#[test]
fn a_name_that_the_release_lacks_is_bad_input_and_no_name_is_bad_usage() {
    assert_has(defense("lookup orb --ruleset 0.27").error(1), &["0.28 to 0.34"]);
    assert_has(defense("lookup").error(2), &["<NAME>"]);
    assert_has(defense("lookup --list wands").error(2), &["possible values"]);
}
