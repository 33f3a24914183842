//! From files and flags to the character that a command works on.

pub mod attack;
pub mod describe;
mod edits;
pub mod file;
mod flags;
mod monsters;
mod save;
mod subject;

pub use attack::AttackArgs;
pub use defense::Subject;
pub use describe::as_sentence;
pub use flags::CharacterArgs;
pub use monsters::MonsterArgs;
pub use subject::read;
