//! The game's rules where the measured characters do not reach: its tables, cases worked out by
//! hand, and faults that calculators have had.

mod armour;
mod attacks;
mod body;
mod delay;
mod evasion;
mod explanations;
mod lookups;
mod names;
mod pitfalls;
mod shields;
mod spells;
pub mod tables;
mod trunk;
mod variants;
mod willpower;

use defense::{Error, ErrorCode};

/// Fails unless the error has that code and its message holds those words.
#[track_caller]
fn assert_error(error: Error, code: ErrorCode, words: &str) {
    assert!(error.code() == code && error.message().contains(words), "{error:?}");
}
