//! The content of a rule set, typed. Whatever a change leaves alone is shared with what it changed.

use std::sync::Arc;

use defense_core::{Section, Skill};
use defense_rulesets::draft::{Draft, Tracked};
use defense_rulesets::fault::Fault;
use serde::de::{DeserializeOwned, IntoDeserializer};

use super::behaviour::Cast;
use super::dated::Overrides;
use super::mechanics::{CombatRules, Rules};
use super::monster::Monster;
use super::prepared;
use super::rows::*;
use super::table::{AnyTable, Table};

/// The one list of the sections that hold rows: a field, a key in files, and a type for each.
macro_rules! content {
    ($($field:ident, $key:ident: $row:ty = $section:ident;)*) => {
        #[derive(Debug, Clone)]
        pub(crate) struct Data {
            pub rules: Arc<Rules>,
            pub combat: Arc<CombatRules>,
            $(pub $field: Arc<Table<$row>>,)*
            pub monsters: Arc<Overrides<Monster>>,
            pub spells: Arc<Overrides<SpellRow>>,
            pub casts: Arc<Overrides<Cast>>,
            /// For each skill of any release, the skills that it is here: none, itself, or several.
            skills_here: Arc<[Vec<Skill>]>,
        }

        impl Data {
            fn from_source(mut source: ContentSource, earlier: Option<&Self>) -> Result<Self, Fault> {
                let (rules, combat) = source.formulas(earlier)?;
                let mut data = Self {
                    rules,
                    combat,
                    $($field: source.table(Section::$section, earlier.map(|it| &it.$field))?,)*
                    monsters: source.overrides(earlier.map(|it| &it.monsters))?,
                    spells: source.overrides(earlier.map(|it| &it.spells))?,
                    casts: source.overrides(earlier.map(|it| &it.casts))?,
                    skills_here: Arc::default(),
                };
                data.skills_here = match earlier.filter(|it| Arc::ptr_eq(&it.skills, &data.skills)) {
                    Some(same) => Arc::clone(&same.skills_here),
                    None => counterparts(&data.skills),
                };
                Ok(data)
            }

            /// Every table, in the order in which a rule set prints.
            pub fn tables(&self) -> Vec<&dyn AnyTable> {
                vec![$(&*self.$field),*]
            }

            /// Takes in the rows of `lender` that answer to `name`, after `adapt` has seen each.
            pub(super) fn take_from(&mut self, lender: &Self, section: Section, name: &str, adapt: Adapt) {
                match section {
                    $(Section::$section => {
                        self.$field = Arc::new(self.$field.with_rows_of(&lender.$field, name, adapt));
                    })*
                    Section::Monster | Section::Spell | Section::Cast => {}
                }
                if section == Section::Skill {
                    self.skills_here = counterparts(&self.skills);
                }
            }
        }

        /// Rows by section and name.
        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[schemars(deny_unknown_fields)]
        #[expect(dead_code, reason = "it is only described: a file is read as TOML values")]
        pub(super) struct Rows {
            $($key: Option<std::collections::BTreeMap<String, $row>>,)*
            monster: Option<std::collections::BTreeMap<String, Monster>>,
            spell: Option<std::collections::BTreeMap<String, SpellRow>>,
            cast: Option<std::collections::BTreeMap<String, Cast>>,
        }
    };
}

content! {
    species, species: Species = Species;
    skills, skill: SkillRow = Skill;
    armours, armour: Armour = Armour;
    weapons, weapon: Weapon = Weapon;
    missiles, missile: Missile = Missile;
    jewellery, jewellery: Jewellery = Jewellery;
    egos, ego: Magic = Ego;
    brands, brand: Magic = Brand;
    properties, property: Magic = Property;
    makes, make: Make = Make;
    artefacts, artefact: Artefact = Artefact;
    forms, form: Form = Form;
    mutations, mutation: Mutation = Mutation;
    statuses, status: Status = Status;
    gods, god: God = God;
    interactions, interaction: Interaction = Interaction;
    variants, variant: Variant = Variant;
}

