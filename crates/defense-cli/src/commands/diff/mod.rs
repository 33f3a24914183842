//! `defense diff`.

use defense::Change;

use crate::output::Table;

pub fn changes_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Summary"]);
    for change in changes {
        table.row([
            change.ruleset.as_str().into(),
            change.id.as_str().into(),
            describe(change).into(),
        ]);
    }
    table
}

fn describe(change: &Change) -> String {
    format!("{}{}", if change.display_only { "Display only. " } else { "" }, change.summary)
}
