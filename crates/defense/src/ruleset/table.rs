//! The rows of one section, found by any name that they have had.

use std::borrow::Cow;
use std::sync::Arc;

use defense_core::{Error, ErrorCode, names};
use foldhash::{HashMap, HashMapExt};

use super::section::Section;
use crate::prepared::{self, Deferred, catalogue};
use crate::rows::Row;

/// A row with its name in this rule set.
#[derive(Debug)]
pub(crate) struct Named<'r, T> {
    pub name: &'r str,
    pub row: &'r T,
}

impl<T> Clone for Named<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Named<'_, T> {}

impl<T> std::ops::Deref for Named<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.row
    }
}

#[derive(Debug)]
pub(crate) struct Table<T> {
    section: Section,
    /// Sorted by name.
    rows: Vec<(Cow<'static, str>, Deferred<T>)>,
    /// Folded names. A name has several rows where those were later merged under it.
    index: Arc<HashMap<String, Vec<usize>>>,
}

impl<T: Row> Table<T> {
    pub(super) fn new(section: Section, rows: Vec<(String, Arc<T>)>, like: Option<&Self>) -> Self {
        let same_names = |like: &&Self| {
            let mut pairs = like.rows.iter().zip(&rows);
            like.rows.len() == rows.len()
                && pairs.all(|(a, b)| a.0 == b.0 && a.1.get().also() == b.1.also())
        };
        let index = match like.filter(same_names) {
            Some(like) => Arc::clone(&like.index),
            None => Arc::new(index(section, rows.iter().map(|(name, row)| (&**name, row.also())))),
        };
        let rows =
            rows.into_iter().map(|(name, row)| (name.into(), Deferred::known(row))).collect();
        Self { section, rows, index }
    }

    /// That section of the built-in rule set at that place. Each row is read on first use.
    pub(super) fn prepared(place: usize, section: Section) -> Self {
        let rows = || prepared::rows(place, section);
        let index = Arc::new(index(section, rows().map(|row| (row.name, row.also))));
        let rows = rows().map(|row| (row.name.into(), Deferred::new(row.toml))).collect();
        Self { section, rows, index }
    }

    pub(super) fn exactly(&self, name: &str) -> Option<&Arc<T>> {
        let place = self.rows.binary_search_by(|(other, _)| (**other).cmp(name)).ok()?;
        Some(self.rows[place].1.get())
    }

    pub fn section(&self) -> Section {
        self.section
    }

    /// Every row, by name.
    pub fn iter(&self) -> impl Iterator<Item = Named<'_, T>> + Clone {
        self.rows.iter().map(|(name, row)| Named { name, row: &**row.get() })
    }

    /// The rows that answer to a name which is folded already.
    pub fn all_folded(&self, folded: &str) -> impl Iterator<Item = Named<'_, T>> + use<'_, T> {
        let places = self.index.get(folded).into_iter().flatten();
        places.map(|place| &self.rows[*place]).map(|(name, row)| Named { name, row: &**row.get() })
    }

    /// The first row that answers to a name which is folded already.
    pub fn folded(&self, folded: &str) -> Option<Named<'_, T>> {
        self.all_folded(folded).next()
    }

    /// The row that answers to `name`.
    pub fn find(&self, name: &str) -> Option<Named<'_, T>> {
        self.folded(name).or_else(|| self.folded(&names::fold(name)))
    }

    /// The row that answers to `name`, or an error that gives the releases which have it, or
    /// else the nearest names.
    pub fn get(&self, name: &str, ruleset: &str) -> Result<Named<'_, T>, Error> {
        self.find(name).ok_or_else(|| {
            elsewhere(self.section, name, ruleset).unwrap_or_else(|| {
                let here = self.iter().map(|row| row.name);
                names::unknown(&self.section.to_string(), name, here)
            })
        })
    }
}

/// The error for a name that other releases have, if they do.
pub(crate) fn elsewhere(section: Section, name: &str, ruleset: &str) -> Option<Error> {
    let releases = catalogue().releases_with(section, name)?;
    let name = catalogue().name_of(section, name)?;
    let message = format!("{ruleset} has no {section} `{name}`; it is in {releases}");
    Some(Error::new(ErrorCode::NotInRelease, message))
}

/// A row's own name comes before any other row's former, later or short name.
fn index<'r, A: AsRef<str> + 'r>(
    section: Section,
    rows: impl Iterator<Item = (&'r str, &'r [A])>,
) -> HashMap<String, Vec<usize>> {
    let (own, also): (Vec<String>, Vec<&[A]>) =
        rows.map(|(name, also)| (names::fold(name), also)).unzip();
    let mut index: HashMap<String, Vec<usize>> = HashMap::with_capacity(2 * own.len());
    for (place, (name, also)) in own.iter().zip(also).enumerate() {
        let kin = catalogue().kin(section, name).into_iter().map(str::to_owned);
        let unpaired = name.strip_prefix("pair of ").map(str::to_owned);
        for other in also.iter().map(|name| names::fold(name.as_ref())).chain(kin).chain(unpaired) {
            let places = index.entry(other).or_default();
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }
    index.extend(own.into_iter().enumerate().map(|(place, name)| (name, vec![place])));
    index
}
