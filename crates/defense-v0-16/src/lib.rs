//! The formulas that 0.16 to 0.27 brought.

pub mod combat;
