//! How one thing has changed: its entry before and after each change of the rules.

use defense_core::{Error, ErrorCode, Section, names};
use itertools::Itertools;
use serde::Serialize;

use super::{Entry, Fact, Found, Kind, Search};
use crate::rules::algebra::Term;
use crate::{Change, Ruleset};

/// Facts that explain another, or that are about other things.
const ASIDES: [&str; 4] = ["because", "note", "written", "aimed by"];
/// A thing that comes or goes is shown with its facts if it has no more than this.
const FEW_FACTS: usize = 4;

/// What `defense lookup NAME --history` prints as JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ThingHistory"))]
#[non_exhaustive]
pub struct History {
    /// The name of the rule set that it goes up to.
    pub ruleset: String,
    /// The thing's name there.
    pub name: String,
    /// Each change that touched it, oldest first, with only the algebra and details that bear on it.
    pub changes: Vec<Change>,
}

impl History {
    /// The changes to the things of that name, from the oldest release up to `rules`, which need
    /// not have them any more.
    ///
    /// ```
    /// use defense::{Ruleset, lookup::History};
    ///
    /// let history = History::of(&Ruleset::latest(), "kite shield", None)?;
    /// assert!(history.changes.iter().any(|change| change.id == "shields-renamed"));
    /// # Ok::<(), defense::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Found::of`], if no release on the way has the name.
    pub fn of(rules: &Ruleset, name: &str, kind: Option<Kind>) -> Result<Self, Error> {
        let (shown, missing) = match Found::of(rules, name, kind) {
            Ok(mut found) => (found.entries.swap_remove(0).name, None),
            Err(error) if error.code() == ErrorCode::NotInRelease => {
                (names::clip(name), Some(error))
            }
            Err(error) => return Err(error),
        };
        let entries_for = |folded: &str, rules: &Ruleset| {
            let mut entries = Search::exactly(folded, rules).found;
            entries.retain(|entry| kind.is_none_or(|kind| kind == entry.kind));
            entries
        };
        let typed = names::fold(&names::clip(name));
        let folded =
            if entries_for(&typed, rules).is_empty() { names::fold(&shown) } else { typed };
        let oldest: Ruleset = Ruleset::releases().next().unwrap_or_default().parse()?;
        let mut old = entries_for(&folded, &oldest);
        let mut changes = Vec::new();
        for (mut change, [_, after]) in oldest.described_steps(rules, false) {
            let new = entries_for(&folded, &after);
            change.details =
                pairs(&old, &new).filter_map(|(old, new)| sentence(old, new)).collect();
            change
                .formulas
                .retain(|it| it.is_of(|term| new.iter().any(|it| shows(it, term, &after))));
            if !change.details.is_empty() || !change.formulas.is_empty() {
                changes.push(change);
            }
            old = new;
        }
        match missing {
            Some(error) if changes.is_empty() => Err(error),
            _ => Ok(Self { ruleset: rules.name().to_owned(), name: shown, changes }),
        }
    }
}

/// Whether the term's algebra belongs in the entry's history.
fn shows(entry: &Entry, term: &Term, rules: &Ruleset) -> bool {
    match entry.kind {
        Kind::Term => {
            Term::find(&names::fold(&entry.name)).is_some_and(|it| std::ptr::eq(it.1, term))
        }
        Kind::Item => rules.data().armours.find(&entry.name).is_some_and(|armour| {
            term.slot == Some(armour.slot) && (armour.sh.is_some() || armour.encumbrance.0 > 0)
        }),
        _ => false,
    }
}

/// Each entry with its counterpart, which is the one in the same place among those of its kind.
fn pairs<'e>(
    old: &'e [Entry],
    new: &'e [Entry],
) -> impl Iterator<Item = (Option<&'e Entry>, Option<&'e Entry>)> {
    Kind::all().flat_map(move |kind| {
        let [old, new] = [old, new].map(|all| all.iter().filter(move |it| it.kind == kind));
        old.zip_longest(new).map(|pair| pair.left_and_right())
    })
}

/// How a row's entry differs between two rule sets, if it does.
pub(crate) fn row_changes(section: Section, name: &str, sides: [&Ruleset; 2]) -> Option<String> {
    let [old, new] = sides.map(|rules| Search::row(section, &names::fold(name), rules));
    sentence(old.as_ref(), new.as_ref())
}

fn sentence(old: Option<&Entry>, new: Option<&Entry>) -> Option<String> {
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (old, new),
        (None, came) => return came.map(|it| format!("The {} arrived{}.", title(it), brief(it))),
        (Some(gone), None) => return Some(format!("The {} left{}.", title(gone), brief(gone))),
    };
    let labels = labels(old).chain(labels(new)).unique();
    let clause = |label: &str| match (text(old, label, Some(new)), text(new, label, Some(old))) {
        (Some(old), Some(new)) => Some(format!("{label} was {old}, and became {new}")),
        (Some(old), None) => Some(format!("{label} was {old}, and was dropped")),
        (None, new) => Some(format!("{label} became {}", new?)),
    };
    let renamed = (old.name != new.name).then(|| format!("it was called “{}”", old.name));
    let clauses: Vec<String> = renamed.into_iter().chain(labels.filter_map(clause)).collect();
    (!clauses.is_empty()).then(|| format!("The {}: {}.", title(new), clauses.join("; ")))
}

/// `status “agile”`.
fn title(entry: &Entry) -> String {
    format!("{} “{}”", entry.kind, entry.name)
}

/// Its facts in brackets, if they are few.
fn brief(entry: &Entry) -> String {
    let fact = |label| Some(format!("{label}: {}", text(entry, label, None)?));
    let facts: Vec<String> = labels(entry).filter_map(fact).collect();
    if (1..=FEW_FACTS).contains(&facts.len()) {
        format!(" ({})", facts.join("; "))
    } else {
        String::new()
    }
}

/// The labels of the facts that a history compares. A term has none: its facts explain its algebra.
fn labels(entry: &Entry) -> impl Iterator<Item = &str> {
    let facts = if entry.kind == Kind::Term { &[] } else { entry.facts.as_slice() };
    facts.iter().map(|fact| fact.label.as_str()).filter(|label| !ASIDES.contains(label)).unique()
}

/// All the facts with that label, but for those that the `other` entry has too.
fn text(entry: &Entry, label: &str, other: Option<&Entry>) -> Option<String> {
    let is_own = |fact: &&Fact| other.is_none_or(|other| !other.facts.contains(fact));
    let facts = entry.facts.iter().filter(|fact| fact.label == label).filter(is_own);
    facts.map(Fact::text).reduce(|all, next| format!("{all} and {next}"))
}
