//! Dice that are thrown, and their seeds.

use std::cell::RefCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::{Dice, Distribution, Roll};

/// The seed of a fight, a unit, an action or a strike. Each is a branch of the one above it, so
/// its rolls do not depend on how many were made before.
#[derive(Debug, Clone, Copy, Default)]
pub struct Seed(u64);

impl Seed {
    /// The root for the number that the user gave.
    pub fn new(number: u64) -> Self {
        Self(number).branch(0)
    }

    /// The seed of that number below this one.
    #[must_use]
    #[inline]
    pub fn branch(self, number: u64) -> Self {
        /// Any large odd number spreads neighbouring branches apart.
        const SPREAD: u64 = 0xd1b5_4a32_d192_ed03;
        let mixed = self.0 ^ (number + 1).wrapping_mul(SPREAD);
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed).next_u64())
    }

    /// Dice that give the same throws from the same seed, on every machine.
    #[inline]
    pub fn dice(self) -> Seeded {
        Seeded(RefCell::new(Xoshiro256PlusPlus::seed_from_u64(self.0)))
    }
}

/// Dice that give one outcome of each roll.
#[derive(Debug)]
pub struct Seeded(RefCell<Xoshiro256PlusPlus>);

impl Seeded {
    /// A number from 0 to just under 1.
    #[inline]
    pub fn uniform(&self) -> f64 {
        self.0.borrow_mut().random()
    }

    /// Whether something with that chance happens.
    #[inline]
    pub fn passes(&self, chance: f64) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.uniform() < chance)
    }

    /// An even roll with both ends.
    pub fn between(&self, least: i64, most: i64) -> i64 {
        least + self.below(most - least + 1).value
    }

    /// A whole number whose mean is `mean`.
    pub fn about(&self, mean: f64) -> i64 {
        mean.floor() as i64 + i64::from(self.passes(mean - mean.floor()))
    }

    /// One of several outcomes by its place, given the chance of it or of any before it. The
    /// last outcome's sum is 1, and is left out. A higher throw never gives an earlier outcome.
    #[inline]
    pub fn pick(&self, sums: &[f64]) -> usize {
        let thrown = self.uniform();
        sums.partition_point(|sum| *sum <= thrown)
    }
}

/// One outcome, with the generator that threw it.
#[derive(Debug, Clone, Copy)]
pub struct Thrown<'a> {
    /// What the dice show.
    pub value: i64,
    dice: &'a Seeded,
}

impl<'a> Dice for &'a Seeded {
    type Roll = Thrown<'a>;

    fn fixed(self, value: i64) -> Self::Roll {
        Thrown { value, dice: self }
    }

    fn below(self, n: i64) -> Self::Roll {
        self.fixed(if n > 1 { self.0.borrow_mut().random_range(0..n) } else { 0 })
    }

    fn either(
        self,
        chance: f64,
        yes: impl FnOnce() -> Self::Roll,
        no: impl FnOnce() -> Self::Roll,
    ) -> Self::Roll {
        if self.passes(chance) { yes() } else { no() }
    }

    fn draw(self, from: &Distribution) -> Self::Roll {
        let mut left: f64 = if from.chances.len() > 1 { self.uniform() } else { 0.0 };
        let drawn = from.iter().find(|(_, chance)| {
            left -= chance;
            left < 0.0
        });
        self.fixed(drawn.map_or(from.highest(), |(outcome, _)| outcome))
    }
}

impl Roll for Thrown<'_> {
    fn plus_below(self, n: i64) -> Self {
        self.dice.below(n).shift(self.value)
    }

    fn plus(self, other: Self) -> Self {
        self.shift(other.value)
    }

    fn minus(self, other: Self) -> Self {
        self.shift(-other.value)
    }

    fn shift(self, amount: i64) -> Self {
        self.map(|value| value + amount)
    }

    fn at_least(self, floor: i64) -> Self {
        self.map(|value| value.max(floor))
    }

    fn map(self, f: impl Fn(i64) -> i64) -> Self {
        self.dice.fixed(f(self.value))
    }

    fn scaled(self, times: i64, over: i64) -> Self {
        self.dice.rounded(self.value * times, over)
    }

    fn boosted(self, n: i64, over: i64) -> Self {
        self.dice.below(n).map(|roll| self.value * (over + roll) / over)
    }

    fn then(self, next: impl Fn(i64) -> Self) -> Self {
        next(self.value)
    }

    fn reaches(&self, other: &Self) -> f64 {
        f64::from(self.value >= other.value)
    }
}
