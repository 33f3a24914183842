//! Combat in both directions. A [`Strike`] meets a [`Fighter`]: it is blocked, is dodged or hits,
//! and a hit does harm. The order and the state are shared, and each side has its own rolls.

mod assumed;
pub(crate) mod attack;
mod attacker;
mod condition;
pub(crate) mod duel;
mod extra;
mod fighter;
mod gear;
mod harm;
pub(crate) mod own;
mod plan;
mod ranged;
mod resist;
mod schedule;
mod strike;
mod target;
mod turn;
mod verdict;
mod verdict_of_monster;

pub(crate) use assumed::Assumed;
pub(crate) use fighter::{Blocking, Dodging, Fighter, Rounded, Soaking};
pub(crate) use plan::{Action, Actor, Plan};
pub(crate) use schedule::{Schedule, TURN};
pub(crate) use strike::Strike;
pub use target::MonsterDefences;
pub(crate) use turn::{Chances, Turn, include};
pub(crate) use verdict::{Guard, Verdict};
