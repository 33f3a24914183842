//! The vocabulary that the rest of `defense` shares, and a trait for each mechanic.
//!
//! This crate knows no release. It is a part of `defense` and promises no stable interface:
//! programs depend on `defense`, which re-exports what they need.

mod character;
pub mod combat;
mod distribution;
mod error;
mod formula;
pub mod names;
mod size;
mod skill;

pub use character::{Character, God};
pub use distribution::{Dice, Distribution, Exact, Roll, Thrown};
pub use error::{Error, ErrorCode, Location};
pub use formula::Bounded;
pub use size::Size;
pub use skill::{Skill, SkillLevel};
