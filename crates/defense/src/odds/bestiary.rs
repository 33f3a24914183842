//! Finding a monster in the bestiary. Only the entries that are asked for are parsed.

use std::sync::{LazyLock, OnceLock};

use defense_core::names::{self, fold};
use defense_core::{Error, ErrorCode};
use defense_rulesets::bestiary::MONSTERS;
use foldhash::HashMap;
use toml::{Table, Value};

use super::monster::Monster;
use crate::Ruleset;
use crate::releases::Releases;

static BESTIARY: LazyLock<Bestiary> = LazyLock::new(Bestiary::index);

struct Bestiary {
    entries: Vec<Entry>,
    /// Every name that an entry has had, folded.
    by_name: HashMap<String, usize>,
}

struct Entry {
    latest_name: &'static str,
    text: &'static str,
    /// The monster from each release that changed it on, or `None` while the game lacks it.
    history: OnceLock<Vec<(String, Option<Monster>)>>,
}

impl Bestiary {
    fn index() -> Self {
        let headed = MONSTERS.split("\n[\"").skip(1).filter_map(|entry| entry.split_once("\"]"));
        let entry = |(latest_name, text)| Entry { latest_name, text, history: OnceLock::new() };
        let entries: Vec<Entry> = headed.map(entry).collect();
        let by_name = entries
            .iter()
            .enumerate()
            .flat_map(|(index, entry)| entry.names().map(move |name| (fold(name), index)))
            .collect();
        Self { entries, by_name }
    }

    /// The entry for `name`, which may have an article or be in the plural.
    fn entry(&self, name: &str) -> Option<&Entry> {
        let name = fold(name);
        let bare = ["the ", "a ", "an "].iter().find_map(|article| name.strip_prefix(article));
        let spellings = [Some(name.as_str()), bare, name.strip_suffix('s')];
        let index = spellings.into_iter().flatten().find_map(|name| self.by_name.get(name))?;
        self.entries.get(*index)
    }
}

impl Entry {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        let earlier = self.text.split(" name = \"").skip(1).filter_map(|at| at.split('"').next());
        earlier.chain([self.latest_name])
    }

    fn in_release(&self, release: &str) -> Option<&Monster> {
        let history = self.history.get_or_init(|| self.replay());
        history.iter().rfind(|(since, _)| since.as_str() <= release)?.1.as_ref()
    }

    fn replay(&self) -> Vec<(String, Option<Monster>)> {
        const CHECKED: &str = "the built-in bestiary is valid";
        let mut facts = Table::new();
        let apply = |(release, changes): (String, Value)| {
            patch(&mut facts, changes.try_into().expect(CHECKED));
            let mut facts = facts.clone();
            facts.entry("name").or_insert_with(|| self.latest_name.into());
            let is_there = facts.remove("gone").is_none();
            (release, is_there.then(|| facts.try_into().expect(CHECKED)))
        };
        self.text.parse::<Table>().expect(CHECKED).into_iter().map(apply).collect()
    }

    /// The releases that have it.
    fn releases(&self) -> Releases {
        let mut releases = Releases::default();
        let with_it = Ruleset::releases().filter(|release| self.in_release(release).is_some());
        with_it
            .filter_map(|it| Releases::between(it, Some(it)))
            .for_each(|it| releases.include(it));
        releases
    }
}

fn patch(facts: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (facts.get_mut(&key), change) {
            (_, Value::Boolean(false)) => drop(facts.remove(&key)),
            (Some(Value::Table(bolts)), Value::Table(changes)) if key == "bolts" => {
                patch(bolts, changes);
            }
            (_, change) => drop(facts.insert(key, change)),
        }
    }
}

/// Every monster of `release`, by name.
pub(super) fn all(release: &'static str) -> impl Iterator<Item = &'static Monster> {
    BESTIARY.entries.iter().filter_map(move |entry| entry.in_release(release))
}

/// The releases that have the monster of that name, if any has.
pub(crate) fn releases_with(name: &str) -> Option<Releases> {
    BESTIARY.entry(name).map(Entry::releases)
}

/// The monster that has, or once had, that name.
pub(super) fn find(name: &str, release: &str) -> Result<&'static Monster, Error> {
    let Some(entry) = BESTIARY.entry(name) else {
        return Err(names::unknown(
            "monster",
            name,
            BESTIARY.entries.iter().flat_map(Entry::names),
        ));
    };
    entry.in_release(release).ok_or_else(|| {
        let message = format!(
            "{release} has no monster `{}`; it is in {}",
            names::clip(name),
            entry.releases()
        );
        Error::new(ErrorCode::NotInRelease, message)
    })
}
