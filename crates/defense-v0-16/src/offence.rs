//! The blows and the monsters' pace of 0.27.

use defense_core::offence::{AttackEnergy, StatDamage};
use defense_core::{Dice, Distribution, Ratio, Roll, formula};

formula! {
    /// Each point of the stat adds a fixed share of base damage.
    pub struct LinearStat {
        /// The parts of base damage with a stat of 0.
        base: i64 [0, 1000] = 150,
        /// The parts for each point.
        per_point: i64 [0, 100] = 5,
        /// The parts in the whole.
        parts: i64 [10, 1000] = 200,
        /// Whether the damage die can show the whole potential, and not one less.
        reaches_potential: bool = true,
    }
}

impl StatDamage for LinearStat {
    fn roll<D: Dice>(&self, dice: D, base: D::Roll, stat: i64) -> D::Roll {
        base.then(|base| dice.below(self.most(base, stat) + i64::from(self.reaches_potential)))
    }

    fn most(&self, base: i64, stat: i64) -> i64 {
        base * (self.base + self.per_point * stat) / self.parts
    }
}

formula! {
    /// Only its brand makes a weapon quicker or slower in a monster's hands.
    pub struct ByBrand {}
}

impl AttackEnergy for ByBrand {
    fn tenths(&self, _: i64, brand: Option<Ratio>) -> Distribution {
        let Ratio(times, over) = brand.unwrap_or(Ratio(1, 1));
        Distribution::rounded(10 * times, over)
    }
}
