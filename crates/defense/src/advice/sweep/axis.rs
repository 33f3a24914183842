//! What a sweep varies, and over which values.

use std::str::FromStr;

use defense_core::{Error, ErrorCode, Section, Skill, SkillLevel, names};
use serde::Serialize;

use crate::advice::ItemKind;
use crate::advice::choice::split_list;
use crate::lookup::Kind;
use crate::{Defence, Ruleset};

/// Numbers are held as whole ten-thousandths, so that a range's last step lands on its end.
const PARTS: f64 = SkillLevel::PARTS as f64;

/// Something about a character that can vary.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variable {
    /// A skill's level.
    Skill(Skill),
    /// Strength, before any change that a series' gear makes.
    Strength,
    /// Intelligence, likewise.
    Intelligence,
    /// Dexterity, likewise.
    Dexterity,
    /// Experience level. The opponents stay the same.
    Level,
    /// The enchantment of the item that this names, as in [`Edit::Remove`](crate::Edit::Remove).
    /// With `None`: of what a series puts on, or else of the character's only item.
    Enchantment(Option<String>),
    /// AC, EV or SH, whatever the gear gives.
    Defence(Defence),
    /// The species.
    Species,
    /// A choice of gear.
    Gear,
}

/// One position on an axis.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Value {
    /// A level, a stat or an enchantment.
    Number(f64),
    /// A species or a choice of gear.
    Name(String),
}

/// A variable and the values that it takes.
///
/// As text it is a name, then a range that includes both ends (`shields=0..27`), one with a step
/// (`shields=0..27:0.5`) or a list (`str=10,15,20`). A name alone takes its usual range. The names
/// are the skills, `str`, `int`, `dex`, `xl`, `ac`, `ev`, `sh`, `plus` or `plus:ITEM`, and, for lists only,
/// `species` and `gear`. A list of species may have `all`, and one of gear `all armour`,
/// `all shields` or `all forms`.
#[derive(Debug, Clone, PartialEq)]
pub struct Axis {
    variable: Variable,
    values: Vec<Value>,
}

impl Variable {
    /// Its name in JSON and in an axis' text: `shields`, `str`, `plus:cloak`.
    pub fn key(&self) -> String {
        match self {
            Self::Skill(skill) => skill.key(),
            Self::Strength => "str",
            Self::Intelligence => "int",
            Self::Dexterity => "dex",
            Self::Level => "xl",
            Self::Defence(defence) => return defence.to_string().to_lowercase(),
            Self::Enchantment(None) => "plus",
            Self::Enchantment(Some(item)) => return format!("plus:{item}"),
            Self::Species => "species",
            Self::Gear => "gear",
        }
        .to_owned()
    }

    /// Its name for a heading or an axis: `Shields skill`.
    pub fn title(&self) -> String {
        match self {
            Self::Skill(skill) => return format!("{} skill", skill.title()),
            Self::Strength => "Strength",
            Self::Intelligence => "Intelligence",
            Self::Dexterity => "Dexterity",
            Self::Level => "Experience level",
            Self::Defence(defence) => return format!("{defence} set to"),
            Self::Enchantment(None) => "Enchantment",
            Self::Enchantment(Some(item)) => return format!("Enchantment of {item}"),
            Self::Species => "Species",
            Self::Gear => "Gear",
        }
        .to_owned()
    }

    /// The names that `word` stands for and their section, if it stands for all of a kind.
    fn all(&self, word: &str, rules: &Ruleset) -> Option<(Section, Vec<String>)> {
        let kind = match (self, names::fold(word).as_str()) {
            (Self::Species, "all") => {
                let species = rules.names(Kind::Species).into_iter().map(|it| it.name);
                return Some((Section::Species, species.collect()));
            }
            (Self::Gear, "all forms") => {
                let forms = rules.names(Kind::Form).into_iter().map(|it| it.name + " form");
                return Some((Section::Form, forms.collect()));
            }
            (Self::Gear, "all armour" | "all armours") => ItemKind::Armour,
            (Self::Gear, "all shields") => ItemKind::Shields,
            _ => return None,
        };
        Some((Section::Armour, kind.items(rules).iter().map(|it| it.name.to_owned()).collect()))
    }

