//! The formulas that a rule set has chosen, one for each mechanic.

mod body;
mod combat;
mod costs;
mod defence;
mod dispatch;
mod offence;

use defense_v0_13::ac::ArmourSkill;
use defense_v0_13::body::{HitPoints, Magic, ResistLimits, Willpower};
use defense_v0_13::constants::{Fractions, Physique};
use defense_v0_13::ev::{BaseEv, DodgeBonus, Multipliers};
use defense_v0_13::pace::DelayConstants;
use defense_v0_13::penalty::{ArmourPenalty, HinderedPunch};
use defense_v0_13::power::SpellPower;
use defense_v0_13::sh::ShieldWorth;
use defense_v0_13::spell::SpellScore;
use defense_v0_13::training::{Ashenzari, SkillBoosts, SkillCosts};
use defense_v0_32::special::{Enkindling, Recklessness, RunicMagic, TwoWeapons};
use serde::{Deserialize, Serialize};

pub(crate) use self::body::*;
pub(crate) use self::combat::*;
pub(crate) use self::costs::*;
pub(crate) use self::defence::*;
pub(crate) use self::offence::StatDamageRule;

/// The `rules` section of a rule set: a formula or a set of constants for each mechanic.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub physique: Physique,
    pub fractions: Fractions,
    pub skill_costs: SkillCosts,
    pub skill_boosts: SkillBoosts,
    pub ashenzari: Ashenzari,

    pub hit_points: HitPoints,
    pub magic: Magic,
    pub resist_limits: ResistLimits,
    pub willpower: Willpower,
    pub steam: SteamRule,
    pub regeneration: RegenerationRule,

    pub shield_worth: ShieldWorth,
    pub sh_base: ShBaseRule,
    pub sh_stat: ShStatRule,
    pub sh_skill: ShSkillRule,
    pub sh_assembly: ShAssemblyRule,

    pub base_ev: BaseEv,
    pub dodge_bonus: DodgeBonus,
    pub dexterity_curve: DexterityCurveRule,
    pub dodge_cut: DodgeCutRule,
    pub ev_stepdown: EvStepdownRule,
    pub ev_multipliers: Multipliers,
    pub ev_order: EvOrderRule,
    pub disabled_ev: DisabledEvRule,

    pub armour_skill: ArmourSkill,
    pub body_armour_fit: BodyArmourFitRule,
    pub gdr: GdrRule,

    pub armour_penalty: ArmourPenalty,
    pub shield_penalty: ShieldPenaltyRule,
    pub to_hit_penalty: ToHitPenaltyRule,

    pub hindered_punch: HinderedPunch,
    pub delay: DelayConstants,
    pub weapon_delay: WeaponDelayRule,
    pub unarmed_delay: UnarmedDelayRule,
    pub shield_delay: ShieldDelayRule,
    pub launcher_delay: LauncherDelayRule,
    pub throw_delay: ThrowDelayRule,
    pub attack_time: AttackTimeRule,

    pub spell_score: SpellScore,
    pub spell_power: SpellPower,
    pub spell_skill: SpellSkillRule,
    pub failure_curve: FailureCurveRule,
    pub wizardry: WizardryRule,
    pub two_weapons: TwoWeapons,
    pub runic_magic: RunicMagic,
    pub enkindling: Enkindling,
    pub recklessness: Recklessness,
}
