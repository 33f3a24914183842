//! The claims of five pages of CrawlWiki, but for their formulas of AC, EV, SH and the penalties.
//! The measured characters pin those, and the commands of `docs/wiki-differences.md` their faults.
//!
//! A test is named for the claim. Where the page and the game differ, it pins the game's value.

mod blocking;
mod encumbrance;
mod evasion;
mod evasion_rolls;
mod history;
mod own_arithmetic;
mod shields_0_25;
mod shields_0_31;

/// Each shield with its base SH.
const SHIELDS: [(&str, f64); 3] = [("buckler", 3.0), ("kite shield", 8.0), ("tower shield", 13.0)];
