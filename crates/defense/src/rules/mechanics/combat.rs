//! The `combat` section of a rule set: how attacks are blocked, dodged and softened.

use std::collections::BTreeMap;
use std::sync::Arc;

use defense_core::combat::{
    Aim, Dodger, Light, Missiles, MonsterBlock, MonsterEv, MonsterShield, RepeatedBlocks,
    Repulsion, Shot, Side, ToHit, Ward, WeaponDamage,
};
use defense_core::{Bounded, Dice, Ratio};
use defense_v0_13::afflictions::{Ailments, Grips, Hexing, Lingering};
use defense_v0_13::combat as v13;
use defense_v0_13::harm::{LastSteps, Poisoning, Splash};
use defense_v0_13::missiles;
use defense_v0_13::monsters::{MonsterBody, MonsterPace};
use defense_v0_13::offence::{Auxiliaries, OwnAccuracy, OwnDamage, OwnMultipliers, Retaliation};
use defense_v0_13::rolls::{BlockRolls, DamageRolls, HitRolls};
use defense_v0_13::tactics::{SpellChoice, Tactics};
use defense_v0_16::combat as v16;
use defense_v0_31::combat as v31;
use defense_v0_32::combat as v32;
use defense_v0_32::special::SureBlocks;
use enum_dispatch::enum_dispatch;
use serde::{Deserialize, Serialize};

use super::dispatch::mechanics;
use super::offence::{AttackEnergyRule, AuxiliaryChanceRule, StatDamageRule};
use crate::rules::rows::{
    Affliction, AfflictionRow, Divisors, Element, Extra, Resist, SpellFlavour,
};

/// How attacks are blocked, dodged and softened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct CombatRules {
    pub block_rolls: BlockRolls,
    pub hit_rolls: HitRolls,
    pub damage_rolls: DamageRolls,
    pub sure_blocks: SureBlocks,
    pub repeated_blocks: RepeatedBlocksRule,
    pub to_hit: ToHitRule,
    pub repulsion: RepulsionRule,
    pub missiles: MissilesRule,
    pub weapon_damage: WeaponDamageRule,
    pub monster_block: MonsterBlockRule,
    pub monster_ev: MonsterEvRule,
    /// Whether beams and orbs can be blocked only with a physical shield (beams: or bone plates).
    pub beams_need_a_shield: bool,
    /// Whether a beam that cannot miss, such as Magic Dart, can be blocked.
    pub blocks_sure_beams: bool,
    /// Whether a blow or a shot that cannot miss can be blocked.
    pub blocks_sure_blows: bool,
    /// Whether a penetrating missile can be blocked.
    pub blocks_penetrating_missiles: bool,
    /// Whether the Warlock's Mirror can block a penetrating missile all the same.
    pub mirror_blocks_penetrating_missiles: bool,
    /// The shield class at which the Warlock's Mirror stops half of the beams that cannot miss.
    pub mirror_even_odds: Bounded<1, 1000>,
    /// Whether the block that spends Divine Shield's last charge counts towards the block limit.
    pub last_divine_block_counts: bool,
    /// Whether half of AC, which caps guaranteed damage reduction, is rounded at random.
    pub gdr_cap_rounds_randomly: bool,
    /// The monsters whose blows pass shields and meet only half of the armour.
    pub phantasmal: Vec<String>,

    /// What each of the character's resistances divides damage by, level by level.
    pub resistances: BTreeMap<Resist, Divisors>,
    /// What a level below 0 multiplies the damage of a flavour or a brand by.
    pub vulnerability: Ratio,
    /// The same for a bolt.
    pub bolt_vulnerability: Ratio,
    /// The resistances that the dragonskin cloak gives half of the time.
    pub dragonskin: Vec<Resist>,
    /// What bolts are made of, by the game's names. One that is not here is not computed.
    pub elements: BTreeMap<String, Arc<Element>>,
    /// The flavours of monsters' blows, likewise.
    pub flavours: BTreeMap<String, Arc<Extra>>,
    /// What the brands of missiles, nets, `spines` and an `acidic body` do, likewise.
    pub hazards: BTreeMap<String, Arc<Extra>>,
    /// What the hits of the character's spells are made of.
    pub spell_flavours: BTreeMap<String, Arc<SpellFlavour>>,
    /// What each cloud does in a turn.
    pub clouds: BTreeMap<String, Arc<Extra>>,
    /// How each lasting effect starts and ends.
    pub afflictions: BTreeMap<Affliction, AfflictionRow>,
    pub hexing: Hexing,
    pub grips: Grips,
    pub lingering: Lingering,
    pub ailments: Ailments,
    pub splash: Splash,
    pub poisoning: Poisoning,
    pub last_steps: LastSteps,

    pub monster_pace: MonsterPace,
    pub attack_energy: AttackEnergyRule,
    pub monster_body: MonsterBody,
    pub spell_choice: SpellChoice,
    pub tactics: Tactics,

    pub own_accuracy: OwnAccuracy,
    pub own_damage: OwnDamage,
    pub stat_damage: StatDamageRule,
    pub own_multipliers: OwnMultipliers,
    pub auxiliaries: Auxiliaries,
    pub auxiliary_chance: AuxiliaryChanceRule,
    pub auxiliary_damage: StatDamageRule,
    pub retaliation: Retaliation,
}

