//! What is learnt from a morgue.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Character, Error};

use crate::morgue::dump::{self, Build, Memorised};
use crate::morgue::gaps::Assumption;

/// A morgue or a character dump, read from text that has been through [`decode`](crate::morgue::decode).
///
/// The character is the one of the file's last moment, in its form and with its statuses.
/// Nothing in it is derived from the printed AC, EV and SH.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Morgue {
    /// The character, in the terms of the file's own release.
    pub character: Character,
    /// Name, title, species and job: `Brakka the Skirmisher (Minotaur Fighter)`.
    pub title: String,
    /// The version of the game as the file gives it (`0.27.1-1-g398f816`), if it does.
    pub version: Option<String>,
    /// The figures that the file prints.
    pub printed: Printed,
    /// A sentence for each thing that the file did not say, and for each missing part.
    pub assumed: Vec<String>,
    /// The parts of a dump that this one lacks: `inventory`, `skills`.
    pub missing: Vec<String>,
    /// A sentence for each line that could not be read, which it quotes.
    pub unread: Vec<String>,
    /// A sentence for each thing worth knowing that does not change AC, EV or SH.
    pub remarks: Vec<String>,
    /// The lines of the header that say how the game ended. A living character has none.
    pub(crate) ending: Vec<String>,
    /// Whether the text ends in the list of skills, which may then be cut short.
    pub(crate) ends_in_skills: bool,
    pub(crate) spells: Vec<Memorised>,
    /// Each item of the pack, with its letter.
    pub(crate) pack: Vec<(char, String)>,
    /// The levels of resistance that the file prints, by the figure's key.
    pub(crate) printed_resists: Vec<(&'static str, i64)>,
    /// The points of willpower that the file's pips or words stand for.
    pub(crate) printed_willpower: Option<RangeInclusive<i64>>,
    /// In hundredths of a hit point a turn.
    pub(crate) printed_regeneration: Option<i64>,
    /// Maximum hit points by the rules and by the file, if they differ and the file does not show
    /// why. The character always has the file's.
    pub hp_difference: Option<(i64, i64)>,
    pub(crate) build: Build,
    pub(crate) assumptions: Vec<Assumption>,
}

/// AC, EV and SH as a morgue prints them. Nothing is computed from these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Printed {
    /// Armour class.
    pub ac: i64,
    /// Evasion.
    pub ev: i64,
    /// Shield.
    pub sh: i64,
}

impl Morgue {
    /// The name of the rule set for this file: its own release, `trunk` for a build after the
    /// newest release, or the release nearest to an older development build.
    ///
    /// # Errors
    ///
    /// If the file is from a fork or from before 0.13. Its character can still be evaluated,
    /// under a rule set that the user chooses.
    pub fn release(&self) -> Result<&str, Error> {
        self.build.release()
    }

    /// Whether a development build wrote the file. Its rules may be those of no release.
    pub fn is_trunk(&self) -> bool {
        self.build.is_trunk()
    }

    /// Whether the file is of a death.
    pub fn is_death(&self) -> bool {
        self.character.hp.is_some_and(|hp| hp <= 0)
    }

    /// The names of the memorised spells.
    pub fn spells(&self) -> impl Iterator<Item = &String> + Clone {
        self.spells.iter().map(|spell| &spell.name)
    }

    /// The items that could be worn or wielded but lie in the pack.
    pub fn pack(&self) -> impl Iterator<Item = &String> + Clone {
        self.pack.iter().map(|(_, item)| item)
    }

    /// A phrase for each thing in the file that could not be counted.
    pub(crate) fn uncounted(&self) -> impl Iterator<Item = String> {
        self.assumptions.iter().filter_map(|assumption| match assumption {
            Assumption::Uncounted(phrase) => Some(phrase.clone()),
            _ => None,
        })
    }
}

impl FromStr for Morgue {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::morgue::decode::check_size(text.len())?;
        dump::read(text)
    }
}
