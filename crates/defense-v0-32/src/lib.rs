//! The formulas that 0.32 to 0.34 brought.
//!
//! - 0.32: [`ev::LastingFirst`], [`ev::Caps`], [`special::TwoWeapons`], [`special::RunicMagic`],
//!   [`special::SureBlocks`].
//! - 0.33: [`ac::PercentagesAdded`], [`special::Enkindling`].
//! - 0.34: [`ac::PercentagesMultiplied`], [`special::Recklessness`], [`offence::FineStat`].
//! - Blocking, dodging and damage are in [`combat`].

pub mod ac;
pub mod combat;
pub mod ev;
pub mod offence;
pub mod special;
