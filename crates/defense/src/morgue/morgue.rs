//! What is learnt from a morgue.

use std::fmt;
use std::str::FromStr;

use crate::{Character, Error};
use defense_core::names;
use serde::Serialize;

use crate::morgue::dump::{self, Build};
use crate::morgue::notes::Doubt;

/// AC, EV and SH as the game's screen shows them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Defences {
    /// Armour class.
    pub ac: i64,
    /// Evasion.
    pub ev: i64,
    /// Shield.
    pub sh: i64,
}

impl Defences {
    pub(crate) fn named(self) -> [(&'static str, i64); 3] {
        [("AC", self.ac), ("EV", self.ev), ("SH", self.sh)]
    }
}

impl fmt::Display for Defences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AC {}, EV {}, SH {}", self.ac, self.ev, self.sh)
    }
}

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
    pub printed: Defences,
    /// A sentence for each thing that the file did not say, and for each missing part.
    pub assumed: Vec<String>,
    /// The parts of a dump that this one lacks: `inventory`, `skills`.
    pub missing: Vec<String>,
    /// The names of the memorised spells.
    pub spells: Vec<String>,
    /// What could be worn or wielded but lies in the pack.
    pub pack: Vec<String>,
    /// A sentence for each line that could not be read, which it quotes.
    pub unread: Vec<String>,
    /// A sentence for each thing worth knowing that bears on none of AC, EV and SH.
    pub remarks: Vec<String>,
    /// The letter of each of `pack`.
    pub(crate) pack_letters: Vec<char>,
    /// The failure that the file prints for each of `spells`.
    pub(crate) printed_failures: Vec<Option<i64>>,
    /// The levels of resistance that the file prints, by the figure's key.
    pub(crate) printed_resists: Vec<(&'static str, i64)>,
    /// The maximum hit points that the rules give and that the file does, if nothing in the file
    /// accounts for a difference. The character has the file's either way.
    pub hp_difference: Option<(i64, i64)>,
    pub(crate) build: Build,
    pub(crate) doubts: Vec<Doubt>,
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

    /// The letter of an item of the pack.
    pub fn letter_of(&self, item: &str) -> Option<char> {
        self.pack.iter().position(|it| it == item).map(|place| self.pack_letters[place])
    }

    /// The items of the pack that have this letter, or else this in their name.
    pub fn packed(&self, name: &str) -> Vec<&str> {
        let wanted = names::fold(name);
        let is_meant = |(item, letter): &(&String, &char)| match name.trim().chars().count() {
            0 => false,
            1 => name.trim().starts_with(**letter),
            _ => !wanted.is_empty() && names::fold(item).contains(&wanted),
        };
        self.pack.iter().zip(&self.pack_letters).filter(is_meant).map(|it| it.0.as_str()).collect()
    }

    /// A phrase for each thing in the file that could not be counted.
    pub(crate) fn uncounted(&self) -> impl Iterator<Item = String> {
        self.doubts.iter().filter_map(|doubt| match doubt {
            Doubt::Uncounted(phrase) => Some(phrase.clone()),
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
