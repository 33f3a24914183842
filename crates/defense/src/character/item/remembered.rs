//! The items that a thread has parsed. A batch and advice meet the same names again and again.

use std::cell::RefCell;

use defense_core::Error;
use foldhash::HashMap;

use super::Gear;

/// When a rule set's items are this many, they are forgotten.
const MOST_ITEMS: usize = 1024;
/// A longer name is rare, and is not kept.
const LONGEST_NAME: usize = 120;

thread_local! {
    /// By the index of a built-in rule set, and then by name.
    static ITEMS: RefCell<HashMap<usize, HashMap<String, Gear<'static>>>> = RefCell::default();
}

/// The item of that name under the built-in rule set at that index, or else what `parse` gives.
pub(super) fn gear(
    ruleset: usize,
    name: &str,
    parse: impl FnOnce() -> Result<Gear<'static>, Error>,
) -> Result<Gear<'static>, Error> {
    if let Some(gear) = ITEMS.with_borrow(|all| all.get(&ruleset)?.get(name).cloned()) {
        return Ok(gear);
    }
    let gear = parse()?;
    if name.len() <= LONGEST_NAME {
        ITEMS.with_borrow_mut(|all| {
            let items = all.entry(ruleset).or_default();
            if items.len() == MOST_ITEMS {
                items.clear();
            }
            items.insert(name.to_owned(), gear.clone());
        });
    }
    Ok(gear)
}
