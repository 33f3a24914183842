//! The names that a rule set has.

use defense_core::Skill;
use serde::Serialize;

use super::{Kind, blocking, creature};
use crate::character::item::Gear;
use crate::rules::algebra::Term;
use crate::rules::rows::{Row, SpellRow};
use crate::rules::{Branch, Monster, Table};
use crate::{Ruleset, Slot};

/// A name, with what a form needs to offer it.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Listed {
    /// The name, as a character or a lookup takes it.
    pub name: String,
    /// Where an item or an artefact goes.
    pub slot: Option<Slot>,
    /// A mutation's highest level, or how many levels a branch has.
    pub levels: Option<i64>,
    /// The numbers that may follow a status's name, in order: `count`, `power`. A form has
    /// `power` if the character's `form_power` counts for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub numbers: Vec<&'static str>,
}

impl Ruleset {
    /// The names of one kind that these rules have, in alphabetical order.
    ///
    /// ```
    /// use defense::lookup::Kind;
    /// use defense::{Ruleset, Slot};
    ///
    /// let items = "0.24".parse::<Ruleset>()?.names(Kind::Item);
    /// let shields = items.iter().filter(|item| item.slot == Some(Slot::Offhand));
    /// let names: Vec<&str> = shields.map(|item| item.name.as_str()).collect();
    /// assert_eq!(names, ["buckler", "large shield", "shield"]);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn names(&self, kind: Kind) -> Vec<Listed> {
        let mut listed = self.unsorted_names(kind);
        for item in listed.iter_mut().filter(|_| matches!(kind, Kind::Item | Kind::Artefact)) {
            item.slot = Gear::parse(&item.name, self).ok().map(|gear| gear.slot());
        }
        listed.sort_by_cached_key(|it| it.name.to_lowercase());
        listed.dedup();
        listed
    }

    /// The same in no order, and without the items' slots.
    pub(super) fn unsorted_names(&self, kind: Kind) -> Vec<Listed> {
        let data = self.data();
        match kind {
            Kind::Species => {
                data.species.iter().filter(|it| !it.retired).map(|it| named(it.name)).collect()
            }
            Kind::Skill => {
                let skills = data.skills.iter().filter_map(|row| row.name.parse::<Skill>().ok());
                skills.map(|skill| named(skill.title())).collect()
            }
            Kind::Item => (rows(&data.armours).chain(rows(&data.weapons)))
                .chain(rows(&data.jewellery).chain(rows(&data.missiles)))
                .collect(),
            Kind::Ego => (rows(&data.egos).chain(rows(&data.brands)))
                .chain(rows(&data.properties).chain(rows(&data.makes)))
                .collect(),
            Kind::Artefact => rows(&data.artefacts).collect(),
            Kind::Form => (data.forms.iter())
                .map(|it| {
                    let numbers = it.effects.use_power().then_some("power").into_iter().collect();
                    Listed { numbers, ..named(it.name) }
                })
                .collect(),
            Kind::Mutation => (data.mutations.iter())
                .map(|it| Listed { levels: Some(it.levels.0), ..named(it.name) })
                .collect(),
            Kind::Status => (data.statuses.iter())
                .map(|it| Listed { numbers: creature::status_numbers(&it), ..named(it.name) })
                .collect(),
            Kind::God => rows(&data.gods).collect(),
            Kind::Spell => self.dated_names::<SpellRow>().map(named).collect(),
            Kind::Monster => self.dated_names::<Monster>().map(named).collect(),
            Kind::Place => (Branch::all(self.release()))
                .map(|it| Listed { levels: Some(it.levels), ..named(&it.name) })
                .collect(),
            Kind::Attack => blocking::kinds(self).map(named).collect(),
            Kind::Term => Term::all().map(|(name, _)| named(name)).collect(),
        }
    }
}

fn named(name: impl Into<String>) -> Listed {
    Listed { name: name.into(), ..Listed::default() }
}

fn rows<T: Row>(table: &Table<T>) -> impl Iterator<Item = Listed> {
    table.iter().map(|row| named(row.name))
}
