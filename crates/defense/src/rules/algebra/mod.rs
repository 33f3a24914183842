//! The game's terms, and each formula as algebra with a rule set's own constants.

mod expression;
mod parse;
mod print;

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use defense_core::{Flag, Target, names};
use serde::{Deserialize, Serialize};
use toml::Value;

use self::expression::Expression;
use super::Ruleset;
use super::print::value;
use super::rows::Slot;

static TERMS: LazyLock<Terms> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::TERMS.get()).expect("the tests read every term")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Terms {
    term: BTreeMap<String, Term>,
    symbol: BTreeMap<String, String>,
}

/// A word that players use for a figure or a rule.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Term {
    #[serde(default)]
    also: Vec<String>,
    pub meaning: String,
    #[serde(default)]
    pub topics: Vec<String>,
    pub slot: Option<Slot>,
    #[serde(default)]
    lines: Vec<Line>,
    /// What gives it, in the order in which the game counts them.
    #[serde(default)]
    pub parts: Vec<Part>,
}

/// One of the ways in which rows add to a term.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub name: String,
    /// What the effects of those rows act on.
    #[serde(default)]
    pub targets: Vec<Target>,
    /// The flags that they grant.
    #[serde(default)]
    pub flags: Vec<Flag>,
    /// The property that they have.
    pub property: Option<String>,
    /// A key of theirs, which is a loss if it is written with a minus.
    pub key: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    of: String,
    when: Option<String>,
    is: String,
}

/// One line of algebra, with a rule set's own constants.
///
/// The game keeps hundredths of a point and drops the rest at each step. The algebra does not
/// show that, so it can differ from a figure by a few hundredths.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Formula {
    /// What it gives: `shield_penalty`.
    pub name: String,
    /// The line as plain text: `stealth_penalty = floor(2 / 3 * encumbrance^2)`.
    pub text: String,
    /// The line as the TeX that goes in a wiki's `<math>`.
    pub math: String,
    /// What the names in it stand for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    symbols: BTreeMap<&'static str, &'static str>,
}

impl Formula {
    /// What the names in those lines stand for, where none of the lines says.
    pub fn legend<'f>(
        lines: impl IntoIterator<Item = &'f Self>,
    ) -> BTreeMap<&'static str, &'static str> {
        let lines: Vec<&Self> = lines.into_iter().collect();
        let symbols = lines.iter().flat_map(|it| it.symbols.clone());
        symbols.filter(|(name, _)| lines.iter().all(|it| it.name != *name)).collect()
    }

    fn new(name: &str, right: &Expression) -> Self {
        let explained = right.names().into_iter().filter_map(|it| TERMS.symbol.get_key_value(it));
        Self {
            name: name.to_owned(),
            text: format!("{name} = {}", right.text()),
            math: format!("{} = {}", Expression::Name(name.to_owned()).math(), right.math()),
            symbols: explained.map(|(name, meaning)| (name.as_str(), meaning.as_str())).collect(),
        }
    }
}

/// A line of algebra before and after a change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FormulaChange {
    /// The term that the line belongs to, as a lookup takes it.
    pub term: &'static str,
    /// The line before, unless there was none.
    pub old: Option<Formula>,
    /// The line after, likewise.
    pub new: Option<Formula>,
}

impl FormulaChange {
    pub(crate) fn is_of(&self, wanted: impl Fn(&Term) -> bool) -> bool {
        TERMS.term.get(self.term).is_some_and(wanted)
    }
}

impl Term {
    pub fn all() -> impl Iterator<Item = (&'static str, &'static Self)> {
        TERMS.term.iter().map(|(name, term)| (name.as_str(), term))
    }

    /// The term that answers to a folded name.
    pub fn find(folded: &str) -> Option<(&'static str, &'static Self)> {
        Self::all().find(|(name, term)| {
            term.also.iter().map(String::as_str).chain([*name]).any(|it| names::fold(it) == folded)
        })
    }

