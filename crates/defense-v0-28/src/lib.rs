//! The formulas that 0.28 and 0.29 brought.
