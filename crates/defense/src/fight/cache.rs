//! The opponents' damage to many characters that differ little, without repeating work.
//!
//! A strike's mean damage is the chance that it is not blocked, times the chance that it is then
//! not dodged, times its harm. Each of the three reads one part of the defender, which is its key.

use defense_core::Distribution;
use foldhash::HashMap;

use super::Opponents;
use crate::Resolved;
use crate::strike::{Blocking, Chances, Defender, Dodging, Soaking};

/// [`Opponents::mean_damage`] with a memory, for characters of one rule set.
#[derive(Debug)]
pub(crate) struct DamageCache<'t> {
    opponents: &'t Opponents,
    /// Each has a number for every strike of every opponent.
    unblocked: HashMap<Blocking, Vec<f64>>,
    undodged: HashMap<Dodging, Vec<f64>>,
    harms: HashMap<Soaking, Vec<f64>>,
}

impl<'t> DamageCache<'t> {
    pub fn new(opponents: &'t Opponents) -> Self {
        Self {
            opponents,
            unblocked: HashMap::default(),
            undodged: HashMap::default(),
            harms: HashMap::default(),
        }
    }

    pub fn mean_damage(&mut self, character: &Resolved) -> f64 {
        let (opponents, defender) = (self.opponents, Defender::of(character));
        let count = opponents.rounds.len() as f64;
        let harms = self.harms.entry(defender.soaking).or_insert_with(|| {
            let harms =
                opponents.rounds.iter().flat_map(|encounter| defender.harms(&encounter.strikes));
            harms.map(|harm| harm.as_ref().map_or(0.0, Distribution::mean)).collect()
        });
        let chances = || opponents.turns(&defender).flat_map(|turn| turn.chances);

        // Divine Shield's blocks blind the attacker, and so tie EV to SH.
        let mut strikes = opponents.rounds.iter().flat_map(|encounter| &encounter.strikes);
        if defender.blocking.charges.value > 0 || strikes.any(|it| it.ties_block_to_dodge()) {
            return chances().zip(harms).map(|(chances, harm)| chances.hit * *harm).sum::<f64>()
                / count;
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
        hits.zip(harms).map(|((a, b), harm)| a * b * *harm).sum::<f64>() / count
    }
}
