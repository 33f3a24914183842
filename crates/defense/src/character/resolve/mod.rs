//! Checking a character against a rule set, and boiling it down to numbers.

pub(crate) mod arms;
mod curses;
mod gear;
mod melding;
mod overrides;
mod person;
mod sources;
mod training;
pub(crate) mod wearing;

use std::sync::Arc;

use defense_core::{
    Build, Character, Error, ErrorCode, Flag, Note, Part, Remedy, Skill, SkillLevel, Target,
};
use strum::EnumCount;

pub(crate) use self::person::{HIGHEST_STAT, Person, species_named};
pub(crate) use self::sources::Contributions;
use self::sources::Sources;
pub(crate) use self::training::Schooling;
use super::Fit;
use crate::character::item::Gear;
use crate::rules::Ruleset;
use crate::rules::rows::{Decimal, Inputs, Row, Slot};
use crate::{NoteKind, Notes};

/// A character that a rule set has checked, ready to be evaluated any number of times.
#[derive(Debug, Clone)]
pub struct Resolved {
    pub(crate) rules: Ruleset,
    pub(crate) build: Build,
    /// Its present hit points, if they are known.
    pub(crate) hp: Option<i64>,
    /// The status that keeps it from acting, if one does.
    helpless: Option<String>,
    /// How many blocks a turn the off hand allows, where there is a limit.
    pub(crate) offhand_blocks: i64,
    pub(crate) melded: melding::Melded,
    /// For each slot, whether it holds something that is not melded.
    pub(crate) filled: [bool; Slot::COUNT],
    pub(crate) overrides: overrides::Overrides,
    /// How its effective skills come about, if it has trained ones.
    pub(crate) schooling: Option<Arc<Schooling>>,
    pub(crate) arms: arms::Arms,
    /// Its warnings, and what its rules have borrowed for it.
    pub(crate) notes: Notes,
}

impl Resolved {
    /// The rule set that it was resolved against.
    pub fn ruleset(&self) -> &Ruleset {
        &self.rules
    }

    /// A sentence for each thing that was assumed, was not understood, or does not count.
    pub fn warnings(&self) -> Vec<String> {
        self.notes.of(NoteKind::Warnings)
    }

    /// Whether the flag is true of the character.
    pub(crate) fn has(&self, flag: Flag) -> bool {
        self.build.has(flag)
    }

    /// Adds a status that comes about in a fight, if the rules have it. What other rows make of its
    /// flags does not follow.
    pub(crate) fn add_status(&mut self, name: &str, count: Decimal) {
        let data = self.rules.data();
        let Some(status) = data.statuses.find(name) else { return };
        let influence = status.row.influence();
        self.build.flags = (self.build.flags | influence.grants) - influence.cancels;
        for (target, effect) in influence.effects.iter() {
            let (build, level, power) = (&self.build, count.times(1), Decimal::default());
            let inputs =
                Inputs { build, level, power, count, piety: 0, hp: None, form_skill: (0, 27) };
            let amount = effect.at_scale(&inputs, target.scale(data.rules.fractions.raw_per_sh));
            self.build.bonuses[target] += amount;
        }
    }

    /// Fails if the character cannot act, with the status that causes that.
    pub(crate) fn check_can_act(&self) -> Result<(), Error> {
        if !self.has(Flag::CannotAct) {
            return Ok(());
        }
        let refusal = |cause: &str| {
            let message = format!("the character cannot act{cause}, so it cannot attack");
            Error::new(ErrorCode::Unsupported, message).in_field("character")
        };
        Err(match &self.helpless {
            Some(status) => refusal(&format!(" while it has the status `{status}`"))
                .with_remedy(Remedy::EndStatus(status.clone())),
            None => refusal(""),
        })
    }

    /// The effective level of a skill: 0 for one that the character cannot have.
    pub fn skill(&self, skill: Skill) -> f64 {
        let here = self.rules.data().skills_for(skill).iter();
        here.map(|it| self.build.skills.get(*it)).max().unwrap_or_default().to_f64()
    }
}

impl Ruleset {
    /// Checks that the character can exist under these rules, and looks up all its names.
    ///
    /// ```
    /// use defense::{Character, ErrorCode, Ruleset};
    ///
    /// let spriggan = Character::new("Spriggan").wear("kite shield");
    /// let error = Ruleset::latest().resolve(&spriggan).unwrap_err();
    /// assert_eq!(error.code(), ErrorCode::CannotUse);
    /// assert_eq!(error.field(), Some("character.equipment[0]"));
    /// ```
    pub fn resolve(&self, character: &Character) -> Result<Resolved, Error> {
        self.resolve_strictly(character)
            .or_else(|_| self.adapt(character, Fit::AsGiven, |resolved, _| Ok(resolved.clone())))
    }

