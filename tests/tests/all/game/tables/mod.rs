//! The rule sets against the tables that were read out of each release.

mod artefacts;
mod creatures;
mod gear;

use std::collections::BTreeSet;

use defense::Ruleset;
use defense::lookup::{Entry, Kind};
use serde_json::Value;

/// Calls `check` with each release and the rows of one of its tables. Each row that it finds fault
/// with is reported.
fn check_all(file: &str, key: &str, check: impl Fn(&Ruleset, &Value, &Value, &mut Faults)) {
    let mut faults = Faults::default();
    for release in Ruleset::releases_and_trunk() {
        let (rules, tables) = (release.parse().unwrap(), tables(release, file));
        assert!(!list(&tables[key]).is_empty(), "{release} has no table of {key}");
        for row in list(&tables[key]) {
            faults.place = format!("{release} {}", row["name"]);
            check(&rules, &tables, row, &mut faults);
        }
    }
    assert!(faults.found.is_empty(), "{}", faults.found.join("\n"));
}

pub fn tables(release: &str, suffix: &str) -> Value {
    let path = format!("{}/tables/{release}{suffix}.json", defense_tests::measured::FOLDER);
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[derive(Default)]
struct Faults {
    place: String,
    found: Vec<String>,
}

impl Faults {
    fn compare(&mut self, what: &str, ours: impl Into<Value>, games: impl Into<Value>) {
        let (ours, games) = (ours.into(), games.into());
        if ours != games {
            self.found.push(format!("{}, {what}: {ours}, but the game has {games}", self.place));
        }
    }

    /// Compares a fact of the entry with the game's value. Where neither has one, they agree.
    fn fact(&mut self, entry: &Entry, label: &str, games: &Value) {
        self.compare(label, serde_json::to_value(entry.fact(label)).unwrap(), games.clone());
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The Axe of Woe has its enchantment in its name.
fn name(row: &Value) -> &str {
    text(&row["name"]).trim_start_matches(['+', '∞', ',', ' '])
}

fn entry(rules: &Ruleset, kind: Kind, row: &Value) -> Entry {
    let found = rules.lookup(name(row)).unwrap();
    found.into_iter().find(|it| it.kind == kind).unwrap_or_else(|| panic!("{rules}: no {row}"))
}

#[test]
fn each_release_has_just_the_games_species_spells_and_artefacts() {
    for release in Ruleset::releases_and_trunk() {
        for (kind, file) in [(Kind::Species, ""), (Kind::Spell, ""), (Kind::Artefact, "-artefacts")]
        {
            let ours = release.parse::<Ruleset>().unwrap().names(kind);
            let ours: BTreeSet<_> = ours.iter().map(|it| it.name.to_lowercase()).collect();
            let tables = tables(release, file);
            let games = list(&tables[&kind.plural()]).iter();
            let games: BTreeSet<_> = games.map(|row| name(row).to_lowercase()).collect();
            let odd: Vec<_> = ours.symmetric_difference(&games).collect();
            assert!(odd.is_empty(), "{release}: {odd:?}");
        }
    }
}
