//! The character apart from its gear: species, stats, skills, form, god, mutations and statuses.

use defense_core::{
    Build, Character, Error, ErrorCode, Flag, Note, Part, Size, Skill, SkillLevel, names,
};

use super::{in_range, within_limit};
use crate::rules::rows::{Decimal, Form, God, Mutation, Species, Status};
use crate::rules::short_names::{Group, starts_its_words};
use crate::rules::{AnyTable, Named, Ruleset};

/// The highest stat of any release.
pub(crate) const HIGHEST_STAT: i64 = 125;

/// The abbreviations of backgrounds, which follow a species' in `MiFi`.
const BACKGROUNDS: &str = "ae ak al am ar as be br ca cj ck cr de dk ee en fe fi fw gl he hs hu \
                           ie mo ne pr re sh sk st su tm vm wn wr wz";

pub(crate) struct Person<'r> {
    pub species: Named<'r, Species>,
    pub form: Option<Named<'r, Form>>,
    pub god: Option<Named<'r, God>>,
    /// Innate and listed, each with its level.
    pub mutations: Vec<(Named<'r, Mutation>, i64)>,
    pub statuses: Vec<ActiveStatus<'r>>,
}

/// A status with the numbers that were written after it.
pub(crate) struct ActiveStatus<'r> {
    pub row: Named<'r, Status>,
    pub count: Option<Decimal>,
    pub power: Option<Decimal>,
}

impl<'r> Person<'r> {
    pub fn look_up(
        character: &Character,
        rules: &'r Ruleset,
        warnings: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let (data, name) = (rules.data(), rules.name());
        let at = |part: Part| move |error: Error| error.in_part(part);
        let species = species_of(&character.species, rules).map_err(at(Part::Species))?;
        let form = character.form.as_ref().map(|form| {
            let folded = names::fold(form);
            data.forms.get(folded.strip_suffix(" form").unwrap_or(form), name)
        });
        let god = character
            .god
            .as_ref()
            .map(|god| data.gods.get_by_short_name(Group::God, &god.name, name));
        Ok(Self {
            species,
            form: form.transpose().map_err(at(Part::Form))?,
            god: god.transpose().map_err(at(Part::God))?,
            mutations: mutations(character, &species, rules)?,
            statuses: statuses(character, rules, warnings)?,
        })
    }

    /// The torso that decides what fits, whatever the form.
    pub fn torso(&self) -> Size {
        self.species.torso.unwrap_or(self.species.size)
    }

    /// Whether the species, the form or a mutation grants `flag`.
    pub fn has(&self, flag: Flag) -> bool {
        self.species.grants.contains(flag)
            || self.form.is_some_and(|form| form.grants.contains(flag))
            || self.mutations.iter().any(|(mutation, _)| mutation.grants.contains(flag))
    }

