//! The formulas that 0.28 and 0.29 brought.
//!
//! - 0.28: [`penalty::QuadraticBySize`], [`penalty::NoToHitPenalty`], [`sh::DexterityOnly`],
//!   [`offence::ByLevel`].
//! - 0.29: [`offence::ByLevelInPercent`].

pub mod offence;
pub mod penalty;
pub mod sh;