    pub fn formulas(&'static self, rules: &Ruleset) -> Vec<Formula> {
        self.formulas_with(&mechanics_of(rules))
    }

    /// A line that only gives a value another name is left out, and later lines use the first name.
    fn formulas_with(&'static self, mechanics: &Value) -> Vec<Formula> {
        let mut lines: VecDeque<_> =
            self.lines.iter().filter_map(|it| it.filled(mechanics)).collect();
        let mut formulas = Vec::new();
        while let Some((name, right)) = lines.pop_front() {
            match &right {
                Expression::Name(first) if lines.iter().any(|it| it.1.names().contains(&name)) => {
                    lines.iter_mut().for_each(|it| it.1.rename(name, first));
                }
                _ => formulas.push(Formula::new(name, &right)),
            }
        }
        formulas
    }
}

impl Line {
    /// Whether it may take a constant from the mechanic with that key.
    fn mentions(&self, key: &str) -> bool {
        [&self.of, &self.is].into_iter().chain(&self.when).any(|text| text.contains(key))
    }

    /// The line with those constants filled in, unless it is of a formula that they do not use.
    fn filled(&'static self, mechanics: &Value) -> Option<(&'static str, Expression)> {
        let own = at(mechanics, &self.of)?;
        let constants = |path: &str| at(own, path).or_else(|| at(mechanics, path));
        if let Some(condition) = &self.when
            && parse::expression(condition)?.with(&constants)? == Expression::Number(0.0)
        {
            return None;
        }
        let (name, right) = self.is.split_once(" = ")?;
        Some((name, parse::expression(right)?.with(&constants)?))
    }
}

/// The `rules` and `combat` sections as one table.
fn mechanics_of(rules: &Ruleset) -> Value {
    let sections = [value(&rules.data().rules), value(&rules.data().combat)];
    let tables = sections.into_iter().filter_map(|section| match section {
        Value::Table(table) => Some(table),
        _ => None,
    });
    Value::Table(tables.flatten().collect())
}

/// What is at a path of keys and of places in lists.
fn at<'v>(top: &'v Value, path: &str) -> Option<&'v Value> {
    path.split('.').try_fold(top, |value, step| match step.parse::<usize>() {
        Ok(place) => value.get(place),
        Err(_) => value.get(step),
    })
}

impl Ruleset {
    /// Each line of algebra that differs between `before` and this rule set.
    pub(crate) fn formulas_changed_since(&self, before: &Self) -> Vec<FormulaChange> {
        let (earlier, later) = (before.data(), self.data());
        if earlier.rules == later.rules && earlier.combat == later.combat {
            return Vec::new();
        }
        let (earlier, later) = (mechanics_of(before), mechanics_of(self));
        let keys =
            [&earlier, &later].into_iter().filter_map(Value::as_table).flat_map(|it| it.keys());
        let changed: Vec<&String> = keys.filter(|key| earlier.get(key) != later.get(key)).collect();
        let may_differ =
            |term: &Term| term.lines.iter().any(|it| changed.iter().any(|key| it.mentions(key)));
        let mut changes = Vec::new();
        for (name, term) in Term::all().filter(|(_, term)| may_differ(term)) {
            let mut old = term.formulas_with(&earlier);
            for new in term.formulas_with(&later) {
                let old = old.iter().position(|it| it.name == new.name).map(|at| old.remove(at));
                if old.as_ref().is_none_or(|old| old.text != new.text) {
                    changes.push(FormulaChange { term: name, old, new: Some(new) });
                }
            }
            let gone = |old| FormulaChange { term: name, old: Some(old), new: None };
            changes.extend(old.into_iter().map(gone));
        }
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_printed_for_some_rule_set() {
        let all: Vec<Value> =
            Ruleset::builtins().map(|name| mechanics_of(&name.parse().unwrap())).collect();
        for line in Term::all().flat_map(|(_, term)| &term.lines) {
            assert!(all.iter().any(|it| line.filled(it).is_some()), "{}: {}", line.of, line.is);
        }
    }
}
