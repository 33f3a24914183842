//! The formulas that 0.13 to 0.15 brought.

pub mod combat;
