//! The formulas that a rule set has chosen, one for each mechanic.

pub(crate) mod combat;
mod dispatch;
