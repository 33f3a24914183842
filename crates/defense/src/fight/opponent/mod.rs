//! A monster or an attack as the user wrote it: names and numbers, not yet checked against a release.

pub(crate) mod check;
pub(crate) mod text;
mod usual;

use defense_core::Size;
use serde::{Deserialize, Serialize};

use crate::rules::monster::AcRule;
use crate::rules::rows::is_default;

/// A monster, a crowd, or an attack given by its numbers: a request's `attack`, `swing` or `duel`.
///
/// A `monster` alone stands for that monster with its usual gear and all of its melee attacks. As
/// text it is a name, or a name and a count: `yak:4`. Given both `hd` and `damage`, an attack is
/// exactly as written and `monster` is only its label. A key that does not apply is an error.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a monster or an attack, such as {\"monster\": \"yak\"}"
)]
pub struct Opponent {
    /// What sort of attack it is. Left out, it is told from the other keys.
    pub kind: Option<Kind>,
    /// The monster's name.
    pub monster: Option<String>,
    /// The monsters of a crowd, in the order in which they strike, shoot or cast.
    pub attackers: Vec<Opponent>,
    /// In a duel, in place of a monster: a level or a branch, such as `Lair:3` or `Zot`. Each of its
    /// monsters is fought alone. With neither, it is where the character is.
    pub place: Option<String>,
    /// How many such monsters there are. In a duel they are killed one by one.
    pub count: Option<i64>,
    /// Whether it has gear: in a duel what the game could give it, and otherwise what most of its
    /// kind have. It has, unless this is false.
    pub gear: Option<bool>,
    /// How many heads a hydra has.
    pub heads: Option<i64>,
    /// In an attack, one of the monster's aimed spells or breaths. In a swing or a duel, the spell
    /// that the character casts. A duel without one takes whichever of its weapon and its
    /// memorised spells does best, and `none` keeps it to its weapon.
    pub spell: Option<String>,

    /// The monster's hit dice.
    pub hd: Option<i64>,
    /// Whether it is a fighter, and so more accurate in melee.
    pub fighter: Option<bool>,
    /// Whether it is an archer, and so more accurate and harmful with missiles.
    pub archer: Option<bool>,
    /// Whether it can see invisible things.
    pub sees_invisible: Option<bool>,
    /// The monster's listed damage, or a beam's or an orb's dice.
    pub damage: Option<Damage>,
    /// Its melee weapon. The name `none` disarms it.
    pub weapon: Option<Weapon>,
    /// What it shoots with. A throw has none.
    pub launcher: Option<Weapon>,
    /// What it shoots or throws.
    pub ammunition: Option<Weapon>,
    /// A beam's accuracy. For a `player`'s weapon, the result of the roll to hit.
    pub to_hit: Option<i64>,
    /// The spell power of an `orb`.
    pub power: Option<i64>,
    /// How AC is rolled against a beam.
    pub ac_rule: Option<AcRule>,
    /// A beam's element, or the flavour of each blow, by the game's name: `fire`, `poison`.
    #[serde(alias = "flavor")]
    pub flavour: Option<String>,

    /// The blocks that the defender has already made this turn.
    pub past_blocks: i64,
    /// The defender cannot see the attacker.
    pub unseen: bool,
    /// It cannot be dodged.
    pub always_hits: bool,
    /// It cannot be blocked.
    pub unblockable: bool,
    /// It is a successful stab, which is neither blocked nor dodged.
    pub stab: bool,
    /// The missile has the penetration brand.
    pub penetrates: bool,
    /// A status of the monster's.
    pub status: Option<String>,
    /// Several statuses of the monster's.
    pub statuses: Vec<String>,

    /// What a `player` attacks with: `melee` unless `missile`, `projectile` or `bolt`.
    pub using: Option<Kind>,
    /// In place of a `player`'s `to_hit`: the number that it is rolled on.
    pub accuracy: Option<i64>,
    /// The defending monster's size.
    pub size: Option<Size>,
    /// Its EV, with its armour and shield already counted.
    pub ev: Option<i64>,
    /// Its listed EV, before its armour and shield.
    pub base_ev: Option<i64>,
    /// Its shield: `+1 kite shield`. The name `none` takes the usual one away.
    pub shield: Option<String>,
    /// Its body armour: `chain mail`.
    #[serde(alias = "armor")]
    pub armour: Option<String>,

    /// In a duel: the squares between the two at the start, of which 1 is adjacent. Left out, it
    /// is 6 if either can strike from afar, and otherwise 1. For a spell's swing, it is the least
    /// at which that is cast.
    pub distance: Option<i64>,
    /// In a duel: only one monster can reach the character at a time.
    pub corridor: bool,
    /// In a duel: whether both sides heal. They do, unless this is false.
    pub regeneration: Option<bool>,
    /// In a duel: the character's hit points at the start, if not its present ones or its maximum.
    pub hp: Option<i64>,
    /// In a duel: how many fights to play, if not 10,000.
    pub simulate: Option<u64>,
    /// In a duel: the seed of the dice.
    pub seed: u64,
}

/// What sort of attack an [`Opponent`] makes.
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
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a weapon, such as {\"name\": \"+2 halberd\"}")]
#[non_exhaustive]
pub struct Weapon {
    /// The game's name for it, with any enchantment: `+2 halberd`.
    pub name: String,
    /// Base damage.
    pub damage: Option<i64>,
    /// Base accuracy.
    pub accuracy: Option<i64>,
    /// Enchantment.
    pub plus: Option<i64>,
}

impl Weapon {
    /// The weapon or missile of that name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl Opponent {
    /// One such monster, with its usual gear.
    pub fn named(name: impl Into<String>) -> Self {
        Self { monster: Some(name.into()), ..Self::default() }
    }

    /// All of the `attackers` at once.
    pub fn crowd(attackers: impl IntoIterator<Item = Self>) -> Self {
        let attackers = attackers.into_iter().collect();
        Self { attackers, ..Self::default() }
    }

    /// Whether a duel with it is with the monsters of a place.
    pub(crate) fn is_a_place(&self) -> bool {
        self.monster.is_none() && self.attackers.is_empty()
    }

    /// Whether it is one kind of named monster that can be fought, and not only one of its attacks.
    pub(crate) fn is_a_whole_monster(&self) -> bool {
        let is_melee = self.checked_kind(check::Purpose::Duel).is_ok();
        is_melee && self.monster.is_some()
    }

    /// The monster or crowd of a duel or of a swing, as what makes an attack.
    pub(crate) fn as_attacker(&self) -> Self {
        let Self { monster, gear, weapon, count, heads, unseen, .. } = self.clone();
        let attackers = self.attackers.iter().map(Self::as_attacker).collect();
        Self { monster, attackers, gear, weapon, count, heads, unseen, ..Self::default() }
    }

    /// How many monsters it is.
    pub(crate) fn size(&self) -> u64 {
        let own = self.count.unwrap_or(1).clamp(1, check::MOST_BLOWS) as u64;
        self.attackers.iter().map(Self::size).sum::<u64>().max(own)
    }

    /// The monster alone, as the target of one swing.
    pub(crate) fn as_target(&self) -> Self {
        let Self { monster, gear, weapon, shield, armour, status, statuses, .. } = self.clone();
        Self { monster, gear, weapon, shield, armour, status, statuses, ..Self::default() }
    }
}
