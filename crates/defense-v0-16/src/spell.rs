//! The steps of spell failure.

use defense_core::spell::{FailureCurve, SpellSkill};
use defense_core::{Bounded, formula, stepdown_above};

formula! {
    /// Fractions of a point of power count, stepped down.
    pub struct FinePoints {
        /// The thousandths of a point that take one off the score.
        per_score: i64 [1, 10000] = 166,
        /// Each doubling of power from here on is worth this much.
        power_step: i64 [1, 1000] = 50,
    }

    /// Skill counts in full.
    pub struct Linear {
        /// The score for each point of power.
        per_point: i64 [0, 100] = 6,
    }

    /// A smooth cubic through the old table of steps.
    pub struct Cubic {
        /// The highest score that counts.
        score_cap: i64 [0, 1000000] = 1_000_000,
        /// The coefficients of the score's square, of the score, and of 1.
        coefficients: [Bounded<0, 100_000_000>; 3] = [426, 82_670, 7_245_398].map(Bounded),
        /// What the sum is divided by.
        divisor: i64 [1, 100000000] = 262_144,
    }
}

impl SpellSkill for FinePoints {
    fn term(&self, power: i64) -> i64 {
        stepdown_above(10 * power, 0, 1000 * self.power_step) / self.per_score
    }
}

impl SpellSkill for Linear {
    fn term(&self, power: i64) -> i64 {
        self.per_point * power / 100
    }
}

impl FailureCurve for Cubic {
    fn rate(&self, score: i64) -> i64 {
        // The game does this in 32 bits. It wraps from a score of 1143, and a hopeless spell
        // then shows no failure at all.
        let score = score.min(self.score_cap) as i32;
        let horner = |sum: i32, coefficient| sum.wrapping_mul(score).wrapping_add(coefficient);
        let numerator = self.coefficients.iter().map(|it| it.0 as i32).fold(1, horner);
        (i64::from(numerator) / self.divisor).max(0)
    }
}
