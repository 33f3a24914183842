//! One blow, shot or beam, in either direction. A [`Strike`] meets a [`Defender`]: it is blocked,
//! is dodged or hits, and a hit does harm. The order is shared, and each side has its own rolls.

pub(crate) mod condition;
mod defender;
mod extra;
mod harm;
pub(crate) mod means;
pub(crate) mod own;
mod resist;
pub(crate) mod spell;
mod turn;
mod verdict;
mod verdict_of_monster;

pub(crate) use defender::{Blocking, Defender, Dodging, Rounded, Soaking};
pub(crate) use means::{Manner, Origin, Strike};
pub(crate) use turn::{Chances, Turn, Way, include};
pub(crate) use verdict::{Guard, Verdict};

/// The aut in a turn.
pub(crate) const TURN: i64 = 10;
