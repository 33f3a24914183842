//! The vocabulary that the rest of `defense` shares, and a trait for each mechanic.
//!
//! This crate knows no release. It is a part of `defense` and promises no stable interface:
//! programs depend on `defense`, which re-exports what they need.

pub mod ac;
mod bonus;
mod build;
mod cause;
mod character;
pub mod combat;
pub mod delay;
mod distribution;
mod error;
pub mod escape;
pub mod ev;
mod flag;
mod formula;
pub mod names;
mod note;
mod number;
pub mod offence;
pub mod penalty;
mod ratio;
pub mod resist;
mod section;
pub mod sh;
mod size;
mod skill;
pub mod spell;
mod stepdown;
mod tally;

pub use bonus::{Bonuses, Target};
pub use build::{BodyArmour, Build, Piece, SchoolAid, Shield, Skills, Weapon};
pub use cause::{Lacking, Part, Remedy};
pub use character::{Character, God};
pub use distribution::{Dice, Distribution, Exact, Roll, Seed, Seeded, Thrown};
pub use error::{Error, ErrorCode, Location};
pub use flag::{Flag, FlagList, Flags};
pub use formula::Bounded;
pub use note::Note;
pub use number::Number;
pub use ratio::Ratio;
pub use resist::{Pip, Resists};
pub use section::Section;
pub use size::Size;
pub use skill::{Skill, SkillLevel};
pub use stepdown::{stepdown, stepdown_above};
pub use tally::{Cause, RollTally, Rounding, Tally, Trace};
