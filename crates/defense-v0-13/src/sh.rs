//! The terms of SH.

use defense_core::sh::{FLAT_SKILL, ShAssembly, ShBase, ShSkill, ShStat, ShieldTerms};
use defense_core::{Build, Ratio, Shield, Skill, Tally, Target, Trace, formula};

formula! {
    /// What a shield's base and enchantment are worth.
    pub struct ShieldWorth {
        /// Raw SH for each point of the doubled base.
        per_base: i64 [0, 1000] = 50,
        /// Raw SH for each point of enchantment.
        per_plus: i64 [0, 1000] = 100,
        /// Halves of raw SH for each point of the doubled base and each level of Shields.
        halves_per_level: i64 [0, 1000] = 5,
        /// Raw SH for each point of the doubled base and each point of craft.
        per_craft: Ratio = Ratio(10, 6),
    }

    /// A smaller shield covers more of a small torso, and less of a large one.
    pub struct BySize {}

    /// Dexterity counts for a buckler, and Strength more for each larger shield.
    pub struct StrengthAndDexterity {
        /// The weight of both stats together.
        weight: i64 [0, 1000] = 38,
        /// What is added to the doubled base, which the term grows with.
        base_offset: i64 [0, 1000] = 13,
        /// What the product is divided by.
        divisor: i64 [1, 1000] = 26,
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

impl ShieldWorth {
    /// The terms of a shield with that doubled base and stat term.
    #[inline]
    pub fn terms(&self, doubled: i64, stat: i64, shield: &Shield, bearer: &Build) -> ShieldTerms {
        ShieldTerms {
            base: self.per_base * doubled,
            skill: doubled * bearer.skill(Skill::Shields, self.halves_per_level) / 2,
            enchantment: self.per_plus * shield.plus,
            craft: if shield.craft == 0 { 0 } else { self.per_craft.of(doubled * shield.craft) },
            stat,
        }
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
        stats * (doubled_base + self.base_offset) / self.divisor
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
            let stat_gain = self.stat_per_strength * divine - terms.map_or(0, |terms| terms.stat);
            sh.add("divine shield", self.per_strength * divine);
            sh.add("divine shield, where it beats the stats", stat_gain.max(0));
        }
        if sh.total() > 0 {
            sh.add_truncated(FLAT_SKILL, flat_skill);
        }
    }
}
