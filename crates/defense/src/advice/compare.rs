//! Gear side by side.

use defense_core::{Character, Error};
use serde::Serialize;

use super::{Advisor, Basis, Choice, Standing, Thresholds};
use crate::{Edit, Resolved, Slot};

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
    /// One for each choice. A ring that could take the place of several has one for each.
    pub trials: Vec<Trial>,
    /// For the caller to fill from [`Advisor::shield_thresholds`].
    pub thresholds: Option<Thresholds>,
}

/// The character after one choice. It has either a `standing` and a `change`, or an `error`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// The choice's label, and the ring that it replaces where that could be another.
    pub option: String,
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
}

impl Comparison {
    /// Sorts the trials: least damage first, then least delay, with the unusable ones last.
    pub fn rank(&mut self) {
        let key = |trial: &Trial| match trial.standing {
            Some(it) => [it.damage, it.attack_delay.unwrap_or(0.0), it.spell_penalty as f64],
            None => [f64::INFINITY; 3],
        };
        self.trials
            .sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    }
}

impl Advisor {
    /// Tries each choice by itself, in place of what fills its slot. One that the character
    /// cannot use has its reason, and does not stop the others.
    pub fn compare(&self, choices: &[Choice]) -> Comparison {
        let current = self.standing();
        let placed = choices.iter().flat_map(|choice| self.placements(choice));
        let trials = placed.map(|choice| self.trial(&choice, &current)).collect();
        Comparison { basis: self.basis.clone(), current, trials, thresholds: None }
    }

    /// The choice itself, or if it is one item for a full slot of several, each swap for it.
    fn placements(&self, choice: &Choice) -> Vec<Choice> {
        let rivals = self.rivals(choice).unwrap_or_default();
        if rivals.len() < 2 {
            return vec![choice.clone()];
        }
        let swap = |rival: &String| {
            let edits = std::iter::once(Edit::Remove(rival.clone())).chain(choice.edits.clone());
            Choice::new(format!("{} for {rival}", choice.label), edits)
        };
        rivals.into_iter().map(swap).collect()
    }

    /// The different items in the slot, if the choice is one item and that slot is full.
    fn rivals(&self, choice: &Choice) -> Option<Vec<&String>> {
        let [Edit::Wear(item)] = choice.edits.as_slice() else { return None };
        let (rules, worn) = (self.rules(), &self.character.equipment);
        let after = rules.edit(&self.character, &choice.edits).ok()?.character;
        let slot = rules.item(item).ok().filter(|_| after.equipment.len() == worn.len())?.slot;
        let is_rival = |(place, name): &(usize, &String)| {
            !worn[..*place].contains(name) && rules.item(name).is_ok_and(|it| it.slot == slot)
        };
        Some(worn.iter().enumerate().filter(is_rival).map(|(_, name)| name).collect())
    }

    fn trial(&self, choice: &Choice, current: &Standing) -> Trial {
        let (standing, change, error, takes_off, notes) = Default::default();
        let blank =
            Trial { option: choice.label.clone(), standing, change, error, takes_off, notes };
        match self.after(choice) {
            Err(error) => Trial { error: Some(error), ..blank },
            Ok((character, resolved)) => {
                let standing = self.standing_of(&resolved);
                Trial {
                    standing: Some(standing),
                    change: Some(standing.since(current)),
                    takes_off: missing(&self.character.equipment, &character.equipment),
                    notes: self.consequences(choice, &character, &resolved),
                    ..blank
                }
            }
        }
    }

    pub(super) fn after(&self, choice: &Choice) -> Result<(Character, Resolved), Error> {
        let character = self.rules().edit(&self.character, &choice.edits)?.character;
        let resolved = self.rules().resolve(&character)?;
        Ok((character, resolved))
    }

    pub(super) fn consequences(
        &self,
        choice: &Choice,
        after: &Character,
        resolved: &Resolved,
    ) -> Vec<String> {
        let before = &self.character;
        let stats = [
            ("Str", before.strength, after.strength),
            ("Int", before.intelligence, after.intelligence),
            ("Dex", before.dexterity, after.dexterity),
        ];
        let moved = stats.into_iter().filter(|(_, from, to)| from != to);
        let mut notes: Vec<String> =
            moved.map(|(stat, from, to)| format!("{stat} goes from {from} to {to}")).collect();
        for (place, item) in after.equipment.iter().enumerate() {
            if !choice.edits.contains(&Edit::Wear(item.clone())) {
                continue;
            }
            if resolved.melded.has(place) {
                notes.push("it is melded, and so counts for nothing".to_owned());
            } else if self.rules().item(item).is_ok_and(|item| item.slot == Slot::Talisman) {
                notes.push("a talisman counts only through its form, as `statue form`".to_owned());
            }
        }
        notes.extend(missing(resolved.warnings(), self.resolved.warnings()));
        notes.dedup();
        notes
    }
}

/// What `all` has more of than `kept`.
fn missing(all: &[String], kept: &[String]) -> Vec<String> {
    let mut kept: Vec<&String> = kept.iter().collect();
    let is_gone = |text: &&String| {
        kept.iter().position(|it| it == text).map(|place| kept.swap_remove(place)).is_none()
    };
    all.iter().filter(is_gone).cloned().collect()
}
