//! Gear side by side.

use defense_core::Error;
use serde::Serialize;

use super::{Advisor, Basis, Choice, Figure, SpellFailure, Standing, Thresholds};
use crate::{Edit, Slot};

/// What each of some choices would do for a character.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// What it rests on.
    #[serde(flatten)]
    pub basis: Basis,
    /// The character as it is.
    pub current: Standing,
    /// The failure now of each spell that the character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<SpellFailure>,
    /// One for each choice. An item that could take the place of several has one for each.
    pub trials: Vec<Trial>,
    /// The figure that the trials are ranked by, once they are. `damage` counts shots and spells
    /// too, unless it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked_by: Option<Figure>,
    /// For the caller to fill from [`Advisor::shield_thresholds`].
    pub thresholds: Option<Thresholds>,
}

/// The character after one choice. It has either a `standing` and a `change`, or an `error`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// The choice's label, and what it replaces where that could be another.
    pub option: String,
    /// The first item that it puts on.
    pub item: Option<String>,
    /// That item's slot.
    pub slot: Option<Slot>,
    /// How the character then stands.
    pub standing: Option<Standing>,
    /// The difference from how it stands now.
    pub change: Option<Standing>,
    /// Why the character cannot use it.
    pub error: Option<Error>,
    /// What comes off.
    pub takes_off: Vec<String>,
    /// A sentence for each thing that follows from it, or does not count.
    pub notes: Vec<String>,
    /// The failure then of each spell that the character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<SpellFailure>,
    /// The spells in use that it makes unreliable.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruins: Vec<String>,
}

impl Advisor {
    /// Tries each choice by itself, in place of what fills its slot. One that the character
    /// cannot use has its reason, and does not stop the others.
    pub fn compare(&self, choices: &[Choice]) -> Comparison {
        let current = self.standing();
        let placed = choices.iter().flat_map(|choice| self.placements(choice));
        let trials = placed.map(|choice| self.trial(&choice, &current)).collect();
        let spells = self.spell_failures(&self.resolved);
        Comparison {
            basis: self.basis.clone(),
            current,
            spells,
            trials,
            ranked_by: None,
            thresholds: None,
        }
    }

    fn trial(&self, choice: &Choice, current: &Standing) -> Trial {
        let item = choice.edits.iter().find_map(Edit::item);
        let slot = item.and_then(|item| Some(self.rules().item(item).ok()?.slot));
        let (standing, change, error, takes_off, notes, spells, ruins) = Default::default();
        let (option, item) = (choice.label.clone(), item.cloned());
        let blank =
            Trial { option, item, slot, standing, change, error, takes_off, notes, spells, ruins };
        match self.attempt(choice) {
            Err(error) => Trial { error: Some(error), ..blank },
            Ok(outcome) => {
                let standing = self.standing_of(&outcome.resolved);
                Trial {
                    standing: Some(standing),
                    change: Some(standing.since(current)),
                    spells: self.spell_failures(&outcome.resolved),
                    ruins: self.ruined_by(&outcome),
                    takes_off: outcome.takes_off,
                    notes: outcome.notes,
                    ..blank
                }
            }
        }
    }
}
