//! Rolls that are written once, and then either worked out exactly or thrown.

use super::Distribution;

/// Where rolls come from: [`Exact`] gives every outcome with its chance, and
/// [`Seeded`](super::Seeded) gives one outcome.
///
/// ```
/// use defense_core::{Dice, Exact, Roll};
///
/// fn after_armour<D: Dice>(dice: D) -> D::Roll {
///     dice.sum(1, 4).minus(dice.below(2))
/// }
/// assert_eq!(after_armour(Exact).mean(), 2.0);
/// ```
pub trait Dice: Copy {
    /// The result of rolling.
    type Roll: Roll;

    /// Always `value`.
    fn fixed(self, value: i64) -> Self::Roll;

    /// The game's `random2(n)`: even from 0 to `n - 1`, and 0 if `n` is 1 or less.
    fn below(self, n: i64) -> Self::Roll;

    /// `yes` with the given chance, otherwise `no`.
    fn either(
        self,
        chance: f64,
        yes: impl FnOnce() -> Self::Roll,
        no: impl FnOnce() -> Self::Roll,
    ) -> Self::Roll;

    /// A roll whose chances are already known.
    fn draw(self, from: &Distribution) -> Self::Roll;

    /// The game's `random2avg(n, 2)`, in which the second die has one face more.
    fn averaged(self, n: i64) -> Self::Roll {
        self.below(n).plus_below(n + 1).map(|sum| sum / 2)
    }

    /// The game's `div_rand_round(value, over)`: the remainder is the chance of rounding up.
    fn rounded(self, value: i64, over: i64) -> Self::Roll {
        let up = (value % over) as f64 / over as f64;
        self.either(up, || self.fixed(value / over + 1), || self.fixed(value / over))
    }

    /// The game's `roll_dice(count, sides)`, which is 0 if the dice have no sides.
    fn sum(self, count: i64, sides: i64) -> Self::Roll {
        let count = if sides > 0 { count } else { 0 };
        (0..count).fold(self.fixed(count), |sum, _| sum.plus_below(sides))
    }

    /// `(lead + random2(n)) / over`, for a `lead` of 0 or more.
    fn quotient(self, lead: i64, n: i64, over: i64) -> Self::Roll {
        self.below(n).map(|roll| (lead + roll) / over)
    }

    /// The highest of `count` rolls of `random2(n)`.
    fn best_of(self, count: i64, n: i64) -> Self::Roll {
        (0..count).fold(self.fixed(0), |best, _| best.then(|best| self.below(n).at_least(best)))
    }

    /// 1 with the given chance, otherwise 0.
    fn happens(self, chance: f64) -> Self::Roll {
        self.either(chance, || self.fixed(1), || self.fixed(0))
    }
}

/// What can be done with a roll. Any two rolls are independent.
pub trait Roll: Clone {
    /// This roll and `random2(n)`.
    #[must_use]
    fn plus_below(self, n: i64) -> Self;

    /// The sum of the two.
    #[must_use]
    fn plus(self, other: Self) -> Self;

    /// This roll less the other.
    #[must_use]
    fn minus(self, other: Self) -> Self;

    /// This roll raised by `amount`.
    #[must_use]
    fn shift(self, amount: i64) -> Self;

    /// This roll raised to at least `floor`.
    #[must_use]
    fn at_least(self, floor: i64) -> Self;

    /// The outcome passed through `f`.
    #[must_use]
    fn map(self, f: impl Fn(i64) -> i64) -> Self;

    /// The game's `div_rand_round(outcome * times, over)`.
    #[must_use]
    fn scaled(self, times: i64, over: i64) -> Self;

    /// `outcome * (over + random2(n)) / over`, for an outcome of 0 or more.
    #[must_use]
    fn boosted(self, n: i64, over: i64) -> Self;

    /// A further roll that depends on the outcome of this one.
    #[must_use]
    fn then(self, next: impl Fn(i64) -> Self) -> Self;

    /// The chance that this roll is at least as high as the other: 0 or 1 once they are thrown.
    fn reaches(&self, other: &Self) -> f64;

