//! A character under a rule set: its items, its numbers, changes to it, and other releases.

mod adapt;
mod carry;
pub(crate) mod edit;
mod follow;
mod full_names;
pub(crate) mod item;
pub(crate) mod resolve;

pub(crate) use adapt::Fit;
pub use edit::{Defence, Edit, Edited};
pub use item::Item;
pub use resolve::Resolved;
