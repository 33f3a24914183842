//! The shield penalty, and what penalties cost an attack.

use defense_core::penalty::{ShieldPenalty, ToHitPenalty, shield_size_factor};
use defense_core::{Build, Distribution, Ratio, Shield, SkillLevel, formula};

formula! {
    /// The square of a shield's `encumbrance`, offset by body size, and gone only at skill 27.
    pub struct QuadraticBySize {
        /// What the square is multiplied by.
        weight: Ratio = Ratio(2, 5),
        /// The level of Shields that removes it all.
        vanishing_skill: i64 [1, 100] = 27,
        /// What a medium body divides it by.
        medium: i64 [1, 1000] = 20,
        /// How much each unit of size factor takes off that.
        per_size: i64 [0, 100] = 3,
    }

    /// Neither armour nor a shield hinders an attack's aim or the off-hand punch.
    pub struct NoToHitPenalty {}
}

impl ShieldPenalty for QuadraticBySize {
    #[inline]
    fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64 {
        let offset = (self.medium - self.per_size * shield_size_factor(bearer)).max(1);
        let (Ratio(times, over), span) = (self.weight, 10 * self.vanishing_skill);
        let untrained = (span - skill.times(10)).max(0);
        times * shield.encumbrance.pow(2) * untrained * scale / (over * offset * span)
    }
}

impl ToHitPenalty for NoToHitPenalty {
    fn roll(&self, _: i64) -> Option<Distribution> {
        None
    }

    fn lowers_accuracy(&self) -> bool {
        false
    }
}
