//! The flat skill term of SH.

use defense_core::sh::ShSkill;
use defense_core::{Build, Skill, formula};

formula! {
    /// Every level of Shields counts the same, after a head start that needs no skill.
    pub struct FreeHeadStart {
        /// Raw SH for each level.
        per_level: i64 [0, 1000] = 38,
        /// Raw SH for any shield at all.
        head_start: i64 [0, 10000] = 114,
    }
}

impl ShSkill for FreeHeadStart {
    #[inline]
    fn term(&self, bearer: &Build) -> i64 {
        bearer.skill(Skill::Shields, self.per_level) + self.head_start
    }
}
