//! A rule set while changes are being applied to it: TOML values that remember their places.

use std::borrow::Cow;
use std::collections::BTreeMap;

use defense_core::names;
use strum::EnumCount;
use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::catalogue;
use super::document::{Edit, Entry, Value, also_of};
use super::fault::Fault;
use super::limits::MOST_ROWS;
use super::merge::{empty_table, merge, merge_formulas};
use super::section::Section;

/// A value, and whether it has changed since it was last read.
pub(super) struct Tracked<'a> {
    pub value: Value<'a>,
    pub changed: bool,
}

impl<'a> Tracked<'a> {
    fn new(value: Value<'a>) -> Self {
        Self { value, changed: true }
    }

    fn edit(&mut self) -> &mut Value<'a> {
        self.changed = true;
        &mut self.value
    }
}

#[derive(Default)]
pub(super) struct Rows<'a> {
    pub present: BTreeMap<String, Tracked<'a>>,
    /// What a later `add` of the same name starts from.
    removed: BTreeMap<String, Value<'a>>,
    pub changed: bool,
}

pub(super) struct Draft<'a> {
    pub rules: Tracked<'a>,
    pub combat: Tracked<'a>,
    pub sections: [Rows<'a>; Section::COUNT],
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
            let mut names = also_of(&self.present[*name].value).map(names::fold);
            let folded = names::fold(name);
            folded == typed
                || names.any(|name| name == typed)
                || catalogue().kin(section, &folded).contains(&typed.as_str())
        };
        self.present.keys().find(answers).cloned()
    }
}
