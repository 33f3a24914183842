//! Exact dice: integer outcomes with their probabilities.

mod dice;
mod thrown;

use smallvec::{SmallVec, smallvec};

pub use dice::{Dice, Exact, Roll};
pub use thrown::{Seed, Seeded, Thrown};

/// The rolls of a delay have few outcomes, which this keeps off the heap.
type Chances = SmallVec<[f64; 6]>;

/// The probabilities of a run of integer outcomes.
///
/// They sum to 1, except in a part of a whole that is built with [`Self::include`].
#[derive(Debug, Clone, PartialEq)]
pub struct Distribution {
    lowest: i64,
    chances: Chances,
}

impl Distribution {
    /// Always `value`.
    pub fn constant(value: i64) -> Self {
        Self { lowest: value, chances: smallvec![1.0] }
    }

    /// No outcome yet: the start of a mixture.
    pub fn empty() -> Self {
        Self { lowest: 0, chances: SmallVec::new() }
    }

    /// The game's `random2(n)`: even from 0 to `n - 1`, and 0 if `n` is 1 or less.
    pub fn below(n: i64) -> Self {
        let faces = n.max(1) as usize;
        Self { lowest: 0, chances: smallvec![1.0 / faces as f64; faces] }
    }

    /// One die: even from 1 to `sides`, and 0 if it has no sides.
    pub fn die(sides: i64) -> Self {
        Self::below(sides).shift(i64::from(sides > 0))
    }

    /// Collects outcomes and their chances, which may repeat and come in any order.
    pub fn from_chances(outcomes: impl Iterator<Item = (i64, f64)> + Clone) -> Self {
        let possible = outcomes.filter(|&(_, chance)| chance > 0.0);
        let bounds = |(low, high): (i64, i64), (x, _)| (low.min(x), high.max(x));
        let (lowest, highest) = possible.clone().fold((i64::MAX, i64::MIN), bounds);
        if lowest > highest {
            return Self::constant(0);
        }
        let mut chances: Chances = smallvec![0.0; (highest - lowest + 1) as usize];
        possible.for_each(|(outcome, chance)| chances[(outcome - lowest) as usize] += chance);
        Self { lowest, chances }
    }

    /// Each outcome from the lowest to the highest, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    /// The expected outcome.
    pub fn mean(&self) -> f64 {
        self.iter().map(|(outcome, chance)| outcome as f64 * chance).sum()
    }

    /// The chance of exactly `outcome`.
    pub fn chance_of(&self, outcome: i64) -> f64 {
        let index = usize::try_from(outcome - self.lowest).ok();
        index.and_then(|index| self.chances.get(index)).copied().unwrap_or(0.0)
    }

    /// The highest outcome.
    pub fn highest(&self) -> i64 {
        self.lowest + self.chances.len() as i64 - 1
    }

    /// The lowest outcome.
    pub fn lowest(&self) -> i64 {
        self.lowest
    }

    /// The sum of the chances, which is under 1 for a part of a whole.
    pub fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    /// Takes out the part whose outcomes are `first` or more.
    #[must_use]
    pub fn split_off(&mut self, first: i64) -> Self {
        let kept = (first - self.lowest).clamp(0, self.chances.len() as i64);
        let chances = Chances::from_slice(&self.chances[kept as usize..]);
        self.chances.truncate(kept as usize);
        Self { lowest: self.lowest + kept, chances }
    }

    /// Mixes in the outcomes of `part`, which comes about with chance `weight`.
    pub fn include(&mut self, part: &Self, weight: f64) {
        if weight <= 0.0 || part.chances.is_empty() {
            return;
        }
        if self.chances.is_empty() {
            self.lowest = part.lowest;
        } else if part.lowest < self.lowest {
            let room = std::iter::repeat_n(0.0, (self.lowest - part.lowest) as usize);
            self.chances.insert_many(0, room);
            self.lowest = part.lowest;
        }
        let offset = (part.lowest - self.lowest) as usize;
        self.chances.resize(self.chances.len().max(offset + part.chances.len()), 0.0);
        for (sum, chance) in self.chances[offset..].iter_mut().zip(&part.chances) {
            *sum += weight * chance;
        }
    }

    /// Every outcome raised by `amount`.
    #[must_use]
    pub fn shift(self, amount: i64) -> Self {
        Self { lowest: self.lowest + amount, ..self }
    }

    /// Every outcome passed through `f`.
    #[must_use]
    pub fn map(&self, f: impl Fn(i64) -> i64) -> Self {
        Self::from_chances(self.iter().map(|(outcome, chance)| (f(outcome), chance)))
    }

    /// Every outcome raised to at least `floor`.
    #[must_use]
    pub fn at_least(mut self, floor: i64) -> Self {
        if self.lowest < floor && !self.chances.is_empty() {
            let raised = (floor.min(self.highest()) - self.lowest) as usize;
            let chance: f64 = self.chances.drain(..raised).sum();
            self.chances[0] += chance;
            self.lowest = floor;
        }
        self
    }

    /// Every outcome lowered to at most `ceiling`.
    #[must_use]
    pub fn at_most(self, ceiling: i64) -> Self {
        if self.highest() <= ceiling { self } else { self.negated().at_least(-ceiling).negated() }
    }

    /// Every outcome with its sign turned.
    #[must_use]
    pub fn negated(mut self) -> Self {
        self.lowest = -self.highest();
        self.chances.reverse();
        self
    }

    /// `f` of this roll and an independent one.
    #[must_use]
    pub fn combine(&self, other: &Self, f: impl Fn(i64, i64) -> i64) -> Self {
        let f = &f;
        let pairs = move |(a, p): (i64, f64)| other.iter().map(move |(b, q)| (f(a, b), p * q));
        Self::from_chances(self.iter().flat_map(pairs))
    }

