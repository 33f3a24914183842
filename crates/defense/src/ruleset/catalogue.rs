//! What the built-in files say of every name: which releases have it, and what else it was called.

use std::sync::LazyLock;

use defense_core::names;
use defense_rulesets::RELEASES;
use foldhash::HashMap;
use strum::EnumCount;

use super::document::{Document, Edit};
use super::section::Section;
use crate::releases::Releases;

/// The release files, parsed once. The tests load every one, so none has a fault.
pub(super) static DOCUMENTS: LazyLock<Vec<Document<'static>>> = LazyLock::new(|| {
    let parse = |file: &defense_rulesets::File| Document::parse(file.text).expect(file.name);
    RELEASES.iter().map(parse).collect()
});

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::new);

pub(crate) fn catalogue() -> &'static Catalogue {
    &CATALOGUE
}

#[derive(Default)]
pub(crate) struct Catalogue {
    /// By folded name.
    sections: [HashMap<String, Record>; Section::COUNT],
    /// The folded name of the row that each short name or inscription stands for.
    short_names: [HashMap<String, String>; Section::COUNT],
}

#[derive(Default)]
struct Record {
    name: &'static str,
    releases: Releases,
    later: Vec<String>,
    earlier: Vec<String>,
}

impl Catalogue {
    fn new() -> Self {
        let mut catalogue = Self::default();
        for (release, document) in DOCUMENTS.iter().enumerate() {
            let edits = document.changes.iter().flat_map(|change| &change.edits);
            edits.for_each(|edit| catalogue.note(edit, Releases::from_place(release)));
        }
        catalogue
    }

    fn note(&mut self, edit: &'static Edit<'static>, from_now: Releases) {
        match edit {
            Edit::Add(section, name, row) => {
                let name: &str = name.get_ref();
                self.record(*section, name).releases.include(from_now);
                let also = row.get_ref().get("also").and_then(|also| also.get_ref().as_array());
                let also = also.into_iter().flatten().filter_map(|name| name.get_ref().as_str());
                let short_names = also.chain(name.strip_prefix("pair of "));
                let entry = |short| (names::fold(short), names::fold(name));
                self.short_names[*section as usize].extend(short_names.map(entry));
            }
            Edit::Remove(section, name) => {
                self.record(*section, name.get_ref()).releases.exclude(from_now);
            }
            Edit::Rename(section, old, new) => {
                let former = self.record(*section, old.get_ref());
                former.releases.exclude(from_now);
                former.later.push(names::fold(new.get_ref()));
                let present = self.record(*section, new.get_ref());
                present.releases.include(from_now);
                present.earlier.push(names::fold(old.get_ref()));
            }
            Edit::Patch(..) | Edit::Rules(_) | Edit::Combat(_) => {}
        }
    }

    fn record(&mut self, section: Section, name: &'static str) -> &mut Record {
        let record = self.sections[section as usize].entry(names::fold(name));
        record.or_insert_with(|| Record { name, ..Record::default() })
    }

    fn find(&self, section: Section, name: &str) -> Option<(&String, &Record)> {
        let (records, folded) = (&self.sections[section as usize], names::fold(name));
        let by_short_name =
            || records.get_key_value(self.short_names[section as usize].get(&folded)?);
        records.get_key_value(&folded).or_else(by_short_name)
    }

    /// The folded names that the row of this folded name had before, and has later.
    ///
    /// Each direction is followed by itself, so two rows that were merged are kin of what they
    /// became, but not of each other.
    pub fn kin(&self, section: Section, folded: &str) -> Vec<&str> {
        let records = &self.sections[section as usize];
        let directions: [fn(&Record) -> &[String]; 2] = [|of| &of.later, |of| &of.earlier];
        let mut kin = Vec::new();
        for next_to in directions {
            let mut found: Vec<&str> = Vec::new();
            let mut pending: Vec<&String> =
                records.get(folded).into_iter().flat_map(next_to).collect();
            while let Some(name) = pending.pop() {
                if !found.contains(&name.as_str()) {
                    found.push(name);
                    pending.extend(records.get(name).into_iter().flat_map(next_to));
                }
            }
            kin.extend(found);
        }
        kin
    }

    /// The releases that have this thing under any of its names, if any does.
    pub fn releases_with(&self, section: Section, name: &str) -> Option<Releases> {
        let (folded, record) = self.find(section, name)?;
        let mut releases = record.releases;
        for name in self.kin(section, folded) {
            releases.include(self.sections[section as usize].get(name)?.releases);
        }
        Some(releases)
    }

    /// The game's spelling of `name`, if any release has it.
    pub fn name_of(&self, section: Section, name: &str) -> Option<&'static str> {
        self.find(section, name).map(|(_, record)| record.name)
    }
}
