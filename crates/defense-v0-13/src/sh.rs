//! The terms of SH.

use defense_core::sh::{FLAT_SKILL, ShAssembly, ShBase, ShSkill, ShStat, ShieldTerms};
use defense_core::{Build, Shield, Skill, Tally, Target, Trace, formula};

formula! {
    /// A smaller shield covers more of a small torso, and less of a large one.
    pub struct BySize {}

    /// Dexterity counts for a buckler, and Strength more for each larger shield.
    pub struct StrengthAndDexterity {
        /// The weight of both stats together.
        weight: i64 [0, 1000] = 38,
    }

    /// The first levels of Shields count double.
    pub struct FirstLevelsDouble {
        /// Raw SH for each level.
        per_level: i64 [0, 1000] = 38,
        /// The most that the doubling adds.
        head_start: i64 [0, 10000] = 114,
    }

    /// Divine Shield acts as a shield: it brings the flat skill term, and a stat term of its own
    /// if that is the better one.
    pub struct DivineAsShield {
        /// Raw SH for each point of its strength.
        per_strength: i64 [0, 1000] = 150,
        /// Its stat term for each point of its strength.
        stat_per_strength: i64 [0, 1000] = 300,
    }
}

impl ShBase for BySize {
    #[inline]
    fn doubled(&self, shield: &Shield, bearer: &Build) -> i64 {
        2 * shield.base - bearer.torso * shield.rank
    }
}

impl ShStat for StrengthAndDexterity {
    #[inline]
    fn term(&self, doubled_base: i64, shield: &Shield, bearer: &Build) -> i64 {
        let on_strength = shield.strength_weight.min(self.weight);
        let stats = on_strength * bearer.strength + (self.weight - on_strength) * bearer.dexterity;
        stats * (doubled_base + 13) / 26
    }
}

impl ShSkill for FirstLevelsDouble {
    #[inline]
    fn term(&self, bearer: &Build) -> i64 {
        let trained = bearer.skill(Skill::Shields, self.per_level);
        trained + trained.min(self.head_start)
    }
}

impl ShAssembly for DivineAsShield {
    fn add_shield(
        &self,
        terms: Option<&ShieldTerms>,
        flat_skill: i64,
        bearer: &Build,
        sh: &mut Tally<impl Trace>,
    ) {
        if let Some(terms) = terms {
            terms.add_to(sh);
        }
        let divine = bearer.bonuses[Target::DivineStrength];
        if divine > 0 {
            let stat_gain = self.stat_per_strength * divine - terms.map_or(0, ShieldTerms::stat);
            sh.add("divine shield", self.per_strength * divine);
            sh.add("divine shield, where it beats the stats", stat_gain.max(0));
        }
        if sh.total() > 0 {
            sh.add_truncated(FLAT_SKILL, flat_skill);
        }
    }
}
