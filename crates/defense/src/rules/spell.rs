//! A spell, by its name or by its level and schools.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use defense_core::{Error, ErrorCode, Section, Skill, names};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use serde_untagged::UntaggedEnumVisitor;

use super::dated::{Builtins, Dated, Overrides};
use super::rows::SpellRow;
use super::short_names::{self, Group};
use super::{Data, Ruleset, prepared};

/// A spell whose failure is wanted.
///
/// In JSON it is a name, or `{"level": 5, "schools": ["conjurations", "fire_magic"]}`. As text it
/// is a name, or `5:conjurations,fire`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Spell(Written);

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged)]
enum Written {
    /// A spell's name, which has the level and schools of each release.
    Named(String),
    Described(Described),
}

/// A spell of any name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct Described {
    /// From 1 to 9.
    level: i64,
    /// Its schools.
    schools: Vec<Skill>,
    /// Whether Vehumet supports it. Left out, he does if it is a conjuration.
    #[serde(skip_serializing_if = "Option::is_none")]
    vehumet: Option<bool>,
}

/// What failure depends on.
pub(crate) struct Facts<'s> {
    pub level: i64,
    pub schools: &'s [Skill],
    pub destructive: bool,
    /// Whether a Revenant can enkindle it (`spell_can_be_enkindled`).
    pub enkindles: bool,
    /// Its row, if it has a name.
    pub row: Option<&'s SpellRow>,
}

impl Spell {
    /// One of the game's spells, with the level and schools that each release gives it.
    pub fn named(name: impl Into<String>) -> Self {
        Self(Written::Named(name.into()))
    }

    /// A spell of that level and those schools. Vehumet supports it if it is a conjuration.
    pub fn new(level: i64, schools: impl IntoIterator<Item = Skill>) -> Self {
        let schools = schools.into_iter().collect();
        Self(Written::Described(Described { level, schools, vehumet: None }))
    }

    pub(crate) fn facts<'s>(&'s self, rules: &'s Ruleset) -> Result<Facts<'s>, Error> {
        if let Written::Described(described) = &self.0 {
            return described.facts();
        }
        let row = self.row(rules)?;
        Ok(Facts {
            level: row.level.0,
            schools: &row.schools,
            destructive: row.vehumet,
            enkindles: row.enkindles.unwrap_or(row.vehumet),
            row: Some(row),
        })
    }

    /// Whether those rules or any release have a spell of its name.
    pub(crate) fn is_known(&self, rules: &Ruleset) -> bool {
        matches!(&self.0, Written::Named(name) if whole_name(name).is_some())
            || self.row(rules).is_ok()
    }

    pub(crate) fn row<'r>(&self, rules: &'r Ruleset) -> Result<&'r SpellRow, Error> {
        let name = match &self.0 {
            Written::Named(name) => name,
            Written::Described(_) => &self.to_string(),
        };
        let mut folded = names::fold(exact_name(name).unwrap_or(name));
        if rules.find_dated::<SpellRow>(&folded).is_none() && exact_name(name).is_none() {
            let known = rules.all_dated::<SpellRow>().map(|it| it.name.as_str());
            let whole = short_names::whole(Group::Spell, name, known).transpose();
            let whole = whole.map_err(|it| it.in_field("spell"))?.or_else(|| whole_name(name));
            folded = whole.map_or(folded, names::fold);
        }
        let row = rules.find_dated::<SpellRow>(&folded);
        Ok(row.ok_or_else(|| rules.no_dated::<SpellRow>(name, &folded).in_field("spell"))?)
    }
}

/// A morgue cuts a spell's name to this many characters.
const CUT_NAME: usize = 20;

/// The game's name for the spell, if the name is or can only stand for one of any release.
fn whole_name(name: &str) -> Option<&'static str> {
    let known = prepared::SPELLS.all.iter().map(|it| it.name);
    exact_name(name).or_else(|| short_names::whole(Group::Spell, name, known)?.ok())
}

/// The game's name for the spell, if any release has it under that name.
fn exact_name(name: &str) -> Option<&'static str> {
    let (spells, folded) = (prepared::SPELLS, names::fold(name));
    let was_cut = name.trim().chars().count() >= CUT_NAME - 1;
    let by_start = || spells.names.iter().find(|(whole, _)| was_cut && whole.starts_with(&folded));
    let index = spells.index_of(&folded).or_else(|| Some(by_start()?.1))?;
    Some(spells.all[index].name)
}

impl Dated for SpellRow {
    const SECTION: Section = Section::Spell;

    fn builtins() -> &'static Builtins<Self> {
        static ALL: LazyLock<Builtins<SpellRow>> =
            LazyLock::new(|| Builtins::new(prepared::SPELLS));
        &ALL
    }

    fn overrides(data: &Data) -> &Overrides<Self> {
        &data.spells
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn check(&self) -> Result<(), String> {
        let described =
            Described { level: self.level.0, schools: self.schools.clone(), vehumet: None };
        described.facts().map(drop).map_err(|error| error.message().to_owned())
    }
}

impl Described {
    fn facts(&self) -> Result<Facts<'_>, Error> {
        let refuse = |field: &str, message: String| {
            Err(Error::new(ErrorCode::OutOfRange, message).in_field(format!("spell.{field}")))
        };
        if !(1..=9).contains(&self.level) {
            return refuse(
                "level",
                format!("spell level {} is out of range: it goes from 1 to 9", self.level),
            );
        }
        if self.schools.is_empty() {
            return refuse("schools", "a spell needs a school, such as `conjurations`".to_owned());
        }
        if let Some(skill) = self.schools.iter().find(|skill| !skill.is_school()) {
            return refuse("schools", format!("{} is not a school of magic", skill.title()));
        }
        let destructive = self.vehumet.unwrap_or(self.schools.contains(&Skill::Conjurations));
        Ok(Facts {
            level: self.level,
            schools: &self.schools,
            destructive,
            enkindles: destructive,
            row: None,
        })
    }
}

impl FromStr for Spell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some((level, schools)) = text.split_once(':') else {
            return Ok(Self::named(text.trim()));
        };
        let level = level.trim().parse().map_err(|_| {
            let message = format!(
                "`{}` is no spell: give a name, or `5:conjurations,fire`",
                names::clip(text)
            );
            Error::new(ErrorCode::Syntax, message)
        })?;
        let schools: Result<Vec<Skill>, Error> =
            schools.split([',', '/', '+']).map(str::parse).collect();
        Ok(Self::new(level, schools?))
    }
}

impl fmt::Display for Spell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Written::Named(name) => f.write_str(whole_name(name).unwrap_or(name)),
            Written::Described(Described { level, schools, .. }) => {
                let schools: Vec<String> = schools.iter().map(|school| school.title()).collect();
                write!(f, "level {level} {}", schools.join("/"))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Spell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedEnumVisitor::new()
            .expecting("a spell's name, or its `level` and `schools`")
            .string(|text| text.parse().map_err(serde_untagged::de::Error::custom))
            .map(|table| table.deserialize().map(|it| Self(Written::Described(it))))
            .deserialize(deserializer)
    }
}
