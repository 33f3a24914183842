//! A rule set while changes are being applied to it: TOML values that remember their places.

use std::borrow::Cow;
use std::collections::BTreeMap;

use defense_core::{Section, names};
use strum::EnumCount;
use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::catalogue::Catalogue;
use super::document::{ChangeTable, Document, Edit, Value, also_of};
use super::fault::Fault;
use super::limits::MOST_ROWS;
use super::merge::{empty_table, merge, merge_formulas};
use crate::FORMAT;
use crate::old_format::OldFormat;
use crate::timeline::Timeline;

/// A value, and whether it has changed since it was last read.
pub struct Tracked<'a> {
    pub value: Value<'a>,
    pub changed: bool,
}

impl<'a> Tracked<'a> {
    pub(crate) fn new(value: Value<'a>) -> Self {
        Self { value, changed: true }
    }

    pub(crate) fn edit(&mut self) -> &mut Value<'a> {
        self.changed = true;
        &mut self.value
    }
}

#[derive(Default)]
pub struct Rows<'a> {
    pub present: BTreeMap<String, Tracked<'a>>,
    /// What a later `add` of the same name starts from.
    pub removed: BTreeMap<String, Value<'a>>,
    pub changed: bool,
}

/// Of the monsters and spells, it holds only those that a change has touched.
pub struct Draft<'a> {
    catalogue: &'a Catalogue,
    /// The release whose monsters and spells the changes start from.
    pub(crate) release: &'static str,
    pub rules: Tracked<'a>,
    pub combat: Tracked<'a>,
    pub sections: [Rows<'a>; Section::COUNT],
}

impl<'a> Draft<'a> {
    pub fn new(catalogue: &'a Catalogue, release: &'static str) -> Self {
        let (rules, combat) = (Tracked::new(empty_table()), Tracked::new(empty_table()));
        Self { catalogue, release, rules, combat, sections: Default::default() }
    }

    /// Applies one change of a file of that format.
    pub fn apply(&mut self, change: &ChangeTable<'a>, format: i64) -> Result<(), Fault> {
        for edit in &change.edits {
            match edit {
                // A printed rule set gives the whole of each monster or spell that it changed, and
                // so does a what-if that added one before it was built in.
                Edit::Add(section, name, row)
                    if section.has_timelines()
                        && (change.is_baseline
                            || self.is_newer(*section, name.get_ref(), format)) =>
                {
                    self.fetch(*section, name.get_ref());
                    let rows = self.rows(*section);
                    let name = rows
                        .name_for(name.get_ref(), |_| Vec::new())
                        .unwrap_or(name.get_ref().to_string());
                    rows.present.insert(name, Tracked::new(row.clone()));
                }
                Edit::Add(section, name, row)
                    if !change.is_baseline && self.is_newer(*section, name.get_ref(), format) =>
                {
                    self.apply_edit(&Edit::Patch(*section, name.clone(), row.clone()))?;
                }
                _ => self.apply_edit(edit)?,
            }
        }
        Ok(())
    }

    /// Applies every change of a file.
    pub fn apply_file(&mut self, file: &Document<'a>) -> Result<(), Fault> {
        file.changes.iter().try_for_each(|change| self.apply(change, file.format))
    }

    /// Whether a row that answers to `name` is here because it became built in after that format.
    fn is_newer(&self, section: Section, name: &str, format: i64) -> bool {
        let Some(old) = OldFormat::numbered(format) else { return false };
        let (catalogue, rows) = (self.catalogue, &self.sections[section as usize]);
        if let Some(timelines) = catalogue.timelines(section) {
            // Format 1 lists no monsters or spells, so the later lists stand in.
            let mut formats = (format..FORMAT).filter_map(OldFormat::numbered);
            return timelines.find(&names::fold(name)).is_some_and(|it| {
                !rows.removed.contains_key(it.name)
                    && !formats.any(|old| old.has_row(section, it.name))
            });
        }
        let present = rows.name_for(name, |name| catalogue.other_names(section, name));
        present.is_some_and(|name| {
            catalogue.releases_with(section, &name).is_some() && !old.has_row(section, &name)
        })
    }

