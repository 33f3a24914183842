//! The history of a topic or of one thing: as tables, or as a wiki page's History section.

use std::io::{self, Write};

use defense::{Change, FormulaChange, Ruleset};
use serde::Serialize;

use super::listing::{changes_table, formulas_table, label};
use crate::failure::Result;
use crate::output::escape::wiki as escape;
use crate::output::{Format, FormatArg, Report, Table, print_with, row, wiki};

/// A bullet with more sentences of numbers has them in a list of their own.
const MOST_IN_LINE: usize = 2;

/// Prints `changes`, which are oldest first, or `json`.
pub fn print(
    format: FormatArg,
    json: &impl Serialize,
    subject: &str,
    rulesets: &[String],
    changes: &[Change],
) -> Result {
    if format.format == Format::Wiki {
        return print_with(|out| {
            write_section(out, changes)?;
            wiki::stamp(out, rulesets, &wiki::command_line())
        });
    }
    format.print(json, || {
        let mut report = Report::new(format!("History of {subject}"), rulesets);
        report.table(changes_table(changes));
        report.table(details_table(changes));
        report.table(formulas_table(changes));
        report.notes(changes.is_empty().then_some("No change touches it."));
        report
    })
}

fn details_table<'a>(changes: &[Change]) -> Table<'a> {
    let mut table = Table::new(["Ruleset", "Change", "Numbers"]);
    for change in changes {
        for detail in &change.details {
            table.row(row![&change.ruleset, label(change), detail]);
        }
    }
    table.titled("The numbers that changed")
}

fn write_section(out: &mut dyn Write, changes: &[Change]) -> io::Result<()> {
    writeln!(out, "==History==")?;
    for change in changes.chunk_by(|a, b| a.ruleset == b.ruleset).rev().flatten() {
        let details = change.details.iter().map(|it| escape(it).into_owned());
        let numbers: Vec<String> = change.formulas.iter().map(in_math).chain(details).collect();
        let gap = if numbers.len() > MOST_IN_LINE { "\n** " } else { " " };
        writeln!(out, "* {}", [vec![opening(change)], numbers].concat().join(gap))?;
    }
    Ok(())
}

fn opening(change: &Change) -> String {
    let release = match escape(&change.ruleset) {
        name if Ruleset::releases().any(|it| it == name) => format!("[[{name}]]"),
        name => name.into_owned(),
    };
    match &change.before {
        _ if change.undone => format!("Undone, from {release}: {}", escape(&change.summary)),
        Some(before) => format!("Prior to {release}, {}.", escape(before.trim_end_matches('.'))),
        None => format!(
            "Prior to {release}, this change had not been made: {}",
            escape(&change.summary)
        ),
    }
}

fn in_math(FormulaChange { old, new, .. }: &FormulaChange) -> String {
    let [old, new] = [old, new].map(|it| it.as_ref().map(|it| format!("<math>{}</math>", it.math)));
    match (old, new) {
        (Some(old), Some(new)) => format!("{old} became {new}."),
        (Some(old), None) => format!("{old} was dropped."),
        (None, new) => format!("{} was added.", new.unwrap_or_default()),
    }
}
