//! Changes of the rules, in words.

use defense::Change;

use crate::output::Table;

pub fn changes_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Summary"]);
    for change in changes {
        let cells = [change.ruleset.clone(), label(change), change.summary.clone()];
        table.row(cells.map(Into::into));
    }
    table
}

/// Each key that the changes have, with its old and its new value.
pub fn keys_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Key", "Old", "New"]);
    for change in changes {
        for key in &change.keys {
            let [old, new] = key.texts();
            table.row(
                [change.ruleset.clone(), label(change), key.key.clone(), old, new].map(Into::into),
            );
        }
    }
    table.titled("The keys that each change sets")
}

/// Each line of algebra that the changes altered, old beside new.
pub fn formulas_table<'a, 'c>(changes: impl IntoIterator<Item = &'c Change>) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Old", "New"]);
    for change in changes {
        for formula in &change.formulas {
            let [old, new] = [&formula.old, &formula.new].map(|it| it.as_ref().into());
            table.row([change.ruleset.as_str().into(), old, new]);
        }
    }
    table.titled("The formulas that changed")
}

/// The change's id, and whether it is only of the display or is passed backwards.
pub fn label(change: &Change) -> String {
    let marks = [(change.display_only, "display only"), (change.undone, "undone")];
    let marks: Vec<&str> = marks.iter().filter(|(applies, _)| *applies).map(|it| it.1).collect();
    if marks.is_empty() {
        change.id.clone()
    } else {
        format!("{} ({})", change.id, marks.join(", "))
    }
}
