//! The formulas that 0.31 brought.

pub mod combat;