mechanics! {
    #[enum_dispatch(RepeatedBlocks)]
    /// What earlier blocks in a turn do to the next one.
    enum RepeatedBlocksRule {
        Fatigue(v13::Fatigue),
        Limit(v31::Limit),
    }
    trait RepeatedBlocks {
        fn fatigue(&self, blocks: i64, defender: Side) -> i64;
        fn limit(&self, offhand_limit: i64) -> Option<i64>;
    }

    #[enum_dispatch(ToHit)]
    /// How sight and light change a to-hit number.
    enum ToHitRule {
        RolledLight(v13::RolledLight),
        FixedLight(v16::FixedLight),
    }
    trait ToHit {
        fn with_weapon<D: Dice>(&self, dice: D, aim: &Aim) -> D::Roll;
        fn with_beam<D: Dice>(&self, dice: D, to_hit: i64, light: Light) -> D::Roll;
    }

    #[enum_dispatch(Repulsion)]
    /// What protection from missiles does.
    enum RepulsionRule {
        RerollsToHit(v13::RerollsToHit),
        HalvesToHit(v16::HalvesToHit),
        AddsEv(v32::AddsEv),
    }
    trait Repulsion {
        fn cut(&self, to_hit: i64) -> i64;
        fn missile<D: Dice>(&self, dice: D, roll: D::Roll, ward: Ward) -> D::Roll;
        fn beam<D: Dice>(&self, dice: D, to_hit: D::Roll, ward: Ward, penetrates: bool) -> D::Roll;
        fn ev(&self, defender: Side) -> i64;
    }

    #[enum_dispatch(Missiles)]
    /// Whether monsters' shots and throws follow the rules of beams or of melee.
    enum MissilesRule {
        AsBeams(missiles::AsBeams),
        AsBlows(missiles::AsBlows),
    }
    trait Missiles {
        fn are_beams(&self) -> bool;
        fn beam_to_hit<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll>;
        fn beam_damage<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll>;
    }

    #[enum_dispatch(WeaponDamage)]
    /// What a weapon adds to a monster's damage.
    enum WeaponDamageRule {
        LessADie(v13::LessADie),
        WholeDice(v16::WholeDice),
    }
    trait WeaponDamage {
        fn roll<D: Dice>(&self, dice: D, base: i64, plus: i64) -> D::Roll;
    }

    #[enum_dispatch(MonsterBlock)]
    /// How well a monster blocks.
    enum MonsterBlockRule {
        BlockBySize(v13::BlockBySize),
        BlockByShield(v31::BlockByShield),
    }
    trait MonsterBlock {
        fn class(&self, shield: &MonsterShield) -> i64;
        fn blocks_on_zero(&self) -> bool;
    }

    #[enum_dispatch(MonsterEv)]
    /// What statuses do to a monster's EV.
    enum MonsterEvRule {
        HeldBySize(v13::HeldBySize),
        HeldAlike(v32::HeldAlike),
    }
    trait MonsterEv {
        fn against_weapons(&self, monster: &Dodger) -> i64;
        fn against_beams(&self, monster: &Dodger) -> i64;
    }
}
