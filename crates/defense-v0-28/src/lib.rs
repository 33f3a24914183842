//! The formulas that 0.28 and 0.29 brought.
//!
//! - 0.28: [`penalty::QuadraticBySize`], [`penalty::NoToHitPenalty`], [`sh::DexterityOnly`].
//! - 0.29 changed only constants and rows.

pub mod penalty;
pub mod sh;
