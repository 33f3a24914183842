//! A threat's damage to many characters that differ little, without repeating work.
//!
//! A blow's mean damage is the chance that it is not blocked, which depends on SH, times the
//! chance that it is then not dodged, which depends on EV, times its harm, which depends on AC.
//! So each of the three is worked out once for each value of its own figure.

use defense_core::{Distribution, Flags};
use foldhash::HashMap;

use super::blow::Means;
use super::defender::Defender;
use super::threat::Threat;
use super::turn::Turn;
use crate::Resolved;

/// A roll of one or two neighbouring outcomes is known by its mean.
type Key = u64;

fn key(roll: &Distribution) -> Key {
    roll.mean().to_bits()
}

/// All else that an attack asks of a defender. What is remembered holds while this stays the same.
type Setting = (Flags, [i64; 4]);

/// [`Threat::mean_damage`] with a memory, for characters of one rule set.
#[derive(Debug)]
pub(crate) struct Meter<'t> {
    threat: &'t Threat,
    /// A missile that flies as a beam rolls once against both shield and EV.
    is_separable: bool,
    setting: Setting,
    /// Each has a number for every blow of every opponent.
    unblocked: HashMap<Key, Vec<f64>>,
    undodged: HashMap<Key, Vec<f64>>,
    harms: HashMap<[Key; 2], Vec<f64>>,
}

impl<'t> Meter<'t> {
    pub fn new(threat: &'t Threat) -> Self {
        let mut blows = threat.plans.iter().flat_map(|plan| &plan.blows);
        let is_separable = !blows.any(|blow| matches!(blow.means, Means::Missile { .. }));
        let (setting, unblocked, undodged, harms) = Default::default();
        Self { threat, is_separable, setting, unblocked, undodged, harms }
    }

    pub fn mean_damage(&mut self, character: &Resolved) -> f64 {
        let defender = Defender::of(character);
        let Defender { flags, xl, weapon_ev, offhand_limit, translucency, .. } = defender;
        let setting = (flags, [xl, weapon_ev, offhand_limit, translucency]);
        if setting != self.setting {
            *self = Self { setting, ..Self::new(self.threat) };
        }
        let threat = self.threat;
        let opponents = threat.plans.len() as f64;
        let harms = self.harms.entry([key(&defender.ac), key(&defender.gdr)]);
        let harms = harms.or_insert_with(|| threat.harms(&defender));

        // Divine Shield's blocks blind the attacker, and so tie EV to SH.
        if !self.is_separable || defender.charges.highest() > 0 {
            let blows = threat.passages(&defender).into_iter().flatten().zip(harms);
            return blows.map(|([.., hit], harm)| hit * *harm).sum::<f64>() / opponents;
        }
        let (class, ev) = (key(&defender.shield_class), key(&defender.ev));
        if !self.unblocked.contains_key(&class) || !self.undodged.contains_key(&ev) {
            let split = |[_, dodged, hit]: [f64; 3]| {
                (dodged + hit, if hit > 0.0 { hit / (dodged + hit) } else { 0.0 })
            };
            let blows = threat.passages(&defender).into_iter().flatten();
            let (unblocked, undodged) = blows.map(split).unzip();
            self.unblocked.entry(class).or_insert(unblocked);
            self.undodged.entry(ev).or_insert(undodged);
        }
        let hits = self.unblocked[&class].iter().zip(&self.undodged[&ev]).map(|(a, b)| a * b);
        hits.zip(harms).map(|(hit, harm)| hit * *harm).sum::<f64>() / opponents
    }
}

impl Threat {
    /// The shares of blows that are blocked, are dodged and hit, averaged over the opponents.
    pub(crate) fn shares(&self, character: &Resolved) -> [f64; 3] {
        let passages = self.passages(&Defender::of(character));
        [0, 1, 2].map(|way| {
            let share = |blows: &Vec<[f64; 3]>| {
                blows.iter().map(|blow| blow[way]).sum::<f64>() / blows.len() as f64
            };
            passages.iter().map(share).sum::<f64>() / passages.len() as f64
        })
    }

    /// For each opponent's each blow, the chances that it is blocked, is dodged and hits.
    fn passages(&self, defender: &Defender) -> Vec<Vec<[f64; 3]>> {
        let turns = self.plans.iter().map(|plan| {
            let turn = Turn::new(defender, &plan.blows, plan.past_blocks, &defender.charges);
            turn.passages.iter().map(|blow| [blow.blocked, blow.dodged, blow.hit]).collect()
        });
        turns.collect()
    }

    /// The mean damage of each blow, if it hits.
    fn harms(&self, defender: &Defender) -> Vec<f64> {
        let harms = self.plans.iter().flat_map(|plan| defender.harms(&plan.blows));
        harms.map(|harm| harm.map_or(0.0, |harm| harm.mean())).collect()
    }
}
