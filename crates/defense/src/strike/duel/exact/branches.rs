//! The fights that are still going on.
//!
//! The monster's wounds and the character's depend on each other only through a few counts. So
//! fights with the same counts form a branch, in which the two are kept apart.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use defense_core::Distribution;

use super::part::Part;
use crate::strike::Guard;
use crate::strike::duel::wounds::Wounds;

/// What the fights of a branch share.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Counts {
    pub monster_guard: Guard,
    /// The monster's actions, where it heals or can be stunned.
    pub actions: u32,
    /// How often the character has made each of its replies.
    pub replies: [u32; 2],
}

/// What decides the monster's next blows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path {
    pub energy: i64,
    pub speed: i64,
    pub guard: Guard,
    /// Whether a reply that comes once an action has come.
    pub has_replied: bool,
}

/// Each path in order, with the hit points that the character is down by. The chances are of all
/// fights.
pub(super) type Paths = Vec<(Path, Part<Distribution>)>;

#[derive(Default)]
pub(super) struct Branches(BTreeMap<Counts, (Part<Wounds>, Paths)>);

impl Branches {
    /// Adds `paths`, on which the monster has those `wounds`. Their chances must sum to 1.
    pub fn add(&mut self, counts: Counts, wounds: &Part<Wounds>, paths: Paths) {
        let chance = total(&paths);
        if chance <= 0.0 {
            return;
        }
        match self.0.entry(counts) {
            Entry::Vacant(place) => _ = place.insert((wounds.times(chance), paths)),
            Entry::Occupied(branch) => {
                let (all_wounds, all_paths) = branch.into_mut();
                all_wounds.add(&wounds.times(chance));
                paths.into_iter().for_each(|(path, down)| join(all_paths, path, down));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_iter(self) -> impl Iterator<Item = (Counts, Part<Wounds>, Paths)> {
        self.0.into_iter().map(|(counts, (wounds, paths))| (counts, wounds.normalised(), paths))
    }
}

/// Adds the fights of `down` to those that are on `path`.
pub(super) fn join(paths: &mut Paths, path: Path, down: Part<Distribution>) {
    if down.chance() <= 0.0 {
        return;
    }
    // Paths mostly come in order.
    if paths.last().is_none_or(|(last, _)| *last < path) {
        return paths.push((path, down));
    }
    match paths.binary_search_by_key(&path, |(known, _)| *known) {
        Ok(at) => paths[at].1.add(&down),
        Err(at) => paths.insert(at, (path, down)),
    }
}

pub(super) fn total(paths: &Paths) -> f64 {
    paths.iter().map(|(_, down)| down.chance()).sum()
}

/// Two empty lists, into which `paths` can be divided.
pub(super) fn room_for(paths: &Paths) -> [Paths; 2] {
    [(); 2].map(|()| Paths::with_capacity(2 * paths.len()))
}
