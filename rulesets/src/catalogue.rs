//! What the built-in files say of every name: which releases have it, and what else it was called.

use defense_core::{Section, names};
use foldhash::HashMap;
use strum::EnumCount;

use crate::ReleaseSet;
use crate::timeline::Timelines;

/// What a release did to a name.
#[derive(Debug, Clone, Copy)]
pub enum Naming {
    /// It added a row, with these other names.
    Add(&'static str, &'static [&'static str]),
    Remove(&'static str),
    Rename(&'static str, &'static str),
}

#[derive(Default)]
pub struct Catalogue {
    /// By folded name.
    sections: [HashMap<String, Record>; Section::COUNT],
    /// The folded name of the row that each short name or inscription stands for.
    short_names: [HashMap<String, String>; Section::COUNT],
    monsters: Timelines,
    spells: Timelines,
    casts: Timelines,
}

#[derive(Default)]
struct Record {
    name: &'static str,
    releases: ReleaseSet,
    later: Vec<String>,
    earlier: Vec<String>,
}

impl Catalogue {
    /// Reads every naming in order, each with the index of its release.
    pub fn new(
        namings: &[(usize, Section, Naming)],
        [monsters, spells, casts]: [Timelines; 3],
    ) -> Self {
        let mut catalogue = Self { monsters, spells, casts, ..Self::default() };
        for &(release, section, naming) in namings {
            catalogue.note(section, naming, ReleaseSet::from_index(release));
        }
        catalogue
    }

    fn note(&mut self, section: Section, naming: Naming, from_now: ReleaseSet) {
        match naming {
            Naming::Add(name, also) => {
                self.record(section, name).releases.include(from_now);
                let short_names = also.iter().copied().chain(name.strip_prefix("pair of "));
                let entry = |short| (names::fold(short), names::fold(name));
                self.short_names[section as usize].extend(short_names.map(entry));
            }
            Naming::Remove(name) => self.record(section, name).releases.exclude(from_now),
            Naming::Rename(old, new) => {
                let former = self.record(section, old);
                former.releases.exclude(from_now);
                former.later.push(names::fold(new));
                let present = self.record(section, new);
                present.releases.include(from_now);
                present.earlier.push(names::fold(old));
            }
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
    /// Renames are followed forwards and backwards separately. So two rows that were merged both
    /// lead to the merged row, and not to each other.
    pub fn other_names(&self, section: Section, folded: &str) -> Vec<&str> {
        let records = &self.sections[section as usize];
        let directions: [fn(&Record) -> &[String]; 2] = [|of| &of.later, |of| &of.earlier];
        let mut names = Vec::new();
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
            names.extend(found);
        }
        names
    }

    /// The releases that have this thing under any of its names, if any does.
    pub fn releases_with(&self, section: Section, name: &str) -> Option<ReleaseSet> {
        let (folded, record) = self.find(section, name)?;
        let mut releases = record.releases;
        for name in self.other_names(section, folded) {
            releases.include(self.sections[section as usize].get(name)?.releases);
        }
        Some(releases)
    }

    /// The built-in rows of a section that is not among the releases' changes.
    pub fn timelines(&self, section: Section) -> Option<Timelines> {
        match section {
            Section::Monster => Some(self.monsters),
            Section::Spell => Some(self.spells),
            Section::Cast => Some(self.casts),
            _ => None,
        }
    }

    /// The game's spelling of `name`, if any release has it.
    pub fn name_of(&self, section: Section, name: &str) -> Option<&'static str> {
        self.find(section, name).map(|(_, record)| record.name)
    }
}