    /// The sum of this roll and an independent one.
    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        let (mut short, mut long) = (&self.chances, &other.chances);
        if short.len() > long.len() {
            std::mem::swap(&mut short, &mut long);
        }
        if short.is_empty() {
            return Self::empty();
        }
        let mut chances: Chances = smallvec![0.0; short.len() + long.len() - 1];
        for (offset, p) in short.iter().enumerate() {
            chances[offset..].iter_mut().zip(long).for_each(|(sum, q)| *sum += p * q);
        }
        Self { lowest: self.lowest + other.lowest, chances }
    }

    /// The sum of this roll and `random2(n)`, in time linear in the number of outcomes.
    #[must_use]
    pub fn plus_below(&self, n: i64) -> Self {
        let faces = n.max(1) as usize;
        let mut chances: Chances = smallvec![0.0; self.chances.len() + faces - 1];
        // Each half is summed from its own end. In one pass, rounding would drown the far tail.
        let middle = chances.len() / 2;
        let (low, high) = chances.split_at_mut(middle);
        slide(self.chances.iter(), faces, low.iter_mut());
        slide(self.chances.iter().rev(), faces, high.iter_mut().rev());
        Self { lowest: self.lowest, chances }
    }

    /// The chance that this roll is at least as high as an independent one.
    pub fn reaches(&self, other: &Self) -> f64 {
        if self.lowest >= other.highest() {
            return 1.0;
        }
        let (lower, rest) = other
            .chances
            .split_at((self.lowest - other.lowest).clamp(0, other.chances.len() as i64) as usize);
        let (mut reached, mut rest) = (lower.iter().sum::<f64>(), rest.iter());
        let in_range = self.iter().skip((other.lowest - self.lowest).max(0) as usize);
        let wins = in_range.map(|(_, chance)| {
            reached += rest.next().unwrap_or(&0.0);
            chance * reached
        });
        wins.sum::<f64>().min(1.0)
    }

    /// The game's `div_rand_round(outcome * times, over)`: the remainder is the chance of rounding
    /// up. A negative outcome is truncated.
    #[must_use]
    pub fn scale_randomly(&self, times: i64, over: i64) -> Self {
        if times == over {
            return self.clone();
        }
        Self::from_chances(self.iter().flat_map(|(outcome, chance)| {
            let scaled = outcome * times;
            let up = (scaled % over).max(0) as f64 / over as f64;
            [(scaled / over, chance * (1.0 - up)), (scaled / over + 1, chance * up)]
        }))
    }

    /// The game's `div_rand_round(value, over)`.
    pub fn rounded(value: i64, over: i64) -> Self {
        let up = (value % over).max(0) as f64 / over as f64;
        let chances = if up > 0.0 { smallvec![1.0 - up, up] } else { smallvec![1.0] };
        Self { lowest: value / over, chances }
    }
}

/// Writes the mean of the last `width` of `chances` into each of `means`.
fn slide<'a>(
    mut chances: impl Iterator<Item = &'a f64> + Clone,
    width: usize,
    means: impl Iterator<Item = &'a mut f64>,
) {
    let (mut leaving, mut window, share) = (chances.clone(), 0.0_f64, 1.0 / width as f64);
    for (index, mean) in means.enumerate() {
        let left = if index >= width { leaving.next() } else { None };
        window += chances.next().unwrap_or(&0.0) - left.unwrap_or(&0.0);
        *mean = window.max(0.0) * share;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_dice_make_seven_one_time_in_six() {
        let sum = Distribution::die(6).plus_below(6).shift(1);
        assert!((sum.chance_of(7) - 1.0 / 6.0).abs() < 1e-15);
        assert!((sum.reaches(&Distribution::constant(11)) - 3.0 / 36.0).abs() < 1e-15);
        assert!((Distribution::constant(3).reaches(&sum) - 3.0 / 36.0).abs() < 1e-15);
    }

    #[test]
    fn the_highest_roll_of_many_dice_keeps_its_chance() {
        let sum = Exact.sum(20, 100);
        assert_eq!(sum.highest(), 2000);
        assert!((sum.chance_of(2000) / 1e-40 - 1.0).abs() < 1e-9);
    }

    #[test]
    fn the_shortcuts_for_large_dice_give_what_counting_every_face_gives() {
        let is_same = |a: Distribution, b: Distribution| {
            (0..200).all(|it| (a.chance_of(it) - b.chance_of(it)).abs() < 1e-12)
                && a.highest() == b.highest()
        };
        let (die, faces) = (Distribution::below(40), Distribution::below(1401));
        assert!(is_same(
            die.clone().boosted(1401, 2500),
            die.combine(&faces, |x, r| x * (2500 + r) / 2500)
        ));
        assert!(is_same(Exact.quotient(50, 1401, 100), faces.map(|roll| (50 + roll) / 100)));
        assert!(is_same(Exact.best_of(2, 40), die.combine(&die, i64::max)));
    }

    #[test]
    fn a_floor_above_every_outcome_is_certain() {
        assert_eq!(Distribution::below(4).at_least(9), Distribution::constant(9));
        assert_eq!(Distribution::below(4).at_least(2).chance_of(2), 0.75);
    }

    #[test]
    fn a_mixture_grows_in_both_directions() {
        let mut mixture = Distribution::empty();
        for (outcome, chance) in [(5, 0.5), (2, 0.25), (7, 0.25)] {
            mixture.include(&Distribution::constant(outcome), chance);
        }
        assert_eq!((mixture.chance_of(2), mixture.mean()), (0.25, 4.75));
    }
}
