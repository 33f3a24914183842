//! A monster's numbers in one release.

use std::collections::BTreeMap;

use defense_core::{Bounded, Dice, Distribution, Exact, Resists, Size};
use serde::{Deserialize, Serialize};

use super::behaviour::{Book, Cast, Counted, Kit};
use super::rows::is_default;
use super::{DamageDice, Ruleset};

/// A kind of monster in one release, without equipment. See [`Ruleset::monster`].
///
/// What it carries, and which spells it has, were sampled from a hundred generated monsters.
#[serde_with::apply(bool => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Its name in that release.
    #[serde(default)]
    pub name: String,
    /// Hit dice.
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 1000)))]
    pub hd: i64,
    /// Armour class.
    #[cfg_attr(feature = "schema", schemars(range(min = -100, max = 500)))]
    pub ac: i64,
    /// Evasion.
    #[cfg_attr(feature = "schema", schemars(range(min = -100, max = 500)))]
    pub ev: i64,
    /// The size of its body.
    pub size: Size,
    /// Its speed, of which 10 is normal.
    #[serde(default = "normal_speed")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 100)))]
    pub speed: i64,
    /// Its melee attacks, in order.
    #[serde(default)]
    pub attacks: Vec<MeleeAttack>,
    /// The fewest and the most heads, if it makes its first attack once for each.
    pub heads: Option<[i64; 2]>,
    /// It is more accurate in melee.
    pub fighter: bool,
    /// It is more accurate and harmful with missiles.
    pub archer: bool,
    /// It sees invisible things.
    pub sees_invisible: bool,
    /// It senses invisible things without seeing them.
    pub senses_invisible: bool,
    /// It wields two weapons.
    pub two_weapons: bool,
    /// Its commonest weapon, if at least half of its kind are armed.
    pub weapon: Option<String>,
    /// Its commonest weapon, if fewer than half are armed.
    pub rare_weapon: Option<String>,
    /// Its commonest launcher, if at least half of its kind have one.
    pub launcher: Option<String>,
    /// Its commonest launcher, if fewer than half have one.
    pub rare_launcher: Option<String>,
    /// A missile that it always carries to throw.
    pub throws: Option<String>,
    /// At least half of its kind have a shield.
    pub shield: bool,
    /// At least half of its kind wear body armour.
    pub armour: bool,
    /// Its aimed spells and breaths, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bolts: BTreeMap<String, Bolt>,
    /// Its Orb of Destruction.
    pub orb: Option<Orb>,
    /// The names of spells that it has and that no book lists. They are not computed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<String>,
    /// It is of high intelligence, which helps missiles that fly as beams.
    pub(crate) clever: bool,
    /// The roll of its hit points.
    #[serde(default)]
    pub(crate) hp: HitPoints,
    /// What it is made of, if it is not simply natural.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) holiness: Vec<Holiness>,
    /// It takes extra damage from holy wrath.
    pub(crate) holy_wrath: bool,
    /// Its levels of resistance. From 3 it is immune.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) resists: Resists,
    /// The hit points that it regains in each action, if not by the usual chance.
    pub(crate) regeneration: Option<Bounded<0, 100>>,
    /// It grows two heads for each that is cut off.
    pub(crate) regrows_heads: bool,
    /// Its heads cannot be cut off.
    pub(crate) keeps_heads: bool,
    /// Its blow cannot be blocked or dodged, and it dies of making it.
    pub(crate) dies_of_its_blow: bool,
    /// The energy that its actions take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) energy: Energy,
    /// It wanders off after each attack.
    pub(crate) flits: bool,
    /// Twice the Necromancy behind an attack of pain.
    pub(crate) necromancy_x2: Option<Bounded<0, 400>>,
    /// Its commonest body armour, if at least half of its kind wear any.
    pub(crate) usual_armour: Option<String>,
    /// Its commonest shield, if at least half of its kind have one.
    pub(crate) usual_shield: Option<String>,

    /// Its spell books, of which each monster has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) books: Vec<Book>,
    /// Breaths, spit and blinks that are in no book, each with its chance out of 200 in an action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) abilities: Vec<Counted>,
    /// For each of its spells and abilities, the keys in which it differs from the row of that name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) casts: BTreeMap<String, Cast>,
    /// With a book of six slots, it thinks of casting half as often.
    pub(crate) casts_half: bool,
    /// Its varied gear, from which a duel draws.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kit: Kit,
    /// The flavours of its first attack with their shares, where that differs between monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) flavours: Vec<Counted>,
    /// The distance from which it makes its first attack, if not 1.
    pub(crate) reach: Option<Bounded<1, 8>>,
    /// It mostly stays put while it has an attack spell to cast.
    pub(crate) cautious: bool,
    /// It backs off to three squares.
    pub(crate) keeps_distance: bool,
    /// It shoots even when it is adjacent.
    pub(crate) prefers_shooting: bool,
    /// It cannot move.
    pub(crate) stationary: bool,
    /// It is invisible from birth.
    pub(crate) invisible: bool,
    /// Hitting it brings a splash of acid.
    pub(crate) acidic: bool,
    /// It flies.
    pub(crate) flies: bool,
    /// The fewest and the most dice that Shatter rolls against it, if not the spell's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shatter_dice: Option<(Bounded<0, 20>, Bounded<0, 20>)>,
    /// A brand that its launcher has besides its own.
    pub(crate) shot_brand: Option<String>,
    /// Cold slows it.
    pub(crate) cold_blooded: bool,
    /// The character is slowed while it lives.
    pub(crate) slowing_aura: bool,
    /// What its spines do to an attacker.
    pub(crate) spines: Option<DamageDice>,
    /// The spell that it sets off, and dies of, when it reaches the character or is killed.
    pub(crate) explodes: Option<String>,
    /// What else it does that can hurt the character, and that is not computed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tricks: Vec<String>,
}

