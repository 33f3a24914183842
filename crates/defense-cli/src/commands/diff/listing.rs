//! Changes of the rules, in words.

use defense::Change;

use crate::output::{Table, row};

pub fn changes_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Summary"]);
    for change in changes {
        table.row(row![&change.ruleset, label(change), &change.summary]);
    }
    table
}

/// Each key that the changes have, with its old and its new value.
pub fn keys_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Key", "Old", "New"]);
    for change in changes {
        for key in &change.keys {
            let [old, new] = key.texts();
            table.row(row![&change.ruleset, label(change), &key.key, old, new]);
        }
    }
    table.titled("The keys that each change sets")
}

/// Each line of algebra that the changes altered, old beside new.
pub fn formulas_table<'a, 'c>(changes: impl IntoIterator<Item = &'c Change>) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Old", "New"]);
    for change in changes {
        for formula in &change.formulas {
            table.row(row![&change.ruleset, formula.old.as_ref(), formula.new.as_ref()]);
        }
    }
    table.titled("The formulas that changed")
}

/// The change's id, and whether it is only of the display or is passed backwards.
pub fn label(change: &Change) -> String {
    let marks = match (change.display_only, change.undone) {
        (true, true) => " (display only, undone)",
        (true, false) => " (display only)",
        (false, true) => " (undone)",
        (false, false) => "",
    };
    format!("{}{marks}", change.id)
}
