//! Which gear to wear, which skill to train, and how a figure scales.
//!
//! Advice judges a character by its risk: the share of its hit points that a fight costs, with the
//! monsters of a place or with named ones. It always gives the price beside that: attack delay,
//! spell failure, and each property that is lost.
//!
//! | To learn | Ask |
//! |---|---|
//! | which shield, armour or ring is best, and from what skill a shield is worth it | [`Compare`] |
//! | which skill to train next, or what makes a spell castable | [`Train`] |
//! | how a figure scales | [`Sweep`] |

mod advisor;
mod apart;
mod castable;
mod choice;
mod compare;
mod course;
mod gear;
mod hands;
mod kinds;
pub(crate) mod parts;
mod placing;
mod properties;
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
mod trial;
mod verdict;

use advisor::Advisor;
pub use advisor::Conditions;
pub use castable::{Saving, SpellPlan};
use choice::Choice;
pub use compare::{Compare, Comparison};
pub use gear::Gear;
pub use kinds::ItemKind;
pub use spells::SpellFailure;
pub use split::{Share, Split};
pub use sweep::{Axis, PreparedSweep, Series, Sweep, SweepRow, SweepTable, Value, Variable};
pub use thresholds::{ShieldThreshold, Thresholds};
pub use train::Train;
pub use training::{MinimumDelay, NextPoint, SkillGain, StatGain, Training};
pub use trial::Trial;
pub use verdict::short_name;
