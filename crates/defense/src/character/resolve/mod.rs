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

pub(crate) use self::person::{HIGHEST_STAT, Person, species_named, species_of};
use self::sources::Sources;
pub(crate) use self::sources::{Armed, BARE, Contributions};
pub(crate) use self::training::Schooling;
use super::Fit;
use crate::character::item::Gear;
use crate::rules::Ruleset;
use crate::rules::rows::Slot;
use crate::{NoteKind, Notes, Spell};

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
    pub(crate) passives: Vec<Armed>,
    /// What it has that could change a fight, and that is not computed.
    pub(crate) left_out: Notes,
    /// The character as it was given.
    given: Arc<Character>,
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

    /// The character with statuses that come about in a fight, each with its count. One that it had
    /// keeps the higher count, and one that its rules lack is left out.
    pub(crate) fn with_statuses<'s>(
        &self,
        statuses: impl Iterator<Item = (&'s str, Option<f64>)>,
    ) -> Self {
        let (mut character, rows) = (Character::clone(&self.given), &self.rules.data().statuses);
        for (name, count) in statuses {
            let Some(row) = rows.find(name) else { continue };
            let is_same = |had: &String| {
                had.split(':')
                    .next()
                    .and_then(|it| rows.find(it))
                    .is_some_and(|it| it.name == row.name)
            };
            let had = character.statuses.iter().position(is_same);
            let given =
                had.and_then(|at| character.statuses[at].split(':').nth(1)?.trim().parse().ok());
            let count = count.map(|count| match given {
                Some(given) if row.name == "corrosion" => count + given,
                given => count.max(given.unwrap_or(0.0)),
            });
            let status = count.map_or(row.name.to_owned(), |count| format!("{}:{count}", row.name));
            match (had, count) {
                (None, _) => character.statuses.push(status),
                (Some(at), Some(_)) => character.statuses[at] = status,
                (Some(_), None) => {}
            }
        }
        let Ok(mut changed) = self.rules.resolve_strictly(&character) else { return self.clone() };
        // Advice sets these after resolving.
        (changed.build.skills, changed.build.shield) =
            (self.build.skills.clone(), self.build.shield);
        changed
    }

    pub(crate) fn given(&self) -> &Character {
        &self.given
    }

    /// The one kind of orb that its game has in Zot, if that is known.
    pub(crate) fn orb(&self) -> Option<&str> {
        self.given.orb.as_deref()
    }

    /// The names of its memorised spells, some of which its rules may lack.
    pub(crate) fn memorised(&self) -> &[String] {
        &self.given.spells
    }

    /// The percentage that is added to each piece of damage that it deals.
    pub(crate) fn dealt_percent(&self) -> i64 {
        self.build.bonuses[Target::DealtPercent].max(-100)
    }

    /// Whether all that acts in a duel, beyond its figures, is as with the `other`.
    pub(crate) fn acts_like(&self, other: &Self) -> bool {
        let status_of = |it: &Self, armed: &Armed| {
            Some(it.rules.data().statuses.find(armed.row.status.as_ref()?)?.row.clone())
        };
        let is_alike =
            |(a, b): (&Armed, &Armed)| a.row == b.row && status_of(self, a) == status_of(other, b);
        (self.build.flags, &self.build.bonuses, &self.left_out)
            == (other.build.flags, &other.build.bonuses, &other.left_out)
            && (self.memorised().is_empty() || self.casts_like(other))
            && self.passives.len() == other.passives.len()
            && self.passives.iter().zip(&other.passives).all(is_alike)
    }

    fn casts_like(&self, other: &Self) -> bool {
        self.memorised().iter().map(Spell::named).all(|spell| {
            let [ours, theirs] = [self, other].map(|it| {
                (
                    spell.row(&it.rules).ok(),
                    it.spell_power(&spell).ok(),
                    it.miscast_chance(&spell).ok(),
                )
            });
            ours == theirs
        })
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
        mut noted: Option<&mut Contributions>,
    ) -> Result<Resolved, Error> {
        let mut warnings = self.warning_notes().to_vec();
        let person = Person::look_up(character, self, &mut warnings)?;
        for (place, name) in within_limit(&character.spells, "spells")?.iter().enumerate() {
            let spell = Spell::named(name);
            if !spell.is_known(self) {
                spell.row(self).map_err(|it| it.in_field(format!("character.spells[{place}]")))?;
            }
        }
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
        sources.add_effects(&mut build, self, noted.as_deref_mut())?;
        overrides::add_pips(within_limit(&character.pips, "pips")?, &mut build, noted);
        let offhand_blocks = gear::put_on(worn(), &person, &mut build);
        let mut filled = [false; Slot::COUNT];
        worn().for_each(|(_, item)| filled[item.slot() as usize] = true);
        let overrides = overrides::Overrides::of(character, &build, &mut warnings)?;
        let arms = arms::Arms::of(worn().map(|(_, item)| item), &person, build.flags, self);
        let melded = sources.melded;
        let brand = person.form.and_then(|form| self.data().brands.find(form.row.brand.as_ref()?));
        let brand = brand.filter(|_| arms.hands[0].is_none());
        let (passives, left_out) = sources.passives(&items, brand, &build);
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
            passives,
            left_out,
            given: Arc::new(character.clone()),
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

fn within_limit<'l, T>(list: &'l [T], key: &str) -> Result<&'l [T], Error> {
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
