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
//! For all else, read a [`Subject`] and ask it a question. Each question is a struct of arguments,
//! and gives the finished result that its command prints as JSON:
//!
//! ```
//! use defense::Subject;
//! use defense::advice::{Compare, Gear};
//!
//! let subject = Subject::read("hero.toml", b"str = 20\nequipment = ['buckler']")?;
//! let gear = Gear { tried: vec!["kite shield".into()], ..Gear::default() };
//! let comparison = subject.ask(&Compare { gear, monsters: vec!["yak".parse()?], ..Default::default() })?;
//! assert_eq!(comparison.trials[0].takes_off, ["buckler"]);
//! # Ok::<(), defense::Error>(())
//! ```
//!
//! | To | Ask |
//! |---|---|
//! | get the figures, and see why they are so | [`calc::Calc`] |
//! | get the chances of blocking, dodging and dying | [`odds::Odds`] |
//! | see the character's own attack, or a whole fight | [`duel::Swing`], [`duel::Duel`] |
//! | choose gear or training | [`advice::Compare`], [`advice::Train`], [`advice::Sweep`] |
//! | see what changed between releases | [`diff::Diff`], [`diff::History`] |
//! | look up a species, an item or a monster | [`lookup::Lookup`] |
//!
//! [`Ruleset::resolve`] checks a character once, for [`Resolved::defences`] to be called many
//! times. [`Ruleset::from_toml`] loads rules of your own, and [`ask`] takes any question as JSON.
//!
//! Bad input is always an [`Error`], with a code and the field or place at fault.
//!
//! # Features
//!
//! - `clap`: `RulesetArg`, which gives a clap program the `--ruleset` flag.
//! - `markup`, on by default: reads a morgue or a character that was saved as HTML or RTF.
//! - `parallel`: advice, and the duels of a place, use every core.
//! - `schema`: `schemars::JsonSchema` for what is read from or written as JSON.

pub mod advice;
#[cfg(feature = "clap")]
mod arg;
pub mod ask;
pub mod calc;
mod character;
pub mod diff;
pub mod duel;
mod edit;
pub mod fight;
mod figures;
pub mod input;
pub mod line;
pub mod lookup;
pub mod morgue;
mod notes;
pub mod odds;
mod parallel;
mod rules;
mod strike;
mod subject;
mod text;

#[cfg(feature = "clap")]
pub use arg::RulesetArg;
pub use character::{Defence, Edit, Edited, Item, Resolved};
pub use defense_core::{
    Character, Error, ErrorCode, God, Location, Number, Pip, Resists, Rounding, Skill, SkillLevel,
};
pub use figures::{
    Better, Breakdown, Defences, Exact, Explanation, Figure, FigureInfo, Figures, Shown, Term,
    ToHitPenalty, Unit, Values,
};
pub use notes::{Bound, NoteKind, Notes};
#[cfg(feature = "schema")]
pub use rules::RulesetFile;
pub use rules::rows::Slot;
pub use rules::{Change, Formula, FormulaChange, KeyChange, Ruleset, Spell};
pub use subject::{Question, Subject};
