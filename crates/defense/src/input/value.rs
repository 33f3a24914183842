//! A JSON or TOML document as one tree, and the walk that tidies what people type.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};

use super::fault::{given_twice, over_limit, unknown_skill, within};
use super::{Id, MAX_DEPTH, MAX_VALUES, keys};
use crate::{Error, ErrorCode, Skill, text};

/// A value with its key. Unlike `serde_json::Value`, the tree keeps a key that is repeated.
#[derive(Clone, Default)]
pub(crate) struct Value {
    /// Empty for an item of a list.
    pub key: String,
    /// The items of a list, or the entries of a table.
    pub children: Vec<Value>,
    pub(super) kind: Kind,
    /// Where the key or the item starts in the document.
    pub(super) offset: Option<usize>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Kind {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    /// A request's `id` is always of this kind, and holds its JSON as it was written.
    Text(String),
    List,
    #[default]
    Table,
}

impl Value {
    /// A table that is in no document.
    pub fn table(key: &str, children: Vec<Self>) -> Self {
        Self { key: key.to_owned(), children, ..Self::default() }
    }

    /// Checks that it is a table, and gives its own keys their one spelling.
    pub fn into_table(mut self) -> Result<Self, Error> {
        if self.kind != Kind::Table {
            let message = "expected keys with values, such as `character`";
            return Err(Error::new(ErrorCode::Syntax, message));
        }
        for entry in &mut self.children {
            entry.key = keys::spelling("", &entry.key).into_owned();
        }
        Ok(self)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.children.iter().find(|entry| entry.key == key)
    }

    /// Takes a key out, and gives its value unless that is null.
    pub fn take(&mut self, key: &str) -> Result<Option<Self>, Error> {
        let values = self.children.extract_if(.., |entry| entry.key == key);
        let mut values: Vec<_> = values.filter(|value| value.kind != Kind::Null).collect();
        if values.len() > 1 { Err(given_twice(key)) } else { Ok(values.pop()) }
    }

    pub fn take_id(&mut self) -> Result<Option<Id>, Error> {
        let Some(Self { kind: Kind::Text(json), .. }) = self.take("id")? else { return Ok(None) };
        Ok(serde_json::from_str(&json).ok())
    }

    /// Whether it counts as left out, because it is null or empty.
    pub(super) fn is_blank(&self) -> bool {
        self.kind == Kind::Null || matches!(&self.kind, Kind::Text(text) if text.trim().is_empty())
    }

    /// The entries of a table that are not blank.
    pub(super) fn given(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(|entry| !entry.is_blank())
    }

    /// Gives each key its one spelling, trims each name, and refuses a key that is given twice.
    pub(super) fn tidy(&mut self) -> Result<(), Error> {
        match &self.kind {
            Kind::Text(typed) if ["ac", "ev", "sh"].contains(&&*self.key) && is_added(typed) => {
                let message = format!(
                    "a plus sign does not add to it; to add, write `{}_adjustment`",
                    self.key
                );
                return Err(Error::new(ErrorCode::Syntax, message));
            }
            Kind::Text(typed) => self.kind = Kind::Text(text::name(typed).into_owned()),
            Kind::Number(number) if self.key == "ruleset" => {
                self.kind = Kind::Text(release(number.to_string())?);
            }
            Kind::List => {
                for (index, item) in self.children.iter_mut().enumerate() {
                    item.tidy().map_err(|error| within(&format!("[{index}]"), error))?;
                }
            }
            Kind::Table => {
                let mut seen = BTreeSet::new();
                for entry in &mut self.children {
                    entry.key = keys::spelling(&self.key, &entry.key).into_owned();
                    if keys::holds_skills(&self.key) {
                        entry.key.parse::<Skill>().map_err(|it| unknown_skill(&entry.key, it))?;
                    }
                    entry.tidy().map_err(|error| within(&entry.key, error))?;
                    if !entry.is_blank() && !seen.insert(&entry.key) {
                        return Err(given_twice(&entry.key));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The offset of an error's `field`, or of as much of that path as the document has.
    pub(super) fn offset_of(&self, field: &str) -> Option<usize> {
        let (mut value, mut parent, mut found) = (self, "", None);
        for step in field.split(['.', '[']) {
            let is_step =
                |entry: &&Self| keys::spelling(parent, &entry.key) == keys::spelling(parent, step);
            let child = match step.strip_suffix(']').map(str::parse::<usize>) {
                Some(Ok(index)) => value.children.get(index),
                _ => value.children.iter().rfind(is_step),
            };
            let Some(child) = child else { break };
            (value, parent, found) = (child, step, child.offset.or(found));
        }
        found
    }
}

fn is_added(number: &str) -> bool {
    number.trim_start().starts_with('+')
}

/// A release that lost its quotes is taken, unless it may have lost a zero with them.
fn release(name: String) -> Result<String, Error> {
    if name.len() == "0.3".len() && name.starts_with("0.") {
        let advice = format!(r#"write "{name}0", in quotes"#);
        let message = format!("as a number, {name}0 is the same as {name}; {advice}");
        return Err(Error::new(ErrorCode::Syntax, message));
    }
    Ok(name)
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.kind {
            Kind::Null => serializer.serialize_unit(),
            Kind::Bool(truth) => truth.serialize(serializer),
            Kind::Number(number) => number.serialize(serializer),
            Kind::Text(text) => text.serialize(serializer),
            Kind::List => self.children.serialize(serializer),
            Kind::Table => serializer.collect_map(self.children.iter().map(|it| (&it.key, it))),
        }
    }
}

/// Adds a value, and its key if it has one, to the `count` of a tree that is being built.
pub(super) fn check_limits(count: &mut usize, key: &str, depth: usize) -> Result<(), Error> {
    *count += if key.is_empty() { 1 } else { 2 };
    if depth > MAX_DEPTH {
        return Err(over_limit(&format!("is nested more than {MAX_DEPTH} deep")));
    } else if *count > MAX_VALUES {
        return Err(over_limit(&format!("has more than {MAX_VALUES} values")));
    }
    Ok(())
}
