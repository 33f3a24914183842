//! What `build.rs` worked out from the built-in files, and the reading of it on first use.

use std::sync::{Arc, LazyLock, OnceLock};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::de::DeValue;

use crate::ruleset::Catalogue;
use crate::ruleset::Naming::{self, *};
use crate::ruleset::Section::{self, *};

/// A row, as some of the built-in rule sets have it.
pub(crate) struct Row {
    pub section: Section,
    pub name: &'static str,
    pub also: &'static [&'static str],
    pub toml: &'static str,
    /// A bit for the place of each of those rule sets.
    places: u64,
}

/// Each built-in rule set's `rules` and `combat`.
pub(crate) static FORMULAS: &[[&str; 2]] = include!(concat!(env!("OUT_DIR"), "/formulas.rs"));
/// Each spell's name and editions.
pub(crate) static SPELLS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/spells.rs"));
static ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/rows.rs"));
static NAMINGS: &[(usize, Section, Naming)] = include!(concat!(env!("OUT_DIR"), "/namings.rs"));

/// The rows of one section of the built-in rule set at that place, by name.
pub(crate) fn rows(place: usize, section: Section) -> impl Iterator<Item = &'static Row> {
    ROWS.iter().filter(move |row| row.section == section && row.places >> place & 1 == 1)
}

pub(crate) fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(NAMINGS));
    &CATALOGUE
}

/// A value that is read from its TOML when it is first asked for, unless it is known already.
#[derive(Debug)]
pub(crate) struct Deferred<T> {
    toml: &'static str,
    value: OnceLock<Arc<T>>,
}

impl<T: DeserializeOwned> Deferred<T> {
    pub fn new(toml: &'static str) -> Self {
        Self { toml, value: OnceLock::new() }
    }

    pub fn known(value: Arc<T>) -> Self {
        Self { toml: "", value: value.into() }
    }

    pub fn get(&self) -> &Arc<T> {
        self.value.get_or_init(|| read(self.toml))
    }
}

/// The tests read every prepared value, so none has a fault.
pub(crate) fn read<T: DeserializeOwned>(toml: &'static str) -> Arc<T> {
    let value = DeValue::parse(toml).and_then(|value| T::deserialize(value.into_deserializer()));
    Arc::new(value.expect(toml))
}
