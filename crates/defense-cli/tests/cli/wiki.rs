//! What a wiki's editor asks for: algebra, histories, and whole tables.

use crate::run::{Sandbox, assert_has, each, json_of};

#[test]
fn a_diff_gives_the_old_formula_beside_the_new() {
    let what_if = "extends = \"0.34\"\n[[change]]\nid = \"low\"\nrules.base_ev.medium = 7\n";
    let sandbox = Sandbox::new().file("low.toml", what_if);
    for line in ["diff --to low.toml", "diff --to low.toml --species Human --formulas"] {
        assert_has(
            sandbox.run(line).text(),
            &["core_EV = 10 + size_factor", "core_EV = 7 + size_factor"],
        );
        let change = &sandbox.json(line)["changes"][0];
        assert_eq!(change["topics"], serde_json::json!(["evasion"]));
    }
}

#[test]
fn a_file_may_have_a_topic_of_its_own() {
    let what_if =
        "extends = \"0.34\"\n[[change]]\nid = \"a\"\ntopics = [\"mine\"]\narmour.robe.ac = 3\n";
    let sandbox = Sandbox::new().file("mine.toml", what_if);
    assert_has(
        sandbox.run("diff --to mine.toml --topic mine").text(),
        &["base AC was 2, and became 3"],
    );
}

#[test]
fn all_species_are_those_of_any_release_in_the_range() {
    let table = json_of("sweep --vary species=all --ruleset 0.26..0.28 --figure size-factor");
    assert_eq!(each(&table["series"], "ruleset"), ["0.26", "0.27", "0.28"]);
    for species in ["Halfling", "Djinni", "Human"] {
        let rows = table["rows"].as_array().unwrap().iter();
        assert_eq!(rows.filter(|row| row["at"][0] == species).count(), 3, "{species}");
    }
}

#[test]
fn a_plot_of_too_many_panels_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    let line = "sweep --vary shields=0..27 --vary str=1..30 --all armour --figure ac,ev,sh --ruleset 0.13..0.34 --plot p.svg";
    assert_has(sandbox.run(line).error(1), &["panels, and the limit is 100"]);
    assert!(!sandbox.path("p.svg").exists());
}