    /// Brings in the release's monster or spell of that name, the first time that it is named.
    fn fetch(&mut self, section: Section, name: &str) {
        let timelines = self.catalogue.timelines(section).unwrap_or_default();
        let Some(timeline) = timelines.find(&names::fold(name)) else { return };
        let rows = &mut self.sections[section as usize];
        if !rows.present.contains_key(timeline.name)
            && !rows.removed.contains_key(timeline.name)
            && let Some(facts) = timeline.in_release(self.release)
        {
            rows.present.insert(timeline.name.to_owned(), Tracked::new(facts));
        }
    }

    fn apply_edit(&mut self, edit: &Edit<'a>) -> Result<(), Fault> {
        match edit {
            Edit::Rules(patch) => merge_formulas(self.rules.edit(), patch),
            Edit::Combat(patch) => merge_formulas(self.combat.edit(), patch),
            Edit::Patch(section, name, patch) => {
                let (name, mut row) = self.take(*section, name)?;
                merge(&mut row, patch);
                self.rows(*section).present.insert(name, Tracked::new(row));
            }
            Edit::Add(section, name, row) => {
                if self.sections.iter().map(|rows| rows.present.len()).sum::<usize>() >= MOST_ROWS {
                    return Err(Fault::new(
                        name,
                        format!("a rule set may have {MOST_ROWS} rows at most"),
                    ));
                }
                self.fetch(*section, name.get_ref());
                self.rows(*section).add(name, row)?;
            }
            Edit::Remove(section, name) => {
                let (name, row) = self.take(*section, name)?;
                self.rows(*section).removed.insert(name, row);
            }
            Edit::Rename(section, old, _) if section.has_timelines() => {
                return Err(Fault::new(old, format!("a {section} cannot be renamed: add another")));
            }
            Edit::Rename(section, old, new) => {
                let taken = self.take(*section, old)?;
                self.rows(*section).rename(taken, new);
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
        let (typed, catalogue) = (name.get_ref().as_ref(), self.catalogue);
        self.fetch(section, typed);
        let timelines = catalogue.timelines(section).unwrap_or_default();
        let timeline = timelines.find(&names::fold(typed));
        let rows = self.rows(section);
        let found = rows.present.remove_entry(timeline.map_or(typed, |it| it.name)).or_else(|| {
            let present = rows.name_for(typed, |name| catalogue.other_names(section, name))?;
            rows.present.remove_entry(&present)
        });
        found.map(|(name, row)| (name, row.value)).ok_or_else(|| {
            let releases =
                timeline.map(Timeline::releases).or(catalogue.releases_with(section, typed));
            let message = match releases {
                Some(releases) => format!(
                    "this rule set has no {section} `{typed}`, which is in {releases}; \
                     `add.{section}` would add it"
                ),
                None => {
                    let here = rows.present.keys().map(String::as_str);
                    let known = here.chain(timelines.all.iter().map(|it| it.name));
                    names::unknown(section.into(), typed, known).message().to_owned()
                }
            };
            Fault::new(name, message)
        })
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
    fn rename(&mut self, (old_name, row): (String, Value<'a>), new: &Spanned<String>) {
        let row = self.present.entry(new.get_ref().clone()).or_insert_with(|| Tracked::new(row));
        if let DeValue::Table(keys) = row.edit().get_mut() {
            let also = keys.entry(Spanned::new(new.span(), "also".into()));
            let also = also.or_insert(Spanned::new(new.span(), DeValue::Array(DeArray::new())));
            if let DeValue::Array(also) = also.get_mut() {
                also.push(Spanned::new(new.span(), DeValue::String(old_name.into())));
            }
        }
    }

    /// The present name of the row that answers to `typed`.
    pub fn name_for<'c>(
        &self,
        typed: &str,
        renames: impl Fn(&str) -> Vec<&'c str>,
    ) -> Option<String> {
        let typed = names::fold(typed);
        let answers = |name: &&String| {
            let mut names = also_of(&self.present[*name].value).map(names::fold);
            let folded = names::fold(name);
            folded == typed
                || names.any(|name| name == typed)
                || renames(&folded).contains(&typed.as_str())
        };
        self.present.keys().find(answers).cloned()
    }
}
