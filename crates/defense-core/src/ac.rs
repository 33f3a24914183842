//! AC and guaranteed damage reduction. AC is in hundredths of a point.

use crate::{Build, Piece, Skill};

/// What a deformed body or a form leaves of the body armour's AC.
pub trait BodyArmourFit {
    /// What remains of `trained`, the AC of `armour` with skill and without enchantment.
    fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64;
}

/// Guaranteed damage reduction.
pub trait Gdr {
    /// The percentage, for a character of that whole AC.
    fn percent(&self, ac: i64, build: &Build) -> i64;
}

/// A piece's AC without its enchantment: 22 levels of Armour double the base (`base_ac_from`).
#[inline]
pub fn trained(piece: &Piece, wearer: &Build) -> i64 {
    100 * piece.base * (440 + wearer.skill(Skill::Armour, 20) + 10 * piece.craft) / 440
}
