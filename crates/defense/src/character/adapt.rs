//! The one way to take a character, and a question about it, to a rule set that may lack something.
//!
//! To borrow, the question is tried, the first thing that stops it is lent by the nearest release
//! or left off, and it is tried again. So whatever can name a row can have it borrowed, with no
//! second list of such places. A question looks its names up before it does any long work.

use defense_core::{
    Character, Error, ErrorCode, Lacking, Note, Part, Remedy, Section, Target, names,
};
use itertools::Itertools;

use super::item::Gear;
use crate::{Resolved, Ruleset};

/// What may be done to make a character fit a rule set.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Fit<'r> {
    /// Nothing.
    AsGiven,
    /// What the rules lack is left off, if it changes no defence.
    Carry,
    /// What the rules lack is borrowed, and what the character cannot wear is left off. These
    /// rule sets lend what no release has, as the two ends of a diff do.
    Borrow(&'r [&'r Ruleset]),
}

/// A character with the rule set that has borrowed for it.
struct Attempt {
    rules: Ruleset,
    /// As it was given, less what has been left off.
    character: Character,
    /// The errors that borrowing has mended.
    mended: Vec<Error>,
}

impl Ruleset {
    /// Makes the character fit, and asks a question about it. The notes of the resolved character
    /// say what was borrowed or left off. An error names all that the rules lack.
    pub(crate) fn adapt<T>(
        &self,
        character: &Character,
        fit: Fit,
        mut ask: impl FnMut(&Resolved, &Character) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match fit {
            Fit::Borrow(lenders) => Attempt::new(self, character).settle(lenders, ask),
            Fit::Carry => {
                let (rules, character) = self.carry(character);
                rules.adapt(&character, Fit::AsGiven, ask)
            }
            Fit::AsGiven => (self.resolve_strictly(character))
                .and_then(|resolved| ask(&resolved, character))
                .map_err(|first| self.with_all_lacking(first, character, ask)),
        }
    }

    /// These rules with the row for lack of which they gave `error`, if a release has it.
    pub(crate) fn borrowing_after(&self, error: &Error) -> Option<Self> {
        self.borrowing(error.lacking()?)
    }

    fn borrowing(&self, Lacking { section, name, .. }: &Lacking) -> Option<Self> {
        self.with_row_of(&self.nearest_with(*section, name)?, *section, name)
    }

    /// `first` is why `ask` failed without borrowing. This adds all else that is lacking, and says
    /// that borrowing would mend it, if it would.
    fn with_all_lacking<T>(
        &self,
        first: Error,
        character: &Character,
        ask: impl FnMut(&Resolved, &Character) -> Result<T, Error>,
    ) -> Error {
        if first.code() != ErrorCode::NotInRelease {
            return first;
        }
        let mut attempt = Attempt::new(self, character);
        let is_mended = attempt.settle(&[], ask).is_ok();
        let messages = [&first].into_iter().chain(&attempt.mended).map(Error::message);
        let all = first.clone().saying(messages.unique().join(". "));
        if is_mended { all.with_remedy(Remedy::Borrow) } else { all }
    }
}

impl Attempt {
    fn new(rules: &Ruleset, character: &Character) -> Self {
        Self { rules: rules.clone(), character: character.clone(), mended: Vec::new() }
    }

