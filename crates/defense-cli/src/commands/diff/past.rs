//! The history of a topic or of one thing: as tables, or as a wiki page's History section.

use std::io::{self, Write};

use defense::{Change, FormulaChange, Ruleset};
use itertools::Itertools;
use serde::Serialize;

use super::listing::{changes_table, formulas_table, label};
use crate::failure::Result;
use crate::output::escape::wiki as escape;
use crate::output::{Format, FormatArg, Report, Table, print_with, row, wiki};

/// How much of a history is printed. Its JSON has all of it.
#[derive(Clone, Copy)]
pub struct Shown {
    pub minor: bool,
    /// Whether a wiki's section has the sentences with each thing's numbers. A table always does.
    pub numbers: bool,
    pub formulas: bool,
}

impl Shown {
    /// Prints the changes, which are oldest first, or `json`.
    pub fn print(
        self,
        format: FormatArg,
        json: &impl Serialize,
        subject: &str,
        rulesets: &[String],
        all: &[Change],
    ) -> Result {
        let changes = all.iter().filter(|it| it.major || self.minor).cloned().collect_vec();
        if format.format.is_wiki() {
            return print_with(|out| {
                self.write_section(out, &changes, format.format)?;
                wiki::stamp(out, rulesets, &wiki::command_line())
            });
        }
        format.print(json, || {
            let mut report = Report::new(format!("History of {subject}"), rulesets);
            report.table(changes_table(&changes));
            report.table(details_table(&changes));
            report.table(formulas_table(changes.iter().filter(|_| self.formulas)));
            report.notes(all.is_empty().then_some("No change touches it."));
            let hidden = all.len() - changes.len();
            report.notes((hidden > 0).then(|| format!("--minor gives {hidden} more.")));
            report
        })
    }

    /// A bullet for each release, the newest first, with its numbers and formulas under it.
    fn write_section(
        self,
        out: &mut dyn Write,
        changes: &[Change],
        format: Format,
    ) -> io::Result<()> {
        writeln!(out, "==History==")?;
        let mut lines = Vec::new();
        for release in changes.chunk_by(|a, b| a.ruleset == b.ruleset).rev() {
            writeln!(out, "* {}", bullet(release))?;
            for detail in release.iter().flat_map(|it| &it.details).filter(|_| self.numbers) {
                writeln!(out, "** {}", escape(detail))?;
            }
            for change in release.iter().flat_map(|it| &it.formulas).filter(|_| self.formulas) {
                writeln!(out, "** {}", in_words(change, format))?;
                lines.extend(change.old.iter().chain(&change.new));
            }
        }
        wiki::write_legend(out, lines)
    }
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

/// `Prior to [[0.30]], size offset the penalty. Also, size changed SH.` A what-if's change may not
/// say how things stood, and is then given by its summary.
fn bullet(changes: &[Change]) -> String {
    let release = match escape(&changes[0].ruleset) {
        name if Ruleset::releases().any(|it| it == name) => format!("[[{name}]]"),
        name => name.into_owned(),
    };
    let mut sentences = Vec::new();
    let befores = changes.iter().filter(|it| !it.undone).filter_map(|it| it.before.as_deref());
    for before in befores.unique().map(|it| escape(it.trim_end_matches('.'))) {
        sentences.push(match sentences.len() {
            0 => format!("Prior to {release}, {before}."),
            1 => format!("Also, {before}."),
            _ => crate::input::as_sentence(&before),
        });
    }
    for change in changes.iter().filter(|it| it.undone || it.before.is_none()) {
        let lead = if change.undone { "Undone, from" } else { "In" };
        sentences.push(format!("{lead} {release}: {}", escape(&change.summary)));
    }
    sentences.join(" ")
}

fn in_words(FormulaChange { old, new, .. }: &FormulaChange, format: Format) -> String {
    match [old, new].map(|it| it.as_ref().map(|it| wiki::formula(it, format))) {
        [Some(old), Some(new)] => format!("{old} became {new}."),
        [Some(old), None] => format!("{old} was dropped."),
        [None, new] => format!("{} was added.", new.unwrap_or_default()),
    }
}
