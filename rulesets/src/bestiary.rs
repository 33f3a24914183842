//! The monsters of every release, as text.

/// A TOML table for each monster, with a line for each release that changed it.
pub const MONSTERS: &str = include_str!("../monsters.toml");
