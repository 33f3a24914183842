//! Reports as MediaWiki text, stamped so that the next editor can rebuild them.

use std::io::{self, Write};

use defense::Formula;

use super::escape::wiki as escape;
use super::report::Block;
use super::table::split_remark;
use super::{Format, Report, Table};

pub fn write(out: &mut dyn Write, report: Report, format: Format, command: &str) -> io::Result<()> {
    writeln!(out, "<b>{}</b>", escape(&report.heading()))?;
    for block in report.blocks {
        match block {
            Block::Table(table) => write_table(out, table, format)?,
            Block::Algebra(meaning, lines) => {
                writeln!(out, "\n{}", escape(&meaning))?;
                lines.iter().try_for_each(|it| writeln!(out, ":{}", formula(it, format)))?;
                write_legend(out, &lines)?;
            }
            Block::Notes(notes) => {
                notes.iter().try_for_each(|note| writeln!(out, "* {}", escape(note)))?;
            }
            Block::Drawing(_) => {}
        }
    }
    stamp(out, &report.rulesets, command)
}

/// A line of algebra in `<code>`, or in `<math>` for a wiki that can show that.
pub fn formula(line: &Formula, format: Format) -> String {
    match format {
        Format::WikiMath => format!("<math>{}</math>", line.math),
        _ => format!("<code>{}</code>", line.text.replace('<', "&lt;").replace('>', "&gt;")),
    }
}

/// What the names in those lines stand for, as a list.
pub fn write_legend<'f>(
    out: &mut dyn Write,
    lines: impl IntoIterator<Item = &'f Formula>,
) -> io::Result<()> {
    let legend = Formula::legend(lines);
    if !legend.is_empty() {
        writeln!(out, "where:")?;
    }
    legend.iter().try_for_each(|(name, it)| writeln!(out, "* <code>{name}</code>: {}", escape(it)))
}

/// The line that says how to make the text again.
pub fn stamp(out: &mut dyn Write, rulesets: &[String], command: &str) -> io::Result<()> {
    let rules = match rulesets {
        [] => String::new(),
        names => format!(" for {}", escape(&names.join(", "))),
    };
    let (version, command) = (env!("CARGO_PKG_VERSION"), escape(command));
    writeln!(out, "<small>Made{rules} by defense {version}: <code>{command}</code></small>")
}

/// The running command, as it could be typed again.
pub fn command_line() -> String {
    let is_bare = |c: char| c.is_alphanumeric() || "+-=.,/:_".contains(c);
    let quoted = std::env::args_os().skip(1).map(|arg| {
        let arg = arg.to_string_lossy().into_owned();
        match shlex::try_quote(&arg) {
            Ok(quoted) if arg.is_empty() || !arg.chars().all(is_bare) => quoted.into_owned(),
            _ => arg,
        }
    });
    std::iter::once("defense".to_owned()).chain(quoted).collect::<Vec<_>>().join(" ")
}

fn write_table(out: &mut dyn Write, table: Table, format: Format) -> io::Result<()> {
    writeln!(out, "{{| class=\"wikitable\"")?;
    if let Some(title) = &table.title {
        writeln!(out, "|+ {}", escape(title))?;
    }
    let headers: Vec<_> = table.headers.iter().map(|header| escape(header)).collect();
    writeln!(out, "! {}", headers.join(" !! "))?;
    let columns = headers.len();
    for row in table.into_rows() {
        let (cells, remark) = split_remark(&row, columns);
        let span = columns.saturating_sub(cells.len());
        let remark = remark.map(|cell| format!("colspan=\"{span}\" | {}", cell.show(escape)));
        let shown = cells.iter().map(|cell| match &cell.formula {
            Some(line) => formula(line, format).into(),
            None => cell.show(escape),
        });
        let shown = shown.chain(remark.map(Into::into));
        writeln!(out, "|-\n| {}", shown.collect::<Vec<_>>().join(" || "))?;
    }
    writeln!(out, "|}}")
}
