//! What a wiki's editor asks for: algebra, histories, and whole tables.

use crate::run::{Sandbox, assert_has, defense, each, json_of, row_of};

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

fn section(topic: &str, flags: &str) -> String {
    defense(&format!("diff --topic '{topic}' --to trunk --format wiki {flags}")).text().to_owned()
}

#[test]
fn a_history_is_short_with_a_bullet_to_a_release() {
    for topic in ["shields", "evasion", "armour", "encumbrance", "species", "artefacts", "monsters"]
    {
        let text = section(topic, "");
        let releases: Vec<&str> = text
            .lines()
            .filter_map(|it| it.strip_prefix("* Prior to ")?.split(',').next())
            .collect();
        assert!(text.len() < 5000 && releases.len() > 3, "{text}");
        assert_eq!(releases.len(), text.lines().count() - 2, "{text}");
        assert!(releases.windows(2).all(|pair| pair[0] != pair[1]), "{text}");
    }
}

#[test]
fn the_history_of_shields_has_their_blocking_and_minor_changes_on_request() {
    let major = section("shields", "");
    assert_has(&major, &["[[0.33]], shields could block blows and shots that cannot miss."]);
    assert!(!major.contains("Helm card") && section("shields", "--minor").contains("Helm card"));
}

#[test]
fn the_whole_of_a_history_is_in_sentences() {
    for topic in ["shields", "evasion", "armour"] {
        let text = section(topic, "--minor --formulas");
        assert_has(&text, &["</code> became <code>", "where:"]);
        for raw in ["The key ", "had not been made", "is was", "&#123;", "<math>"] {
            assert!(!text.contains(raw), "{topic}: {raw}");
        }
    }
}

#[test]
fn a_term_is_simplified_lines_of_code_with_a_legend() {
    let sh = defense("lookup SH --kind term --format wiki");
    let line = ":<code>stat_bonus = 19 * Dex * (2 * base_SH + 13) / 2600</code>";
    assert_has(sh.text(), &[line, "* <code>base_SH</code>: the shield's base SH"]);
    let ev = defense("lookup EV --kind term --format wiki-math");
    assert_has(ev.text(), &[r":<math>\text{EV against unseen} = \text{EV} - 10</math>"]);
    assert!(!sh.text().contains("sized_base") && !ev.text().contains("stepped"));
}

#[test]
fn the_sources_of_a_defence_come_in_the_order_in_which_they_count() {
    let sources = |term| {
        json_of(&format!("lookup {term} --kind term --ruleset 0.33"))["entries"][0]["sources"]
            .take()
    };
    let ev = sources("EV");
    let place = |name, amount: &str| {
        assert!(row_of(&ev, "name", name)["amount"].as_str().unwrap().contains(amount), "{name}");
        each(&ev, "name").iter().position(|it| *it == name)
    };
    let order = [
        place("barding", "-2"),
        place("ring of evasion", "5"),
        place("statue", "a fifth"),
        place("vertigo", "-5"),
        place("paralysed", "size alone"),
    ];
    assert!(order.is_sorted(), "{order:?}");
    assert_eq!(row_of(&sources("SH"), "name", "tower shield")["amount"], "13");
    assert_eq!(row_of(&sources("AC"), "name", "protection")["amount"], "3");
}

#[test]
fn an_unseen_attacker_meets_ten_less_ev() {
    let hit = |flags| json_of(&format!("odds --monster yak {flags}"))["odds"]["hit"].take();
    assert_eq!(hit("--ev 25 --unseen"), hit("--ev 15"));
}

#[test]
fn all_forms_are_those_of_any_release_in_the_range() {
    let table = json_of("sweep --vary 'gear=all forms' --ruleset 0.26..0.27 --figure size-factor");
    for form in ["hydra form", "storm form", "bat form"] {
        let rows = table["rows"].as_array().unwrap().iter();
        assert_eq!(rows.filter(|row| row["at"][0] == form).count(), 2, "{form}");
    }
}
