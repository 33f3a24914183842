//! The formulas that 0.16 to 0.27 brought.
//!
//! - 0.16: [`sh::PlainSum`], [`ev::Proportional`], [`delay::ArmourThreshold`].
//! - 0.17: [`delay::Unhindered`], [`body::TwiceFire`].
//! - 0.18: [`delay::CappedSkill`], [`delay::ThrowByMissile`], [`delay::FinesseOnDelay`].
//! - 0.19: [`ev::SteppedThroughout`].
//! - 0.20: [`spell::FinePoints`], [`spell::Cubic`].
//! - 0.22: [`spell::Linear`].
//! - 0.23: [`ev::MultipliersFirst`].
//! - 0.26: [`penalty::DieOfADie`].
//! - 0.27: [`ev::FullDexterity`], [`ev::NoStepdown`], [`ac::ByTotalAc`], [`delay::WholePenalty`],
//!   [`offence::LinearStat`], [`offence::ByBrand`].
//! - Blocking, dodging and damage are in [`combat`].

pub mod ac;
pub mod body;
pub mod combat;
pub mod delay;
pub mod ev;
pub mod offence;
pub mod penalty;
pub mod sh;
pub mod spell;
