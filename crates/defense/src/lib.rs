//! The defences of Dungeon Crawl Stone Soup under the rules of any release from 0.13 to 0.34.

pub mod advice;
#[cfg(feature = "clap")]
mod arg;
pub mod odds;
pub mod request;
mod rules;

#[cfg(feature = "clap")]
pub use arg::*;
pub use defense_core::{Character, Error, ErrorCode, God, Location, Skill};
