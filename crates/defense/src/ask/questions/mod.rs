//! The questions. A field's doc comment is also its flag's help.

mod advice;
mod calc;
mod edit;
mod fight;
mod gear;
mod hands;
mod lookup;
mod odds;
mod opponents;
mod releases;
mod sweep;

pub use advice::{Compare, Split, Thresholds, Train, Typical};
pub use calc::{Calc, Calculation, CastSpell};
pub use edit::{Carry, Edit};
pub use fight::{Duel, Swing};
pub use gear::Gear;
pub use hands::{Hands, OneHander};
pub use lookup::{Figures, Lookup, LookupAnswer, Names, Rulesets, Summaries};
pub use odds::Odds;
pub use opponents::{Opponents, counted};
pub use releases::{Changes, Diff, History, Roster};
pub use sweep::Sweep;
