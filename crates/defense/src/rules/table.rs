//! The rows of one section, found by any name that they have had.

use std::sync::{Arc, OnceLock};

use defense_core::{Error, ErrorCode, Lacking, Section, names};
use foldhash::{HashMap, HashMapExt};

use super::prepared::{self, PreparedRow, catalogue};
use super::rows::{Adapt, Influence, Row};
use super::short_names::{self, Group};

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
    own: Arc<Rows<T>>,
    /// Each with the folded names that it answers to.
    borrowed: Vec<(Vec<String>, Arc<StoredRow<T>>)>,
}

#[derive(Debug)]
struct Rows<T> {
    /// Sorted by name.
    entries: Vec<StoredRow<T>>,
    /// By folded name. A name has several rows where those were later merged under it.
    index: OnceLock<HashMap<String, Vec<usize>>>,
}

#[derive(Debug)]
enum StoredRow<T> {
    /// A built-in row, which is read from its TOML when it is first asked for.
    Prepared(&'static PreparedRow, OnceLock<Arc<T>>),
    /// A row that a file gave or that was borrowed, with its name.
    Loaded(String, Arc<T>),
}

impl<T: Row> StoredRow<T> {
    fn name(&self) -> &str {
        match self {
            Self::Prepared(prepared, _) => prepared.name,
            Self::Loaded(name, _) => name,
        }
    }

    fn row(&self) -> &Arc<T> {
        match self {
            Self::Prepared(prepared, row) => row.get_or_init(|| prepared::read(prepared.toml)),
            Self::Loaded(_, row) => row,
        }
    }

    fn named(&self) -> Named<'_, T> {
        Named { name: self.name(), row: self.row() }
    }

    /// Its former, later and short names, folded. This reads no prepared row.
    fn other_names(&self, section: Section, folded: &str) -> Vec<String> {
        let mut others: Vec<String> = match self {
            Self::Prepared(prepared, _) => prepared.also.iter().copied().map(names::fold).collect(),
            Self::Loaded(_, row) => row.also().iter().map(|name| names::fold(name)).collect(),
        };
        others.extend(catalogue().other_names(section, folded).into_iter().map(str::to_owned));
        others.extend(folded.strip_prefix("pair of ").map(str::to_owned));
        others
    }
}

impl<T: Row> Table<T> {
    pub(super) fn new(section: Section, rows: Vec<(String, Arc<T>)>) -> Self {
        Self::of(section, rows.into_iter().map(|(name, row)| StoredRow::Loaded(name, row)))
    }

    /// That section of the built-in rule set at that index. Each row is read on first use.
    pub(super) fn prepared(index: usize, section: Section) -> Self {
        let unread = |row| StoredRow::Prepared(row, OnceLock::new());
        Self::of(section, prepared::rows(index, section).map(unread))
    }

    fn of(section: Section, rows: impl Iterator<Item = StoredRow<T>>) -> Self {
        let own = Arc::new(Rows { entries: rows.collect(), index: OnceLock::new() });
        Self { section, own, borrowed: Vec::new() }
    }

    /// This table, and the rows of `lender` that answer to `name`.
    pub(super) fn with_rows_of(&self, lender: &Self, name: &str, adapt: Adapt) -> Self {
        let mut borrowed = self.borrowed.clone();
        for lent in lender.all_folded(&names::fold(name)) {
            let mut row = lent.row.clone();
            row.adapt(adapt);
            let entry = StoredRow::Loaded(lent.name.to_owned(), Arc::new(row));
            let folded = names::fold(lent.name);
            let mut answers_to = entry.other_names(self.section, &folded);
            answers_to.push(folded);
            borrowed.push((answers_to, Arc::new(entry)));
        }
        Self { section: self.section, own: Arc::clone(&self.own), borrowed }
    }

    pub fn exactly(&self, name: &str) -> Option<&Arc<T>> {
        let entries = &self.own.entries;
        Some(entries[entries.binary_search_by(|it| it.name().cmp(name)).ok()?].row())
    }

