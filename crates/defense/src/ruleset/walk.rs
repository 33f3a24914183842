//! The way from one rule set to another, a change at a time, through their common ancestor.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::layer::{Change, Layer};
use super::{Loaded, Ruleset, print};

/// The change that stands for a release's monsters and spells, which are not in its file.
const BESTIARY_ID: &str = "monsters-and-spells";

impl Ruleset {
    /// Each change on the way to `other`, with the rule set that it leaves.
    pub(crate) fn walk_to(&self, other: &Self) -> Vec<(Change, Self)> {
        let Some((down, up)) = self.route_to(other) else {
            return self.detour_to(other, Self::walk_to, |change, rules| (change, rules.clone()));
        };
        let undo = |layer: &Arc<Layer>| {
            let (changes, mut states): (Vec<_>, Vec<_>) = forward(layer).into_iter().unzip();
            states.pop();
            let befores = parent_of(layer).into_iter().chain(states).rev();
            changes.into_iter().rev().map(undone).zip(befores).collect::<Vec<_>>()
        };
        down.into_iter().flat_map(undo).chain(up.into_iter().flat_map(forward)).collect()
    }

    /// The changes of [`Self::walk_to`] that are in files, without applying any.
    pub(crate) fn changes_to(&self, other: &Self) -> Vec<Change> {
        let Some((down, up)) = self.route_to(other) else {
            return self.detour_to(other, Self::changes_to, |change, _| change);
        };
        let down = down.into_iter().flat_map(|layer| layer.changes().into_iter().rev().map(undone));
        down.chain(up.into_iter().flat_map(|layer| layer.changes())).collect()
    }

    /// A rule set written out whole extends nothing, so it is one step from the release it names.
    fn detour_to<T>(
        &self,
        other: &Self,
        between: impl Fn(&Self, &Self) -> Vec<T>,
        step: impl Fn(Change, &Self) -> T,
    ) -> Vec<T> {
        let (near, far) = (self.anchor(), other.anchor());
        let leaving = whole_file(&near, self).map(|change| step(undone(change), &near));
        let arriving = whole_file(&far, other).map(|change| step(change, other));
        leaving.into_iter().chain(between(&near, &far)).chain(arriving).collect()
    }

    /// Itself if it descends from the game's baseline, or else its release.
    fn anchor(&self) -> Self {
        let release: Self = self.release().parse().expect("a rule set's release is built in");
        if self.route_to(&release).is_some() { self.clone() } else { release }
    }

    /// The files to undo and then those to apply, unless the two share no baseline.
    fn route_to<'r>(&'r self, other: &'r Self) -> Option<(Route<'r>, Route<'r>)> {
        let (mut down, mut up) = (stack(&self.0.layer), stack(&other.0.layer));
        let shared = down.iter().zip(&up).take_while(|(a, b)| a.text == b.text).count();
        (shared > 0).then(|| (down.drain(shared..).rev().collect(), up.split_off(shared)))
    }
}

type Route<'r> = Vec<&'r Arc<Layer>>;

fn stack(top: &Arc<Layer>) -> Route<'_> {
    let mut stack: Route =
        std::iter::successors(Some(top), |layer| layer.parent.as_ref()).collect();
    stack.reverse();
    stack
}

/// A file's changes in order. A release's own monsters and spells come last.
fn forward(layer: &Arc<Layer>) -> Vec<(Change, Ruleset)> {
    let earlier = layer.parent.as_ref().map_or(layer.release, |parent| parent.release);
    let step = |(change, data): &(Change, super::Data)| {
        let loaded = Loaded { layer: Arc::clone(layer), data: data.clone(), release: earlier };
        (change.clone(), Ruleset(Arc::new(loaded)))
    };
    // Each file was checked when it was loaded, or by the tests if it is built in.
    let mut steps: Vec<_> = layer.steps().unwrap_or_default().iter().map(step).collect();
    if earlier != layer.release {
        let summary = "Monsters' or spells' own numbers change.";
        let change = Change::new(&layer.name, BESTIARY_ID, summary);
        steps.extend(Ruleset::of(Arc::clone(layer)).ok().map(|whole| (change, whole)));
    }
    steps
}

pub(super) fn parent_of(layer: &Layer) -> Option<Ruleset> {
    Ruleset::of(Arc::clone(layer.parent.as_ref()?)).ok()
}

fn undone(change: Change) -> Change {
    Change { undone: true, ..change }
}

/// All that `rules` has otherwise than `release`, if anything, as one change.
fn whole_file(release: &Ruleset, rules: &Ruleset) -> Option<Change> {
    const MOST_NAMED: usize = 12;
    let (old, new) = (release.to_toml(), rules.to_toml());
    let (old, new) = (print::entries(&old), print::entries(&new));
    let differing: BTreeSet<&String> = old.symmetric_difference(&new).map(|(key, _)| key).collect();
    let mut keys: Vec<String> = differing.iter().take(MOST_NAMED).map(|&key| key.clone()).collect();
    keys.extend(
        (differing.len() > MOST_NAMED).then(|| format!("{} more", differing.len() - MOST_NAMED)),
    );
    let summary = format!("A whole rule set, which differs from {release} in {}.", keys.join(", "));
    (!keys.is_empty()).then(|| Change::new(rules.name(), "whole-rule-set", &summary))
}
