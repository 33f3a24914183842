//! The mechanics of SH, EV and AC.

use defense_core::ac::{BodyArmourFit, Gdr};
use defense_core::ev::{DexterityCurve, DisabledEv, DodgeCut, EvMultipliers, EvOrder, EvStepdown};
use defense_core::sh::{ShAssembly, ShBase, ShSkill, ShStat, ShieldTerms};
use defense_core::{Build, Piece, Shield, Tally, Trace};
use defense_v0_13 as v13;
use defense_v0_16 as v16;
use defense_v0_28 as v28;
use defense_v0_30 as v30;
use defense_v0_31 as v31;
use defense_v0_32 as v32;
use enum_dispatch::enum_dispatch;

use super::dispatch::mechanics;

mechanics! {
    #[enum_dispatch(ShBase)]
    /// A shield's doubled base, which its other terms grow with.
    enum ShBaseRule {
        BySize(v13::sh::BySize),
        SameForAll(v30::sh::SameForAll),
    }
    trait ShBase {
        fn doubled(&self, shield: &Shield, bearer: &Build) -> i64;
    }

    #[enum_dispatch(ShStat)]
    /// What the bearer's stats add to a shield.
    enum ShStatRule {
        StrengthAndDexterity(v13::sh::StrengthAndDexterity),
        DexterityOnly(v28::sh::DexterityOnly),
    }
    trait ShStat {
        fn term(&self, doubled_base: i64, shield: &Shield, bearer: &Build) -> i64;
    }

    #[enum_dispatch(ShSkill)]
    /// What Shields skill adds, whatever the shield.
    enum ShSkillRule {
        FirstLevelsDouble(v13::sh::FirstLevelsDouble),
        FreeHeadStart(v31::sh::FreeHeadStart),
    }
    trait ShSkill {
        fn term(&self, bearer: &Build) -> i64;
    }

    #[enum_dispatch(ShAssembly)]
    /// How the terms become the raw sum.
    enum ShAssemblyRule {
        DivineAsShield(v13::sh::DivineAsShield),
        PlainSum(v16::sh::PlainSum),
    }
    trait ShAssembly {
        fn add_shield(
            &self,
            terms: Option<&ShieldTerms>,
            flat_skill: i64,
            bearer: &Build,
            sh: &mut Tally<impl Trace>,
        );
    }

    #[enum_dispatch(DexterityCurve)]
    /// The Dexterity that dodging counts.
    enum DexterityCurveRule {
        SteppedWhenHigh(v13::ev::SteppedWhenHigh),
        SteppedThroughout(v16::ev::SteppedThroughout),
        FullDexterity(v16::ev::FullDexterity),
    }
    trait DexterityCurve {
        fn effective(&self, dexterity: i64) -> i64;
    }

    #[enum_dispatch(DodgeCut)]
    /// What body armour leaves of the dodge bonus.
    enum DodgeCutRule {
        Subtracted(v13::ev::Subtracted),
        Proportional(v16::ev::Proportional),
    }
    trait DodgeCut {
        fn remaining(&self, bonus: i64, wearer: &Build) -> i64;
    }

    #[enum_dispatch(EvStepdown)]
    /// Diminishing returns on size, dodging and penalties together.
    enum EvStepdownRule {
        Logarithmic(v13::ev::Logarithmic),
        None(v16::ev::NoStepdown),
    }
    trait EvStepdown {
        fn apply(&self, core: i64) -> i64;
    }

    #[enum_dispatch(EvOrder)]
    /// The order of the multipliers and the flat bonuses.
    enum EvOrderRule {
        BonusesFirst(v13::ev::BonusesFirst),
        MultipliersFirst(v16::ev::MultipliersFirst),
        LastingFirst(v32::ev::LastingFirst),
    }
    trait EvOrder {
        fn finish(&self, multipliers: &impl EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>);
    }

    #[enum_dispatch(DisabledEv)]
    /// The EV of a character who cannot move.
    enum DisabledEvRule {
        Replaces(v13::ev::Replaces),
        Caps(v32::ev::Caps),
    }
    trait DisabledEv {
        fn total(&self, able: i64, motionless: i64, build: &Build) -> i64;
    }

    #[enum_dispatch(BodyArmourFit)]
    /// What a deformed body or a form leaves of the body armour's AC.
    enum BodyArmourFitRule {
        LosesBase(v13::ac::LosesBase),
        BladesBySkill(v31::ac::BladesBySkill),
        PercentagesAdded(v32::ac::PercentagesAdded),
        PercentagesMultiplied(v32::ac::PercentagesMultiplied),
    }
    trait BodyArmourFit {
        fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64;
    }

    #[enum_dispatch(Gdr)]
    /// Guaranteed damage reduction.
    enum GdrRule {
        ByArmour(v13::ac::ByArmour),
        ByArmourAndHide(v13::ac::ByArmourAndHide),
        ByTotalAc(v16::ac::ByTotalAc),
    }
    trait Gdr {
        fn percent(&self, ac: i64, build: &Build) -> i64;
    }
}