    /// As [`Self::resolve`], but an error is only of the first thing that is wrong.
    pub(crate) fn resolve_strictly(&self, character: &Character) -> Result<Resolved, Error> {
        self.resolve_noting(character, None)
    }

    /// Resolves the character, and lists in `noted` what each effect contributed.
    pub(crate) fn resolve_noting(
        &self,
        character: &Character,
        noted: Option<&mut Contributions>,
    ) -> Result<Resolved, Error> {
        let mut warnings = self.warning_notes().to_vec();
        let person = Person::look_up(character, self, &mut warnings)?;
        let mut items = self.gear_of(character)?;
        wearing::check(&person, &mut items, self)?;
        items.iter_mut().for_each(|item| warnings.append(&mut item.warnings));

        let mut build = person.build(character, self, &mut warnings)?;
        let sources = Sources::gather(
            &person,
            &items,
            character,
            self,
            &mut build,
            &mut warnings,
            noted.is_some(),
        );
        let helpless = person.statuses.iter().find(|it| it.row.grants.contains(Flag::CannotAct));
        let helpless = helpless.map(|it| it.row.name.to_owned());
        let total = |target| sources.total(target, &build);
        let schooling = if character.trained_skills.is_empty() {
            let heroism = total(Target::PhysicalSkills);
            build.passing_fighting = SkillLevel::from_parts(heroism * SkillLevel::PARTS);
            None
        } else {
            let gear = (items.as_slice(), sources.melded);
            let schooling = Schooling::of(character, &person, gear, &build, total, self)?;
            schooling.fill(&mut build, character, self);
            Some(Arc::new(schooling))
        };
        warnings.extend(idle_talisman(&person, &items));
        let worn = || items.iter().enumerate().filter(|(place, _)| !sources.melds(*place));
        gear::put_on_body_armour(worn(), &person, &mut build);
        sources.add_effects(&mut build, self, noted)?;
        let offhand_blocks = gear::put_on(worn(), &person, &mut build);
        let mut filled = [false; Slot::COUNT];
        worn().for_each(|(_, item)| filled[item.slot() as usize] = true);
        let overrides = overrides::Overrides::of(character, &build, &mut warnings)?;
        let arms = arms::Arms::of(worn().map(|(_, item)| item), &person, build.flags, self);
        let melded = sources.melded;
        let mut notes = Notes::default();
        notes.add_under(self.name(), NoteKind::Warnings, &warnings);
        notes.add_under(self.name(), NoteKind::Carried, self.carried_notes());
        Ok(Resolved {
            rules: self.clone(),
            build,
            hp: character.hp,
            helpless,
            offhand_blocks,
            melded,
            filled,
            overrides,
            schooling,
            arms,
            notes,
        })
    }

    pub(crate) fn gear_of(&self, character: &Character) -> Result<Vec<Gear<'_>>, Error> {
        let equipment = within_limit(&character.equipment, "equipment")?.iter().enumerate();
        let parse = |(place, text): (usize, &String)| {
            Gear::parse(text, self).map_err(|error| error.in_part(Part::Item(place)))
        };
        equipment.map(parse).collect()
    }
}

fn idle_talisman(person: &Person, items: &[Gear]) -> Option<Note> {
    if person.form.is_some() {
        return None;
    }
    let form = items.iter().find_map(|item| item.form)?;
    let note = format!("a talisman is listed without its form: set the form to `{}`", form.name);
    Some(Note::Plain(note))
}

/// The most items or statuses that a character may list.
const LONGEST_LIST: usize = 64;

fn within_limit<'l>(list: &'l [String], key: &str) -> Result<&'l [String], Error> {
    if list.len() <= LONGEST_LIST {
        return Ok(list);
    }
    let message = format!("`{key}` may have {LONGEST_LIST} entries at most");
    Err(Error::new(ErrorCode::TooLarge, message).in_field(format!("character.{key}")))
}

/// `value`, or an error at `character.{field}` that gives the range.
fn in_range(value: i64, low: i64, high: i64, what: &str, field: &str) -> Result<i64, Error> {
    if (low..=high).contains(&value) {
        return Ok(value);
    }
    let message = format!("{what} {value} is out of range: it goes from {low} to {high}");
    Err(Error::new(ErrorCode::OutOfRange, message).in_field(format!("character.{field}")))
}
