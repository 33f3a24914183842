//! A turn's strikes one after another, each meeting the guard that the last has left.

use std::collections::BTreeMap;

use defense_core::{Distribution, Exact};

use super::defender::{Defender, Rounded};
use super::means::Strike;
use super::verdict::{Guard, Verdict};

/// A guard this unlikely, such as one after forty blocks under fatigue, is not followed further.
const NEGLIGIBLE: f64 = 1e-40;

/// The chance of each verdict. They sum to the chance that the strike is made.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Chances {
    pub blocked: f64,
    pub dodged: f64,
    pub hit: f64,
}

/// One way for a strike to go, and its chance given the guard that it meets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Way {
    pub from: Guard,
    pub to: Guard,
    /// `None` if the strike is not made.
    pub verdict: Option<Verdict>,
    pub chance: f64,
}

/// The chances of each strike in a turn.
#[derive(Debug, Clone)]
pub(crate) struct Turn {
    opening: Vec<(Guard, f64)>,
    pub chances: Vec<Chances>,
    ways: Vec<Vec<Way>>,
}

impl Way {
    /// The strike's `harm`, if this is the way in which it hits.
    fn harm<'h>(&self, harm: &'h Option<Distribution>) -> Option<&'h Distribution> {
        if self.verdict == Some(Verdict::Hit) { harm.as_ref() } else { None }
    }
}

impl Chances {
    /// The mean over several strikes.
    pub fn mean(all: &[Self]) -> Self {
        let share = |way: fn(&Self) -> f64| {
            (all.iter().map(way).sum::<f64>() / all.len().max(1) as f64).min(1.0)
        };
        Self {
            blocked: share(|it| it.blocked),
            dodged: share(|it| it.dodged),
            hit: share(|it| it.hit),
        }
    }
}

impl Defender {
    /// Each way in which the strike can go, when it finds the guard `from`.
    pub fn ways(&self, strike: &Strike, from: Guard) -> impl Iterator<Item = Way> + use<> {
        let guard = from.facing(strike);
        let verdict = self.verdict(Exact, strike, guard);
        let [blocked, dodged, hit] =
            Verdict::ALL.map(|way| strike.chance * verdict.chance_of(way as i64));
        let (worn, blinds) = self.after_block(strike, guard);
        let lit = guard.lit || strike.own().is_some_and(|blow| blow.lights);
        let ways = [
            (worn, Some(Verdict::Blocked), blocked * (1.0 - blinds)),
            (Guard { dazzled: true, ..worn }, Some(Verdict::Blocked), blocked * blinds),
            (guard, Some(Verdict::Dodged), dodged),
            (Guard { lit, ..guard }, Some(Verdict::Hit), hit),
            (guard, None, 1.0 - strike.chance),
        ];
        ways.into_iter().filter(|way| way.2 > 0.0).map(move |(to, verdict, chance)| Way {
            from,
            to,
            verdict,
            chance,
        })
    }
}

