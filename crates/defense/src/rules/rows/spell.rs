//! A spell that players can learn, and what its hits are made of.

use defense_core::{Bounded, FlagList, Ratio, Skill};
use serde::{Deserialize, Serialize};

use super::{Dose, Lean, Resist, is_default};
use crate::rules::monster::AcRule;

type Squares = Bounded<1, 8>;

/// A spell that players can learn.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellRow {
    /// Its name, if that is not its key.
    #[serde(default)]
    pub name: String,
    /// Its level, which is also its cost in magic.
    pub level: Bounded<1, 9>,
    /// Its schools.
    pub schools: Vec<Skill>,
    /// Whether Vehumet supports it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vehumet: bool,
    /// Whether a Revenant can enkindle it, where that is not the same.
    pub enkindles: Option<bool>,
    /// Its greatest power, if not 200.
    pub cap: Option<Bounded<0, 1000>>,

    /// Its hits on a monster. A spell without any is not computed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<SpellPart>,
    /// Why it has none, if it does harm in some other way.
    pub works_by: Option<String>,
    /// The most power that counts for its dice and accuracy, if less than `cap`.
    pub damage_cap: Option<Bounded<0, 1000>>,
    /// Its range at no power and at its cap, if it does not reach all that can be seen.
    pub range: Option<(Bounded<1, 50>, Bounded<1, 50>)>,
    /// Whether Vehumet leaves that as it is.
    pub keeps_range: Option<bool>,
    /// The least distance at which it is cast, if not 1.
    pub from: Option<Squares>,
    /// The aut of a cast, if not 10.
    pub time: Option<Bounded<1, 100>>,
    /// How often it can be cast in a fight, if there is a limit.
    pub charges: Option<Bounded<1, 100>>,
    /// What it needs, which is taken for granted.
    pub needs: Option<String>,
    /// What follows a hit.
    pub inflicts: Option<Vec<Dose>>,
    /// What else it does, that is not computed.
    pub leaves_out: Option<String>,
    /// Whom that would favour. Left out, it is a danger.
    pub fight: Option<Lean>,
}

/// One hit of a spell.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct SpellPart {
    /// How its dice are rolled.
    pub shape: Shape,
    /// Their number.
    pub dice: Bounded<0, 20>,
    /// Whether a monster's own `shatter_dice` take the place of that.
    pub shatters: bool,
    /// Their size.
    pub size: Growth,
    /// Whether a fraction of that is rounded at random.
    pub rounds: bool,
    /// Its accuracy, if it can miss.
    pub to_hit: Option<Growth>,
    /// Whether a shield can block it.
    pub blockable: bool,
    /// A row of `combat.spell_flavours`, if anything resists it.
    pub flavour: Option<String>,
    /// How AC is rolled against it.
    pub ac_rule: AcRule,
    /// Whether that roll stops one short of the AC.
    pub short_ac: bool,
    /// What its roll is multiplied by against a monster that flies.
    pub fliers: Option<Ratio>,
    /// The monsters to which it does nothing.
    pub spares: Vec<String>,
    /// How it weakens with distance.
    pub fades: Option<Fading>,
}

/// A base, and what each point of power adds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Growth(pub Bounded<0, 200>, pub Bounded<0, 50>, pub Bounded<1, 1000>);

/// How a spell's dice are rolled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    /// Each die has the whole size.
    #[default]
    Each,
    /// The dice share the size.
    Total,
    /// 8, and a roll on small rolls of power.
    AirByRolls,
    /// 8, and a roll on the size.
    AirBySize,
    /// 5, 1 for each of the 8 squares round the monster, and the mean of the dice.
    AirInTheOpen,
    /// The same, but a square on which the caster stands does not count.
    AirInFreeSquares,
    /// Each die has the size, and 2 more for each free square.
    AirOnEachDie,
}

/// How a spell weakens with distance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fading {
    /// Beyond so many squares, the size is divided by about twice the share of the sight that is crossed.
    Cone(Squares),
    /// Each die is multiplied by this for each whole three squares beyond the first.
    Steps(Ratio),
    /// The same, with fractions of three squares.
    Smoothly(Ratio),
    /// Each die is multiplied by the ratio when the monster is nearer than so many squares.
    Near(Squares, Ratio),
}

/// What a hit of the character's spell is made of.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub(crate) struct SpellFlavour {
    /// It harms only a monster of which all of these hold.
    pub when: FlagList,
    /// What resists it.
    pub resist: Option<Resist>,
    /// The percentage that can be resisted, if not all.
    pub share: Option<Bounded<0, 100>>,
    /// What is added to the divisor of each level.
    pub bonus: Bounded<0, 10>,
    /// What vulnerability multiplies that part by, if not `vulnerability`.
    pub vulnerable: Option<Ratio>,
    /// Whether a hit takes 2 to 4 more from a monster that is not immune.
    pub drains: bool,
    /// Whether each level of resistance has one chance in three of stopping that.
    pub drain_can_fail: bool,
}

impl Default for Growth {
    fn default() -> Self {
        Self(Bounded(0), Bounded(0), Bounded(1))
    }
}

impl Growth {
    pub fn at(self, power: i64) -> i64 {
        self.0.0 + power * self.1.0 / self.2.0
    }
}

impl SpellRow {
    pub const USUAL_CAP: i64 = 200;

    pub fn cap(&self) -> i64 {
        self.cap.map_or(Self::USUAL_CAP, i64::from)
    }
}
