//! Checking a character against a rule set, and boiling it down to numbers.

mod gear;
mod melding;
mod person;
mod sources;
mod wearing;

use defense_core::{Build, Character, Error, ErrorCode, Note, Part};
use strum::EnumCount;

pub(crate) use self::person::{HIGHEST_STAT, Person, species_named};
pub(crate) use self::sources::Notes;
use self::sources::Sources;
use crate::character::item::Gear;
use crate::data::Ruleset;
use crate::data::rows::Slot;

/// A character that a rule set has checked, ready to be evaluated any number of times.
#[derive(Debug, Clone)]
pub struct Resolved {
    pub(crate) rules: Ruleset,
    pub(crate) build: Build,
    /// How many blocks a turn the off hand allows, where there is a limit.
    pub(crate) offhand_blocks: i64,
    pub(crate) melded: melding::Melded,
    /// For each slot, whether it holds something that is not melded.
    pub(crate) filled: [bool; Slot::COUNT],
    pub(crate) max_hp_adjustment: i64,
    notes: Vec<Note>,
    /// The same, in words.
    warnings: Vec<String>,
}

impl Resolved {
    /// The rule set that it was resolved against.
    pub fn ruleset(&self) -> &Ruleset {
        &self.rules
    }

    /// A sentence for each thing that was assumed, was not understood, or does not count.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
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
            .map_err(|error| self.with_all_lacking(error, character, |_, _| Ok(())))
    }

    /// As [`Self::resolve`], but an error is only of the first thing that is wrong.
    #[doc(hidden)]
    pub fn resolve_strictly(&self, character: &Character) -> Result<Resolved, Error> {
        self.resolve_noting(character, None)
    }

    /// Resolves the character, and lists in `noted` what each effect contributed.
    pub(crate) fn resolve_noting(
        &self,
        character: &Character,
        noted: Option<&mut Notes>,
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
        let worn = || items.iter().enumerate().filter(|(place, _)| !sources.melds(*place));
        gear::put_on_body_armour(worn(), &person, &mut build);
        sources.add_effects(&mut build, self, noted)?;
        let offhand_blocks = gear::put_on(worn(), &person, &mut build);
        let mut filled = [false; Slot::COUNT];
        worn().for_each(|(_, item)| filled[item.slot() as usize] = true);
        let adjustment = character.max_hp_adjustment.unwrap_or(0);
        let max_hp_adjustment =
            in_range(adjustment, -9999, 9999, "HP adjustment", "max_hp_adjustment")?;
        let melded = sources.melded;
        let (warnings, notes) = (Note::sentences(&warnings, self.name()), warnings);
        Ok(Resolved {
            rules: self.clone(),
            build,
            offhand_blocks,
            melded,
            filled,
            max_hp_adjustment,
            notes,
            warnings,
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
