//! The players' spells of every release, read on first use.

use std::sync::LazyLock;

use defense_core::{Error, ErrorCode, Skill, names};
use serde::Deserialize;

use crate::Ruleset;
use crate::prepared::{self, Deferred};
use crate::releases::Releases;

/// A morgue cuts a spell's name to this many characters.
const CUT_NAME: usize = 20;

/// A spell as a run of releases had it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edition {
    from: String,
    to: Option<String>,
    pub level: i64,
    pub schools: Vec<Skill>,
    #[serde(default)]
    pub vehumet: bool,
    pub enkindles: Option<bool>,
}

impl Edition {
    fn releases(&self) -> Releases {
        Releases::between(&self.from, self.to.as_deref()).unwrap_or_default()
    }
}

#[derive(Debug)]
pub(crate) struct Page {
    pub name: String,
    folded: String,
    editions: Deferred<Vec<Edition>>,
}

impl Page {
    /// The releases that have the spell.
    pub fn releases(&self) -> Releases {
        let mut releases = Releases::default();
        self.editions.get().iter().for_each(|edition| releases.include(edition.releases()));
        releases
    }

    /// The spell under these rules, or an error that gives the releases which have it.
    pub fn edition(&self, rules: &Ruleset) -> Result<&Edition, Error> {
        self.editions
            .get()
            .iter()
            .find(|edition| edition.releases().has(rules.release()))
            .ok_or_else(|| {
                let message =
                    format!("{rules} has no spell `{}`; it is in {}", self.name, self.releases());
                Error::new(ErrorCode::NotInRelease, message)
            })
    }
}

pub(crate) static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let page = |&(name, editions): &(&str, _)| Page {
        name: name.to_owned(),
        folded: names::fold(name),
        editions: Deferred::new(editions),
    };
    prepared::SPELLS.iter().map(page).collect()
});

/// The spell of that name in any release.
pub(crate) fn page(name: &str) -> Result<&'static Page, Error> {
    let known = PAGES.iter().map(|page| page.name.as_str());
    find(name).ok_or_else(|| names::unknown("spell", name, known))
}

/// The same, without the cost of finding the nearest names.
pub(crate) fn find(name: &str) -> Option<&'static Page> {
    let folded = names::fold(name);
    let was_cut = name.trim().chars().count() >= CUT_NAME - 1;
    (PAGES.iter().find(|page| page.folded == folded))
        .or_else(|| PAGES.iter().find(|page| was_cut && page.folded.starts_with(&folded)))
}