    /// The widest range and the usual one, unless its values are names.
    fn ranges(&self) -> Option<[(f64, f64); 2]> {
        match self {
            Self::Skill(_) => Some([(0.0, 27.0); 2]),
            Self::Strength | Self::Intelligence | Self::Dexterity => {
                Some([(0.0, 125.0), (1.0, 40.0)])
            }
            Self::Level => Some([(1.0, 27.0); 2]),
            Self::Defence(_) => Some([(0.0, 200.0), (0.0, 40.0)]),
            Self::Enchantment(_) => Some([(-99.0, 99.0), (0.0, 9.0)]),
            Self::Species | Self::Gear => None,
        }
    }

    /// `number` in ten-thousandths, if this variable can be that or move by that.
    fn parts(&self, number: f64) -> Result<i64, Error> {
        let parts = (number * PARTS).round();
        let grain = match self {
            Self::Skill(_) if (number * PARTS - parts).abs() < 1e-6 => return Ok(parts as i64),
            Self::Skill(_) => "four decimals at most",
            _ if number.fract() == 0.0 => return Ok(parts as i64),
            _ => "whole numbers only",
        };
        Err(out_of_range(format!("{} takes {grain}, not {}", self.title(), brief(number))))
    }

    fn checked(&self, number: f64) -> Result<i64, Error> {
        let title = self.title();
        match self.ranges() {
            Some([(low, high), _]) if (low..=high).contains(&number) => self.parts(number),
            Some([(low, high), _]) => Err(out_of_range(format!(
                "{title} {} is out of range: it goes from {low} to {high}",
                brief(number)
            ))),
            None => Err(out_of_range(format!("{title} takes a list of names, not numbers"))),
        }
    }
}

impl FromStr for Variable {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, item) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b.trim())));
        Ok(match (names::fold(name).as_str(), item) {
            ("plus" | "enchantment", item) => Self::Enchantment(item.map(str::to_owned)),
            ("str" | "strength", None) => Self::Strength,
            ("int" | "intelligence", None) => Self::Intelligence,
            ("dex" | "dexterity", None) => Self::Dexterity,
            ("xl" | "level", None) => Self::Level,
            (name, None) if let Ok(defence) = name.parse() => Self::Defence(defence),
            ("species", None) => Self::Species,
            ("gear", None) => Self::Gear,
            _ => Self::Skill(text.parse().map_err(|_| {
                let others = ["shields", "str", "xl", "plus", "int", "dex", "species", "gear"];
                names::unknown(
                    "variable",
                    text,
                    others.into_iter().chain(Skill::all().map(Skill::key)),
                )
            })?),
        })
    }
}

impl Axis {
    /// From `from` up to `to` in steps of `step`. It includes both ends, even if the last step
    /// is then a short one.
    pub fn range(variable: Variable, from: f64, to: f64, step: f64) -> Result<Self, Error> {
        let (low, high) = (variable.checked(from)?, variable.checked(to)?);
        if low > high {
            return Err(out_of_range(format!("a range must rise: write {to}..{from}")));
        }
        let stride = usize::try_from(variable.parts(step)?).ok().filter(|stride| *stride > 0);
        let stride = stride.ok_or_else(|| out_of_range("a step must be above 0".to_owned()))?;
        let parts = (low..high).step_by(stride).chain([high]);
        Ok(Self { variable, values: parts.map(|it| Value::Number(it as f64 / PARTS)).collect() })
    }

