//! The mechanics of blocking, dodging and damage that differ between releases.

use crate::{Dice, Roll};

/// The to-hit of an attack that cannot miss.
pub const SURE_HIT: i64 = 1500;

/// Who is defending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The character.
    Player,
    /// A monster.
    Monster,
}

/// What earlier blocks in a turn do to the next one.
pub trait RepeatedBlocks {
    /// The faces that `blocks` earlier blocks add to the attacker's pierce die.
    fn fatigue(&self, blocks: i64, defender: Side) -> i64;

    /// The most blocks in a turn, for a defender whose off hand allows `offhand_limit`.
    fn limit(&self, offhand_limit: i64) -> Option<i64>;
}

/// A monster's shield, and what it brings to it.
#[derive(Debug, Clone, Copy)]
pub struct MonsterShield {
    /// The shield's base SH.
    pub base: i64,
    /// Its enchantment.
    pub plus: i64,
    /// How much the bearer's size matters to it: 2 for a buckler, 0 for a tower shield.
    pub rank: i64,
    /// The size of the monster's torso, in steps from medium.
    pub size: i64,
    /// The monster's hit dice.
    pub hd: i64,
}

/// How well a monster blocks: the game's `monster::shield_bonus`.
pub trait MonsterBlock {
    /// The size of the dice of its block roll, which is twice its SH.
    fn class(&self, shield: &MonsterShield) -> i64;

    /// Whether a block roll of 0 stops a pierce roll of 0.
    fn blocks_on_zero(&self) -> bool;
}

/// What most hampers a monster's dodging.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Hindrance {
    /// Nothing.
    #[default]
    None,
    /// It is confused.
    Confused,
    /// It is in a net or a web.
    Netted,
    /// It is paralysed, turning to stone or asleep.
    Helpless,
}

/// A monster that is attacked.
#[derive(Debug, Clone, Copy)]
pub struct Dodger {
    /// Its EV with its gear, before any status.
    pub ev: i64,
    /// The size of its body, in steps from medium.
    pub size: i64,
    /// What most hampers it, constriction aside.
    pub hindrance: Hindrance,
    /// Whether it is constricted.
    pub constricted: bool,
    /// Whether it is agile.
    pub agile: bool,
}

/// What statuses do to a monster's EV: the game's `monster::evasion`.
pub trait MonsterEv {
    /// Its EV against weapons.
    fn against_weapons(&self, monster: &Dodger) -> i64;

    /// Its EV against beams.
    fn against_beams(&self, monster: &Dodger) -> i64;
}

/// The light on a defender, as it matters to the attacker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Light {
    /// Neither lit nor in shadow.
    #[default]
    Plain,
    /// In a corona, a glow or another's halo.
    Lit,
    /// In an umbra, against an attacker without night vision.
    Umbra,
}

/// What a monster's aim with a weapon depends on.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    /// Its to-hit from hit dice and weapon.
    pub to_hit: i64,
    /// What confusion takes from that.
    pub penalty: i64,
    /// What missile repulsion takes from that.
    pub repelled: i64,
    /// Whether it is invisible and cannot see invisible things itself.
    pub cannot_see_itself: bool,
    /// Whether it sees the defender.
    pub sees_defender: bool,
    /// What the defender's translucent skin takes from it.
    pub translucency: i64,
    /// The light on the defender.
    pub light: Light,
}

/// How sight and light change a to-hit number, before it is rolled on.
pub trait ToHit {
    /// For a monster's blow, shot or throw.
    fn with_weapon<D: Dice>(&self, dice: D, aim: &Aim) -> D::Roll;

    /// For a beam.
    fn with_beam<D: Dice>(&self, dice: D, to_hit: i64, light: Light) -> D::Roll;
}

/// A defender's protection from missiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ward {
    /// Repel Missiles and its like.
    Repel,
    /// Deflect Missiles.
    Deflect,
}

/// What protection from missiles does. Each release uses only some of these four ways.
pub trait Repulsion {
    /// What it takes from a missile's to-hit number before the roll.
    fn cut(&self, to_hit: i64) -> i64;

    /// What a missile's roll to hit becomes.
    fn missile<D: Dice>(&self, dice: D, roll: D::Roll, ward: Ward) -> D::Roll;

    /// What a beam's to-hit number becomes.
    fn beam<D: Dice>(&self, dice: D, to_hit: D::Roll, ward: Ward, penetrates: bool) -> D::Roll;

    /// What it adds to the defender's EV.
    fn ev(&self, defender: Side) -> i64;
}

/// A beam's to-hit number, rolled down by a ward: the game's `_test_beam_hit`.
pub fn warded_beam<D: Dice>(dice: D, to_hit: i64, ward: Ward, penetrates: bool) -> D::Roll {
    match (ward, penetrates) {
        (Ward::Repel, false) => dice.below(to_hit),
        (Ward::Deflect, false) => dice.below(to_hit / 2),
        (Ward::Repel, true) if to_hit < 2 => dice.fixed(to_hit),
        (Ward::Repel, true) => dice.fixed(to_hit).minus_below(to_hit / 2),
        (Ward::Deflect, true) => dice.below(2 * to_hit).map(|roll| roll / 3),
    }
}

/// What a weapon adds to a monster's damage: part of the game's `attack::calc_damage`.
pub trait WeaponDamage {
    /// The roll for a weapon of that base damage and enchantment. It may be negative.
    fn roll<D: Dice>(&self, dice: D, base: i64, plus: i64) -> D::Roll;
}

/// How a missile is sent on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// A thrown dart.
    Dart,
    /// A thrown stone.
    Pebble,
    /// Any other throw.
    Throw,
    /// From a blowgun.
    Blowgun,
    /// From a bow.
    Bow,
    /// From a crossbow.
    Crossbow,
    /// From a sling.
    Sling,
}

/// A monster's shot or throw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shot {
    /// How it is sent.
    pub delivery: Delivery,
    /// The monster's hit dice.
    pub hd: i64,
    /// The listed damage of the monster's first attack.
    pub damage: i64,
    /// Whether the monster is an archer.
    pub archer: bool,
    /// Whether it is a fighter.
    pub fighter: bool,
    /// Whether it is highly intelligent.
    pub clever: bool,
    /// The launcher's base damage.
    pub launcher: i64,
    /// The launcher's enchantment.
    pub plus: i64,
    /// The missile's base damage.
    pub ammunition: i64,
}

/// Whether monsters' missiles fly as beams, and how. `None` means that they follow melee's rules.
pub trait Missiles {
    /// Whether they do.
    fn are_beams(&self) -> bool;
    /// The beam's to-hit number.
    fn beam_to_hit<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll>;

    /// The beam's damage, before AC.
    fn beam_damage<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll>;
}
