//! A rule set while changes are being applied to it: TOML values that remember their places.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use defense_core::names;
use serde::de::{DeserializeOwned, IntoDeserializer};
use strum::EnumCount;
use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::catalogue::catalogue;
use super::document::{Edit, Entry, Value};
use super::fault::Fault;
use super::limits::MOST_ROWS;
use super::merge::{empty_table, merge, merge_formulas};
use super::section::Section;
use super::table::Table;
use crate::rows::Row;

/// A value, and whether it has changed since it was last read.
pub(super) struct Tracked<'a> {
    value: Value<'a>,
    changed: bool,
}

impl<'a> Tracked<'a> {
    fn new(value: Value<'a>) -> Self {
        Self { value, changed: true }
    }

    fn edit(&mut self) -> &mut Value<'a> {
        self.changed = true;
        &mut self.value
    }

    /// The value as a `T`: `earlier` again, if nothing has changed since that was read.
    pub fn read<T: DeserializeOwned>(&mut self, earlier: Option<&Arc<T>>) -> Result<Arc<T>, Fault> {
        let changed = std::mem::take(&mut self.changed);
        match earlier.filter(|_| !changed) {
            Some(same) => Ok(Arc::clone(same)),
            None => Ok(Arc::new(T::deserialize(self.value.clone().into_deserializer())?)),
        }
    }
}

#[derive(Default)]
struct Rows<'a> {
    present: BTreeMap<String, Tracked<'a>>,
    /// What a later `add` of the same name starts from.
    removed: BTreeMap<String, Value<'a>>,
    changed: bool,
}

pub(super) struct Draft<'a> {
    pub rules: Tracked<'a>,
    pub combat: Tracked<'a>,
    sections: [Rows<'a>; Section::COUNT],
}

impl<'a> Draft<'a> {
    pub fn new() -> Self {
        let (rules, combat) = (Tracked::new(empty_table()), Tracked::new(empty_table()));
        Self { rules, combat, sections: Default::default() }
    }

    pub fn apply(&mut self, change: &Entry<'a>) -> Result<(), Fault> {
        change.edits.iter().try_for_each(|edit| self.apply_edit(edit))
    }

    fn apply_edit(&mut self, edit: &Edit<'a>) -> Result<(), Fault> {
        match edit {
            Edit::Rules(patch) => merge_formulas(self.rules.edit(), patch),
            Edit::Combat(patch) => merge_formulas(self.combat.edit(), patch),
            Edit::Patch(section, name, patch) => {
                let rows = self.rows(*section);
                let (name, mut row) = rows.take(*section, name)?;
                merge(&mut row, patch);
                rows.present.insert(name, Tracked::new(row));
            }
            Edit::Add(section, name, row) => {
                if self.sections.iter().map(|rows| rows.present.len()).sum::<usize>() >= MOST_ROWS {
                    return Err(Fault::new(
                        name,
                        format!("a rule set may have {MOST_ROWS} rows at most"),
                    ));
                }
                self.rows(*section).add(name, row)?;
            }
            Edit::Remove(section, name) => {
                let rows = self.rows(*section);
                let (name, row) = rows.take(*section, name)?;
                rows.removed.insert(name, row);
            }
            Edit::Rename(section, old, new) => self.rows(*section).rename(*section, old, new)?,
        }
        Ok(())
    }

    fn rows(&mut self, section: Section) -> &mut Rows<'a> {
        let rows = &mut self.sections[section as usize];
        rows.changed = true;
        rows
    }

    /// A section as a table, which shares with `earlier` the rows that have not changed.
    pub fn table<T: Row>(
        &mut self,
        section: Section,
        earlier: Option<&Arc<Table<T>>>,
    ) -> Result<Arc<Table<T>>, Fault> {
        let rows = &mut self.sections[section as usize];
        let changed = std::mem::take(&mut rows.changed);
        if let Some(same) = earlier.filter(|_| !changed) {
            return Ok(Arc::clone(same));
        }
        let read = |(name, row): (&String, &mut Tracked)| {
            Ok((name.clone(), row.read(earlier.and_then(|table| table.exactly(name)))?))
        };
        let rows = rows.present.iter_mut().map(read).collect::<Result<_, Fault>>()?;
        Ok(Arc::new(Table::new(section, rows, earlier.map(Arc::as_ref))))
    }
}

impl<'a> Rows<'a> {
    fn add(&mut self, name: &Spanned<Cow<str>>, row: &Value<'a>) -> Result<(), Fault> {
        let key: &str = name.get_ref();
        if self.present.contains_key(key) {
            let message =
                format!("`{}` is there already: leave out `add.` to change it", names::clip(key));
            return Err(Fault::new(name, message));
        }
        let whole = self.removed.remove(key).map_or_else(
            || row.clone(),
            |mut former| {
                merge(&mut former, row);
                former
            },
        );
        self.present.insert(key.to_owned(), Tracked::new(whole));
        Ok(())
    }

    /// Renames a row, which still answers to its old name. If the new name is taken, the two merge.
    fn rename(
        &mut self,
        section: Section,
        old: &Spanned<Cow<str>>,
        new: &Spanned<String>,
    ) -> Result<(), Fault> {
        let (old_name, row) = self.take(section, old)?;
        let row = self.present.entry(new.get_ref().clone()).or_insert_with(|| Tracked::new(row));
        if let DeValue::Table(keys) = row.edit().get_mut() {
            let also = keys.entry(Spanned::new(new.span(), "also".into()));
            let also = also.or_insert(Spanned::new(new.span(), DeValue::Array(DeArray::new())));
            if let DeValue::Array(also) = also.get_mut() {
                also.push(Spanned::new(new.span(), DeValue::String(old_name.into())));
            }
        }
        Ok(())
    }

    /// Takes out the row that answers to `name`, with its present name.
    fn take(
        &mut self,
        section: Section,
        name: &Spanned<impl AsRef<str>>,
    ) -> Result<(String, Value<'a>), Fault> {
        let typed = name.get_ref().as_ref();
        let found = self.present.remove_entry(typed).or_else(|| {
            let present = self.name_for(section, typed)?;
            self.present.remove_entry(&present)
        });
        found.map(|(name, row)| (name, row.value)).ok_or_else(|| {
            let message = match catalogue().releases_with(section, typed) {
                Some(releases) => format!(
                    "this rule set has no {section} `{typed}`, which is in {releases}; \
                     `add.{section}` would add it"
                ),
                None => {
                    let known = self.present.keys().map(String::as_str);
                    names::unknown(&section.to_string(), typed, known).message().to_owned()
                }
            };
            Fault::new(name, message)
        })
    }

    fn name_for(&self, section: Section, typed: &str) -> Option<String> {
        let typed = names::fold(typed);
        let answers = |name: &&String| {
            let also = self.present[*name].value.get_ref().get("also");
            let also = also.and_then(|also| also.get_ref().as_array()).into_iter().flatten();
            let mut names = also.filter_map(|name| name.get_ref().as_str()).map(names::fold);
            let folded = names::fold(name);
            folded == typed
                || names.any(|name| name == typed)
                || catalogue().kin(section, &folded).contains(&typed.as_str())
        };
        self.present.keys().find(answers).cloned()
    }
}
