//! What the tests and `cargo xtask` share: the measured cases and how they are judged.

pub mod attacks;
pub mod bounds;
pub mod by_hand;
pub mod characters;
pub mod program;
pub mod review;
pub mod snapshots;
pub mod timing;

use std::path::{Path, PathBuf};

/// A file or folder of `tests/measured/`.
pub fn measured(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("measured").join(path)
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
