//! The formulas of the character's own blows, and of the energy of a monster's.

use defense_core::offence::{AttackEnergy, AuxiliaryChance, StatDamage};
use defense_core::{Build, Dice, Distribution, Ratio};
use defense_v0_13::monsters::HalfwayToWeapon;
use defense_v0_13::offence as v13;
use defense_v0_16::offence as v16;
use defense_v0_28::offence as v28;
use defense_v0_32::offence as v32;
use enum_dispatch::enum_dispatch;

use super::dispatch::mechanics;

mechanics! {
    #[enum_dispatch(StatDamage)]
    /// How a stat turns base damage into a roll.
    enum StatDamageRule {
        RolledStat(v13::RolledStat),
        LinearStat(v16::LinearStat),
        FineStat(v32::FineStat),
    }
    trait StatDamage {
        fn roll<D: Dice>(&self, dice: D, base: D::Roll, stat: i64) -> D::Roll;
        fn most(&self, base: i64, stat: i64) -> i64;
    }

    #[enum_dispatch(AuxiliaryChance)]
    /// How often an auxiliary attack is tried.
    enum AuxiliaryChanceRule {
        ByStats(v13::ByStats),
        ByLevel(v28::ByLevel),
        ByLevelInPercent(v28::ByLevelInPercent),
    }
    trait AuxiliaryChance {
        fn of(&self, rate: Ratio, build: &Build) -> f64;
        fn punch(&self, build: &Build) -> Option<f64>;
    }

    #[enum_dispatch(AttackEnergy)]
    /// What a weapon does to the energy of a monster's attack.
    enum AttackEnergyRule {
        HalfwayToWeapon(HalfwayToWeapon),
        ByBrand(v16::ByBrand),
    }
    trait AttackEnergy {
        fn tenths(&self, delay: i64, brand: Option<Ratio>) -> Distribution;
    }
}
