//! Laying a change's keys over what was there, keeping their places in the file.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::Value;

/// The keys of which an effect has exactly one, so that giving one takes the others away.
pub const AMOUNT_KEYS: [&str; 5] = ["flat", "by-level", "by-piety", "linear", "scaling"];
/// The value that takes an optional key away.
pub(crate) const UNSET: &str = "none";

/// Merges `patch` into `base`. Tables merge key by key; anything else, lists too, replaces.
///
/// A merged table takes the patch's span. What was there before was valid, so any mistake that
/// is found afterwards is at a place in the patch's file.
pub fn merge<'a>(base: &mut Value<'a>, patch: &Value<'a>) {
    let (DeValue::Table(old), DeValue::Table(new)) = (base.get_mut(), patch.get_ref()) else {
        *base = patch.clone();
        return;
    };
    let mut merged = std::mem::take(old);
    if AMOUNT_KEYS.iter().any(|key| new.contains_key(*key)) {
        for kind in AMOUNT_KEYS.into_iter().filter(|kind| !new.contains_key(*kind)) {
            merged.remove(kind);
        }
    }
    for (key, value) in new {
        // For a bolt's `ac_rule`, "none" is one of the rules.
        let unsets = value.get_ref().as_str() == Some(UNSET) && key.get_ref() != "ac_rule";
        match merged.get_mut(key) {
            Some(_) if unsets => drop(merged.remove(key)),
            Some(earlier) => merge(earlier, value),
            None => drop(merged.insert(key.clone(), value.clone())),
        }
    }
    *base = Spanned::new(patch.span(), DeValue::Table(merged));
}

/// Merges a `rules` or `combat` section, in which naming another formula replaces the old one.
pub fn merge_formulas<'a>(base: &mut Value<'a>, patch: &Value<'a>) {
    if let (DeValue::Table(old), DeValue::Table(new)) = (base.get_mut(), patch.get_ref()) {
        for (mechanic, choice) in new {
            let earlier = old.get(mechanic).and_then(formula_of);
            if earlier.is_some_and(|earlier| !names_only(choice, earlier)) {
                old.remove(mechanic);
            }
        }
    }
    merge(base, patch);
}

/// The formula that a mechanic's table chooses, unless it holds plain constants.
pub(crate) fn formula_of<'v>(mechanic: &'v Value) -> Option<&'v str> {
    let table = mechanic.get_ref().as_table().filter(|table| table.len() == 1)?;
    let (name, constants) = table.iter().next()?;
    constants.get_ref().is_table().then_some(name.get_ref().as_ref())
}

fn names_only(choice: &Value, formula: &str) -> bool {
    let is_same = |table: &DeTable| table.keys().all(|key| key.get_ref() == formula);
    choice.get_ref().as_table().is_some_and(is_same)
}

pub fn empty_table<'a>() -> Value<'a> {
    Spanned::new(0..0, DeValue::Table(DeTable::new()))
}
