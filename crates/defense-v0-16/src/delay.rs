//! The steps of attack delay.

use defense_core::delay::{
    AttackTime, FLOOR, PACE, PACE_CAUSES, ShieldDelay, ThrowDelay, UnarmedDelay, WeaponDelay,
    at_pace, quickening, with_finesse,
};
use defense_core::{Build, Distribution, Flag, Ratio, RollTally, Skill, Trace, Weapon, formula};

formula! {
    /// The armour penalty slows a blow by as much as it exceeds a threshold.
    pub struct ArmourThreshold {
        /// The penalty that costs nothing, in whole points.
        free_penalty: i64 [0, 100] = 3,
    }

    /// Armour does not slow a blow.
    pub struct Unhindered {}

    /// Skill past the weapon's least delay does not count.
    pub struct CappedSkill {
        /// The tenths of a level that take off one aut.
        tenths_per_aut: i64 [1, 1000] = 20,
    }

    /// A heavier missile takes longer, and skill quickens it as it does a weapon.
    pub struct ThrowByMissile {
        /// The delay of a missile that does no damage.
        lightest: i64 [1, 50] = 10,
        /// What each point of its damage adds.
        per_damage: Ratio = Ratio(1, 2),
        /// The tenths of a level that take off one aut.
        tenths_per_aut: i64 [1, 1000] = 20,
        /// The least delay that skill can reach.
        least: i64 [1, 20] = 7,
    }

    /// Finesse halves the delay, which the time of an action then scales.
    pub struct FinesseOnDelay {
        /// The least delay that Finesse can reach.
        least_with_finesse: i64 [0, 20] = 2,
        /// The least time that an attack takes.
        least: i64 [0, 20] = 0,
    }

    /// The whole penalty is added, an aut for each point.
    pub struct WholePenalty {
        /// How much of it is added, in percent. 0 switches the shield's delay off.
        penalty_percent: i64 [0, 400] = 100,
    }
}

impl UnarmedDelay for ArmourThreshold {
    fn untrained(&self, base: i64, armour_penalty: i64) -> Distribution {
        Distribution::rounded(armour_penalty, 20).shift(base - self.free_penalty).at_least(base)
    }
}

impl UnarmedDelay for Unhindered {
    fn untrained(&self, base: i64, _: i64) -> Distribution {
        Distribution::constant(base)
    }
}

impl WeaponDelay for CappedSkill {
    fn train(&self, weapon: &Weapon, least: i64, build: &Build, delay: &mut RollTally<impl Trace>) {
        let tenths = weapon.skill.map_or(0, |skill| build.skill(skill, 10));
        let useful = tenths.min(self.tenths_per_aut * (weapon.delay - least));
        delay.add("weapon skill", &quickening(useful, self.tenths_per_aut));
        if let Some(brand) = weapon.brand_delay {
            delay.scale("brand", brand);
        }
    }
}

impl ThrowDelay for ThrowByMissile {
    fn base(&self, damage: i64, _: &Distribution, build: &Build) -> Option<Distribution> {
        let skill = quickening(build.skill(Skill::Throwing, 10), self.tenths_per_aut);
        Some(skill.shift(self.lightest + self.per_damage.of(damage)).at_least(self.least))
    }
}

impl AttackTime for FinesseOnDelay {
    fn apply(&self, pace: &Distribution, build: &Build, delay: &mut RollTally<impl Trace>) {
        if build.has(Flag::Finesse) {
            delay.set(
                "Finesse",
                with_finesse(delay.roll(), build).at_least(self.least_with_finesse),
            );
        }
        delay.set(PACE, at_pace(delay.roll(), pace, 10));
        delay.because(PACE_CAUSES);
        delay.at_least(FLOOR, self.least);
    }
}

impl ShieldDelay for WholePenalty {
    fn addition(&self, shield_penalty: i64) -> Distribution {
        Distribution::rounded(shield_penalty * self.penalty_percent, 2000)
    }
}
