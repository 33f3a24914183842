//! EV: dodging, multipliers, and the order in which they meet the flat bonuses.
//!
//! Amounts are in hundredths of a point.

use crate::{Build, Tally, Trace};

/// The Dexterity that dodging counts.
pub trait DexterityCurve {
    /// The effective value.
    fn effective(&self, dexterity: i64) -> i64;
}

/// What body armour leaves of the dodge bonus.
pub trait DodgeCut {
    /// The part of `bonus` that remains.
    fn remaining(&self, bonus: i64, wearer: &Build) -> i64;
}

/// Diminishing returns on size, dodging and penalties together.
pub trait EvStepdown {
    /// What `core` comes to.
    fn apply(&self, core: i64) -> i64;
}

/// The order of the multipliers and the flat bonuses.
pub trait EvOrder {
    /// Takes `ev` from the core sum to the total.
    fn finish(&self, multipliers: &impl EvMultipliers, build: &Build, ev: &mut Tally<impl Trace>);
}

/// The EV of a character who cannot move.
pub trait DisabledEv {
    /// The total, given what it would otherwise be, and the whole EV that size alone gives.
    fn total(&self, able: i64, motionless: i64, build: &Build) -> i64;
}

/// All that multiplies EV.
pub trait EvMultipliers {
    /// Applies each that holds to the result of the one before.
    fn apply(&self, build: &Build, ev: &mut Tally<impl Trace>);
}
