//! A character as the user wrote it: names and text, not yet checked against any release.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Pip, Skill};

/// A character, by the game's names for things. A rule set checks it when evaluating it.
///
/// Stats and skills are effective values, as the game's screen shows them: rings, forms and
/// potions are already in them. What is left out is a level 1 Human with 10 in each stat.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "keys with values, such as `species`")]
#[non_exhaustive]
pub struct Character {
    /// The species, by name (`Minotaur`) or abbreviation (`Mi`, `MiFi`).
    pub species: String,
    /// Experience level, 1 to 27.
    pub xl: i64,
    /// Strength.
    #[serde(rename = "str", alias = "strength")]
    pub strength: i64,
    /// Intelligence.
    #[serde(rename = "int", alias = "intelligence")]
    pub intelligence: i64,
    /// Dexterity.
    #[serde(rename = "dex", alias = "dexterity")]
    pub dexterity: i64,
    /// Current hit points, for the chance of dying and the staff of the Meek.
    pub hp: Option<i64>,
    /// What is added to the maximum hit points that the rules give. Drain makes it negative.
    pub max_hp_adjustment: Option<i64>,
    /// AC, in place of what the rules give.
    pub ac: Option<i64>,
    /// EV, in place of what the rules give.
    pub ev: Option<i64>,
    /// SH, in place of what the rules give.
    pub sh: Option<i64>,
    /// Points added to AC.
    pub ac_adjustment: Option<i64>,
    /// Points added to EV.
    pub ev_adjustment: Option<i64>,
    /// Points added to SH.
    pub sh_adjustment: Option<i64>,
    /// Levels of resistance and willpower that are added to what the rules give: `rF+`, `Will+`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pips: Vec<Pip>,
    /// Effective levels, from 0 to 27. A skill that is not listed is 0, or what follows from
    /// `trained_skills`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub skills: BTreeMap<Skill, f64>,
    /// The levels that were trained. If there are any, effective levels are worked out from them,
    /// with cross-training and boosts, and worked out again after an edit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub trained_skills: BTreeMap<Skill, f64>,
    /// The skills that are being studied from a manual, at half the cost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub manuals: Vec<Skill>,
    /// Everything worn, wielded or quivered, melded or not: `+2 plate armour {rF+ EV+2}`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub equipment: Vec<String>,
    /// Mutations and their levels, apart from those that the species gives.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mutations: BTreeMap<String, i64>,
    /// The form, if transformed: `statue`.
    #[serde(deserialize_with = "form_unless_none")]
    pub form: Option<String>,
    /// The spell power that the form was cast with, where that matters.
    pub form_power: Option<i64>,
    /// The god worshipped.
    #[serde(deserialize_with = "god_unless_none")]
    pub god: Option<God>,
    /// Statuses in effect, some with a number: `netted`, `corrosion:2`, `icy armour:60`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<String>,
    /// The spells that it has memorised. In a fight it uses whichever does best.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<String>,
    /// Where it is: `Lair:3`, `Zot`. Advice is judged by the monsters there.
    pub place: Option<String>,
    /// The one kind of orb that its game has in Zot, if that is known: `orb of winter`.
    pub orb: Option<String>,
}

/// A god, and the character's standing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a god's name, or `name` and `piety`")]
#[non_exhaustive]
pub struct God {
    /// The god's name: `Qazlal`, `the Shining One`.
    pub name: String,
    /// The game's internal piety, 0 to 200. Left out, it is 160: six stars.
    #[serde(default = "God::six_stars")]
    pub piety: i64,
}

fn form_unless_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(value)?.filter(|form| !means_none(form)))
}

fn god_unless_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<God>, D::Error> {
    Ok(Option::<God>::deserialize(value)?.filter(|god| !means_none(&god.name)))
}

fn means_none(name: &str) -> bool {
    name.eq_ignore_ascii_case("none") || name.eq_ignore_ascii_case("no god")
}

impl God {
    /// A god worshipped with six stars of piety (160).
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), piety: Self::six_stars() }
    }

    fn six_stars() -> i64 {
        160
    }
}

impl Default for Character {
    fn default() -> Self {
        Self::new("Human")
    }
}

impl Character {
    /// A level 1 character of that species, with 10 in each stat, no skills and no gear.
    pub fn new(species: impl Into<String>) -> Self {
        Self {
            species: species.into(),
            xl: 1,
            strength: 10,
            intelligence: 10,
            dexterity: 10,
            hp: None,
            max_hp_adjustment: None,
            ac: None,
            ev: None,
            sh: None,
            ac_adjustment: None,
            ev_adjustment: None,
            sh_adjustment: None,
            pips: Vec::new(),
            skills: BTreeMap::new(),
            trained_skills: BTreeMap::new(),
            manuals: Vec::new(),
            equipment: Vec::new(),
            mutations: BTreeMap::new(),
            form: None,
            form_power: None,
            god: None,
            statuses: Vec::new(),
            spells: Vec::new(),
            place: None,
            orb: None,
        }
    }

    /// Adds a memorised spell.
    #[must_use]
    pub fn memorise(mut self, spell: impl Into<String>) -> Self {
        self.spells.push(spell.into());
        self
    }

    /// Sets the experience level.
    #[must_use]
    pub fn xl(self, xl: i64) -> Self {
        Self { xl, ..self }
    }

    /// Sets Strength.
    #[must_use]
    pub fn strength(self, strength: i64) -> Self {
        Self { strength, ..self }
    }

    /// Sets Intelligence.
    #[must_use]
    pub fn intelligence(self, intelligence: i64) -> Self {
        Self { intelligence, ..self }
    }

    /// Sets Dexterity.
    #[must_use]
    pub fn dexterity(self, dexterity: i64) -> Self {
        Self { dexterity, ..self }
    }

    /// Sets the current hit points.
    #[must_use]
    pub fn hp(self, hp: i64) -> Self {
        Self { hp: Some(hp), ..self }
    }

    /// Sets a skill's level.
    #[must_use]
    pub fn skill(mut self, skill: Skill, level: impl Into<f64>) -> Self {
        self.skills.insert(skill, level.into());
        self
    }

    /// Sets the level that a skill is trained to. Its effective level follows, unless that is set.
    #[must_use]
    pub fn trained(mut self, skill: Skill, level: impl Into<f64>) -> Self {
        self.trained_skills.insert(skill, level.into());
        self
    }

    /// Adds an item, named as the game names it. The stats stay as they are.
    #[must_use]
    pub fn wear(mut self, item: impl Into<String>) -> Self {
        self.equipment.push(item.into());
        self
    }

    /// Sets a mutation's level.
    #[must_use]
    pub fn mutation(mut self, name: impl Into<String>, level: i64) -> Self {
        self.mutations.insert(name.into(), level);
        self
    }

    /// Sets the form. The stats stay as they are.
    #[must_use]
    pub fn form(self, form: impl Into<String>) -> Self {
        Self { form: Some(form.into()), ..self }
    }

    /// Sets the spell power that the form was cast with.
    #[must_use]
    pub fn form_power(self, power: i64) -> Self {
        Self { form_power: Some(power), ..self }
    }

    /// Sets the god and the piety.
    #[must_use]
    pub fn god(self, name: impl Into<String>, piety: i64) -> Self {
        Self { god: Some(God { name: name.into(), piety }), ..self }
    }

    /// Adds a status.
    #[must_use]
    pub fn status(mut self, status: impl Into<String>) -> Self {
        self.statuses.push(status.into());
        self
    }
}
