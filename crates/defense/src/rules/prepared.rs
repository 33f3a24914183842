//! What `build.rs` worked out from the built-in files, and the reading of it on first use.

use std::sync::{Arc, LazyLock};

use defense_core::Section;
use defense_rulesets::catalogue::{Catalogue, Naming};
use defense_rulesets::timeline::{Timeline, Timelines};
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::de::DeValue;

/// A row, as some of the built-in rule sets have it.
#[derive(Debug)]
pub(crate) struct PreparedRow {
    pub section: Section,
    pub name: &'static str,
    pub also: &'static [&'static str],
    pub toml: &'static str,
    /// A bit for the index of each of those rule sets.
    rulesets: u64,
}

/// Each built-in rule set's `rules` and `combat`.
pub(crate) static FORMULAS: &[[&str; 2]] = include!(concat!(env!("OUT_DIR"), "/formulas.rs"));
pub(crate) static MONSTERS: Timelines = include!(concat!(env!("OUT_DIR"), "/monsters.rs"));
pub(crate) static SPELLS: Timelines = include!(concat!(env!("OUT_DIR"), "/spells.rs"));
pub(crate) static CASTS: Timelines = include!(concat!(env!("OUT_DIR"), "/casts.rs"));
static ROWS: &[PreparedRow] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));
static NAMINGS: &[(usize, Section, Naming)] = include!(concat!(env!("OUT_DIR"), "/namings.rs"));

/// The rows of one section of the built-in rule set at that index, by name.
pub(crate) fn rows(index: usize, section: Section) -> impl Iterator<Item = &'static PreparedRow> {
    let from_here = &ROWS[ROWS.partition_point(|row| row.section < section)..];
    let of_section = from_here.iter().take_while(move |row| row.section == section);
    of_section.filter(move |row| row.rulesets >> index & 1 == 1)
}

pub(crate) fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::new(NAMINGS, [MONSTERS, SPELLS, CASTS]));
    &CATALOGUE
}

/// The tests read every prepared value, so none has a fault.
pub(crate) fn read<T: DeserializeOwned>(toml: &'static str) -> Arc<T> {
    let value = DeValue::parse(toml).and_then(|value| T::deserialize(value.into_deserializer()));
    Arc::new(value.expect(toml))
}