    /// Just those values, in that order.
    pub fn list(
        variable: Variable,
        values: impl IntoIterator<Item = Value>,
    ) -> Result<Self, Error> {
        let values: Vec<Value> = values.into_iter().collect();
        if values.is_empty() {
            let key = variable.key();
            return Err(out_of_range(format!("{key} needs a list of values, as {key}=a,b")));
        }
        for value in &values {
            match value {
                Value::Number(number) => drop(variable.checked(*number)?),
                Value::Name(name) if variable.ranges().is_some() => return Err(no_number(name)),
                Value::Name(_) => {}
            }
        }
        Ok(Self { variable, values })
    }

    /// What varies.
    pub fn variable(&self) -> &Variable {
        &self.variable
    }

    /// Its values, of which there is at least one.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// The axis with each `all` spelt out: everything of that kind in any of the rule sets.
    pub(super) fn spelt_out(&self, rulesets: &[Ruleset]) -> Self {
        let spell_out = |value: &Value| {
            let Value::Name(name) = value else { return vec![value.clone()] };
            let mut all: Vec<String> = Vec::new();
            for (at, rules) in rulesets.iter().enumerate().rev() {
                let Some((section, here)) = self.variable.all(name, rules) else {
                    return vec![value.clone()];
                };
                let is_listed = |name: &String| {
                    let mut later =
                        rulesets[at + 1..].iter().filter_map(|it| it.data().table(section));
                    let is_in_all = |row: &str| all.iter().any(|it| bare(it) == row);
                    later.any(|table| table.name_of(bare(name)).is_some_and(is_in_all))
                };
                let new: Vec<String> = here.into_iter().filter(|name| !is_listed(name)).collect();
                all.extend(new);
            }
            if all.is_empty() {
                vec![value.clone()]
            } else {
                all.into_iter().map(Value::Name).collect()
            }
        };
        Self {
            variable: self.variable.clone(),
            values: self.values.iter().flat_map(spell_out).collect(),
        }
    }

    /// At most `most` of its numbers, evenly picked, with both ends. Names are all kept.
    pub(super) fn thinned(&self, most: usize) -> Self {
        let (last, gaps) = (self.values.len() - 1, most.max(2) - 1);
        let stride = if self.variable.ranges().is_some() { last.div_ceil(gaps).max(1) } else { 1 };
        let places = (0..last).step_by(stride).chain([last]);
        let values = places.map(|place| self.values[place].clone()).collect();
        Self { variable: self.variable.clone(), values }
    }
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, values) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
        let variable: Variable = name.trim().parse()?;
        let Some([_, usual]) = variable.ranges() else {
            let names = split_list(values.unwrap_or_default(), ',').into_iter();
            let names = names.filter(|name| !name.is_empty()).map(|it| Value::Name(it.to_owned()));
            return Self::list(variable, names);
        };
        let Some(values) = values else { return Self::range(variable, usual.0, usual.1, 1.0) };
        let number = |text: &str| {
            let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| no_number(text))
        };
        let Some((from, rest)) = values.split_once("..") else {
            let numbers = values.split(',').map(|text| number(text).map(Value::Number));
            return Self::list(variable, numbers.collect::<Result<Vec<_>, _>>()?);
        };
        let (to, step) = rest.trim_start_matches('=').split_once(':').unzip();
        let to = number(to.unwrap_or(rest.trim_start_matches('=')))?;
        Self::range(variable, number(from)?, to, step.map_or(Ok(1.0), number)?)
    }
}

/// The name of a row, which for a form lacks that word.
fn bare(name: &str) -> &str {
    name.trim_end_matches(" form")
}

fn out_of_range(message: String) -> Error {
    Error::new(ErrorCode::OutOfRange, message)
}

fn no_number(text: &str) -> Error {
    let text = names::clip(text);
    let message = format!("`{text}` is not a number; write 0..27, 0..27:0.5 or 0,8,15");
    Error::new(ErrorCode::Syntax, message)
}

fn brief(number: f64) -> String {
    names::clip(&number.to_string())
}
