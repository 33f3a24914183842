//! The words that the game prints in a morgue or on an item. `rulesets/wordings.toml` explains each list.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

pub(crate) static WORDINGS: LazyLock<Wordings> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::WORDINGS).expect("the tests of morgues read the wordings")
});

#[derive(Deserialize)]
pub(crate) struct Wordings {
    pub magic_resistance: Vec<(String, i64)>,
    pub statuses: BTreeMap<String, Vec<String>>,
    pub mutations: Mutations,
    pub forms: Forms,
    pub species: BTreeMap<String, String>,
    pub draconians: Vec<Draconian>,
    pub killers: Killers,
    pub inert: Inert,
    pub advice: Advice,
    pub synonyms: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(crate) struct Advice {
    pub figures: BTreeSet<String>,
    pub noise: BTreeSet<String>,
    pub weighed: BTreeSet<String>,
    pub of_casters: BTreeSet<String>,
    pub drawbacks: BTreeSet<String>,
    pub binding: BTreeSet<String>,
    pub blessed: BTreeSet<String>,
}

#[derive(Deserialize)]
pub(crate) struct Killers {
    pub behind: Vec<String>,
    pub starts: Vec<String>,
    pub shot: [String; 2],
    pub thrown: [String; 2],
    pub of_players: Vec<String>,
    pub made_up: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Mutations {
    pub levelled: BTreeSet<String>,
    pub single: BTreeSet<String>,
    pub renamed: BTreeMap<String, String>,
    pub described: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
pub(crate) struct Forms {
    pub short: BTreeMap<String, String>,
    pub phrases: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(crate) struct Draconian {
    pub colour: String,
    pub clues: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Inert {
    pub kinds: BTreeMap<String, BTreeSet<String>>,
    pub adjectives: BTreeSet<String>,
    pub braces: BTreeSet<String>,
    pub statuses: Patterns,
    pub traits: Patterns,
}

impl Inert {
    /// Whether an item of any class is of that kind.
    pub fn has_kind(&self, kind: &str) -> bool {
        self.kinds.values().any(|kinds| kinds.contains(kind))
    }
}

/// Entries, of which a `*` at the start or the end stands for anything.
#[derive(Deserialize)]
pub(crate) struct Patterns(Vec<String>);

impl Patterns {
    pub fn has(&self, entry: &str) -> bool {
        self.0.iter().any(|pattern| {
            match (pattern.starts_with('*'), pattern.ends_with('*'), pattern.trim_matches('*')) {
                (true, true, words) => entry.contains(words),
                (true, false, words) => entry.ends_with(words),
                (false, true, words) => entry.starts_with(words),
                (false, false, words) => entry == words,
            }
        })
    }
}
