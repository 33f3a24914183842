//! All that one of the character's attacks can do to a monster, exactly.

use std::collections::BTreeMap;
use std::rc::Rc;

use defense_core::{Distribution, Exact};

use super::Bout;
use crate::strike::own::Orders;
use crate::strike::{Guard, Strike, Verdict, include};

/// The damage, in a part for each guard that it leaves and each amount of energy that it takes.
pub(super) type Outcomes = BTreeMap<(Guard, i64), Distribution>;

/// An attack, with its outcomes from each guard that it has met.
pub(super) struct OwnAttack<'b> {
    bout: &'b Bout<'b>,
    orders: &'b Orders,
    /// For each strike of each order, its damage if it hits, by the energy that it takes.
    harms: Vec<Vec<BTreeMap<i64, Distribution>>>,
    known: BTreeMap<Guard, Rc<Outcomes>>,
}

impl<'b> OwnAttack<'b> {
    pub fn new(bout: &'b Bout<'b>, orders: &'b Orders) -> Self {
        let by_stun = |(strike, harm): (&Strike, Option<Distribution>)| {
            let harm = harm.unwrap_or(Distribution::constant(0));
            let stun_dice = strike.own().map_or(0, |blow| blow.stun_dice);
            if stun_dice == 0 {
                return BTreeMap::from([(0, harm)]);
            }
            let mut parts = BTreeMap::new();
            for (dealt, chance) in harm.iter() {
                for (stun, share) in bout.stun(Exact, stun_dice, dealt).iter() {
                    include(&mut parts, stun, &Distribution::constant(dealt), chance * share);
                }
            }
            parts
        };
        let target = &bout.foe.quarry.fighter;
        let harms =
            orders.iter().map(|order| order.iter().zip(target.harms(order)).map(by_stun).collect());
        Self { bout, orders, harms: harms.collect(), known: BTreeMap::new() }
    }

    pub fn can_hurt(&self) -> bool {
        self.harms.iter().flatten().flat_map(BTreeMap::values).any(|harm| harm.mean() > 0.0)
    }

    pub fn outcomes(&mut self, guard: Guard) -> Rc<Outcomes> {
        if let Some(known) = self.known.get(&guard) {
            return known.clone();
        }
        let mut all = Outcomes::new();
        for (order, harms) in self.orders.iter().zip(&self.harms) {
            let mut dealt = Outcomes::from([((guard, 0), Distribution::constant(0))]);
            for (strike, harm) in order.iter().zip(harms) {
                dealt = self.after(&dealt, strike, harm);
            }
            for (key, part) in &dealt {
                include(&mut all, *key, part, 1.0 / self.orders.len() as f64);
            }
        }
        self.known.entry(guard).or_insert(Rc::new(all)).clone()
    }

    fn after(
        &self,
        before: &Outcomes,
        strike: &Strike,
        harm: &BTreeMap<i64, Distribution>,
    ) -> Outcomes {
        let mut after = Outcomes::new();
        for (&(guard, stunned), dealt) in before {
            for way in self.bout.foe.quarry.fighter.ways(strike, guard) {
                if way.verdict == Some(Verdict::Hit) {
                    for (stun, harm) in harm {
                        include(
                            &mut after,
                            (way.to, stunned + stun),
                            &dealt.plus(harm),
                            way.chance,
                        );
                    }
                } else {
                    include(&mut after, (way.to, stunned), dealt, way.chance);
                }
            }
        }
        after
    }
}
