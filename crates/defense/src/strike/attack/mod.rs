//! An attack as the user wrote it: names and numbers, not yet checked against any release.

pub(crate) mod check;
mod label;

use defense_core::Size;
use serde::{Deserialize, Serialize};

use crate::rules::monster::AcRule;
use crate::rules::rows::is_default;

/// An attack, or a turn's worth of them, in the form of a request's `attack` object.
///
/// A `monster` alone stands for all of that monster's melee attacks, with its usual weapon. Given
/// both `hd` and `damage`, the attack is exactly as written and `monster` is only its label. A key
/// that does not apply to the [`Kind`] is an error.
///
/// ```
/// use defense::odds::Attack;
///
/// let knight = Attack::monster("orc knight").weapon("+2 halberd");
/// let crowd = Attack::crowd([Attack::monster("yak").count(4), knight]).past_blocks(1);
/// let written = r#"{"kind": "projectile", "to_hit": 20, "damage": "3d12"}"#;
/// assert_eq!(serde_json::from_str::<Attack>(written)?, Attack::projectile(20, "3d12"));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an attack, such as {\"monster\": \"yak\"}")]
#[non_exhaustive]
pub struct Attack {
    /// What sort of attack it is. Left out, it is told from the other keys.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<Kind>,
    /// The monster that attacks or, for `player`, defends.
    #[serde(skip_serializing_if = "is_default")]
    pub monster: Option<String>,
    /// The monsters of a `round`, in the order in which they strike, shoot or cast.
    #[serde(skip_serializing_if = "is_default")]
    pub attackers: Vec<Attack>,
    /// How many such monsters strike, shoot or cast.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<i64>,
    /// How many heads a hydra has.
    #[serde(skip_serializing_if = "is_default")]
    pub heads: Option<i64>,
    /// Which of the monster's aimed spells or breaths a `spell` is.
    #[serde(skip_serializing_if = "is_default")]
    pub spell: Option<String>,

    /// The monster's hit dice.
    #[serde(skip_serializing_if = "is_default")]
    pub hd: Option<i64>,
    /// Whether it is a fighter, and so more accurate in melee.
    #[serde(skip_serializing_if = "is_default")]
    pub fighter: Option<bool>,
    /// Whether it is an archer, and so more accurate and harmful with missiles.
    #[serde(skip_serializing_if = "is_default")]
    pub archer: Option<bool>,
    /// Whether it can see invisible things.
    #[serde(skip_serializing_if = "is_default")]
    pub sees_invisible: Option<bool>,
    /// The monster's listed damage, or a beam's or an orb's dice.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<Damage>,
    /// Its melee weapon. The name `none` disarms it.
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Option<Weapon>,
    /// What it shoots with. A throw has none.
    #[serde(skip_serializing_if = "is_default")]
    pub launcher: Option<Weapon>,
    /// What it shoots or throws.
    #[serde(skip_serializing_if = "is_default")]
    pub ammunition: Option<Weapon>,
    /// A beam's accuracy. For a `player`'s weapon, the result of the roll to hit.
    #[serde(skip_serializing_if = "is_default")]
    pub to_hit: Option<i64>,
    /// The spell power of an `orb`.
    #[serde(skip_serializing_if = "is_default")]
    pub power: Option<i64>,
    /// How AC is rolled against a beam.
    #[serde(skip_serializing_if = "is_default")]
    pub ac_rule: Option<AcRule>,
    /// A beam's element, or the flavour of each blow, by the game's name: `fire`, `poison`.
    #[serde(skip_serializing_if = "is_default", alias = "flavor")]
    pub flavour: Option<String>,

    /// The blocks that the defender has already made this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub past_blocks: i64,
    /// The defender cannot see the attacker.
    #[serde(skip_serializing_if = "is_default")]
    pub unseen: bool,
    /// It cannot be dodged.
    #[serde(skip_serializing_if = "is_default")]
    pub always_hits: bool,
    /// It cannot be blocked.
    #[serde(skip_serializing_if = "is_default")]
    pub unblockable: bool,
    /// It is a successful stab, which is neither blocked nor dodged.
    #[serde(skip_serializing_if = "is_default")]
    pub stab: bool,
    /// The missile has the penetration brand.
    #[serde(skip_serializing_if = "is_default")]
    pub penetrates: bool,
    /// A status of the monster's.
    #[serde(skip_serializing_if = "is_default")]
    pub status: Option<String>,
    /// Several statuses of the monster's.
    #[serde(skip_serializing_if = "is_default")]
    pub statuses: Vec<String>,