    /// This roll less `random2(n)`.
    #[must_use]
    fn minus_below(self, n: i64) -> Self {
        self.plus_below(n).shift(1 - n.max(1))
    }
}

/// Dice that give a whole [`Distribution`].
#[derive(Debug, Clone, Copy)]
pub struct Exact;

impl Dice for Exact {
    type Roll = Distribution;

    fn fixed(self, value: i64) -> Distribution {
        Distribution::constant(value)
    }

    fn below(self, n: i64) -> Distribution {
        Distribution::below(n)
    }

    fn either(
        self,
        chance: f64,
        yes: impl FnOnce() -> Distribution,
        no: impl FnOnce() -> Distribution,
    ) -> Distribution {
        if chance <= 0.0 {
            return no();
        }
        let mut mixture = yes();
        if chance < 1.0 {
            mixture.chances.iter_mut().for_each(|share| *share *= chance);
            mixture.include(&no(), 1.0 - chance);
        }
        mixture
    }

    fn draw(self, from: &Distribution) -> Distribution {
        from.clone()
    }

    fn rounded(self, value: i64, over: i64) -> Distribution {
        Distribution::rounded(value, over)
    }

    fn quotient(self, lead: i64, n: i64, over: i64) -> Distribution {
        let n = n.max(1);
        let faces = |it: i64| ((it + 1) * over).min(lead + n) - (it * over).max(lead);
        let outcomes = lead / over..=(lead + n - 1) / over;
        Distribution {
            lowest: lead / over,
            chances: outcomes.map(|it| faces(it) as f64 / n as f64).collect(),
        }
    }

    fn best_of(self, count: i64, n: i64) -> Distribution {
        let n = if count > 0 { n.max(1) } else { 1 };
        let all_below = |it: i64| (it as f64 / n as f64).powi(count.max(1) as i32);
        Distribution {
            lowest: 0,
            chances: (0..n).map(|it| all_below(it + 1) - all_below(it)).collect(),
        }
    }
}

impl Roll for Distribution {
    fn plus_below(self, n: i64) -> Self {
        if n <= 1 { self } else { Distribution::plus_below(&self, n) }
    }

    fn plus(self, other: Self) -> Self {
        Distribution::plus(&self, &other)
    }

    fn minus(self, other: Self) -> Self {
        Distribution::plus(&self, &other.negated())
    }

    fn shift(self, amount: i64) -> Self {
        Distribution::shift(self, amount)
    }

    fn at_least(self, floor: i64) -> Self {
        Distribution::at_least(self, floor)
    }

    fn map(self, f: impl Fn(i64) -> i64) -> Self {
        Distribution::map(&self, f)
    }

    fn scaled(self, times: i64, over: i64) -> Self {
        if times == over { self } else { self.scale_randomly(times, over) }
    }

    fn boosted(self, n: i64, over: i64) -> Self {
        let (n, lowest) = (n.max(1), self.lowest);
        let most = self.highest() + self.highest() * (n - 1) / over;
        let mut chances = vec![0.0; (most - lowest + 1) as usize];
        for (outcome, chance) in self.iter() {
            // The faces from `first` to `next` all add `gain`.
            let (mut first, mut gain) = (0, 0);
            while first < n {
                let next = if outcome > 0 {
                    (((gain + 1) * over + outcome - 1) / outcome).min(n)
                } else {
                    n
                };
                chances[(outcome + gain - lowest) as usize] +=
                    chance * (next - first) as f64 / n as f64;
                (first, gain) = (next, gain + 1);
            }
        }
        Self { lowest, chances: chances.into() }
    }

    fn then(self, next: impl Fn(i64) -> Self) -> Self {
        if self.chances.len() == 1 {
            return next(self.lowest);
        }
        let mut mixture = Self::empty();
        for (outcome, chance) in self.iter().filter(|&(_, chance)| chance > 0.0) {
            mixture.include(&next(outcome), chance);
        }
        mixture
    }

    fn reaches(&self, other: &Self) -> f64 {
        Distribution::reaches(self, other)
    }
}
