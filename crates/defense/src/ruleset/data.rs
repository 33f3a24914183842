//! The content of a rule set, typed. Whatever a change leaves alone is shared with what it changed.

use std::sync::Arc;

use defense_core::Skill;
use serde::de::{DeserializeOwned, IntoDeserializer};

use super::draft::{Draft, Tracked};
use super::fault::Fault;
use super::section::Section;
use super::table::Table;
use crate::prepared;
use crate::rows::*;
use crate::rules::Rules;
use crate::rules::combat::CombatRules;

#[derive(Debug, Clone)]
pub(crate) struct Data {
    pub rules: Arc<Rules>,
    pub combat: Arc<CombatRules>,
    pub species: Arc<Table<Species>>,
    pub skills: Arc<Table<SkillRow>>,
    pub armours: Arc<Table<Armour>>,
    pub weapons: Arc<Table<Weapon>>,
    pub missiles: Arc<Table<Missile>>,
    pub jewellery: Arc<Table<Jewellery>>,
    pub egos: Arc<Table<Magic>>,
    pub brands: Arc<Table<Magic>>,
    pub properties: Arc<Table<Magic>>,
    pub makes: Arc<Table<Make>>,
    pub artefacts: Arc<Table<Artefact>>,
    pub forms: Arc<Table<Form>>,
    pub mutations: Arc<Table<Mutation>>,
    pub statuses: Arc<Table<Status>>,
    pub gods: Arc<Table<God>>,
    pub interactions: Arc<Table<Interaction>>,
    /// For each skill of any release, the skills that it is here: none, itself, or several.
    skills_here: Arc<[Vec<Skill>]>,
}

/// Where a rule set's content is read from.
enum Source<'d, 'a> {
    /// What `build.rs` prepared for the built-in rule set at this place.
    Prepared(usize),
    Draft(&'d mut Draft<'a>),
}

impl Source<'_, '_> {
    /// A section as a table, which shares with `earlier` the rows that have not changed.
    fn table<T: Row>(
        &mut self,
        section: Section,
        earlier: Option<&Arc<Table<T>>>,
    ) -> Result<Arc<Table<T>>, Fault> {
        let rows = match self {
            Self::Prepared(place) => return Ok(Arc::new(Table::prepared(*place, section))),
            Self::Draft(draft) => &mut draft.sections[section as usize],
        };
        let changed = std::mem::take(&mut rows.changed);
        if let Some(same) = earlier.filter(|_| !changed) {
            return Ok(Arc::clone(same));
        }
        let read = |(name, row): (&String, &mut Tracked)| {
            Ok((name.clone(), typed(row, earlier.and_then(|table| table.exactly(name)))?))
        };
        let rows = rows.present.iter_mut().map(read).collect::<Result<_, Fault>>()?;
        Ok(Arc::new(Table::new(section, rows, earlier.map(Arc::as_ref))))
    }

    fn formulas(
        &mut self,
        earlier: Option<&Data>,
    ) -> Result<(Arc<Rules>, Arc<CombatRules>), Fault> {
        Ok(match self {
            Self::Prepared(place) => {
                let [rules, combat] = prepared::FORMULAS[*place];
                (prepared::read(rules), prepared::read(combat))
            }
            Self::Draft(draft) => (
                typed(&mut draft.rules, earlier.map(|it| &it.rules))?,
                typed(&mut draft.combat, earlier.map(|it| &it.combat))?,
            ),
        })
    }
}

/// A draft's value as a `T`: `earlier` again, if nothing has changed since that was read.
fn typed<T: DeserializeOwned>(
    from: &mut Tracked,
    earlier: Option<&Arc<T>>,
) -> Result<Arc<T>, Fault> {
    let changed = std::mem::take(&mut from.changed);
    match earlier.filter(|_| !changed) {
        Some(same) => Ok(Arc::clone(same)),
        None => Ok(Arc::new(T::deserialize(from.value.clone().into_deserializer())?)),
    }
}

impl Data {
    /// Reads what has changed in `draft` since `earlier` was read from it.
    pub(super) fn read(draft: &mut Draft, earlier: Option<&Self>) -> Result<Self, Fault> {
        Self::from_source(Source::Draft(draft), earlier)
    }

    /// The built-in rule set at that place.
    pub(super) fn prepared(place: usize) -> Result<Self, Fault> {
        Self::from_source(Source::Prepared(place), None)
    }

    fn from_source(mut source: Source, earlier: Option<&Self>) -> Result<Self, Fault> {
        let (rules, combat) = source.formulas(earlier)?;
        let skills = source.table(Section::Skill, earlier.map(|it| &it.skills))?;
        let skills_here = match earlier.filter(|it| Arc::ptr_eq(&it.skills, &skills)) {
            Some(same) => Arc::clone(&same.skills_here),
            None => Skill::all().map(|skill| counterparts(skill, &skills)).collect(),
        };
        Ok(Self {
            rules,
            combat,
            species: source.table(Section::Species, earlier.map(|it| &it.species))?,
            armours: source.table(Section::Armour, earlier.map(|it| &it.armours))?,
            weapons: source.table(Section::Weapon, earlier.map(|it| &it.weapons))?,
            missiles: source.table(Section::Missile, earlier.map(|it| &it.missiles))?,
            jewellery: source.table(Section::Jewellery, earlier.map(|it| &it.jewellery))?,
            egos: source.table(Section::Ego, earlier.map(|it| &it.egos))?,
            brands: source.table(Section::Brand, earlier.map(|it| &it.brands))?,
            properties: source.table(Section::Property, earlier.map(|it| &it.properties))?,
            makes: source.table(Section::Make, earlier.map(|it| &it.makes))?,
            artefacts: source.table(Section::Artefact, earlier.map(|it| &it.artefacts))?,
            forms: source.table(Section::Form, earlier.map(|it| &it.forms))?,
            mutations: source.table(Section::Mutation, earlier.map(|it| &it.mutations))?,
            statuses: source.table(Section::Status, earlier.map(|it| &it.statuses))?,
            gods: source.table(Section::God, earlier.map(|it| &it.gods))?,
            interactions: source.table(Section::Interaction, earlier.map(|it| &it.interactions))?,
            skills,
            skills_here,
        })
    }

    /// The skills that `skill` is here: itself, what it merged into, or what merged into it.
    pub fn skills_for(&self, skill: Skill) -> &[Skill] {
        &self.skills_here[skill as usize]
    }
}

fn counterparts(skill: Skill, here: &Table<SkillRow>) -> Vec<Skill> {
    let rows = here.all_folded(&skill.key().replace('_', " "));
    rows.filter_map(|row| row.name.parse().ok()).collect()
}
