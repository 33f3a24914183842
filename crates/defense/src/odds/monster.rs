//! A monster's numbers in one release.

use std::collections::BTreeMap;

use defense_core::Size;
use serde::{Deserialize, Serialize};

use super::attack::{AcRule, is_default};

/// A kind of monster in one release, without equipment. See [`Ruleset::monster`].
///
/// What it carries, and which spells it has, were sampled from a hundred generated monsters.
///
/// [`Ruleset::monster`]: crate::Ruleset::monster
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Monster {
    /// Its name in that release.
    pub name: String,
    /// Hit dice.
    pub hd: i64,
    /// Armour class.
    pub ac: i64,
    /// Evasion.
    pub ev: i64,
    /// The size of its body.
    pub size: Size,
    /// Its speed, of which 10 is normal.
    #[serde(default = "normal_speed")]
    pub speed: i64,
    /// Its melee attacks, in order.
    #[serde(default)]
    pub attacks: Vec<MeleeAttack>,
    /// The fewest and the most heads, if it makes its first attack once for each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heads: Option<[i64; 2]>,
    /// It is more accurate in melee.
    #[serde(default)]
    pub fighter: bool,
    /// It is more accurate and harmful with missiles.
    #[serde(default)]
    pub archer: bool,
    /// It sees invisible things.
    #[serde(default)]
    pub sees_invisible: bool,
    /// It senses invisible things without seeing them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub senses_invisible: bool,
    /// It wields two weapons.
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_weapons: bool,
    /// Its commonest weapon, if at least half of its kind are armed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<String>,
    /// Its commonest weapon, if fewer than half are armed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rare_weapon: Option<String>,
    /// Its commonest launcher, if at least half of its kind have one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub launcher: Option<String>,
    /// Its commonest launcher, if fewer than half have one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rare_launcher: Option<String>,
    /// A missile that it always carries to throw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub throws: Option<String>,
    /// At least half of its kind have a shield.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: bool,
    /// At least half of its kind wear body armour.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armour: bool,
    /// Its aimed spells and breaths, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bolts: BTreeMap<String, Bolt>,
    /// Its Orb of Destruction.
    #[serde(default, skip_serializing_if = "is_default")]
    pub orb: Option<Orb>,
    /// The names of its other spells, which are not aimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<String>,
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub(super) clever: bool,
}

pub(super) const fn normal_speed() -> i64 {
    10
}

/// One of a [`Monster`]'s melee attacks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MeleeAttack {
    /// The most that it does without a weapon.
    pub damage: i64,
    /// The game's name for how it is made: `hit`, `bite`, `claw`.
    #[serde(rename = "type", default = "plain_hit")]
    pub manner: String,
    /// The game's name for its extra effect: `poison`, `fire`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flavour: Option<String>,
}

fn plain_hit() -> String {
    "hit".to_owned()
}

impl MeleeAttack {
    pub(super) fn hit(damage: i64) -> Self {
        Self { damage, manner: plain_hit(), flavour: None }
    }

    pub(super) fn takes_weapon(&self) -> bool {
        self.manner == "hit" || self.needs_weapon()
    }

    pub(super) fn needs_weapon(&self) -> bool {
        self.manner == "weap only"
    }

    /// Whether it only stands for the monster's skill with missiles.
    pub(super) fn is_shot(&self) -> bool {
        self.manner == "shoot"
    }

    /// Whether it takes hold and does no damage yet.
    pub(super) fn constricts(&self) -> bool {
        self.flavour.as_deref() == Some("crush")
    }
}

/// One of a [`Monster`]'s aimed spells or breaths.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Bolt {
    /// Its accuracy, unless it cannot miss.
    pub to_hit: Option<i64>,
    /// Its dice, if it does damage on arrival.
    pub damage: Option<String>,
    /// The dice differ a little between castings; these are the highest.
    pub varies: bool,
    /// The game's name for its element: `fire`, `mmissile`.
    pub flavour: String,
    /// A shield can stop it.
    pub blockable: bool,
    /// It carries on through its target.
    pub penetrates: bool,
    /// It explodes.
    pub explodes: bool,
    /// How AC is rolled against it.
    pub ac_rule: AcRule,
    /// Only some monsters of this kind have it.
    pub sometimes: bool,
}

/// A [`Monster`]'s Orb of Destruction.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Orb {
    /// Its spell power.
    pub power: i64,
    /// Its highest dice, once it has flown four squares.
    pub damage: String,
}
