//! The content of a rule set, typed. Whatever a change leaves alone is shared with what it changed.

use std::sync::Arc;

use defense_core::Skill;

use super::draft::Draft;
use super::fault::Fault;
use super::section::Section;
use super::table::Table;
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

impl Data {
    /// Reads what has changed in `draft` since `earlier` was read from it.
    pub(super) fn read(draft: &mut Draft, earlier: Option<&Self>) -> Result<Self, Fault> {
        let skills = draft.table(Section::Skill, earlier.map(|it| &it.skills))?;
        let skills_here = match earlier.filter(|it| Arc::ptr_eq(&it.skills, &skills)) {
            Some(same) => Arc::clone(&same.skills_here),
            None => Skill::all().map(|skill| counterparts(skill, &skills)).collect(),
        };
        Ok(Self {
            rules: draft.rules.read(earlier.map(|it| &it.rules))?,
            combat: draft.combat.read(earlier.map(|it| &it.combat))?,
            species: draft.table(Section::Species, earlier.map(|it| &it.species))?,
            armours: draft.table(Section::Armour, earlier.map(|it| &it.armours))?,
            weapons: draft.table(Section::Weapon, earlier.map(|it| &it.weapons))?,
            missiles: draft.table(Section::Missile, earlier.map(|it| &it.missiles))?,
            jewellery: draft.table(Section::Jewellery, earlier.map(|it| &it.jewellery))?,
            egos: draft.table(Section::Ego, earlier.map(|it| &it.egos))?,
            brands: draft.table(Section::Brand, earlier.map(|it| &it.brands))?,
            properties: draft.table(Section::Property, earlier.map(|it| &it.properties))?,
            makes: draft.table(Section::Make, earlier.map(|it| &it.makes))?,
            artefacts: draft.table(Section::Artefact, earlier.map(|it| &it.artefacts))?,
            forms: draft.table(Section::Form, earlier.map(|it| &it.forms))?,
            mutations: draft.table(Section::Mutation, earlier.map(|it| &it.mutations))?,
            statuses: draft.table(Section::Status, earlier.map(|it| &it.statuses))?,
            gods: draft.table(Section::God, earlier.map(|it| &it.gods))?,
            interactions: draft.table(Section::Interaction, earlier.map(|it| &it.interactions))?,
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
