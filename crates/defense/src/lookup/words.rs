//! The flags and targets of rows, in a player's words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defense_core::{Flag, Flags, Target, names};
use foldhash::HashMap;
use serde::Deserialize;

static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::PHRASES.get()).expect("a test reads the phrases")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Phrases {
    percentages: Vec<Target>,
    targets: BTreeMap<Target, String>,
    consequences: HashMap<Flag, String>,
    circumstances: HashMap<Flag, String>,
}

/// What an effect acts on, and its unit.
pub(super) fn target(target: Target) -> (&'static str, Option<&'static str>) {
    (&PHRASES.targets[&target], PHRASES.percentages.contains(&target).then_some("%"))
}

/// What having a flag does, if it does anything by itself.
pub(super) fn consequence(flag: Flag) -> Option<&'static str> {
    PHRASES.consequences.get(&flag).map(String::as_str)
}

/// The circumstances that `flags` stand for, as alternatives: `in a net or while constricted`.
pub(super) fn any_of(flags: Flags) -> String {
    names::either(flags.iter().map(circumstance))
}

/// The same, all together.
pub(super) fn all_of(flags: Flags) -> String {
    flags.iter().map(circumstance).collect::<Vec<_>>().join(" and ")
}

fn circumstance(flag: Flag) -> String {
    let plain = || format!("while {}", flag.to_string().replace('-', " "));
    PHRASES.circumstances.get(&flag).cloned().unwrap_or_else(plain)
}

#[test]
fn every_target_has_its_words() {
    assert_eq!(PHRASES.targets.len(), <Target as strum::EnumCount>::COUNT);
}
