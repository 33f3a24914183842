//! What a lookup gives: entries of labelled facts.

use std::fmt;
use std::str::FromStr;

use defense_core::{Error, names};
use defense_rulesets::ReleaseSet;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Source;
use crate::Formula;
use crate::rules::rows::Decimal;

/// What sort of thing an [`Entry`] describes.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, IntoStaticStr, EnumIter,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "EntryKind"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// A playable species.
    Species,
    /// A skill.
    Skill,
    /// Plain armour, a shield, a weapon, a missile or jewellery.
    Item,
    /// An armour's ego or make, a weapon's brand, or a property in an item's braces.
    Ego,
    /// A fixed artefact.
    Artefact,
    /// A form.
    Form,
    /// A mutation.
    Mutation,
    /// A status.
    Status,
    /// A god.
    God,
    /// A spell that players can learn.
    Spell,
    /// A monster.
    Monster,
    /// A branch of the dungeon, or one of its levels.
    Place,
    /// A kind of attack, or a spell that only monsters cast.
    Attack,
    /// A word for a figure or a rule, such as `GDR` or `shield penalty`.
    Term,
}

impl Kind {
    /// Every kind, in the order in which entries come.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// Its name in the plural.
    pub fn plural(self) -> String {
        match self {
            Self::Species => self.to_string(),
            Self::Status => format!("{self}es"),
            _ => format!("{self}s"),
        }
    }
}

impl FromStr for Kind {
    type Err = Error;

    /// Takes the singular or the plural, in any letter case.
    fn from_str(name: &str) -> Result<Self, Error> {
        let folded = names::fold(name);
        let is_named = |kind: &Self| [kind.to_string(), kind.plural()].contains(&folded);
        let known = Self::all().map(Self::into);
        Self::all().find(is_named).ok_or_else(|| names::unknown("kind", name, known))
    }
}

/// One thing, as one rule set has it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    /// What sort of thing it is.
    pub kind: Kind,
    /// Its name in that rule set.
    pub name: String,
    /// The releases that have it under any name, oldest first. Empty if a what-if file added it.
    pub releases: Vec<&'static str>,
    /// What there is to know of it. The labels are for people, and their wording may change.
    pub facts: Vec<Fact>,
    /// A term's algebra, a line for each step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub formulas: Vec<Formula>,
    /// For AC, EV and SH: all that gives or takes it, in the order in which the game counts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub sources: Vec<Source>,
}

impl Entry {
    /// The value of the first fact with that label.
    pub fn fact(&self, label: &str) -> Option<&Value> {
        self.facts.iter().find(|fact| fact.label == label).map(|fact| &fact.value)
    }

    /// The releases in words: `0.13 to 0.30 and 0.33 to 0.34`.
    pub fn span(&self) -> String {
        match ReleaseSet::of(|release| self.releases.contains(&release)).to_string() {
            none if none.is_empty() => "no release".to_owned(),
            span => span,
        }
    }

    pub(super) fn new(kind: Kind, name: impl Into<String>, releases: ReleaseSet) -> Self {
        let releases = releases.names().collect();
        let (facts, formulas, sources) = Default::default();
        Self { kind, name: name.into(), releases, facts, formulas, sources }
    }

    pub(super) fn add(&mut self, label: impl Into<String>, value: impl Into<Value>) {
        self.add_in(label, value, None);
    }

    pub(super) fn add_in(
        &mut self,
        label: impl Into<String>,
        value: impl Into<Value>,
        unit: impl Into<Option<&'static str>>,
    ) {
        self.facts.push(Fact { label: label.into(), value: value.into(), unit: unit.into() });
    }

    pub(super) fn add_some(&mut self, label: impl Into<String>, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.add(label, value);
        }
    }

    /// Adds the items as one fact, if there are any.
    pub(super) fn add_list(&mut self, label: &str, items: impl IntoIterator<Item: ToString>) {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.add_some(label, (!items.is_empty()).then(|| items.join(", ")));
    }
}

/// One thing that is true of an [`Entry`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Fact {
    /// What it is about: `base AC`.
    pub label: String,
    /// Its value.
    pub value: Value,
    /// The unit of a number, where it is not the game's points: `%` or `aut`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<&'static str>,
}

impl Fact {
    /// The value and its unit, for people: `38.71%`, `14 aut`.
    pub fn text(&self) -> String {
        match self.unit {
            None => self.value.to_string(),
            Some("%") => format!("{}%", self.value),
            Some(unit) => format!("{} {unit}", self.value),
        }
    }
}

/// The value of a [`Fact`].
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FactValue"))]
#[serde(untagged)]
pub enum Value {
    /// A whole number.
    Whole(i64),
    /// A number with a fraction.
    Number(f64),
    /// Yes or no.
    Truth(bool),
    /// Words.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Truth(truth) => f.pad(if *truth { "yes" } else { "no" }),
            Self::Text(text) => f.pad(text),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Whole(number)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        let whole = number as i64;
        if whole as f64 == number { Self::Whole(whole) } else { Self::Number(number) }
    }
}

impl From<Decimal> for Value {
    fn from(number: Decimal) -> Self {
        number.to_f64().into()
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
