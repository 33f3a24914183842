//! Fights: how to write an [`Opponent`], and the results of meeting one.
//!
//! One action by either side, and death within a few turns, are computed exactly. A whole fight is
//! played with seeded dice. The questions that give these results are in [`odds`](crate::odds) and
//! [`duel`](crate::duel).

mod builder;
mod cache;
mod deaths;
mod duel;
mod encounter;
mod gear;
mod kit;
mod lottery;
mod measured;
pub(crate) mod opponent;
mod opponents;
mod outlook;
mod own_spell;
mod place;
mod played;
mod ranged;
mod repertoire;
mod round;
mod schedule;
mod simulate;
mod spells;
mod swing;
mod target;

pub(crate) use cache::DamageCache;
pub use deaths::Deaths;
pub use defense_core::Size;
pub use duel::{DamageSource, DuelOutcome, PlayedDuels};
pub(crate) use measured::{Measured, ROUGH};
pub use opponent::{Damage, Kind, Opponent, Weapon};
pub(crate) use opponents::{Effort, Opponents};
pub use outlook::{HexOdds, NamedOdds, Outlook, WorstTurn};
pub use place::{Help, MonsterOfPlace};
pub use played::Estimate;
pub(crate) use played::{Fighter, Sample};
pub use round::AttackOdds;
pub(crate) use round::Round;
pub use simulate::Simulated;
pub use swing::{SwingOdds, SwingStep};
pub use target::MonsterDefences;

pub use crate::rules::monster::{AcRule, Bolt, MeleeAttack, Monster, Orb};
