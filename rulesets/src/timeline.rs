//! A monster or a spell through the releases.
//!
//! There are too many of them to stand among a release's named changes, so each has a table of its
//! own, with a line for each release that changed it. The lines merge as changes do.

use toml::de::{DeTable, DeValue};

use crate::document::Value;
use crate::merge::{empty_table, merge};
use crate::{BUILTINS, Builtin, ReleaseSet};

#[derive(Debug)]
pub struct Timeline {
    /// Its latest name.
    pub name: &'static str,
    /// The index of each release in which it came or went, and whether it was there from then on.
    pub releases: &'static [(usize, bool)],
    /// The index of each release that gave it another name, with that name.
    pub renamed: &'static [(usize, &'static str)],
    /// Its lines, as TOML.
    pub text: crate::Text,
}

/// All the monsters, or all the spells.
#[derive(Debug, Clone, Copy, Default)]
pub struct Timelines {
    pub all: &'static [Timeline],
    /// Every name that one has had, folded and sorted, with its index in `all`.
    pub names: &'static [(&'static str, usize)],
}

impl Timelines {
    /// The index of the one that has had that name, which is folded already.
    pub fn index_of(&self, folded: &str) -> Option<usize> {
        let at = self.names.binary_search_by(|(name, _)| (*name).cmp(folded)).ok()?;
        Some(self.names[at].1)
    }

    /// The one that has had that folded name.
    pub fn find(&self, folded: &str) -> Option<&'static Timeline> {
        Some(&self.all[self.index_of(folded)?])
    }
}

impl Timeline {
    /// The releases that have it.
    pub fn releases(&self) -> ReleaseSet {
        let mut releases = ReleaseSet::default();
        for &(index, is_there) in self.releases {
            if is_there {
                releases.include(ReleaseSet::from_index(index));
            } else {
                releases.exclude(ReleaseSet::from_index(index));
            }
        }
        releases
    }

    /// Its name in that release, if the release has it.
    pub fn name_in(&self, release: &str) -> Option<&'static str> {
        let index = Builtin::index_of(release).filter(|_| self.releases().has(release))?;
        Some(self.renamed.iter().rfind(|(since, _)| *since <= index).map_or(self.name, |it| it.1))
    }

    /// Its facts from each release that changed it on, or `None` while the game lacks it.
    pub fn editions(&self) -> Vec<(usize, Option<Value<'static>>)> {
        let lines =
            DeTable::parse(self.text.get()).map(toml::Spanned::into_inner).unwrap_or_default();
        let mut facts = empty_table();
        let edition = |(index, line): (usize, &Value<'static>)| {
            merge(&mut facts, line);
            if let DeValue::Table(keys) = facts.get_mut() {
                keys.remove("gone");
            }
            (index, self.releases().has(BUILTINS[index].name).then(|| facts.clone()))
        };
        lines_of(&lines).map(edition).collect()
    }

    /// Its facts in that release, if the release has it.
    pub fn in_release(&self, release: &str) -> Option<Value<'static>> {
        let release = Builtin::index_of(release)?;
        self.editions().into_iter().rfind(|(since, _)| *since <= release)?.1
    }
}

/// A timeline's lines, oldest first, each with the index of its release.
pub fn lines_of<'t, 'a>(lines: &'t DeTable<'a>) -> impl Iterator<Item = (usize, &'t Value<'a>)> {
    let releases = BUILTINS.iter().enumerate();
    releases.filter_map(|(index, release)| Some((index, lines.get(release.name)?)))
}
