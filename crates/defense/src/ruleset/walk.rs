//! The way from one rule set to another, a change at a time, through their common ancestor.

use std::sync::Arc;

use super::layer::{Change, Layer};
use super::{Loaded, Ruleset};

/// The change that stands for a release's monsters and spells, which are not in its file.
const BESTIARY_ID: &str = "monsters-and-spells";

impl Ruleset {
    /// Each change on the way to `other`, with the rule set that it leaves.
    pub(crate) fn walk_to(&self, other: &Self) -> Vec<(Change, Self)> {
        let Some((down, up)) = self.route_to(other) else {
            return vec![(unrelated(other), other.clone())];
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
        let Some((down, up)) = self.route_to(other) else { return vec![unrelated(other)] };
        let down = down.into_iter().flat_map(|layer| layer.changes().into_iter().rev().map(undone));
        down.chain(up.into_iter().flat_map(|layer| layer.changes())).collect()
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

fn unrelated(other: &Ruleset) -> Change {
    let summary = "The two rule sets share no ancestor, so their differences have no names.";
    Change::new(other.name(), "unrelated-rule-sets", summary)
}
