//! Which gear to wear, which skill to train, and how a figure scales.
//!
//! Advice judges a character by the damage that it takes from some opponents, by the damage that it
//! deals them and by what a kill costs. It always gives the price beside those: attack delay and
//! spell failure.
//!
//! | To learn | Ask |
//! |---|---|
//! | which shield, armour or ring is best, and from what skill a shield is worth it | [`Compare`] |
//! | which skill to train next, or what makes a spell castable | [`Train`] |
//! | how a figure scales | [`Sweep`] |

mod advisor;
mod castable;
mod choice;
mod compare;
mod course;
mod gear;
mod grips;
pub(crate) mod parts;
mod placing;
mod ranking;
mod spell_search;
mod spells;
mod split;
mod split_with_offence;
mod sweep;
mod thresholds;
mod train;
mod trainee;
mod training;
mod two_hander;

use advisor::Advisor;
pub use advisor::Conditions;
pub use castable::{Saving, SpellPlan};
use choice::Choice;
pub use choice::ItemKind;
pub use compare::{Compare, Comparison, Trial};
pub use gear::Gear;
pub use spells::SpellFailure;
pub use split::{Share, Split};
pub use sweep::{Axis, PreparedSweep, Series, Sweep, SweepRow, SweepTable, Value, Variable};
pub use thresholds::{ShieldThreshold, Thresholds};
pub use train::Train;
pub use training::{NextPoint, SkillGain, StatGain, Training};
