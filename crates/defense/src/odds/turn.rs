//! A turn's blows one after another, each meeting the guard that the last has left.

use std::collections::BTreeMap;

use defense_core::{Distribution, Exact};

use super::blow::Blow;
use super::defender::Defender;
use super::verdict::{BLOCKED, DODGED, Guard, HIT};

/// A guard this unlikely, such as one after forty blocks under fatigue, is not followed further.
const NEGLIGIBLE: f64 = 1e-40;

/// How one blow of a turn fares.
#[derive(Debug, Clone, Default)]
pub(super) struct Passage {
    pub blocked: f64,
    pub dodged: f64,
    pub hit: f64,
    steps: Vec<Step>,
}

/// One way for a blow to go, and its chance given the guard that it meets.
#[derive(Debug, Clone, Copy)]
struct Step {
    from: Guard,
    to: Guard,
    hits: bool,
    chance: f64,
}

/// The chances of each blow in a turn.
#[derive(Debug, Clone)]
pub(super) struct Turn {
    opening: Vec<(Guard, f64)>,
    pub passages: Vec<Passage>,
}

impl Turn {
    /// The turn of a defender who has made `blocks` blocks and has some number of `charges`.
    pub fn new(defender: &Defender, blows: &[Blow], blocks: i64, charges: &Distribution) -> Self {
        let open = |(charges, chance)| (Guard { blocks, charges, dazzled: false }, chance);
        let opening: Vec<_> = charges.iter().map(open).collect();
        let mut guards = opening.clone();
        let pass = |blow| {
            let (passage, after) = Passage::new(defender, blow, &guards);
            guards = after;
            passage
        };
        Self { passages: blows.iter().map(pass).collect(), opening }
    }

    /// The turn's damage, given each blow's `harms`, for each number of charges left at its end.
    /// Damage beyond `ceiling` counts as that much.
    pub fn damage_by_charges(
        &self,
        harms: &[Option<Distribution>],
        ceiling: i64,
    ) -> BTreeMap<i64, Distribution> {
        let mut taken = BTreeMap::new();
        for &(guard, chance) in &self.opening {
            include(&mut taken, guard, &Distribution::constant(0), chance);
        }
        for (passage, harm) in self.passages.iter().zip(harms) {
            let before = std::mem::take(&mut taken);
            for step in &passage.steps {
                let Some(damage) = before.get(&step.from) else { continue };
                let hurt = harm.as_ref().filter(|_| step.hits);
                let hurt = hurt.map(|harm| damage.plus(harm).at_most(ceiling));
                include(&mut taken, step.to, hurt.as_ref().unwrap_or(damage), step.chance);
            }
        }
        let mut by_charges = BTreeMap::new();
        for (guard, damage) in &taken {
            include(&mut by_charges, guard.charges, damage, 1.0);
        }
        by_charges
    }
}

impl Passage {
    /// The blow's passage through each of `guards`, and the guards that it leaves.
    fn new(defender: &Defender, blow: &Blow, guards: &[(Guard, f64)]) -> (Self, Vec<(Guard, f64)>) {
        let mut passage = Self::default();
        let mut after: Vec<(Guard, f64)> = Vec::new();
        // The guard that has never blocked is always followed: the most damage lies that way.
        let fewest = guards.iter().map(|(guard, _)| guard.blocks).min();
        let matters =
            |(guard, weight): &&(Guard, f64)| *weight > NEGLIGIBLE || Some(guard.blocks) == fewest;
        for &(from, weight) in guards.iter().filter(matters) {
            let guard = from.facing(blow);
            let verdict = defender.verdict(Exact, blow, guard);
            let [blocked, dodged, hit] = [BLOCKED, DODGED, HIT].map(|way| verdict.chance_of(way));
            passage.blocked += weight * blocked;
            passage.dodged += weight * dodged;
            passage.hit += weight * hit;

            let (worn, blinds) = defender.after_block(blow, guard);
            let ways = [
                (worn, false, blocked * (1.0 - blinds)),
                (Guard { dazzled: true, ..worn }, false, blocked * blinds),
                (guard, false, dodged),
                (guard, true, hit),
            ];
            for (to, hits, chance) in ways.into_iter().filter(|(.., chance)| *chance > 0.0) {
                passage.steps.push(Step { from, to, hits, chance });
                match after.iter_mut().find(|(guard, _)| *guard == to) {
                    Some((_, sum)) => *sum += weight * chance,
                    None => after.push((to, weight * chance)),
                }
            }
        }
        (passage, after)
    }
}

/// Mixes `part` into the distribution kept under `key`.
pub(super) fn include<K: Ord>(
    parts: &mut BTreeMap<K, Distribution>,
    key: K,
    part: &Distribution,
    weight: f64,
) {
    parts.entry(key).or_insert_with(Distribution::empty).include(part, weight);
}
