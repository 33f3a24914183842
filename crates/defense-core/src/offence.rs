//! The mechanics of the character's own blows, and of a monster's pace, that differ between releases.

use crate::{Build, Dice, Distribution, Ratio};

/// How a stat turns base damage into a roll: the game's `stat_modify_damage`, and the die after it.
pub trait StatDamage {
    /// The roll for that base damage and stat.
    fn roll<D: Dice>(&self, dice: D, base: D::Roll, stat: i64) -> D::Roll;

    /// The most that the roll can be.
    fn most(&self, base: i64, stat: i64) -> i64;
}

/// How often an auxiliary attack is tried.
pub trait AuxiliaryChance {
    /// The chance of one whose own rate is `rate`.
    fn of(&self, rate: Ratio, build: &Build) -> f64;

    /// The chance of a punch with a free hand, unless armour and shield decide it.
    fn punch(&self, build: &Build) -> Option<f64>;
}

/// What a weapon does to the energy of a monster's attack: the game's `monster::attack_delay`.
pub trait AttackEnergy {
    /// The tenths of its usual energy, with a weapon of that base delay and brand.
    fn tenths(&self, delay: i64, brand: Option<Ratio>) -> Distribution;
}