    /// Each round borrows a row or takes something off, so the rounds end.
    fn settle<T>(
        &mut self,
        others: &[&Ruleset],
        mut ask: impl FnMut(&Resolved, &Character) -> Result<T, Error>,
    ) -> Result<T, Error> {
        loop {
            // A character who lacks nothing is not carried, so that borrowing changes nothing.
            let as_given = self.rules.resolve_strictly(&self.character);
            let (rules, character) = match as_given {
                Ok(_) if self.mended.is_empty() => (self.rules.clone(), self.character.clone()),
                _ => {
                    let (character, notes) = self.rules.leave_off_idle(&self.character);
                    (self.rules.noting(notes), character)
                }
            };
            let resolved = rules.resolve_strictly(&character);
            let uncounted =
                resolved.iter().flat_map(|it| it.notes.iter()).find_map(|note| match note {
                    Note::Lacking { thing, .. } => self.rules.borrowing(thing),
                    _ => None,
                });
            if let Some(rules) = uncounted {
                self.rules = rules;
                continue;
            }
            let is_of_character = resolved.is_err();
            let error = match resolved.and_then(|resolved| ask(&resolved, &character)) {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            if let Some(rules) = self.rules.borrowing_after(&error) {
                self.rules = rules;
            } else if let Some(rules) =
                is_of_character.then(|| self.added_by(others, &error)).flatten()
            {
                self.rules = rules;
            } else if !is_of_character || !self.leave_off(&error, others) {
                return Err(error);
            }
            self.mended.push(error);
        }
    }

    /// The rules with a row that the part at fault names, and that only a what-if has.
    fn added_by(&self, others: &[&Ruleset], error: &Error) -> Option<Ruleset> {
        let hero = &self.character;
        others.iter().find_map(|lender| {
            let rows: Vec<(Section, &str)> = match error.part()? {
                Part::Species => vec![(Section::Species, &hero.species)],
                Part::Form => vec![(Section::Form, hero.form.as_ref()?)],
                Part::God => vec![(Section::God, &hero.god.as_ref()?.name)],
                Part::Mutation(name) => vec![(Section::Mutation, name)],
                Part::Status(index) => {
                    vec![(Section::Status, hero.statuses[*index].split([':', '=']).next()?)]
                }
                Part::Item(index) => Gear::parse(&hero.equipment[*index], lender).ok()?.rows(),
                Part::Hp | Part::Skill(_) => return None,
            };
            rows.into_iter()
                .find_map(|(section, name)| self.rules.with_row_of(lender, section, name))
        })
    }

    /// Takes off what another rule set allows and this one does not. Gives whether it did.
    fn leave_off(&mut self, error: &Error, others: &[&Ruleset]) -> bool {
        let thing = match (error.part(), error.code()) {
            (Some(&Part::Item(index)), ErrorCode::CannotUse) if self.fits_elsewhere(others) => {
                let item = self.character.equipment.remove(index);
                let [strength, intelligence, dexterity] = [Target::Str, Target::Int, Target::Dex]
                    .map(|stat| Gear::parse(&item, &self.rules).map_or(0, |gear| gear.bonus(stat)));
                self.character.strength -= strength;
                self.character.intelligence -= intelligence;
                self.character.dexterity -= dexterity;
                format!("`{}`", names::clip(&item))
            }
            (Some(Part::Mutation(name)), ErrorCode::OutOfRange) if self.fits_elsewhere(others) => {
                let highest = self.rules.data().mutations.find(name).map_or(0, |it| it.levels.0);
                let Some(level) =
                    self.character.mutations.get_mut(name).filter(|it| **it > highest)
                else {
                    return false;
                };
                *level = highest;
                format!("all of `{name}` above level {highest}")
            }
            _ => return false,
        };
        self.rules = self.rules.noting([Note::LeftOff { thing, why: error.reason().to_owned() }]);
        true
    }

    /// Whether the character as it now is can exist somewhere. If it cannot, it has a fault of its
    /// own, which is not for borrowing to hide.
    fn fits_elsewhere(&self, others: &[&Ruleset]) -> bool {
        let builtins = defense_rulesets::ReleaseSet::from_index(0)
            .all()
            .rev()
            .filter_map(|name| name.parse().ok());
        others.iter().copied().cloned().chain(builtins).any(|mut rules: Ruleset| {
            loop {
                let Err(error) = rules.resolve_strictly(&rules.carry(&self.character).1) else {
                    return true;
                };
                match rules.borrowing_after(&error) {
                    Some(lent) => rules = lent,
                    None => return false,
                }
            }
        })
    }
}