    /// Every row, by name, and then those that are borrowed.
    pub fn iter(&self) -> impl Iterator<Item = Named<'_, T>> + Clone {
        self.entries().map(StoredRow::named)
    }

    fn entries(&self) -> impl Iterator<Item = &StoredRow<T>> + Clone {
        self.own.entries.iter().chain(self.borrowed.iter().map(|(_, entry)| &**entry))
    }

    fn entries_for<'n>(
        &self,
        folded: &'n str,
    ) -> impl Iterator<Item = &StoredRow<T>> + use<'_, 'n, T> {
        let index = self.own.index.get_or_init(|| self.index());
        let own = index.get(folded).into_iter().flatten().map(|at| &self.own.entries[*at]);
        let borrowed =
            self.borrowed.iter().filter(move |(names, _)| names.iter().any(|it| it == folded));
        own.chain(borrowed.map(|(_, entry)| &**entry))
    }

    /// A row's own name comes before any other row's former, later or short name.
    fn index(&self) -> HashMap<String, Vec<usize>> {
        let entries = &self.own.entries;
        let own: Vec<String> = entries.iter().map(|entry| names::fold(entry.name())).collect();
        let mut index: HashMap<String, Vec<usize>> = HashMap::with_capacity(2 * own.len());
        for (at, (entry, name)) in entries.iter().zip(&own).enumerate() {
            for other in entry.other_names(self.section, name) {
                let rows = index.entry(other).or_default();
                if !rows.contains(&at) {
                    rows.push(at);
                }
            }
        }
        index.extend(own.into_iter().enumerate().map(|(at, name)| (name, vec![at])));
        index
    }

    /// The names of the rows that answer to a folded name. This reads no row.
    pub fn names_for<'n>(&self, folded: &'n str) -> impl Iterator<Item = &str> + use<'_, 'n, T> {
        self.entries_for(folded).map(StoredRow::name)
    }

    /// The rows that answer to a name which is folded already.
    pub fn all_folded<'n>(
        &self,
        folded: &'n str,
    ) -> impl Iterator<Item = Named<'_, T>> + use<'_, 'n, T> {
        self.entries_for(folded).map(StoredRow::named)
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
        self.find(name).ok_or_else(|| self.missing(name, ruleset))
    }

    /// As [`Self::get`], but the name may be an abbreviation, or a part that fits only one row.
    pub fn get_by_short_name(
        &self,
        group: Group,
        name: &str,
        ruleset: &str,
    ) -> Result<Named<'_, T>, Error> {
        match self.get(name, ruleset) {
            Err(unknown) if unknown.code() == ErrorCode::UnknownName => self.get(
                short_names::whole(group, name, self.names()).unwrap_or(Err(unknown))?,
                ruleset,
            ),
            found => found,
        }
    }
}

/// A table of any kind of row.
pub(crate) trait AnyTable {
    fn section(&self) -> Section;

    fn names(&self) -> Vec<&str>;

    /// How many names its rows have under `also`.
    fn other_names(&self) -> usize;

    /// The name here of the row that answers to `name`.
    fn name_of(&self, name: &str) -> Option<&str>;

    fn influence_of(&self, name: &str) -> Option<Influence<'_>>;

    /// The row of exactly that name, as a file would give it.
    fn value_of(&self, name: &str) -> Option<toml::Value>;

    /// An address that two tables share only if they have the same row of that name.
    fn identity_of(&self, name: &str) -> Option<*const ()>;

    /// The error for a name that no row answers to.
    fn missing(&self, name: &str, ruleset: &str) -> Error {
        match elsewhere(self.section(), name) {
            Some(lacking) => Error::not_in(ruleset, lacking),
            None => names::unknown(self.section().into(), name, self.names()),
        }
    }
}

impl<T: Row> AnyTable for Table<T> {
    fn section(&self) -> Section {
        self.section
    }

    fn names(&self) -> Vec<&str> {
        self.entries().map(StoredRow::name).collect()
    }

    fn other_names(&self) -> usize {
        self.iter().map(|row| row.also().len()).sum()
    }

    fn name_of(&self, name: &str) -> Option<&str> {
        self.find(name).map(|row| row.name)
    }

    fn influence_of(&self, name: &str) -> Option<Influence<'_>> {
        self.find(name).map(|named| named.row.influence())
    }

    fn value_of(&self, name: &str) -> Option<toml::Value> {
        self.exactly(name).map(super::print::value)
    }

    fn identity_of(&self, name: &str) -> Option<*const ()> {
        self.exactly(name).map(|row| Arc::as_ptr(row).cast())
    }
}

/// The thing of that name that some release has, if one does.
pub(crate) fn elsewhere(section: Section, name: &str) -> Option<Lacking> {
    let releases = catalogue().releases_with(section, name)?.to_string();
    Some(Lacking { section, name: catalogue().name_of(section, name)?.to_owned(), releases })
}
