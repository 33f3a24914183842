//! From files and flags to the character that a command works on.

mod flags;

pub use flags::CharacterArgs;
