//! Things to tell the user, kept as data until a sentence is needed.

use crate::Lacking;

/// Something that was assumed, was left out, or followed from a change.
///
/// A note does not hold the name of its rule set, so equal notes of several can be said once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// A sentence that is true whatever the rule set.
    Plain(String),
    /// A sentence to follow `in 0.27,`.
    UnderRules(String),
    /// A part of an item that only other releases have, and so is not counted.
    Lacking {
        /// The part.
        thing: Lacking,
        /// The item.
        item: String,
    },
    /// A word in an item's braces that no release has.
    UnknownWord {
        /// The word.
        word: String,
        /// The item.
        item: String,
    },
    /// A stat followed a change of gear, form or status.
    StatMoved {
        /// `Str`, `Int` or `Dex`.
        stat: &'static str,
        /// Its value before.
        from: i64,
        /// Its value after.
        to: i64,
    },
    /// One item took the place of another.
    Replaced {
        /// What went on.
        new: String,
        /// What came off.
        old: String,
    },
    /// The rule set took something from another.
    Borrowed {
        /// What it took: ``armour `orb` ``.
        thing: String,
        /// The name of the other.
        from: String,
    },
    /// The rule set cannot have something, even by borrowing.
    LeftOff {
        /// The thing.
        thing: String,
        /// Why not.
        why: String,
    },
    /// Something could change a fight, and is not computed.
    NotComputed {
        /// The monster, the item or the character that has it.
        who: String,
        /// What it is.
        what: String,
        /// Whether it can hurt the character, so that the fight has no chance of dying and no cost.
        is_danger: bool,
    },
}

impl Note {
    /// The note in words. `ruleset` is one rule set's name, or a range of them.
    pub fn sentence(&self, ruleset: &str) -> String {
        match self {
            Self::Plain(sentence) => sentence.clone(),
            Self::UnderRules(sentence) => format!("in {ruleset}, {sentence}"),
            Self::Lacking { thing, item } => {
                format!(
                    "in {ruleset}, `{}` on the {item} is not counted: it is in {}",
                    thing.name, thing.releases
                )
            }
            Self::UnknownWord { word, item } => {
                format!("`{word}` on the {item} is not counted: it is not understood")
            }
            Self::StatMoved { stat, from, to } => format!("{stat} goes from {from} to {to}"),
            Self::Replaced { new, old } => format!("{new} replaces {old}"),
            Self::Borrowed { thing, from } => {
                format!("in {ruleset}, {thing} is borrowed from {from}")
            }
            Self::LeftOff { thing, why } => format!("in {ruleset}, {thing} is left off: {why}"),
            Self::NotComputed { who, what, .. } => format!("{who}: {what}"),
        }
    }

    /// Each of `notes` in words.
    pub fn sentences<'n>(notes: impl IntoIterator<Item = &'n Self>, ruleset: &str) -> Vec<String> {
        notes.into_iter().map(|note| note.sentence(ruleset)).collect()
    }
}
