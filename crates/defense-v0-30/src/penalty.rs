//! The shield penalty.

use defense_core::penalty::ShieldPenalty;
use defense_core::{Build, Shield, SkillLevel, formula};

formula! {
    /// Strength, not body size, offsets a shield's `encumbrance`.
    pub struct QuadraticByStrength {
        /// What the square is multiplied by.
        per_square: i64 [0, 100] = 2,
        /// The level of Shields that removes it all.
        vanishing_skill: i64 [1, 100] = 27,
        /// The divisor at Strength 0.
        base: i64 [1, 1000] = 25,
        /// What each point of Strength adds to it.
        per_strength: i64 [0, 100] = 5,
    }
}

impl ShieldPenalty for QuadraticByStrength {
    #[inline]
    fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64 {
        let offset = self.base + self.per_strength * bearer.strength;
        let span = 10 * self.vanishing_skill;
        let untrained = (span - skill.times(10)).max(0);
        self.per_square * shield.encumbrance.pow(2) * untrained * scale / (offset * span)
    }
}
