//! A place's entry: its depth, and the share of each of its monsters.

use defense_core::{Error, names};

use super::{Entry, Kind};
use crate::Ruleset;
use crate::rules::{Branch, Place};

/// The entry of the branch or level of that name, or why these rules have none.
pub(super) fn find(name: &str, rules: &Ruleset) -> Option<Result<Entry, Error>> {
    let place = match Place::parse(name, rules) {
        Ok(place) => place,
        Err(error) => return Some(Err(error)),
    };
    let branch = place.branch()?;
    let releases = Branch::releases_with(&names::fold(&branch.name));
    let mut entry = Entry::new(Kind::Place, place.to_string(), releases);
    entry.add("branch", branch.long.as_str());
    entry.add("levels", branch.levels);
    for (monster, share) in place.population(None).ok()? {
        entry.add_in(monster, (10_000.0 * share).round() / 100.0, "%");
    }
    Some(Ok(entry))
}
