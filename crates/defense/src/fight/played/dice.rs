//! Seeds, the throw of one strike, and the error of a mean.

use std::cell::RefCell;
use std::cmp::Reverse;

use defense_core::{Distribution, Exact};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use serde::Serialize;

use crate::figures::rounded;
use crate::strike::{Defender, Guard, Strike, Verdict, Way, for_each_kind};

type Generator = RefCell<Xoshiro256PlusPlus>;

/// The seed of a fight, a unit, an action or a strike. Each is a branch of the one above it, so
/// its rolls do not depend on how many were made before.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Seed(u64);

impl Seed {
    /// The root for the number that the user gave.
    pub fn new(number: u64) -> Self {
        Self(number).branch(0)
    }

    pub fn branch(self, number: u64) -> Self {
        /// Any large odd number spreads neighbouring branches apart.
        const SPREAD: u64 = 0xd1b5_4a32_d192_ed03;
        let mixed = self.0 ^ (number + 1).wrapping_mul(SPREAD);
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed).next_u64())
    }

    pub(super) fn dice(self) -> Generator {
        RefCell::new(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// The exact chances of one strike against one defender, from which a throw is read.
///
/// The verdict and the damage each take one random number, and a higher number never gives a hit
/// in place of a miss, or less damage. So two characters that differ a little get nearly the same
/// fight from the same seed.
#[derive(Debug, Clone)]
pub(super) struct Table {
    /// For each guard that has been met: the ways for the strike to go, the hit first.
    ways: Vec<(Guard, Vec<Way>)>,
    /// The least damage of a hit after AC, and the chance of at most that much, and of each more.
    damage: Option<(i64, Vec<f64>)>,
    /// For a strike at the character: all that a hit takes, and the mean of that.
    harm: Option<(Distribution, f64)>,
}

impl Table {
    pub fn each(defender: &Defender, strikes: &[Strike]) -> Vec<Self> {
        for_each_kind(strikes, |strike| {
            let damage = defender.after_armour(Exact, strike);
            let running = |sum: &mut f64, outcome, of: &Distribution| {
                *sum += of.chance_of(outcome);
                Some(*sum)
            };
            let sums = |it: &Distribution| {
                let outcomes = it.lowest()..it.highest();
                (
                    it.lowest(),
                    outcomes.scan(0.0, |sum, outcome| running(sum, outcome, it)).collect(),
                )
            };
            let harm = match &damage {
                Some(damage) if !defender.is_monster => {
                    Some(defender.all_pieces(Exact, strike, damage.clone()))
                }
                _ => None,
            };
            let harm = harm.map(|harm| {
                let mean = harm.mean();
                (harm, mean)
            });
            Self { ways: Vec::new(), damage: damage.as_ref().map(sums), harm }
        })
    }

    pub fn harm(&self) -> Option<&Distribution> {
        self.harm.as_ref().map(|(harm, _)| harm)
    }

    /// How the strike goes against that guard, and the mean of what it takes from the character.
    pub fn throw(
        &mut self,
        dice: &Generator,
        defender: &Defender,
        strike: &Strike,
        guard: Guard,
    ) -> (Way, f64) {
        let known = self.ways.iter().position(|(met, _)| *met == guard).unwrap_or_else(|| {
            let mut ways: Vec<Way> = defender.ways(strike, guard).collect();
            ways.sort_by_key(|way| Reverse(way.verdict.map(|verdict| verdict as u8)));
            self.ways.push((guard, ways));
            self.ways.len() - 1
        });
        let ways = &self.ways[known].1;
        let mean = match &self.harm {
            Some((_, mean)) if ways[0].verdict == Some(Verdict::Hit) => ways[0].chance * mean,
            _ => 0.0,
        };
        let mut left: f64 = dice.borrow_mut().random();
        for way in ways {
            left -= way.chance;
            if left < 0.0 {
                return (*way, mean);
            }
        }
        (ways[ways.len() - 1], mean)
    }

    /// The damage of a hit after AC, if the strike has any.
    pub fn throw_damage(&self, dice: &Generator) -> Option<i64> {
        let (least, sums) = self.damage.as_ref()?;
        let thrown: f64 = dice.borrow_mut().random();
        Some(least + sums.partition_point(|sum| *sum <= thrown) as i64)
    }
}

/// The mean of a sample.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// How far such a mean typically lies from the true one.
    pub standard_error: f64,
}

/// A running sample.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sample {
    pub size: u64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.size += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn estimate(self) -> Estimate {
        let size = self.size.max(1) as f64;
        let mean = self.sum / size;
        let variance = (self.squares / size - mean * mean).max(0.0);
        let standard_error = (variance / (size - 1.0).max(1.0)).sqrt();
        Estimate { mean: rounded(mean), standard_error: rounded(standard_error) }
    }
}
