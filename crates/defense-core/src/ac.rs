//! AC and guaranteed damage reduction. AC is in hundredths of a point.

use crate::{Build, Piece};

/// What a deformed body or a form leaves of the body armour's AC.
pub trait BodyArmourFit {
    /// The armour's AC after its fit. `trained` is its AC with skill and without enchantment.
    fn remaining(&self, trained: i64, armour: &Piece, wearer: &Build) -> i64;
}

/// Guaranteed damage reduction.
pub trait Gdr {
    /// The percentage, for a character of that whole AC.
    fn percent(&self, ac: i64, build: &Build) -> i64;
}
