//! The kinds of attack, and whether a shield can block them.

/// Each kind of attack with the reason that it can or cannot be blocked, and well-known examples.
pub const ATTACKS: &str = include_str!("../blocking.toml");
