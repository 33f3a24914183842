//! The built-in rule set files, embedded as text.

pub mod bestiary;
