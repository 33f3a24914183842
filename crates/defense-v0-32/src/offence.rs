//! The damage roll of 0.34.

use defense_core::offence::StatDamage;
use defense_core::{Dice, Roll, formula};

formula! {
    /// Each point of the stat adds a fixed share of base damage, and the die is rolled in hundredths.
    pub struct FineStat {
        /// The parts of base damage with a stat of 0.
        base: i64 [0, 1000] = 150,
        /// The parts for each point.
        per_point: i64 [0, 100] = 5,
        /// The parts in the whole.
        parts: i64 [10, 1000] = 200,
    }
}

impl FineStat {
    fn hundredths(&self, base: i64, stat: i64) -> i64 {
        100 * base * (self.base + self.per_point * stat) / self.parts
    }
}

impl StatDamage for FineStat {
    fn roll<D: Dice>(&self, dice: D, base: D::Roll, stat: i64) -> D::Roll {
        base.then(|base| dice.quotient(50, self.hundredths(base, stat) + 1, 100))
    }

    fn most(&self, base: i64, stat: i64) -> i64 {
        (self.hundredths(base, stat) + 50) / 100
    }
}