    /// What a `player` attacks with: `melee` unless `missile`, `projectile` or `bolt`.
    #[serde(skip_serializing_if = "is_default")]
    pub using: Option<Kind>,
    /// In place of a `player`'s `to_hit`: the number that it is rolled on.
    #[serde(skip_serializing_if = "is_default")]
    pub accuracy: Option<i64>,
    /// The defending monster's size.
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    /// Its EV, with its armour and shield already counted.
    #[serde(skip_serializing_if = "is_default")]
    pub ev: Option<i64>,
    /// Its listed EV, before its armour and shield.
    #[serde(skip_serializing_if = "is_default")]
    pub base_ev: Option<i64>,
    /// Its shield: `+1 kite shield`.
    #[serde(skip_serializing_if = "is_default")]
    pub shield: Option<String>,
    /// Its body armour: `chain mail`.
    #[serde(skip_serializing_if = "is_default", alias = "armor")]
    pub armour: Option<String>,
}

/// What sort of thing an [`Attack`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// One blow: a monster's first, unless `damage` is given.
    Melee,
    /// Every blow of one or more monsters, all within one of the character's turns.
    Round,
    /// A monster's shot or throw.
    Missile,
    /// A beam that stops at its target, and so can be blocked.
    Projectile,
    /// A beam that penetrates, and so cannot be blocked.
    Bolt,
    /// One of a monster's aimed spells or breaths, by name.
    Spell,
    /// An Orb of Destruction, which can be blocked but not dodged.
    Orb,
    /// The other direction: the character attacks a monster.
    Player,
}

/// An attack's damage.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a whole number, a list of them, or dice such as \"3d12\"")]
#[non_exhaustive]
pub enum Damage {
    /// A monster's listed damage: the most that the attack does without a weapon.
    Listed(i64),
    /// The listed damage of each of a monster's attacks.
    Each(Vec<i64>),
    /// Dice: `3d12`.
    Dice(String),
}

/// A weapon, a launcher or a missile. What is left out is looked up by `name`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a weapon, such as {\"name\": \"+2 halberd\"}")]
#[non_exhaustive]
pub struct Weapon {
    /// The game's name for it, with any enchantment: `+2 halberd`.
    pub name: String,
    /// Base damage.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<i64>,
    /// Base accuracy.
    #[serde(skip_serializing_if = "is_default")]
    pub accuracy: Option<i64>,
    /// Enchantment.
    #[serde(skip_serializing_if = "is_default")]
    pub plus: Option<i64>,
}

impl Weapon {
    /// The weapon or missile of that name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl Attack {
    fn of(kind: Kind) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }

    /// All of a monster's melee attacks, with its usual weapon.
    pub fn monster(name: impl Into<String>) -> Self {
        Self { monster: Some(name.into()), ..Self::of(Kind::Round) }
    }

    /// A turn in which each of the `attackers` strikes.
    pub fn crowd(attackers: impl IntoIterator<Item = Self>) -> Self {
        Self { attackers: attackers.into_iter().collect(), ..Self::of(Kind::Round) }
    }

    /// One unarmed blow by a monster with those hit dice and that listed damage.
    pub fn melee(hd: i64, damage: i64) -> Self {
        Self { hd: Some(hd), damage: Some(Damage::Listed(damage)), ..Self::of(Kind::Melee) }
    }

    /// A beam that stops at its target, with damage `dice` such as `3d12`.
    pub fn projectile(to_hit: i64, dice: impl Into<String>) -> Self {
        let damage = Some(Damage::Dice(dice.into()));
        Self { to_hit: Some(to_hit), damage, ..Self::of(Kind::Projectile) }
    }

    /// A beam that penetrates, with damage `dice` such as `3d12`.
    pub fn bolt(to_hit: i64, dice: impl Into<String>) -> Self {
        Self { kind: Some(Kind::Bolt), ..Self::projectile(to_hit, dice) }
    }

    /// An Orb of Destruction of that spell power.
    pub fn orb(power: i64) -> Self {
        Self { power: Some(power), ..Self::of(Kind::Orb) }
    }

    /// The character's blow at a monster, having rolled `to_hit`.
    pub fn against(monster: impl Into<String>, to_hit: i64) -> Self {
        Self { monster: Some(monster.into()), to_hit: Some(to_hit), ..Self::of(Kind::Player) }
    }

    /// Arms the monster with the weapon of that name.
    #[must_use]
    pub fn weapon(self, name: impl Into<String>) -> Self {
        Self { weapon: Some(Weapon::named(name)), ..self }
    }

    /// Has `count` such monsters strike.
    #[must_use]
    pub fn count(self, count: i64) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Has the attack come after that many blocks in the same turn.
    #[must_use]
    pub fn past_blocks(self, past_blocks: i64) -> Self {
        Self { past_blocks, ..self }
    }

    /// Hides the attacker from the defender.
    #[must_use]
    pub fn unseen(self) -> Self {
        Self { unseen: true, ..self }
    }
}