/// The roll of a monster's hit points: dice up to 0.17, and then a spread about a mean.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HitPoints {
    /// The number of dice, the least that each shows, what it can add to that, and a fixed part.
    pub dice: Option<(Bounded<0, 1000>, Bounded<0, 1000>, Bounded<0, 100>, Bounded<0, 10_000>)>,
    /// Ten times the mean.
    pub mean_x10: Option<Bounded<0, 100_000>>,
}

/// What a monster is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Holiness {
    Natural,
    Undead,
    Demonic,
    Nonliving,
    Plant,
    Holy,
}

/// The energy that a monster's actions take, where that is not 10.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Energy {
    /// A round of melee.
    pub attack: Option<Bounded<1, 200>>,
    /// A shot or a throw.
    pub missile: Option<Bounded<1, 200>>,
    /// A spell.
    pub spell: Option<Bounded<1, 200>>,
    /// A step.
    pub step: Option<Bounded<1, 200>>,
}

impl HitPoints {
    /// The mean of the roll.
    pub fn mean(self) -> f64 {
        match (self.mean_x10, self.dice) {
            (Some(mean), _) => mean.0 as f64 / 10.0,
            (None, Some((count, least, spread, fixed))) => {
                (count.0 * (2 * least.0 + spread.0)) as f64 / 2.0 + fixed.0 as f64
            }
            (None, None) => 0.0,
        }
    }
}

impl Monster {
    /// The roll of its hit points.
    pub(crate) fn hit_points(&self, rules: &Ruleset) -> Distribution {
        match self.hp.dice {
            Some((dice, least, spread, fixed)) if self.hp.mean_x10.is_none() => {
                Exact.sum(dice.0, spread.0 + 1).shift(fixed.0 + dice.0 * (least.0 - 1)).at_least(1)
            }
            _ => rules.data().combat.monster_body.hit_points(self.hp.mean_x10.map_or(0, i64::from)),
        }
    }