    /// Why the character cannot have `skill`, if it cannot.
    pub fn barred_from(&self, skill: Skill) -> Option<&'r str> {
        let is_defence = matches!(skill, Skill::Armour | Skill::Dodging | Skill::Shields);
        if is_defence && !self.species.aptitudes.contains_key(&skill) {
            return Some(self.species.name);
        }
        let barring = self.mutations.iter().find(|(row, _)| row.removes_skill == Some(skill));
        barring.map(|(mutation, _)| mutation.name)
    }

    /// Why the character cannot train `skill`, if it cannot.
    pub fn cannot_train(&self, skill: Skill) -> Option<&'r str> {
        let of_species = self.species.untrainable.contains(&skill).then_some(self.species.name);
        of_species.or_else(|| self.barred_from(skill))
    }

    /// The level, stats, skills and sizes.
    pub fn build(
        &self,
        character: &Character,
        rules: &Ruleset,
        warnings: &mut Vec<Note>,
    ) -> Result<Build, Error> {
        let physique = &rules.data().rules.physique;
        let mut stat = |value: i64, what: &str, field: &str| {
            let counted = in_range(value, -HIGHEST_STAT, HIGHEST_STAT, what, field)?
                .clamp(0, physique.stat_cap);
            if counted != value {
                warnings.push(Note::UnderRules(format!("{what} {value} counts as {counted}")));
            }
            Ok::<_, Error>(counted)
        };
        let form_size = self.form.and_then(|form| form.size);
        let mut build = Build {
            xl: in_range(character.xl, 1, 27, "experience level", "xl")?,
            strength: stat(character.strength, "Strength", "str")?,
            intelligence: stat(character.intelligence, "Intelligence", "int")?,
            dexterity: stat(character.dexterity, "Dexterity", "dex")?,
            size_factor: -2 * physique.above_medium(form_size.unwrap_or(self.species.size)),
            torso: physique.above_medium(form_size.unwrap_or(self.torso())),
            species_hp: self.species.hp.0,
            will_per_xl: self.species.will_per_xl.map(i64::from),
            form_min_skill: self.form.and_then(|form| form.skill).map_or(0, |(low, _)| low.0),
            ..Build::default()
        };
        let piety = character.god.as_ref().map_or(0, |god| god.piety);
        in_range(piety, 0, 200, "piety", "god.piety")?;
        in_range(character.form_power.unwrap_or(0), 0, 200, "spell power", "form_power")?;
        in_range(character.hp.unwrap_or(1), -9999, 9999, "HP", "hp")
            .map_err(|it| it.in_part(Part::Hp))?;
        for (&skill, &level) in &character.skills {
            self.train(&mut build, skill, level, rules, warnings)
                .map_err(|error| error.in_part(Part::Skill(skill)))?;
        }
        Ok(build)
    }

    fn train(
        &self,
        build: &mut Build,
        skill: Skill,
        typed: f64,
        rules: &Ruleset,
        warnings: &mut Vec<Note>,
    ) -> Result<(), Error> {
        let level = SkillLevel::try_from(typed).map_err(|error| {
            Error::new(error.code(), format!("{} {}", skill.title(), error.message()))
        })?;
        if level == SkillLevel::default() {
            return Ok(());
        }
        if let Some(cause) = self.barred_from(skill) {
            warnings.push(Note::Plain(format!(
                "{} skill counts as 0: {cause} rules it out",
                skill.title()
            )));
            return Ok(());
        }
        for &here in rules.skills_for(skill)? {
            build.skills.set(here, level.max(build.skills.get(here)));
        }
        Ok(())
    }
}

impl Ruleset {
    /// Whether the rules have `skill` under that very name.
    pub fn has_skill(&self, skill: Skill) -> bool {
        self.data().skills.exactly(skill.key()).is_some()
    }

    /// What `skill` is here, or an error that gives the releases which have it.
    pub(crate) fn skills_for(&self, skill: Skill) -> Result<&[Skill], Error> {
        let here = self.data().skills_for(skill);
        if here.is_empty() {
            self.data().skills.get(skill.key(), self.name())?;
        }
        Ok(here)
    }
}

/// The species that a name stands for, in any way.
pub(crate) fn species_of<'r>(name: &str, rules: &'r Ruleset) -> Result<Named<'r, Species>, Error> {
    match species_named(name, rules) {
        Err(error) if error.code() == ErrorCode::UnknownName => {
            rules.data().species.get_by_short_name(Group::Species, name, rules.name())
        }
        found => found,
    }
}

