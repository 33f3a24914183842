//! The formulas that 0.30 brought.
