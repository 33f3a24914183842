//! The elements of bolts, and the extra damage of flavours and brands.

use defense_core::{Bounded, FlagList, Ratio};
use serde::{Deserialize, Serialize};

use super::{Dose, Lean, is_default};

/// What can resist damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Resist {
    Fire,
    Cold,
    Elec,
    Poison,
    Negative,
    Corrosion,
    Steam,
    /// The undead, the nonliving and the amphibious have one level.
    Water,
}

/// What levels 1, 2 and 3 of a resistance divide damage by. 0 leaves none.
pub(crate) type Divisors = [Bounded<0, 100>; 3];

/// What a bolt is made of. With no keys, nothing resists it.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct Element {
    /// What resists it.
    pub resist: Option<Resist>,
    /// What resists it instead, half of the time.
    pub or_resist: Option<Resist>,
    /// The percentage that can be resisted, if not all.
    pub share: Option<Bounded<0, 100>>,
    /// What each level divides that by, if not as in `resistances`.
    pub divisors: Option<Divisors>,
    /// What vulnerability multiplies it by, if not `bolt_vulnerability`.
    pub vulnerable: Option<Ratio>,
    /// Pairs of flags and a multiplier. The first whose flags all hold applies.
    pub against: Vec<(FlagList, Ratio)>,
    /// If given, it does full damage when it poisons, and is resisted by one level when it
    /// does not. This is its chance of poisoning through one level.
    pub poisoning_chance: Option<Ratio>,
    /// Whether it adds poison.
    pub poisons: bool,
    /// Whether a part of that poison gets through any resistance short of immunity.
    pub forces_poison: bool,
    /// The strength of the splash of acid that comes with it.
    pub splash: Option<Bounded<1, 20>>,
    /// What follows a hit.
    pub inflicts: Vec<Dose>,
    /// What else it does, that is not computed.
    pub leaves_out: Option<String>,
    /// Whom that would favour. Left out, it is a danger.
    pub fight: Option<Lean>,
}

/// What a flavour or a brand adds to a blow. Its amount is the sum of `base`, `per_hd`,
/// `per_listed` and a roll, `(lead + random2(faces)) / over`. With no keys, it adds nothing.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct Extra {
    /// Whether it acts on a hit that did no damage.
    pub on_any_hit: bool,
    /// Its chance, if it is not certain.
    pub chance: Option<Ratio>,
    /// A damage, and its chance after a blow of no more than that.
    pub light_blow: Option<(Bounded<0, 1000>, Ratio)>,
    /// The monsters for which it is certain.
    pub certain_for: Vec<String>,
    /// It acts only on a defender of whom all of these hold.
    pub when: FlagList,
    /// It does not act on one of whom any of these holds.
    pub unless: FlagList,
    /// It does not act for an attacker of whom any of these holds.
    pub unless_attacker: FlagList,
    /// Any level of this stops it.
    pub stopped_by: Option<Resist>,
    /// What resists its damage.
    pub resist: Option<Resist>,

    /// A fixed amount.
    pub base: Bounded<0, 100>,
    /// An amount for each of the attacker's hit dice.
    pub per_hd: Option<Ratio>,
    /// An amount for each point of the attack's listed damage.
    pub per_listed: Option<Ratio>,
    /// Faces of its die.
    pub faces: Bounded<0, 100>,
    /// Faces for each hit die.
    pub faces_per_hd: Option<Ratio>,
    /// Faces for each point that the blow itself did.
    pub faces_per_damage: Bounded<0, 20>,
    /// What is added to the die before it is divided.
    pub lead: Bounded<0, 100>,
    /// What it is divided by.
    pub over: Bounded<1, 100>,
    /// The most for each hit die, of an even roll from `per_hd` up.
    pub most_per_hd: Option<Ratio>,
    /// The faces for each point that the blow did, of a further die.
    pub second_die: Option<Ratio>,
    /// The size of a further roll that is the mean of two.
    pub averaged: Bounded<0, 100>,
    /// The number and the sides of further dice.
    pub dice: Option<(Bounded<0, 20>, Bounded<0, 20>)>,
    /// A trigger's roll.
    #[serde(skip)]
    #[serde_with(skip_apply)]
    pub roll: Option<defense_core::Distribution>,
    /// The accuracy of a trigger's bolt.
    #[serde(skip)]
    #[serde_with(skip_apply)]
    pub to_hit: Option<i64>,
    /// Whether it is a roll on the attacker's Necromancy, with a chance that grows with that.
    pub by_necromancy: bool,
    /// The strength of a splash of acid.
    pub splash: Option<Bounded<1, 20>>,
    /// The least and the most of a blast of air in the open, as shares of the power 1.2 of the
    /// hit dice and of one more.
    pub blast: Option<(Ratio, Ratio)>,
    /// The share of a roll of AC that is taken off.
    pub less_ac: Option<Ratio>,
    /// The least and the faces of a die that is added after resistance, short of immunity.
    pub unresisted: Option<(Bounded<0, 100>, Bounded<0, 100>)>,
    /// Whether each level of resistance has one chance in three of stopping that.
    pub unresisted_can_fail: bool,

    /// Whether the amount is poison, which is lost later, and not damage.
    pub poisons: bool,
    /// Whether a part of that poison gets through one level of resistance.
    pub forces_poison: bool,
    /// What follows if it acts, each with a chance of its own.
    pub inflicts: Vec<Dose>,
    /// What else it does, that is not computed.
    pub leaves_out: Option<String>,
    /// Whom that would favour when a monster has it. Left out, it is a danger.
    pub fight: Option<Lean>,
}