/// The species of that whole name, or of a combination such as `MiFi`.
pub(crate) fn species_named<'r>(
    name: &str,
    rules: &'r Ruleset,
) -> Result<Named<'r, Species>, Error> {
    let table = &rules.data().species;
    let folded = names::fold(name);
    if let Some(species) = table.folded(&folded) {
        return Ok(species);
    }
    let is_combination = |(_, job): &(&str, &str)| BACKGROUNDS.split(' ').any(|it| it == *job);
    let Some((abbreviation, _)) = folded.split_at_checked(2).filter(is_combination) else {
        return table.get(name, rules.name());
    };
    let species = table.get(abbreviation, rules.name())?;
    // `Demo` could be a Demonspawn or a Deep Elf Monk, unless it has the game's capitals: `DEMo`.
    let has_capitals = name.trim().chars().nth(2).is_some_and(char::is_uppercase)
        && name.contains(char::is_lowercase);
    let starts = |it: &&str| *it != species.name && starts_its_words(&folded, &names::fold(it));
    match table.names().into_iter().filter(|_| !has_capitals).find(starts) {
        None => Ok(species),
        Some(other) => {
            let (name, own) = (name.trim(), species.name);
            let message =
                format!("more than one species fits `{name}`; did you mean `{other}` or `{own}`?");
            Err(Error::new(ErrorCode::Syntax, message))
        }
    }
}

fn mutations<'r>(
    character: &Character,
    species: &Species,
    rules: &'r Ruleset,
) -> Result<Vec<(Named<'r, Mutation>, i64)>, Error> {
    let table = &rules.data().mutations;
    let mut mutations = Vec::new();
    for (name, arrivals) in &species.mutations {
        let level = arrivals.iter().filter(|xl| xl.0 <= character.xl).count() as i64;
        mutations.push((table.get(name, rules.name())?, level));
    }
    for (name, &level) in &character.mutations {
        let at = |error: Error| error.in_part(Part::Mutation(name.clone()));
        let row = table.get(name, rules.name()).map_err(at)?;
        in_range(level, 0, row.levels.0, &format!("{} level", row.name), "mutations")
            .map_err(at)?;
        mutations.retain(|(earlier, _)| earlier.name != row.name);
        mutations.push((row, level));
    }
    mutations.retain(|(_, level)| *level > 0);
    Ok(mutations)
}

fn statuses<'r>(
    character: &Character,
    rules: &'r Ruleset,
    warnings: &mut Vec<Note>,
) -> Result<Vec<ActiveStatus<'r>>, Error> {
    let mut statuses: Vec<ActiveStatus> = Vec::new();
    for (place, text) in within_limit(&character.statuses, "statuses")?.iter().enumerate() {
        let status = ActiveStatus::parse(text, rules, warnings)
            .map_err(|error| error.in_part(Part::Status(place)))?;
        if let Some(earlier) = statuses.iter().position(|it| it.row.name == status.row.name) {
            warnings.push(Note::Plain(format!(
                "{} is listed twice: the later one counts",
                status.row.name
            )));
            statuses.remove(earlier);
        }
        statuses.push(status);
    }
    Ok(statuses)
}

impl<'r> ActiveStatus<'r> {
    fn parse(text: &str, rules: &'r Ruleset, warnings: &mut Vec<Note>) -> Result<Self, Error> {
        let mut parts = text.split([':', '=']);
        let row = rules.data().statuses.get(parts.next().unwrap_or_default(), rules.name())?;
        let read = |number: &str| {
            let value = number.trim().parse().ok().filter(|value| *value >= 0.0);
            value.and_then(Decimal::exactly).ok_or_else(|| {
                let (number, most) = (names::clip(number), Decimal::LIMIT);
                let message =
                    format!("{} takes a number from 0 to {most}, not `{number}`", row.name);
                Error::new(ErrorCode::OutOfRange, message)
            })
        };
        let mut numbers = parts.take(3).map(read).collect::<Result<Vec<_>, _>>()?.into_iter();
        let count = row.count.as_ref().and_then(|_| numbers.next());
        let power = row.power.and_then(|_| numbers.next());
        if let Some(extra) = numbers.next() {
            warnings
                .push(Note::UnderRules(format!("the {extra} after {} does not count", row.name)));
        }
        Ok(Self { row, count, power })
    }
}
