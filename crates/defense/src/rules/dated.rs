//! Monsters and spells: rows that go by the release, apart from those that a what-if changed.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use defense_core::{Error, Lacking, Section, names};
use defense_rulesets::Builtin;
use defense_rulesets::document::Value;
use defense_rulesets::fault::Fault;
use defense_rulesets::timeline::Timelines;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer};

use super::{Data, Ruleset};

/// A kind of row that has a timeline.
pub(crate) trait Dated: DeserializeOwned + Serialize + Sized + 'static {
    const SECTION: Section;

    fn builtins() -> &'static Builtins<Self>;

    fn overrides(data: &Data) -> &Overrides<Self>;

    fn name_mut(&mut self) -> &mut String;

    /// Refuses numbers that are out of range.
    fn check(&self) -> Result<(), String>;

    fn read(name: &str, value: Value) -> Result<Self, Fault> {
        let span = value.span();
        let mut row = Self::deserialize(value.into_deserializer())?;
        row.check().map_err(|why| Fault::at(span, format!("{} `{name}`: {why}", Self::SECTION)))?;
        if row.name_mut().is_empty() {
            name.clone_into(row.name_mut());
        }
        Ok(row)
    }
}

/// The row from each release that changed it on, or `None` while the game lacks it.
type Editions<T> = Vec<(usize, Option<Arc<T>>)>;

/// The built-in rows of one kind. Each timeline is parsed when it is first asked for.
pub(crate) struct Builtins<T> {
    pub timelines: Timelines,
    editions: Vec<OnceLock<Editions<T>>>,
}

impl<T: Dated> Builtins<T> {
    pub fn new(timelines: Timelines) -> Self {
        Self { timelines, editions: timelines.all.iter().map(|_| OnceLock::new()).collect() }
    }

    pub fn in_release(&self, index: usize, release: &str) -> Option<&Arc<T>> {
        let timeline = &self.timelines.all[index];
        let read =
            |facts| Arc::new(T::read(timeline.name, facts).expect("the tests read every timeline"));
        let editions = self.editions[index].get_or_init(|| {
            timeline.editions().into_iter().map(|(since, facts)| (since, facts.map(read))).collect()
        });
        let release = Builtin::index_of(release)?;
        editions.iter().rfind(|(since, _)| *since <= release)?.1.as_ref()
    }

    /// The name under which overrides keep the row of that folded name.
    fn key(&self, folded: &str) -> String {
        self.timelines.find(folded).map_or_else(|| folded.to_owned(), |it| names::fold(it.name))
    }
}

/// The rows that a rule set has added, changed, borrowed or, as `None`, removed.
#[derive(Debug)]
pub(crate) struct Overrides<T>(BTreeMap<String, (String, Option<Arc<T>>)>);

impl<T> Default for Overrides<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Dated> Overrides<T> {
    pub fn set(&mut self, name: &str, row: Option<Arc<T>>) {
        self.0.insert(T::builtins().key(&names::fold(name)), (name.to_owned(), row));
    }

    /// A copy of these overrides with one more row.
    pub fn with(&self, name: &str, row: Arc<T>) -> Self {
        let mut all = Self(self.0.clone());
        all.set(name, Some(row));
        all
    }

    pub fn own(&self, name: &str) -> Option<&Arc<T>> {
        self.get(&names::fold(name))?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<&Arc<T>>)> {
        self.0.values().map(|(name, row)| (name.as_str(), row.as_ref()))
    }

    fn get(&self, folded: &str) -> Option<&Option<Arc<T>>> {
        if self.0.is_empty() {
            return None;
        }
        self.0.get(&T::builtins().key(folded)).map(|(_, row)| row)
    }
}

impl Ruleset {
    /// The monster or spell that has, or once had, that folded name.
    pub(crate) fn find_dated<T: Dated>(&self, folded: &str) -> Option<&Arc<T>> {
        match T::overrides(self.data()).get(folded) {
            Some(own) => own.as_ref(),
            None => {
                T::builtins().in_release(T::builtins().timelines.index_of(folded)?, self.release())
            }
        }
    }

    /// Why [`Self::find_dated`] found nothing: the releases that have it, or the nearest names.
    pub(crate) fn no_dated<T: Dated>(&self, typed: &str, folded: &str) -> Error {
        let timelines = T::builtins().timelines;
        let Some(timeline) = timelines.find(folded) else {
            let own = T::overrides(self.data()).iter().map(|(name, _)| name);
            let known = own.chain(timelines.all.iter().map(|it| it.name));
            return names::unknown(T::SECTION.into(), typed, known);
        };
        let (name, releases) = (timeline.name.to_owned(), timeline.releases().to_string());
        Error::not_in(self.name(), Lacking { section: T::SECTION, name, releases })
    }

    /// The name of each, without the work of reading them.
    pub(crate) fn dated_names<T: Dated>(&self) -> impl Iterator<Item = &str> {
        let own = T::overrides(self.data());
        let untouched = T::builtins()
            .timelines
            .all
            .iter()
            .filter(|it| own.get(&names::fold(it.name)).is_none());
        let names = untouched.filter_map(|it| it.name_in(self.release()));
        names.chain(own.iter().filter_map(|(name, row)| row.and(Some(name))))
    }

    /// Every monster or every spell.
    pub(crate) fn all_dated<T: Dated>(&self) -> impl Iterator<Item = &Arc<T>> {
        let (builtins, own) = (T::builtins(), T::overrides(self.data()));
        let timelines = builtins.timelines.all.iter().enumerate();
        let untouched = timelines
            .filter(|(_, it)| own.0.is_empty() || own.get(&names::fold(it.name)).is_none());
        let untouched =
            untouched.filter_map(|(index, _)| builtins.in_release(index, self.release()));
        untouched.chain(own.iter().filter_map(|(_, row)| row))
    }
}
