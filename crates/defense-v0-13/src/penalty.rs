//! The shield penalty, and what penalties cost an attack.

use defense_core::penalty::{ShieldPenalty, ToHitPenalty, shield_size_factor};
use defense_core::{Build, Distribution, Shield, SkillLevel, formula};

formula! {
    /// Skill wears a shield's `penalty` down evenly, sooner for a larger body.
    pub struct LinearBySize {
        /// The levels of Shields that remove one point, for a medium body.
        levels_per_point: i64 [1, 100] = 5,
    }

    /// One die with as many sides as the penalty has twentieths.
    pub struct OneDie {
        /// Whether it is rolled in time to lower accuracy.
        lowers_accuracy: bool = false,
    }
}

impl ShieldPenalty for LinearBySize {
    #[inline]
    fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64 {
        let levels_per_point = (self.levels_per_point + shield_size_factor(bearer)).max(1);
        // The skill's share is truncated before it is brought to tenths.
        let trained = skill.times(scale) / levels_per_point * 10;
        ((shield.penalty_tenths * scale - trained) / 10).max(0)
    }
}

impl ToHitPenalty for OneDie {
    fn roll(&self, penalty: i64) -> Option<Distribution> {
        Some(Distribution::die(penalty).scale_randomly(1, 20))
    }

    fn lowers_accuracy(&self) -> bool {
        self.lowers_accuracy
    }
}
