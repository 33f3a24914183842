//! The way from one rule set to another, a change at a time, through their common ancestor.

use std::sync::Arc;

use super::layer::Layer;
use super::{Change, Data, Loaded, Ruleset};

/// The change that stands for a release's monsters and spells, which are not in its file.
const MONSTERS_ID: &str = "monsters-and-spells";

impl Change {
    pub(crate) fn is_of_monsters_and_spells(&self) -> bool {
        !self.is_what_if && self.id == MONSTERS_ID
    }
}

impl Ruleset {
    /// Each change on the way to `other`, with the rule set that it leaves. A change has its keys
    /// if it is a what-if's, or with `all_keys`.
    pub(crate) fn walk_to(&self, other: &Self, all_keys: bool) -> Vec<(Change, Self)> {
        let mut steps = self.steps_to(other);
        let mut before = self.clone();
        for (change, after) in &mut steps {
            if all_keys || change.is_what_if {
                change.keys = after.keys_changed_since(&before);
            }
            before = after.clone();
        }
        steps
    }

    /// The changes of [`Self::walk_to`] that are in files.
    pub(crate) fn changes_to(&self, other: &Self, all_keys: bool) -> Vec<Change> {
        let in_files = self.described_steps(other, all_keys).into_iter().map(|(change, _)| change);
        in_files.filter(|change| !change.is_of_monsters_and_spells()).collect()
    }

    /// Each change of [`Self::walk_to`] with its topics and algebra, and the rule sets before and after it.
    pub(crate) fn described_steps(&self, other: &Self, all_keys: bool) -> Vec<(Change, [Self; 2])> {
        let mut before = self.clone();
        let describe = |(mut change, after): (Change, Self)| {
            change.describe(&before, &after);
            (change, [std::mem::replace(&mut before, after.clone()), after])
        };
        self.walk_to(other, all_keys).into_iter().map(describe).collect()
    }

    fn steps_to(&self, other: &Self) -> Vec<(Change, Self)> {
        let Some((down, up)) = self.route_to(other) else {
            // A rule set written out whole extends nothing, so it is one step from its release.
            let (near, far) = (self.anchor(), other.anchor());
            let leaving = whole_file(&near, self).map(|change| (undone(change), near.clone()));
            let arriving = whole_file(&far, other).map(|change| (change, other.clone()));
            return leaving.into_iter().chain(near.steps_to(&far)).chain(arriving).collect();
        };
        let undo = |layer: &Arc<Layer>| {
            let (changes, mut states): (Vec<_>, Vec<_>) = forward(layer).into_iter().unzip();
            states.pop();
            let befores = parent_of(layer).into_iter().chain(states).rev();
            changes.into_iter().rev().map(undone).zip(befores).collect::<Vec<_>>()
        };
        down.into_iter().flat_map(undo).chain(up.into_iter().flat_map(forward)).collect()
    }

    /// Itself if it descends from the game's baseline, or else its release.
    fn anchor(&self) -> Self {
        let release: Self = self.release().parse().expect("a rule set's release is built in");
        if self.route_to(&release).is_some() { self.clone() } else { release }
    }

    /// The files to undo and then those to apply, unless the two share no baseline.
    fn route_to<'r>(&'r self, other: &'r Self) -> Option<(Route<'r>, Route<'r>)> {
        let (mut down, mut up) = (Layer::stack(&self.0.layer), Layer::stack(&other.0.layer));
        let shared = down.iter().zip(&up).take_while(|(a, b)| a.text() == b.text()).count();
        (shared > 0).then(|| (down.drain(shared..).rev().collect(), up.split_off(shared)))
    }
}

type Route<'r> = Vec<&'r Arc<Layer>>;

/// A file's changes in order. A release's own monsters and spells come last.
fn forward(layer: &Arc<Layer>) -> Vec<(Change, Ruleset)> {
    let earlier = layer.parent.as_ref().map_or(layer.release, |parent| parent.release);
    let step = |(change, data): &(Change, Data)| {
        (change.clone(), Ruleset(Arc::new(Loaded::new(Arc::clone(layer), data.clone(), earlier))))
    };
    // Each file was checked when it was loaded, or by the tests if it is built in.
    let mut steps: Vec<_> = layer.steps().unwrap_or_default().iter().map(step).collect();
    if earlier != layer.release {
        let summary = "Monsters' or spells' own numbers change.";
        let change = Change {
            before: Some("monsters and spells had other numbers".to_owned()),
            topics: ["monsters", "spells"].map(str::to_owned).into(),
            ..Change::new(&layer.name, MONSTERS_ID, summary)
        };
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

/// Every difference between `rules` and `release` as one change, if they differ at all.
fn whole_file(release: &Ruleset, rules: &Ruleset) -> Option<Change> {
    const MOST_NAMED: usize = 12;
    let differing = rules.differences_from(release);
    let mut keys: Vec<String> = differing.iter().take(MOST_NAMED).map(|it| it.key()).collect();
    if differing.len() > MOST_NAMED {
        keys.push(format!("{} more", differing.len() - MOST_NAMED));
    }
    let summary = format!("A whole rule set, which differs from {release} in {}.", keys.join(", "));
    let change = Change {
        is_what_if: true,
        major: true,
        ..Change::new(rules.name(), "whole-rule-set", &summary)
    };
    (!keys.is_empty()).then_some(change)
}
