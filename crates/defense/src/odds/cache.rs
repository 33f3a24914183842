//! A threat's damage to many characters that differ little, without repeating work.
//!
//! A strike's mean damage is the chance that it is not blocked, times the chance that it is then
//! not dodged, times its harm. Each of the three reads one part of the fighter, which is its key.

use defense_core::Distribution;
use foldhash::HashMap;

use super::threat::Threat;
use crate::Resolved;
use crate::strike::{Blocking, Chances, Dodging, Fighter, Soaking};

/// [`Threat::mean_damage`] with a memory, for characters of one rule set.
#[derive(Debug)]
pub(crate) struct DamageCache<'t> {
    threat: &'t Threat,
    /// Each has a number for every strike of every opponent.
    unblocked: HashMap<Blocking, Vec<f64>>,
    undodged: HashMap<Dodging, Vec<f64>>,
    harms: HashMap<Soaking, Vec<f64>>,
}

impl<'t> DamageCache<'t> {
    pub fn new(threat: &'t Threat) -> Self {
        Self {
            threat,
            unblocked: HashMap::default(),
            undodged: HashMap::default(),
            harms: HashMap::default(),
        }
    }

    pub fn mean_damage(&mut self, character: &Resolved) -> f64 {
        let (threat, fighter) = (self.threat, Fighter::of(character));
        let opponents = threat.plans.len() as f64;
        let harms = self.harms.entry(fighter.soaking).or_insert_with(|| {
            let harms = threat.plans.iter().flat_map(|plan| fighter.harms(&plan.strikes));
            harms.map(|harm| harm.as_ref().map_or(0.0, Distribution::mean)).collect()
        });
        let chances = || threat.turns(&fighter).flat_map(|turn| turn.chances);

        // Divine Shield's blocks blind the attacker, and so tie EV to SH.
        let mut strikes = threat.plans.iter().flat_map(|plan| &plan.strikes);
        if fighter.blocking.charges.value > 0 || strikes.any(|it| it.ties_block_to_dodge()) {
            return chances().zip(harms).map(|(chances, harm)| chances.hit * *harm).sum::<f64>()
                / opponents;
        }
        if !self.unblocked.contains_key(&fighter.blocking)
            || !self.undodged.contains_key(&fighter.dodging)
        {
            let split = |Chances { dodged, hit, .. }| {
                (dodged + hit, if hit > 0.0 { hit / (dodged + hit) } else { 0.0 })
            };
            let (unblocked, undodged) = chances().map(split).unzip();
            self.unblocked.entry(fighter.blocking).or_insert(unblocked);
            self.undodged.entry(fighter.dodging).or_insert(undodged);
        }
        let hits = self.unblocked[&fighter.blocking].iter().zip(&self.undodged[&fighter.dodging]);
        hits.zip(harms).map(|((a, b), harm)| a * b * *harm).sum::<f64>() / opponents
    }
}
