//! Making a choice as the game would: what could come off for it, and what follows.

use defense_core::{Character, Error, ErrorCode, Note};
use itertools::Itertools;

use super::{Advisor, Choice};
use crate::character::item::{Base, Gear};
use crate::{Edit, Edited, Notes, Resolved, Slot};

/// The character after a choice.
pub(super) struct Outcome {
    pub character: Character,
    pub resolved: Resolved,
    pub puts_on: Vec<String>,
    pub takes_off: Vec<String>,
    pub notes: Vec<String>,
}

impl Advisor {
    /// The choice itself, or one for each different thing that could make way for it.
    pub(super) fn placements(&self, choice: &Choice) -> Vec<Choice> {
        self.swaps(choice).unwrap_or_else(|| vec![choice.clone()])
    }

    fn swaps(&self, choice: &Choice) -> Option<Vec<Choice>> {
        let [Edit::Wear(item)] = choice.edits.as_slice() else { return None };
        let ways = self.rules().ways_to_wear(&self.character, item).ok()?;
        let named = |way: Vec<usize>| -> Vec<String> {
            way.into_iter().map(|place| self.character.equipment[place].clone()).collect()
        };
        let swap = |off: Vec<String>| {
            let label = format!("{} for {}", choice.label, off.join(" and "));
            Choice {
                label,
                edits: vec![Edit::Swap { off, on: item.clone() }],
                source: choice.source,
            }
        };
        let swaps: Vec<Choice> = ways.into_iter().map(named).unique().map(swap).collect();
        (swaps.len() > 1).then_some(swaps)
    }

    pub(super) fn after(&self, choice: &Choice) -> Result<(Character, Resolved), Error> {
        let character = self.rules().edit(&self.character, &choice.edits)?.character;
        let resolved = self.rules().resolve(&character)?;
        Ok((character, resolved))
    }

    /// As [`Self::after`], with what follows, but refusing what the game would.
    pub(super) fn attempt(&self, choice: &Choice) -> Result<Outcome, Error> {
        let Edited { character, notes } = self.rules().edit(&self.character, &choice.edits)?;
        let resolved = self.rules().resolve(&character)?;
        let takes_off = missing(&self.character.equipment, &character.equipment);
        let puts_on = missing(&character.equipment, &self.character.equipment);
        let notes = self.surprises(&notes);
        let mut outcome = Outcome { character, resolved, puts_on, takes_off, notes };
        self.check_melding(choice, &outcome)?;
        self.check_god(choice, &outcome.character)?;
        let remarks = self.remarks(choice, &outcome);
        outcome.notes.splice(..0, remarks);
        outcome.notes.extend(missing(&outcome.resolved.warnings(), &self.resolved.warnings()));
        outcome.notes.dedup();
        Ok(outcome)
    }

    /// What follows from a choice that has made `after` of the character, at some point of a sweep.
    pub(super) fn consequences(
        &self,
        choice: &Choice,
        after: &Character,
        at: &Resolved,
    ) -> Vec<String> {
        let edited = self.rules().edit(&self.character, &choice.edits);
        let mut notes = edited.map(|it| self.surprises(&it.notes)).unwrap_or_default();
        let is_tried = |item: &String| choice.edits.iter().any(|edit| edit.item() == Some(item));
        if after.equipment.iter().positions(is_tried).any(|place| at.melded.has(place)) {
            notes.push("it is melded, and so counts for nothing".to_owned());
        }
        notes.extend(missing(&at.warnings(), &self.resolved.warnings()));
        notes
    }

    /// What followed from an edit, but for one item's taking the place of another.
    fn surprises(&self, notes: &Notes) -> Vec<String> {
        let others = notes.iter().filter(|note| !matches!(note, Note::Replaced { .. }));
        Note::sentences(others, self.rules().name())
    }

    /// Nothing goes into or out of a melded slot, unless the choice changes the form too.
    fn check_melding(&self, choice: &Choice, outcome: &Outcome) -> Result<(), Error> {
        let changes_form = |edit: &Edit| matches!(edit, Edit::Form(_));
        if outcome.character.form != self.character.form || choice.edits.iter().any(changes_form) {
            return Ok(());
        }
        let is_melded = |item: &&String, of: &Character, resolved: &Resolved| {
            let places = of.equipment.iter().positions(|worn| worn == *item).collect_vec();
            !places.is_empty() && places.into_iter().all(|place| resolved.melded.has(place))
        };
        let mut put_on = choice.edits.iter().filter_map(Edit::item);
        let stuck = (put_on.find(|it| is_melded(it, &outcome.character, &outcome.resolved)))
            .or(outcome.takes_off.iter().find(|it| is_melded(it, &self.character, &self.resolved)));
        let Some(item) = stuck else { return Ok(()) };
        let cause =
            self.character.form.as_ref().map_or("a tail".to_owned(), |form| {
                format!("{} form", form.trim_end_matches(" form"))
            });
        let message =
            format!("{cause} melds the slot of the {}", Gear::parse(item, self.rules())?.name());
        Err(Error::new(ErrorCode::CannotUse, message))
    }

    fn check_god(&self, choice: &Choice, follower: &Character) -> Result<(), Error> {
        let gods = &self.rules().data().gods;
        let Some(god) = follower.god.as_ref().and_then(|god| gods.find(&god.name)) else {
            return Ok(());
        };
        for item in choice.edits.iter().filter_map(Edit::item) {
            if let Some(name) = Gear::parse(item, self.rules())?.forbidden_by(&god) {
                let message = format!("{} forbids it ({name})", god.name);
                return Err(Error::new(ErrorCode::CannotUse, message));
            }
        }
        Ok(())
    }

    /// What a player might not expect of the items that go on and come off.
    fn remarks(&self, choice: &Choice, outcome: &Outcome) -> Vec<String> {
        let parsed = |item: &String| Gear::parse(item, self.rules()).ok();
        let on: Vec<Gear> = choice.edits.iter().filter_map(Edit::item).filter_map(parsed).collect();
        let mut remarks = Vec::new();
        for item in on.iter().filter(|item| !item.is_artefact) {
            if let Base::Armour(armour) = item.base
                && item.plus > armour.max_plus.0
            {
                let (name, most) = (armour.name, armour.max_plus.0);
                remarks.push(format!("the {name} goes past +{most}, which only an artefact can"));
            }
        }
        let is_all_wearing = choice.edits.iter().all(|edit| matches!(edit, Edit::Wear(_)));
        let keeps_form = outcome.character.form == self.character.form;
        for item in outcome.takes_off.iter().filter_map(parsed) {
            if is_all_wearing && keeps_form && on.iter().all(|new| new.slot() != item.slot()) {
                let is_unarmed =
                    item.slot() == Slot::Weapon && outcome.resolved.build.weapons[0].is_none();
                let rest = if is_unarmed { ", which leaves no weapon" } else { "" };
                remarks.push(format!("the {} comes off{rest}", item.name()));
            }
        }
        remarks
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
