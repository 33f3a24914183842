//! What a blow, a spell or a cloud can do besides its damage.

use defense_core::{Bounded, FlagList};
use serde::{Deserialize, Serialize};

use super::{Decimal, Resist, is_default};
use crate::rules::DamageDice;

/// The closed list of effects. Those up to `swiftness` last for a time, and the rest happen at once.
#[derive(
    Debug, PartialOrd, Ord, Hash, Serialize, Deserialize, enumset::EnumSetType, strum::Display,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Affliction {
    Paralysis,
    Petrifying,
    Petrified,
    Sleep,
    Vexation,
    Slow,
    Confusion,
    Fear,
    Web,
    Net,
    Vitrification,
    Weakness,
    HalvedWillpower,
    /// `amount` is its points.
    Corrosion,
    /// `damage` is for each 10 aut.
    StickyFlame,
    /// `cloud` is its kind.
    Cloud,
    /// A grip. With `damage` it is roots, which hold at any distance until their time is up.
    Constriction,
    /// `amount` is the hit dice that a monster loses.
    Drain,
    /// A monster loses AC and a share of its hit dice.
    Deformation,
    /// A monster's lungs are full. A trigger gives its damage.
    Flooding,
    /// A monster loses a level of resistance to fire.
    Scorching,
    Haste,
    Might,
    Berserk,
    /// What follows berserk, and prevents more of it.
    Tiredness,
    Invisibility,
    PhaseShift,
    Regeneration,
    /// Quick steps and a heavier blow, which ends it.
    Rolling,
    Swiftness,
    /// `damage` is what it adds to the character's pool, and `amount` the levels that a monster gains.
    Poison,
    Banishment,
    /// `amount` is the percentage of hit points that it takes whatever the resistance, if it is flaying.
    Torment,
    /// `amount` is the squares that are added to the distance, on average.
    Push,
    /// `amount` is the mean distance after it. Left out, it is that of a plain blink.
    Blink,
    /// The monster regains `hp`. Left out, it regains a roll on the damage that it did.
    Healing,
}

/// The least and the most of an even roll.
pub(crate) type Span = (Bounded<0, 10_000>, Bounded<0, 10_000>);

/// One effect, with its chance and its size.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Dose {
    /// What it does.
    pub effect: Affliction,
    /// It acts on the one who strikes, and not on the target.
    pub on_self: Option<bool>,
    /// Its chance from 0 to 1, if it is not certain.
    pub chance: Option<Decimal>,
    /// What happens when that chance fails.
    pub otherwise: Option<Box<Dose>>,
    /// It acts only on one of whom all of these hold.
    pub when: Option<FlagList>,
    /// A level of this stops it.
    pub resisted_by: Option<Resist>,
    /// The chance that it gets through that all the same, short of immunity.
    pub resisted_chance: Option<Decimal>,
    /// It needs an even roll between these two to reach the character's experience level.
    pub level_roll: Option<(Bounded<-100, 100>, Bounded<-100, 100>)>,
    /// The least and the most aut that it lasts, if not as its row of `afflictions` says.
    pub aut: Option<Span>,
    /// What each of the attacker's hit dice adds to the most.
    pub aut_per_hd: Option<Bounded<0, 100>>,
    /// Its size, as its effect explains.
    pub amount: Option<Decimal>,
    /// The least and the most that it heals.
    pub hp: Option<Span>,
    /// The damage that it does while it lasts.
    pub damage: Option<DamageDice>,
    /// The kind of cloud.
    pub cloud: Option<String>,
}

/// How a lasting effect starts and ends.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct AfflictionRow {
    /// The character's status that gives its numbers.
    pub status: Option<String>,
    /// The aut that it lasts, where a dose does not say.
    pub aut: Span,
    /// Doses add to its time, up to this. Without it, a second dose is ignored.
    pub adds_up_to: Option<Bounded<1, 10_000>>,
    /// A second dose takes the place of the first.
    pub replaces: bool,
    /// No monster casts it at a character who has it, or who is immune.
    pub is_cast_once: bool,
    /// The aut of immunity once it has ended.
    pub immunity: Span,
    /// What starts when it ends.
    pub then: Vec<Dose>,
    /// It does nothing to a character of whom any of these holds.
    pub unless: FlagList,
}