impl Turn {
    /// The turn of a defender who has made `blocks` blocks and has some number of `charges`.
    pub fn new<'s>(
        defender: &Defender,
        strikes: impl IntoIterator<Item = &'s Strike>,
        blocks: i64,
        charges: Rounded,
    ) -> Self {
        let open = |(charges, chance)| (Guard { blocks, charges, ..Guard::default() }, chance);
        let mut turn = Self {
            opening: charges.roll(Exact).iter().map(open).collect(),
            chances: Vec::new(),
            ways: Vec::new(),
        };
        let mut guards = turn.opening.clone();
        // Each kind of strike, with the ways that are known for it.
        let mut known: Vec<(&Strike, Vec<Way>)> = Vec::new();
        for strike in strikes {
            let is_like = |(it, _): &(&Strike, _)| {
                (it.is_first, it.chance, it.manner, &it.means)
                    == (strike.is_first, strike.chance, strike.manner, &strike.means)
            };
            let kind = known.iter().position(is_like).unwrap_or_else(|| {
                known.push((strike, Vec::new()));
                known.len() - 1
            });
            // The guard that has never blocked is always followed: the most damage lies that way.
            let fewest = guards.iter().map(|(guard, _)| guard.blocks).min();
            guards.retain(|(guard, weight)| *weight > NEGLIGIBLE || Some(guard.blocks) == fewest);
            let ways = &mut known[kind].1;
            for &(from, _) in &guards {
                if ways.iter().all(|way| way.from != from) {
                    ways.extend(defender.ways(strike, from));
                }
            }
            guards = turn.pass(&guards, ways);
        }
        turn
    }

    /// Adds a strike that meets `guards`, and gives the guards that it leaves.
    fn pass(&mut self, guards: &[(Guard, f64)], known: &[Way]) -> Vec<(Guard, f64)> {
        let (mut chances, mut ways) = (Chances::default(), Vec::new());
        let mut after: Vec<(Guard, f64)> = Vec::new();
        for &(from, weight) in guards {
            for way in known.iter().filter(|way| way.from == from) {
                let chance = weight * way.chance;
                match way.verdict {
                    Some(Verdict::Blocked) => chances.blocked += chance,
                    Some(Verdict::Dodged) => chances.dodged += chance,
                    Some(Verdict::Hit) => chances.hit += chance,
                    None => {}
                }
                match after.iter_mut().find(|(guard, _)| *guard == way.to) {
                    Some((_, sum)) => *sum += chance,
                    None => after.push((way.to, chance)),
                }
                ways.push(*way);
            }
        }
        // Sums of chances can pass 1 by a rounding error.
        self.chances.push(Chances::mean(&[chances]));
        self.ways.push(ways);
        after
    }

    /// The mean of an amount that each strike brings if it hits.
    pub fn mean(&self, amounts: impl IntoIterator<Item = f64>) -> f64 {
        self.chances.iter().zip(amounts).map(|(chances, amount)| chances.hit * amount).sum::<f64>()
            + 0.0
    }

    /// The turn's mean damage, given each strike's `harms`.
    pub fn mean_damage(&self, harms: &[Option<Distribution>]) -> f64 {
        self.mean(harms.iter().map(|harm| harm.as_ref().map_or(0.0, Distribution::mean)))
    }

    /// The most damage that the turn can bring.
    pub fn most_damage(&self, harms: &[Option<Distribution>]) -> i64 {
        let mut most: Vec<(Guard, i64)> =
            self.opening.iter().map(|(guard, _)| (*guard, 0)).collect();
        for (ways, harm) in self.ways.iter().zip(harms) {
            let before = std::mem::take(&mut most);
            for way in ways {
                let Some((_, so_far)) = before.iter().find(|(guard, _)| *guard == way.from) else {
                    continue;
                };
                let added = way.harm(harm).map_or(0, Distribution::highest);
                match most.iter_mut().find(|(guard, _)| *guard == way.to) {
                    Some((_, known)) => *known = (*known).max(so_far + added),
                    None => most.push((way.to, so_far + added)),
                }
            }
        }
        most.into_iter().map(|(_, damage)| damage).max().unwrap_or(0)
    }

    /// The turn's damage, given each strike's `harms`, for each number of charges left at its end.
    /// Damage beyond `ceiling` counts as that much.
    pub fn damage_by_charges<'h>(
        &self,
        harms: impl IntoIterator<Item = &'h Option<Distribution>>,
        ceiling: i64,
    ) -> BTreeMap<i64, Distribution> {
        let mut taken = BTreeMap::new();
        for &(guard, chance) in &self.opening {
            include(&mut taken, guard, &Distribution::constant(0), chance);
        }
        for (ways, harm) in self.ways.iter().zip(harms) {
            let before = std::mem::take(&mut taken);
            for way in ways {
                let Some(damage) = before.get(&way.from) else { continue };
                let hurt = way.harm(harm).map(|harm| damage.plus(harm).at_most(ceiling));
                include(&mut taken, way.to, hurt.as_ref().unwrap_or(damage), way.chance);
            }
        }
        let mut by_charges = BTreeMap::new();
        for (guard, damage) in &taken {
            include(&mut by_charges, guard.charges, damage, 1.0);
        }
        by_charges
    }
}

/// Mixes `part` into the distribution kept under `key`.
pub(crate) fn include<K: Ord>(
    parts: &mut BTreeMap<K, Distribution>,
    key: K,
    part: &Distribution,
    weight: f64,
) {
    parts.entry(key).or_insert_with(Distribution::empty).include(part, weight);
}