impl Data {
    /// Reads what has changed in `draft` since `earlier` was read from it.
    pub(super) fn read(draft: &mut Draft, earlier: Option<&Self>) -> Result<Self, Fault> {
        Self::from_source(ContentSource::Draft(draft), earlier)
    }

    /// The built-in rule set at that index.
    pub(super) fn prepared(index: usize) -> Result<Self, Fault> {
        Self::from_source(ContentSource::Prepared(index), None)
    }

    /// The table of that section, unless it is of monsters or spells.
    pub fn table(&self, section: Section) -> Option<&dyn AnyTable> {
        self.tables().into_iter().find(|table| table.section() == section)
    }

    /// The skills that `skill` is here: itself, what it merged into, or what merged into it.
    pub fn skills_for(&self, skill: Skill) -> &[Skill] {
        &self.skills_here[skill as usize]
    }
}

fn counterparts(here: &Table<SkillRow>) -> Arc<[Vec<Skill>]> {
    let of = |skill: Skill| {
        let key = skill.key().replace('_', " ");
        here.names_for(&key).filter_map(|name| name.parse().ok()).collect()
    };
    Skill::all().map(of).collect()
}

/// Where a rule set's content is read from.
enum ContentSource<'d, 'a> {
    /// What `build.rs` prepared for the built-in rule set at this index.
    Prepared(usize),
    Draft(&'d mut Draft<'a>),
}

impl ContentSource<'_, '_> {
    /// A section as a table, which shares with `earlier` the rows that have not changed.
    fn table<T: Row>(
        &mut self,
        section: Section,
        earlier: Option<&Arc<Table<T>>>,
    ) -> Result<Arc<Table<T>>, Fault> {
        let rows = match self {
            Self::Prepared(index) => return Ok(Arc::new(Table::prepared(*index, section))),
            Self::Draft(draft) => &mut draft.sections[section as usize],
        };
        if !std::mem::take(&mut rows.changed)
            && let Some(same) = earlier
        {
            return Ok(Arc::clone(same));
        }
        let read = |(name, row): (&String, &mut Tracked)| {
            Ok((name.clone(), typed(row, earlier.and_then(|table| table.exactly(name)))?))
        };
        let rows = rows.present.iter_mut().map(read).collect::<Result<_, Fault>>()?;
        Ok(Arc::new(Table::new(section, rows)))
    }

    fn overrides<T: super::dated::Dated>(
        &mut self,
        earlier: Option<&Arc<Overrides<T>>>,
    ) -> Result<Arc<Overrides<T>>, Fault> {
        let Self::Draft(draft) = self else { return Ok(Arc::default()) };
        let rows = &mut draft.sections[T::SECTION as usize];
        if !std::mem::take(&mut rows.changed)
            && let Some(same) = earlier
        {
            return Ok(Arc::clone(same));
        }
        let mut overrides = Overrides::default();
        rows.removed.keys().for_each(|name| overrides.set(name, None));
        for (name, row) in &mut rows.present {
            let kept = if row.changed { None } else { earlier.and_then(|it| it.own(name)) };
            row.changed = false;
            let read = || T::read(name, row.value.clone()).map(Arc::new);
            overrides.set(name, Some(kept.cloned().map_or_else(read, Ok)?));
        }
        Ok(Arc::new(overrides))
    }

    fn formulas(
        &mut self,
        earlier: Option<&Data>,
    ) -> Result<(Arc<Rules>, Arc<CombatRules>), Fault> {
        Ok(match self {
            Self::Prepared(index) => {
                let [rules, combat] = prepared::FORMULAS[*index];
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
    if !std::mem::take(&mut from.changed)
        && let Some(same) = earlier
    {
        return Ok(Arc::clone(same));
    }
    Ok(Arc::new(T::deserialize(from.value.clone().into_deserializer())?))
}
