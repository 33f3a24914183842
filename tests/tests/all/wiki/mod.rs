//! Every table, formula, example and History bullet of five pages of CrawlWiki.
//!
//! A test is named for the claim. Where the page and the game differ, it pins the game's value.

mod blocking;
mod encumbrance;
mod evasion;
mod evasion_rolls;
mod history;
mod own_arithmetic;
mod shield_stat;
mod shields_0_25;
mod shields_0_31;

/// Each shield with its base SH.
const SHIELDS: [(&str, f64); 3] = [("buckler", 3.0), ("kite shield", 8.0), ("tower shield", 13.0)];
