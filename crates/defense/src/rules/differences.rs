//! The keys in which two rule sets differ.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use defense_core::{Section, names};
use itertools::Itertools;
use serde::Serialize;
use toml::Value;

use super::behaviour::Cast;
use super::dated::Dated;
use super::print::{key, value};
use super::rows::SpellRow;
use super::{Monster, Ruleset};

/// One key that a change set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KeyChange {
    /// The key as a rule set file writes it: `armour."kite shield".encumbrance`.
    pub key: String,
    /// Its value before, unless it was left out.
    pub old: Option<serde_json::Value>,
    /// Its value after, likewise.
    pub new: Option<serde_json::Value>,
}

impl KeyChange {
    /// The old and the new value as a rule set file writes them.
    pub fn texts(&self) -> [String; 2] {
        let text = |it: &Option<serde_json::Value>| {
            it.as_ref().map_or("none".to_owned(), |it| value(it).to_string())
        };
        [text(&self.old), text(&self.new)]
    }
}

impl fmt::Display for KeyChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [old, new] = self.texts();
        write!(f, "{}: {old} → {new}", self.key)
    }
}

/// A key, by each step of its path, with its two values.
pub(crate) struct Difference {
    pub path: Vec<String>,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

impl Difference {
    /// The section and the name of its row, unless it is of a mechanic.
    pub fn row(&self) -> Option<(Section, &str)> {
        Some((self.path.first()?.parse().ok()?, self.path.get(1)?))
    }

    pub fn to_change(&self) -> KeyChange {
        let json = |value: &Option<Value>| serde_json::to_value(value.as_ref()?).ok();
        KeyChange { key: self.key(), old: json(&self.old), new: json(&self.new) }
    }

    pub fn key(&self) -> String {
        self.path.iter().map(|step| key(step)).join(".")
    }
}

impl Ruleset {
    /// Each key that has another value here than in `before`. A row or a formula that came or
    /// went is one key.
    pub(crate) fn keys_changed_since(&self, before: &Self) -> Vec<KeyChange> {
        self.differences_from(before).iter().map(Difference::to_change).collect()
    }

    pub(crate) fn differences_from(&self, before: &Self) -> Vec<Difference> {
        let (old, new, mut found) = (before.data(), self.data(), Vec::new());
        if !Arc::ptr_eq(&old.rules, &new.rules) {
            compare(&["rules"], Some(&value(&old.rules)), Some(&value(&new.rules)), &mut found);
        }
        if !Arc::ptr_eq(&old.combat, &new.combat) {
            compare(&["combat"], Some(&value(&old.combat)), Some(&value(&new.combat)), &mut found);
        }
        for (old, new) in old.tables().into_iter().zip(new.tables()) {
            if std::ptr::addr_eq(old, new) {
                continue;
            }
            let all: BTreeSet<&str> = old.names().into_iter().chain(new.names()).collect();
            for name in
                all.into_iter().filter(|name| old.identity_of(name) != new.identity_of(name))
            {
                let path = [new.section().into(), name];
                compare(
                    &path,
                    old.value_of(name).as_ref(),
                    new.value_of(name).as_ref(),
                    &mut found,
                );
            }
        }
        self.compare_dated::<Monster>(before, &mut found);
        self.compare_dated::<SpellRow>(before, &mut found);
        self.compare_dated::<Cast>(before, &mut found);
        found
    }

    fn compare_dated<T: Dated>(&self, before: &Self, found: &mut Vec<Difference>) {
        let overrides =
            [before, self].into_iter().flat_map(|rules| T::overrides(rules.data()).iter());
        for name in overrides.map(|(name, _)| name).collect::<BTreeSet<_>>() {
            let [old, new] =
                [before, self].map(|rules| rules.find_dated::<T>(&names::fold(name)).map(value));
            compare(&[T::SECTION.into(), name], old.as_ref(), new.as_ref(), found);
        }
    }
}

fn compare(path: &[&str], old: Option<&Value>, new: Option<&Value>, found: &mut Vec<Difference>) {
    if let (Some(Value::Table(old)), Some(Value::Table(new))) = (old, new) {
        let is_mechanic = matches!(path, ["rules" | "combat", _]);
        let is_replaced = is_mechanic && !old.keys().any(|key| new.contains_key(key));
        if !is_replaced {
            for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                compare(&[path, &[key]].concat(), old.get(key), new.get(key), found);
            }
            return;
        }
    }
    if old != new {
        let path = path.iter().map(|step| (*step).to_owned()).collect();
        found.push(Difference { path, old: old.cloned(), new: new.cloned() });
    }
}
