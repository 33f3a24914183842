//! Levels of resistance, and regeneration.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::{Error, Target, names};

/// Levels of resistance, as the game's screen counts them. Below 0 is a vulnerability.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Resists {
    /// Fire, from -3 to 3.
    pub fire: i64,
    /// Cold, from -3 to 3.
    pub cold: i64,
    /// Electricity, from -1 to 1.
    pub elec: i64,
    /// Poison: 1 at most, or 3 for immunity.
    pub poison: i64,
    /// Negative energy, from 0 to 3.
    pub negative: i64,
    /// Corrosion and acid, 0 or 1.
    pub corrosion: i64,
}

impl Resists {
    /// The levels, in the order of the fields.
    pub fn levels(&self) -> [i64; 6] {
        [self.fire, self.cold, self.elec, self.poison, self.negative, self.corrosion]
    }
}

/// One more level of a resistance or of willpower, written as on an item.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter, IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(!try_from))]
#[serde(try_from = "String")]
#[expect(missing_docs, reason = "each is named for what it resists")]
pub enum Pip {
    #[serde(rename = "rF+")]
    #[strum(to_string = "rF+")]
    Fire,
    #[serde(rename = "rC+")]
    #[strum(to_string = "rC+")]
    Cold,
    #[serde(rename = "rElec")]
    #[strum(to_string = "rElec")]
    Elec,
    #[serde(rename = "rPois")]
    #[strum(to_string = "rPois")]
    Poison,
    #[serde(rename = "rN+")]
    #[strum(to_string = "rN+")]
    Negative,
    #[serde(rename = "rCorr")]
    #[strum(to_string = "rCorr")]
    Corrosion,
    #[serde(rename = "Will+")]
    #[strum(to_string = "Will+")]
    Willpower,
}

impl Pip {
    /// The points of willpower in one pip.
    pub const WILLPOWER: i64 = 40;

    /// Each of them.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// What it adds to, and how much.
    pub fn bonus(self) -> (Target, i64) {
        match self {
            Self::Fire => (Target::Fire, 1),
            Self::Cold => (Target::Cold, 1),
            Self::Elec => (Target::Elec, 1),
            Self::Poison => (Target::Poison, 1),
            Self::Negative => (Target::Negative, 1),
            Self::Corrosion => (Target::Corrosion, 1),
            Self::Willpower => (Target::Willpower, Self::WILLPOWER),
        }
    }
}

/// In any letter case, with or without its one plus sign. `MR+` is `Will+`.
impl FromStr for Pip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let stem = |text: &str| text.strip_suffix('+').unwrap_or(text).to_lowercase();
        let typed = stem(text.trim());
        let typed = if typed == "mr" { "will" } else { &typed };
        let found = Self::all().find(|pip| stem(pip.into()) == typed);
        found.ok_or_else(|| names::unknown("pip", text, Self::all().map(Into::into)))
    }
}

impl TryFrom<String> for Pip {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

/// How resistance to fire protects from steam.
pub trait Steam {
    /// The level of resistance, from the levels that are only for steam and those for fire.
    fn level(&self, own: i64, fire: i64) -> i64;
}

/// How fast a character heals unaided.
pub trait Regeneration {
    /// The hundredths of a hit point regained in 10 aut.
    fn rate(&self, max_hp: i64) -> i64;
}
