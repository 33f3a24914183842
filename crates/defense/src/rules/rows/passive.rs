//! A trigger: on an event, with a chance, under a condition, an effect.

use defense_core::{Bounded, FlagList, Ratio};
use serde::{Deserialize, Serialize};

use super::{Affliction, Amount, Decimal, Dose, Resist, Span, is_default};

/// What can happen to the character or a monster in a fight.
#[derive(Debug, Default, Serialize, Deserialize, enumset::EnumSetType)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// It is about to attack.
    Attacks,
    /// It has attacked. `damage` is the aut that this took.
    HasAttacked,
    /// One of its blows hits, even for no damage.
    #[default]
    Hits,
    /// One of its blows does damage.
    Damages,
    /// A monster dies.
    Kills,
    /// A neighbour is about to attack it, which can be cancelled.
    Faces,
    /// It blocks a neighbour's blow.
    Blocks,
    /// It dodges the blow of a neighbour that it can see.
    Dodges,
    /// A neighbour's first blow is not blocked.
    IsAttacked,
    /// A neighbour's blow is about to do it damage, which can be cancelled.
    IsWounded,
    /// A neighbour's blow has hit it.
    IsHit,
    /// It has lost hit points to anything but poison.
    IsHurt,
    /// A piece of damage is about to kill it, which can be cancelled.
    Dies,
    /// Time passes. What is rolled is for each 10 aut.
    Time,
    /// A monster is about to act.
    Acts,
}

/// What a trigger does with its roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deed {
    /// The monster loses that many hit points.
    Damage,
    /// The character makes an auxiliary blow of that base damage. With no roll, it is a grab.
    Blow,
    /// The character makes a whole attack, which takes no time.
    Attack,
    /// The monster dies.
    Kill,
    /// The character regains that many hit points.
    Heal,
    /// It regains that many points of magic.
    Magic,
    /// The event does not happen.
    Cancel,
}

/// Something that a row does for the character in a fight. Its roll is `dice` d `sides` + `plus`.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct Passive {
    /// The event. Left out, it is `hits`.
    pub on: Event,
    /// The blows that count for `hits` and `damages`: an auxiliary blow's name, `main`, `shot` or
    /// `any`. Left out, they are a weapon's own, and for anything else the main ones. A shot counts
    /// for `attacks` and `has-attacked` likewise.
    pub by: Vec<String>,
    /// It needs all of these flags of the character.
    pub when: FlagList,
    /// Any of these flags of the character stops it.
    pub unless: FlagList,
    /// It needs all of these flags of the monster.
    pub against: FlagList,
    /// Any of these flags of the monster stops it.
    pub spares: FlagList,
    /// So does a level of this resistance.
    pub stopped_by: Option<Resist>,
    /// It needs this effect to be on the monster. With `time`, it acts on each such monster.
    pub having: Option<Affliction>,
    /// It needs this effect not to be on the monster.
    pub lacking: Option<Affliction>,
    /// It needs a monster no larger than the character.
    pub no_larger: bool,
    /// The least and the most percent of its hit points that the character may have.
    pub health: Option<(Bounded<0, 100>, Bounded<0, 100>)>,
    /// It needs the event's damage to be more than this.
    pub over: Option<Amount>,
    /// It needs a roll below that damage to be more than this.
    pub rolled_over: Option<Amount>,
    /// It acts only each so many times.
    pub every: Option<Bounded<1, 100>>,
    /// Its chance in percent, if it is not certain.
    pub chance: Option<Amount>,
    /// The aut until it can act again.
    pub rests: Option<Amount>,
    /// It answers each monster once at most between the character's actions.
    pub once_an_action: bool,

    /// What it does with its roll.
    pub does: Option<Deed>,
    /// The number of dice, if not 1.
    pub dice: Option<Amount>,
    /// Their sides.
    pub sides: Option<Amount>,
    /// What is added.
    pub plus: Option<Amount>,
    /// Whether a fraction of those three is rounded at random, and not dropped.
    pub rounds: bool,
    /// The accuracy of that damage, if it is a bolt that can miss.
    pub to_hit: Option<Bounded<1, 1000>>,
    /// The share of a roll of the monster's AC that is taken off damage.
    pub less_ac: Option<Ratio>,
    /// What resists that damage.
    pub resist: Option<Resist>,
    /// Whether a blow cannot miss.
    pub sure: bool,
    /// What follows, each with a chance of its own. After a blow, it needs that to hit.
    pub inflicts: Vec<Dose>,

    /// A status that the character gains. If it `does` nothing else, its roll adds to the count.
    pub status: Option<String>,
    /// The aut that the status then lasts. Left out, it lasts until the character's next action.
    pub aut: Span,
    /// The most that the count can be.
    pub most: Option<Bounded<1, 1000>>,
    /// What the count loses in each aut. The status then lasts until none is left.
    pub fades: Option<Decimal>,
    /// The count is rounded down to a multiple of this, or to 1.
    pub step: Option<Bounded<1, 100>>,
}

impl Passive {
    /// The most dice in a roll, and the most that their sides or what is added can be.
    pub const MOST_DICE: f64 = 20.0;
    pub const MOST: f64 = 500.0;
}
