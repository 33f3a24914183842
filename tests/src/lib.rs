//! What the tests and `cargo xtask` share: the measured cases and how they are judged.

pub mod attacks;
pub mod bounds;
pub mod by_hand;
pub mod characters;
pub mod fights;
pub mod program;
pub mod review;
pub mod snapshots;
pub mod timing;

use std::path::{Path, PathBuf};

/// A file or folder of `tests/measured/`.
pub fn measured(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("measured").join(path)
}

/// Each line of a file of `tests/measured/`, after its place: `swings/0.27.jsonl:3`.
pub fn measured_lines(name: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(measured(name)).expect(name);
    text.lines()
        .zip(1..)
        .map(|(line, number)| (format!("{name}:{number}"), line.to_owned()))
        .collect()
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
