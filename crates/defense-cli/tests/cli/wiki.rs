//! What a wiki's editor asks for: algebra, histories, and whole tables.

use crate::run::{Sandbox, assert_has, defense};

#[test]
fn a_term_gives_its_algebra_as_text_or_as_math() {
    assert_has(defense("lookup gdr").text(), &["GDR = min(100, floor(16 * AC^0.25))"]);
    let math =
        r"<math>\text{stealth penalty} = \left\lfloor \frac{2}{3} \times \text{encumbrance}^{2}";
    assert_has(defense("lookup stealth penalty --format wiki").text(), &[math]);
}

#[test]
fn a_diff_gives_the_old_formula_beside_the_new() {
    let what_if = "extends = \"0.34\"\n[[change]]\nid = \"low\"\nrules.base_ev.medium = 7\n";
    let sandbox = Sandbox::new().file("low.toml", what_if);
    for line in ["diff --to low.toml", "diff --to low.toml --species Human"] {
        assert_has(
            sandbox.run(line).text(),
            &["core_EV = 10 + size_factor", "core_EV = 7 + size_factor"],
        );
        let change = &sandbox.run(&format!("{line} --format json")).json()["changes"][0];
        assert_eq!(change["topics"], serde_json::json!(["evasion"]));
    }
}

#[test]
fn a_topic_as_wiki_text_is_a_history_section_with_the_newest_first() {
    let outcome = defense("diff --topic shields --to 0.31 --format wiki");
    let text = outcome.text();
    let bullets =
        text.lines().filter_map(|line| line.strip_prefix("* Prior to [[")?.split_once("]], "));
    let releases: Vec<&str> = bullets.map(|(release, _)| release).collect();
    assert!(text.starts_with("==History==\n") && releases.iter().rev().is_sorted(), "{text}");
    // Those of the page's own section.
    for release in ["0.31", "0.30", "0.28", "0.27", "0.25", "0.17", "0.16"] {
        assert!(releases.contains(&release), "{release}");
    }
    assert_has(
        text,
        &["untrained EV penalty was 1, and became 0.8", r"5 \times \text{past blocks}^{2}"],
    );
    assert!(!text.contains("chain mail"));
}

#[test]
fn an_unknown_topic_is_refused_and_a_file_may_have_its_own() {
    assert_has(defense("diff --topic sheilds").error(1), &["did you mean `shields`"]);
    let what_if =
        "extends = \"0.34\"\n[[change]]\nid = \"a\"\ntopics = [\"mine\"]\narmour.robe.ac = 3\n";
    let sandbox = Sandbox::new().file("mine.toml", what_if);
    assert_has(
        sandbox.run("diff --to mine.toml --topic mine").text(),
        &["base AC was 2, and became 3"],
    );
}

#[test]
fn a_things_history_has_its_own_changes_and_no_others() {
    let history = defense("lookup kite shield --history --format json").json();
    let ids: Vec<_> = history["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap())
        .collect();
    for id in ["shields-renamed", "shield-penalty-by-strength", "block-limit"] {
        assert!(ids.contains(&id), "{ids:?}");
    }
    assert!(!ids.contains(&"lighter-buckler"));
    assert_has(
        defense("lookup ettin --history --format wiki").text(),
        &["[[0.27]]", "was 45, and became 40"],
    );
    assert_has(
        defense("lookup Halfling --history --format wiki").text(),
        &["[[0.27]]", "“Halfling” left"],
    );
}

#[test]
fn the_table_of_armours_is_one_command() {
    let rows = defense("sweep --vary 'gear=all armour' --figure ac,encumbrance --format csv").csv();
    assert_eq!(rows[0][..3], ["Gear", "AC", "Encumbrance"]);
    for armour in
        [["robe", "2", "0"], ["plate armour", "10", "18"], ["crystal plate armour", "14", "23"]]
    {
        assert!(rows.iter().any(|row| row[..3] == armour), "{armour:?} in {rows:?}");
    }
}

#[test]
fn all_species_are_those_of_any_release_in_the_range() {
    let table =
        defense("sweep --vary species=all --ruleset 0.26..0.28 --figure size-factor --format json")
            .json();
    let rulesets: Vec<_> =
        table["series"].as_array().unwrap().iter().map(|it| &it["ruleset"]).collect();
    assert_eq!(rulesets, ["0.26", "0.27", "0.28"]);
    for species in ["Halfling", "Djinni", "Human"] {
        let rows = table["rows"].as_array().unwrap().iter();
        assert_eq!(rows.filter(|row| row["at"][0] == species).count(), 3, "{species}");
    }
    assert_has(defense("sweep --vary xl --ruleset 0.30..0.27").error(1), &["write 0.27..0.30"]);
}

#[test]
fn a_plot_of_too_many_panels_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    let line = "sweep --vary shields=0..27 --vary str=1..30 --all armour --figure ac,ev,sh --ruleset 0.13..0.34 --plot p.svg";
    assert_has(sandbox.run(line).error(1), &["panels, and the limit is 100"]);
    assert!(!sandbox.path("p.svg").exists());
}
