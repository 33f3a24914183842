//! The opponents' damage to many characters that differ little, without repeating work.
//!
//! A strike's mean damage is the chance that it is not blocked, times the chance that it is then
//! not dodged, times its harm. Each of the three reads one part of the defender, which is its key.

use defense_core::Distribution;
use foldhash::HashMap;

use super::Opponents;
use super::opponents::Met;
use crate::Resolved;
use crate::strike::{Blocking, Chances, Defender, Dodging, Soaking};

/// So many of a place's monsters will do for a search.
const MOST_OF_A_PLACE: usize = 8;

/// A multiple of [`Opponents::mean_damage`] with a memory, for characters of one rule set.
#[derive(Debug)]
pub(crate) struct DamageCache<'t> {
    opponents: &'t [Met],
    /// Each has a number for every strike of every opponent.
    unblocked: HashMap<Blocking, Vec<f64>>,
    undodged: HashMap<Dodging, Vec<f64>>,
    harms: HashMap<Soaking, Vec<f64>>,
}

impl<'t> DamageCache<'t> {
    pub fn new(opponents: &'t Opponents) -> Self {
        let most = if opponents.place.is_some() { MOST_OF_A_PLACE } else { usize::MAX };
        Self {
            opponents: &opponents.all[..most.min(opponents.all.len())],
            unblocked: HashMap::default(),
            undodged: HashMap::default(),
            harms: HashMap::default(),
        }
    }

    pub fn mean_damage(&mut self, character: &Resolved) -> f64 {
        let (opponents, defender) = (self.opponents, Defender::of(character));
        let harms = self.harms.entry(defender.soaking).or_insert_with(|| {
            let weighed = |Met { round, weight, .. }: &Met| {
                let (harms, weight) = (defender.harms(&round.strikes).into_iter(), *weight);
                harms.map(move |harm| weight * harm.as_ref().map_or(0.0, Distribution::mean))
            };
            opponents.iter().flat_map(weighed).collect()
        });
        let chances = || opponents.iter().flat_map(|it| it.round.turn(&defender).chances);

        // Divine Shield's blocks blind the attacker, and so tie EV to SH.
        let mut strikes = opponents.iter().flat_map(|it| &it.round.strikes);
        if defender.blocking.charges.value > 0 || strikes.any(|it| it.ties_block_to_dodge()) {
            return chances().zip(harms).map(|(chances, harm)| chances.hit * *harm).sum();
        }
        if !self.unblocked.contains_key(&defender.blocking)
            || !self.undodged.contains_key(&defender.dodging)
        {
            let split = |Chances { dodged, hit, .. }| {
                (dodged + hit, if hit > 0.0 { hit / (dodged + hit) } else { 0.0 })
            };
            let (unblocked, undodged) = chances().map(split).unzip();
            self.unblocked.entry(defender.blocking).or_insert(unblocked);
            self.undodged.entry(defender.dodging).or_insert(undodged);
        }
        let hits = self.unblocked[&defender.blocking].iter().zip(&self.undodged[&defender.dodging]);
        hits.zip(harms).map(|((a, b), harm)| a * b * *harm).sum()
    }
}
