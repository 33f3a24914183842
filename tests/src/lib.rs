//! What the tests, the benchmarks and `cargo xtask` share.

pub mod by_hand;
pub mod fights;
pub mod measured;
pub mod program;
pub mod review;
pub mod schemas;
pub mod snapshots;
pub mod timing;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
