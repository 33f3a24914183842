//! The formulas that 0.32 to 0.34 brought.
//!
//! - 0.32: [`ev::LastingFirst`], [`ev::Caps`].
//! - 0.33: [`ac::PercentagesAdded`].
//! - 0.34: [`ac::PercentagesMultiplied`].
//! - Blocking, dodging and damage are in [`combat`].

pub mod ac;
pub mod combat;
pub mod ev;
