//! The elements of bolts, and the extra damage of flavours and brands.

use defense_core::{Bounded, FlagList, Ratio};
use serde::{Deserialize, Serialize};

use super::is_default;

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

/// Declares a table whose every key may be left out.
macro_rules! optional_keys {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$key_doc:meta])* $key:ident: $type:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields, expecting = "a table")]
        pub(crate) struct $name {
            $($(#[$key_doc])* #[serde(skip_serializing_if = "is_default")] pub $key: $type,)+
        }
    };
}

optional_keys! {
    /// What a bolt is made of. With no keys, nothing resists it.
    struct Element {
        /// What resists it.
        resist: Option<Resist>,
        /// What resists it instead, half of the time.
        or_resist: Option<Resist>,
        /// The percentage that can be resisted, if not all.
        share: Option<Bounded<0, 100>>,
        /// What each level divides that by, if not as in `resistances`.
        divisors: Option<Divisors>,
        /// What vulnerability multiplies it by, if not `bolt_vulnerability`.
        vulnerable: Option<Ratio>,
        /// Pairs of flags and a multiplier. The first whose flags all hold applies.
        against: Vec<(FlagList, Ratio)>,
        /// If given, it does full damage when it poisons, and is resisted by one level when it
        /// does not. This is its chance of poisoning through one level.
        poisoning_chance: Option<Ratio>,
        /// Whether it adds poison.
        poisons: bool,
        /// Whether a part of that poison gets through any resistance short of immunity.
        forces_poison: bool,
        /// The strength of the splash of acid that comes with it.
        splash: Option<Bounded<1, 20>>,
        /// What else it does, that is not computed.
        leaves_out: Option<String>,
    }
}

optional_keys! {
    /// What a flavour or a brand adds to a blow. Its amount is the sum of `base`, `per_hd`,
    /// `per_listed` and a roll, `(lead + random2(faces)) / over`. With no keys, it adds nothing.
    struct Extra {
        /// Whether it acts on a hit that did no damage.
        on_any_hit: bool,
        /// Its chance, if it is not certain.
        chance: Option<Ratio>,
        /// A damage, and its chance after a blow of no more than that.
        light_blow: Option<(Bounded<0, 1000>, Ratio)>,
        /// The monsters for which it is certain.
        certain_for: Vec<String>,
        /// It acts only on a defender of whom all of these hold.
        when: FlagList,
        /// It does not act on one of whom any of these holds.
        unless: FlagList,
        /// It does not act for an attacker of whom any of these holds.
        unless_attacker: FlagList,
        /// Any level of this stops it.
        stopped_by: Option<Resist>,
        /// What resists its damage.
        resist: Option<Resist>,

        /// A fixed amount.
        base: Bounded<0, 100>,
        /// An amount for each of the attacker's hit dice.
        per_hd: Option<Ratio>,
        /// An amount for each point of the attack's listed damage.
        per_listed: Option<Ratio>,
        /// Faces of its die.
        faces: Bounded<0, 100>,
        /// Faces for each hit die.
        faces_per_hd: Option<Ratio>,
        /// Faces for each point that the blow itself did.
        faces_per_damage: Bounded<0, 20>,
        /// What is added to the die before it is divided.
        lead: Bounded<0, 100>,
        /// What it is divided by.
        over: Bounded<1, 100>,
        /// The most for each hit die, of an even roll from `per_hd` up.
        most_per_hd: Option<Ratio>,
        /// The faces for each point that the blow did, of a further die.
        second_die: Option<Ratio>,
        /// The number and the sides of further dice.
        dice: Option<(Bounded<0, 20>, Bounded<0, 20>)>,
        /// Whether it is a roll on the attacker's Necromancy, with a chance that grows with that.
        by_necromancy: bool,
        /// The strength of a splash of acid.
        splash: Option<Bounded<1, 20>>,
        /// The least and the most of a blast of air in the open, as shares of the power 1.2 of the
        /// hit dice and of one more.
        blast: Option<(Ratio, Ratio)>,
        /// The share of a roll of AC that is taken off.
        less_ac: Option<Ratio>,
        /// The least and the faces of a die that is added after resistance, short of immunity.
        unresisted: Option<(Bounded<0, 100>, Bounded<0, 100>)>,
        /// Whether each level of resistance has one chance in three of stopping that.
        unresisted_can_fail: bool,

        /// Whether the amount is poison, which is lost later, and not damage.
        poisons: bool,
        /// Whether a part of that poison gets through one level of resistance.
        forces_poison: bool,
        /// What else it does, that is not computed.
        leaves_out: Option<String>,
    }
}