    /// Its chance of regaining a hit point in an action, unless it has its own `regeneration`.
    pub(crate) fn healing_chance(&self, rules: &Ruleset) -> f64 {
        let body = &rules.data().combat.monster_body;
        let slowness = if self.holiness.contains(&Holiness::Undead) {
            body.undead_healing
        } else if self.holiness.contains(&Holiness::Nonliving) {
            body.nonliving_healing
        } else {
            1
        };
        body.healing(self.hd, slowness)
    }

    /// The public fields are plain numbers, so a file's are checked after they are read.
    pub(super) fn check_ranges(&self) -> Result<(), String> {
        let check_dice = |dice| DamageDice::parse(dice).map_err(|it| it.message().to_owned());
        check_range("hd", self.hd, 0, 1000)?;
        check_range("ac", self.ac, -100, 500)?;
        check_range("ev", self.ev, -100, 500)?;
        check_range("speed", self.speed, 0, 100)?;
        if let Some([fewest, most]) = self.heads {
            check_range("heads", fewest, 1, 100)?;
            check_range("heads", most, fewest, 100)?;
        }
        self.resists.levels().into_iter().try_for_each(|it| check_range("resists", it, -4, 4))?;
        self.attacks.iter().try_for_each(|it| check_range("damage", it.damage, 0, 1000))?;
        for bolt in self.bolts.values() {
            check_range("to_hit", bolt.to_hit.unwrap_or(0), 0, 1500)?;
            bolt.damage.as_deref().map(check_dice).transpose()?;
        }
        if let Some(orb) = &self.orb {
            check_range("power", orb.power, 0, 1000)?;
            check_dice(&orb.damage)?;
        }
        Ok(())
    }
}

fn check_range(key: &str, value: i64, least: i64, most: i64) -> Result<(), String> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(format!("`{key}` is {value}, but must be from {least} to {most}"))
}

pub(crate) const fn normal_speed() -> i64 {
    10
}

/// One of a [`Monster`]'s melee attacks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MeleeAttack {
    /// The most that it does without a weapon.
    pub damage: i64,
    /// The game's name for how it is made: `hit`, `bite`, `claw`.
    #[serde(rename = "type", default = "plain_hit")]
    pub manner: String,
    /// The game's name for its extra effect: `poison`, `fire`.
    pub flavour: Option<String>,
    /// The percentage of its blows that have the flavour, where the attack itself is drawn by lot.
    #[serde(skip)]
    pub(crate) flavour_percent: Option<i64>,
}

fn plain_hit() -> String {
    "hit".to_owned()
}

impl MeleeAttack {
    pub(crate) fn hit(damage: i64) -> Self {
        Self { damage, manner: plain_hit(), flavour: None, flavour_percent: None }
    }

    pub(crate) fn takes_weapon(&self) -> bool {
        self.manner == "hit" || self.needs_weapon()
    }

    pub(crate) fn needs_weapon(&self) -> bool {
        self.manner == "weap only"
    }

    /// Whether it only stands for the monster's skill with missiles.
    pub(crate) fn is_shot(&self) -> bool {
        self.manner == "shoot"
    }

    /// Whether it takes hold and does no damage yet.
    pub(crate) fn constricts(&self) -> bool {
        matches!(self.flavour.as_deref(), Some("crush" | "constrict"))
    }
}

/// One of a [`Monster`]'s aimed spells or breaths.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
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
pub struct Orb {
    /// Its spell power.
    pub power: i64,
    /// Its highest dice, once it has flown four squares.
    pub damage: String,
}

/// How AC is rolled against a beam.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AcRule {
    /// One roll.
    #[default]
    Normal,
    /// Half of one roll, as against electricity.
    Half,
    /// Three rolls, as against fragments.
    Triple,
    /// AC is ignored, as by damnation.
    None,
}
