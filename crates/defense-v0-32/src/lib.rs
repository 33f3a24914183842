//! The formulas that 0.32 to 0.34 brought.

pub mod combat;
