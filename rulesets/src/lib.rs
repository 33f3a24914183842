//! The built-in rule set files, and the format that they and users' files share: parsing a file,
//! and laying its changes over its parent's. This crate is a part of `defense`.
//!
//! All of it works on TOML values that remember their places. `defense` reads those into types.

pub mod catalogue;
pub mod document;
pub mod draft;
pub mod fault;
pub mod limits;
pub mod merge;
pub mod old_format;
mod releases;
mod text;
pub mod timeline;

pub use releases::{BUILTINS, Builtin, Kind, ReleaseSet};
pub use text::Text;

/// The format that rule sets are printed in.
pub const FORMAT: i64 = 3;

/// Every monster, as a [`timeline::Timeline`] each.
pub const MONSTERS: &str = include_str!("../monsters.toml");

/// Every spell that players can learn, likewise.
pub const SPELLS: &str = include_str!("../spells.toml");

/// Every spell and ability of monsters, likewise.
pub const CASTS: &str = include_str!("../casts.toml");

/// The branches of each release, and the typical place for each level.
pub const BRANCHES: &str = include_str!("../branches.toml");

/// The monsters that are generated in each branch.
pub const PLACES: Text = late!(include_str!("../places.toml"));

/// Each kind of attack with the reason that it can or cannot be blocked, and well-known examples.
pub const ATTACKS: Text = late!(include_str!("../blocking.toml"));

/// What players call things.
pub const ABBREVIATIONS: &str = include_str!("../abbreviations.toml");

/// The game's terms, and the algebra behind each.
pub const TERMS: Text = late!(include_str!("../terms.toml"));

/// The topics of changes, each with the keys that belong to it.
pub const TOPICS: Text = late!(include_str!("../topics.toml"));

/// The words that the game prints in a morgue or on an item.
pub const WORDINGS: &str = include_str!("../wordings.toml");

/// The targets and flags of rows in a player's words.
pub const PHRASES: Text = late!(include_str!("../phrases.toml"));
