//! The formulas that a rule set has chosen, one for each mechanic.

pub(crate) mod combat;
mod defence;
mod dispatch;
mod hindrance;

use defense_core::delay::DelayConstants;
use defense_core::ev::{DodgeBonus, EvMultipliers};
use defense_core::sh::ShieldWorth;
use defense_core::spell::SpellScore;
use defense_core::{Fractions, Physique, SkillCosts};
use serde::{Deserialize, Serialize};

use self::defence::*;
use self::hindrance::*;

/// The `rules` section of a rule set: a formula or a set of constants for each mechanic.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub physique: Physique,
    pub fractions: Fractions,
    pub skill_costs: SkillCosts,

    pub shield_worth: ShieldWorth,
    pub sh_base: ShBaseRule,
    pub sh_stat: ShStatRule,
    pub sh_skill: ShSkillRule,
    pub sh_assembly: ShAssemblyRule,

    pub dodge_bonus: DodgeBonus,
    pub dexterity_curve: DexterityCurveRule,
    pub dodge_cut: DodgeCutRule,
    pub ev_stepdown: EvStepdownRule,
    pub ev_multipliers: EvMultipliers,
    pub ev_order: EvOrderRule,
    pub disabled_ev: DisabledEvRule,

    pub body_armour_fit: BodyArmourFitRule,
    pub gdr: GdrRule,

    pub shield_penalty: ShieldPenaltyRule,
    pub to_hit_penalty: ToHitPenaltyRule,

    pub delay: DelayConstants,
    pub weapon_delay: WeaponDelayRule,
    pub unarmed_delay: UnarmedDelayRule,
    pub shield_delay: ShieldDelayRule,
    pub launcher_delay: LauncherDelayRule,
    pub throw_delay: ThrowDelayRule,
    pub attack_time: AttackTimeRule,

    pub spell_score: SpellScore,
    pub spell_skill: SpellSkillRule,
    pub failure_curve: FailureCurveRule,
    pub wizardry: WizardryRule,
}
