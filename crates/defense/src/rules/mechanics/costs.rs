//! The mechanics of what armour and shields cost: penalties, attack delay and spell failure.

use defense_core::delay::{
    AttackTime, LauncherDelay, ShieldDelay, ThrowDelay, UnarmedDelay, WeaponDelay,
};
use defense_core::penalty::{ShieldPenalty, ToHitPenalty};
use defense_core::spell::{Cast, FailureCurve, SpellSkill, Wizardry};
use defense_core::{Build, Distribution, RollTally, Shield, SkillLevel, Trace, Weapon};
use defense_v0_13 as v13;
use defense_v0_16 as v16;
use defense_v0_28 as v28;
use defense_v0_30 as v30;
use enum_dispatch::enum_dispatch;

use super::dispatch::mechanics;

mechanics! {
    #[enum_dispatch(ShieldPenalty)]
    /// The adjusted shield penalty.
    enum ShieldPenaltyRule {
        LinearBySize(v13::penalty::LinearBySize),
        QuadraticBySize(v28::penalty::QuadraticBySize),
        QuadraticByStrength(v30::penalty::QuadraticByStrength),
    }
    trait ShieldPenalty {
        fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64;
    }

    #[enum_dispatch(ToHitPenalty)]
    /// What a penalty costs each attack.
    enum ToHitPenaltyRule {
        OneDie(v13::penalty::OneDie),
        DieOfADie(v16::penalty::DieOfADie),
        None(v28::penalty::NoToHitPenalty),
    }
    trait ToHitPenalty {
        fn roll(&self, penalty: i64) -> Option<Distribution>;
        fn lowers_accuracy(&self) -> bool;
    }

    #[enum_dispatch(WeaponDelay)]
    /// What skill and brand make of a weapon's base delay.
    enum WeaponDelayRule {
        FloorAfterSkill(v13::delay::FloorAfterSkill),
        CappedSkill(v16::delay::CappedSkill),
    }
    trait WeaponDelay {
        fn train(&self, weapon: &Weapon, least: i64, build: &Build, delay: &mut RollTally<impl Trace>);
    }

    #[enum_dispatch(UnarmedDelay)]
    /// Body armour's effect on unarmed blows.
    enum UnarmedDelayRule {
        ArmourDice(v13::delay::ArmourDice),
        ArmourThreshold(v16::delay::ArmourThreshold),
        Unhindered(v16::delay::Unhindered),
    }
    trait UnarmedDelay {
        fn untrained(&self, base: i64, armour_penalty: i64) -> Distribution;
    }

    #[enum_dispatch(ShieldDelay)]
    /// A shield's effect on every attack.
    enum ShieldDelayRule {
        SmallerOfTwoDice(v13::delay::SmallerOfTwoDice),
        WholePenalty(v16::delay::WholePenalty),
    }
    trait ShieldDelay {
        fn addition(&self, shield_penalty: i64) -> Distribution;
    }

    #[enum_dispatch(LauncherDelay)]
    /// The delay of a launcher.
    enum LauncherDelayRule {
        ByStats(v13::delay::LauncherByStats),
        LikeMelee(v13::delay::LauncherLikeMelee),
    }
    trait LauncherDelay {
        fn own_time(&self, weapon: &Weapon, build: &Build, pace: &Distribution)
        -> Option<Distribution>;
    }

    #[enum_dispatch(ThrowDelay)]
    /// The delay of a throw.
    enum ThrowDelayRule {
        OneAction(v13::delay::ThrowOneAction),
        LikeUnarmed(v13::delay::ThrowLikeUnarmed),
        ByMissile(v16::delay::ThrowByMissile),
    }
    trait ThrowDelay {
        fn base(&self, damage: i64, untrained: &Distribution, build: &Build) -> Option<Distribution>;
    }

    #[enum_dispatch(AttackTime)]
    /// How Finesse and the speed of actions turn a delay into time.
    enum AttackTimeRule {
        FinesseOnPace(v13::delay::FinesseOnPace),
        FinesseOnDelay(v16::delay::FinesseOnDelay),
    }
    trait AttackTime {
        fn apply(&self, pace: &Distribution, build: &Build, delay: &mut RollTally<impl Trace>);
    }

    #[enum_dispatch(SpellSkill)]
    /// What skill takes off the failure score.
    enum SpellSkillRule {
        WholePoints(v13::spell::WholePoints),
        FinePoints(v16::spell::FinePoints),
        Linear(v16::spell::Linear),
    }
    trait SpellSkill {
        fn term(&self, power: i64) -> i64;
    }

    #[enum_dispatch(FailureCurve)]
    /// The curve from the failure score to the raw rate.
    enum FailureCurveRule {
        StepTable(v13::spell::StepTable),
        Cubic(v16::spell::Cubic),
    }
    trait FailureCurve {
        fn rate(&self, score: i64) -> i64;
    }

    #[enum_dispatch(Wizardry)]
    /// Wizardry and all else that multiplies the raw rate.
    enum WizardryRule {
        Compounding(v13::spell::Compounding),
        Diminishing(v13::spell::Diminishing),
    }
    trait Wizardry {
        fn percent(&self, cast: &Cast, caster: &Build) -> i64;
    }
}
