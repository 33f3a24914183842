//! Body armour's fit.

use defense_core::ac::BodyArmourFit;
use defense_core::{Build, Flag, Piece, Skill, formula};

formula! {
    /// A deformed body loses a share of the base AC. Blade form loses all of it, until
    /// Shapeshifting wins it back.
    pub struct BladesBySkill {
        /// A deformed body's share, in percent.
        deformed_percent: i64 [0, 100] = 50,
        /// The level of Shapeshifting at which blades cost nothing.
        full_skill: i64 [0, 27] = 19,
        /// How many levels short of that they cost the whole base.
        levels: i64 [1, 27] = 9,
    }
}

impl BodyArmourFit for BladesBySkill {
    #[inline]
    fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64 {
        let range = 100 * self.levels;
        let short =
            (100 * self.full_skill - wearer.skill(Skill::Shapeshifting, 100)).clamp(0, range);
        let blades = (100 * armour.base * short + range - 1) / range;
        let deformity = self.deformed_percent * armour.base;
        let lost = |flag, amount| if wearer.has(flag) { amount } else { 0 };
        (wearer.with_form_percent(trained)
            - lost(Flag::Blades, blades)
            - lost(Flag::Deformed, deformity))
        .max(0)
    }
}
