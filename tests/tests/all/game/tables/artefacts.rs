//! Fixed artefacts.

use defense::lookup::Kind;
use defense::{Character, Edit, Ruleset};
use serde_json::{Value, json};

use super::{check_all, entry, text};

/// As a morgue prints it.
fn in_full(row: &Value) -> String {
    let plus = if row["class"] == "jewellery" { None } else { row["plus"].as_i64() };
    let plus = plus.map(|plus| format!("{plus:+} ")).unwrap_or_default();
    let braces = row["inscription"].as_str().map(|it| format!(" {{{it}}}")).unwrap_or_default();
    format!("the {plus}{}{braces}", text(&row["name"]))
}

/// The first of a few species that can use the item, with it on.
fn user_of(item: &str, rules: &Ruleset) -> Character {
    let wearing = |species| rules.edit(&Character::new(species), &[Edit::Wear(item.into())]).ok();
    let edited = ["Human", "Troll", "Naga", "Centaur"].into_iter().find_map(wearing);
    edited.unwrap_or_else(|| panic!("nobody can use {item} in {rules}")).character
}

/// What the hidden base item gives, which the game's table leaves out of the properties.
fn of_base(row: &Value, label: &str) -> Option<i64> {
    match (text(&row["base"]), label) {
        ("ring of protection", "AC")
        | ("ring of evasion", "EV")
        | ("amulet of reflection", "SH") => row["plus"].as_i64(),
        (base, "EV") if base.ends_with("barding") => Some(-2),
        _ => None,
    }
}

#[test]
fn artefacts_have_the_games_enchantments_properties_and_delays() {
    check_all("-artefacts", "artefacts", |rules, _, row, faults| {
        let artefact = entry(rules, Kind::Artefact, row);
        for label in ["AC", "EV", "SH", "Str", "Int", "Dex"] {
            let listed = || row["properties"][label.to_lowercase()].clone();
            faults.fact(&artefact, label, &of_base(row, label).map_or_else(listed, Value::from));
        }
        if row["class"] == "armour" || row["class"] == "shield" {
            let item = rules.item(&artefact.name).unwrap();
            faults.compare("base", item.base, row["base"].clone());
            faults.compare("plus", item.plus, row["plus"].as_i64().unwrap_or(0));
        }
        for (label, key) in
            [("base AC", "ac"), ("base delay", "base_delay"), ("least delay", "min_delay")]
        {
            if let Some(own) = row["own"].get(key) {
                faults.fact(&artefact, label, own);
            }
        }
    });
}

#[test]
fn an_artefact_is_the_same_by_its_name_alone_as_with_the_games_inscription() {
    check_all("-artefacts", "artefacts", |rules, _, row, faults| {
        let outcome = |item: &str| {
            let hero = user_of(item, rules);
            let figures = rules.evaluate(&hero).unwrap();
            let stats = [hero.strength, hero.intelligence, hero.dexterity];
            let senses = (figures.willpower, figures.sees_invisible);
            json!([stats, figures.exact, figures.attack_delay, senses])
        };
        faults.compare("warnings", rules.item(&in_full(row)).unwrap().warnings, json!([]));
        if row.get("varies").is_none() {
            faults.compare("figures", outcome(text(&row["name"])), outcome(&in_full(row)));
        }
    });
}
