//! The defences of Dungeon Crawl Stone Soup under the rules of any release from 0.13 to 0.34.
//!
//! A [`Character`] is names and numbers as a player writes them. A [`Ruleset`] checks it and
//! gives its [`Figures`]:
//!
//! ```
//! use defense::{Character, Ruleset, Skill};
//!
//! let rules: Ruleset = "0.27".parse()?;
//! let hero = Character::new("Minotaur")
//!     .strength(21)
//!     .dexterity(13)
//!     .skill(Skill::Shields, 9.7)
//!     .wear("+1 kite shield");
//! let figures = rules.evaluate(&hero)?;
//! assert_eq!((figures.sh, figures.shield_penalty), (13, 1.06));
//! # Ok::<(), defense::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | see why a figure is what it is | [`Ruleset::explain`] |
//! | evaluate one character many times | [`Ruleset::resolve`], [`Resolved::defences`] |
//! | get the chances of blocking, dodging and dying | [`odds`] |
//! | see what changed between releases | [`diff`] |
//! | take a character to a release that lacks its gear | [`Ruleset::borrowing_for`] |
//! | look up a species, an item or a monster | [`lookup`] |
//! | choose gear or training | [`advice`], [`Ruleset::edit`] |
//! | try rules of your own | [`Ruleset::from_toml`], [`Ruleset::from_path`] |
//! | read and answer JSON | [`input`] |
//!
//! Bad input is always an [`Error`], with a code and the field or place at fault.
//!
//! # Features
//!
//! - `clap`: `RulesetArg`, which gives a clap program the `--ruleset` flag.
//! - `markup`, on by default: reads a morgue or a character that was saved as HTML or RTF.
//! - `schema`: `schemars::JsonSchema` for what is read from or written as JSON.

pub mod advice;
#[cfg(feature = "clap")]
mod arg;
pub mod ask;
mod character;
pub mod diff;
mod figures;
pub mod input;
pub mod lookup;
pub mod morgue;
pub mod odds;
mod rules;
mod strike;
mod text;

#[cfg(feature = "clap")]
pub use arg::RulesetArg;
pub use character::{Defence, Edit, Edited, Item, Resolved};
pub use defense_core::{
    Character, Error, ErrorCode, God, Location, Resists, Rounding, Skill, SkillLevel,
};
#[doc(hidden)]
pub use figures::table::{Better, FigureInfo, Unit, Values};
pub use figures::{Breakdown, Defences, Exact, Explanation, Figures, Shown, Term, ToHitPenalty};
#[cfg(feature = "schema")]
pub use rules::RulesetFile;
pub use rules::rows::Slot;
pub use rules::{Change, Formula, FormulaChange, KeyChange, Ruleset, Spell};
