//! What a shield and body armour cost, apart from time and spells.

use defense_core::penalty::{ShieldPenalty, ToHitPenalty as _};
use defense_core::{Skill, SkillLevel};
use serde::Serialize;

use super::rounded;
use crate::Resolved;

/// The mean accuracy lost on each attack. Both are 0 in 0.13 and from 0.28.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ToHitPenalty {
    /// To the body armour.
    pub armour: f64,
    /// To the shield.
    pub shield: f64,
}

impl Resolved {
    #[inline]
    pub(crate) fn armour_penalty(&self, scale: i64) -> i64 {
        self.rules.data().rules.armour_penalty.worn(&self.build, scale)
    }

    #[inline]
    pub(crate) fn shield_penalty(&self, scale: i64) -> i64 {
        self.shield_penalty_at(self.build.skills.get(Skill::Shields), scale)
    }

    /// The shield's penalty if Shields were at that level.
    #[inline]
    pub(crate) fn shield_penalty_at(&self, skill: SkillLevel, scale: i64) -> i64 {
        let Some(shield) = &self.build.shield else { return 0 };
        self.rules.data().rules.shield_penalty.at_scale(shield, skill, &self.build, scale)
    }

    /// The lowest tenth of a level at which no penalty is left, however small.
    pub(crate) fn shield_penalty_ends_at(&self) -> Option<f64> {
        // At the game's own scales, a sliver of penalty would truncate to nothing too early.
        const FINE: i64 = 1_000_000;
        self.build.shield?;
        let levels: [f64; 271] = std::array::from_fn(|tenths| tenths as f64 / 10.0);
        let remains = |level: &f64| {
            SkillLevel::new(*level).is_some_and(|skill| self.shield_penalty_at(skill, FINE) > 0)
        };
        levels.get(levels.partition_point(remains)).copied()
    }

    /// The accuracy lost, and the chance of an off-hand punch, which the same rolls lower.
    pub(crate) fn to_hit_and_punch(&self) -> (ToHitPenalty, Option<f64>) {
        let rule = &self.rules.data().rules.to_hit_penalty;
        let armour = rule.roll(self.armour_penalty(20));
        let Some((armour, shield)) = armour.zip(rule.roll(self.shield_penalty(20))) else {
            return (ToHitPenalty::default(), None);
        };
        let punch = rounded(
            self.rules.data().rules.hindered_punch.chance(&armour.plus(&shield), &self.build),
        );
        let lost = ToHitPenalty { armour: rounded(armour.mean()), shield: rounded(shield.mean()) };
        (if rule.lowers_accuracy() { lost } else { ToHitPenalty::default() }, Some(punch))
    }
}
