//! The fights that are still going on.
//!
//! The monster's wounds and the character's depend on each other only through a few counts. So
//! fights with the same counts form a branch, in which the two are kept apart.

use std::collections::BTreeMap;

use defense_core::Distribution;

use crate::combat::duel::wounds::Wounds;
use crate::combat::{Guard, include};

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

/// For each path, the hit points that the character is down by. The chances are of all fights.
pub(super) type Paths = BTreeMap<Path, Distribution>;

#[derive(Default)]
pub(super) struct Branches(BTreeMap<Counts, (Wounds, Paths)>);

impl Branches {
    /// Adds `paths`, on which the monster has those `wounds`. Their chances must sum to 1.
    pub fn add(&mut self, counts: Counts, wounds: &Wounds, paths: Paths) {
        let chance = total(&paths);
        if chance <= 0.0 {
            return;
        }
        let (all_wounds, all_paths) =
            self.0.entry(counts).or_insert_with(|| (Wounds::none(), Paths::new()));
        all_wounds.include(wounds, chance);
        if all_paths.is_empty() {
            *all_paths = paths;
        } else {
            paths.iter().for_each(|(path, down)| include(all_paths, *path, down, 1.0));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_iter(self) -> impl Iterator<Item = (Counts, Wounds, Paths)> {
        self.0.into_iter().map(|(counts, (wounds, paths))| (counts, wounds.normalised(), paths))
    }
}

pub(super) fn total(paths: &Paths) -> f64 {
    paths.values().map(Distribution::total).sum()
}
