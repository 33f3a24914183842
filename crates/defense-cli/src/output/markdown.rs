//! Reports as GitHub's Markdown.

use std::borrow::Cow;
use std::io::{self, Write};

use super::escape::markdown as escape;
use super::report::Block;
use super::{Report, Table};

pub fn write(out: &mut dyn Write, report: Report) -> io::Result<()> {
    writeln!(out, "### {}", escape(&report.heading()))?;
    for block in report.blocks {
        match block {
            Block::Table(table) => write_table(out, table)?,
            Block::Notes(notes) => {
                writeln!(out)?;
                notes.iter().try_for_each(|note| writeln!(out, "- {}", list_item(note)))?;
            }
            Block::Drawing(_) | Block::Algebra(..) => {}
        }
    }
    Ok(())
}

fn write_table(out: &mut dyn Write, table: Table) -> io::Result<()> {
    if let Some(title) = &table.title {
        writeln!(out, "\n#### {}", escape(title))?;
    }
    let numeric = table.numeric_columns();
    let rule = |&is_numeric: &bool| if is_numeric { "---:".into() } else { "---".into() };
    writeln!(out)?;
    write_row(out, table.headers.iter().map(|header| escape(header)), numeric.len())?;
    write_row(out, numeric.iter().map(rule), numeric.len())?;
    table
        .into_rows()
        .try_for_each(|row| write_row(out, row.iter().map(|cell| cell.show(escape)), numeric.len()))
}

fn write_row<'a>(
    out: &mut dyn Write,
    cells: impl Iterator<Item = Cow<'a, str>>,
    columns: usize,
) -> io::Result<()> {
    for cell in cells.chain(std::iter::repeat("".into())).take(columns) {
        write!(out, "| {cell} ")?;
    }
    writeln!(out, "|")
}

/// A note that opens with `-`, `+` or `1.` would start a list within the list.
fn list_item(note: &str) -> String {
    let mut item = escape(note.trim()).into_owned();
    let rest = item.trim_start_matches(|c: char| c.is_ascii_digit());
    if item.starts_with(['-', '+']) || rest.starts_with(". ") || rest.starts_with(") ") {
        item.insert(item.len() - rest.len(), '\\');
    }
    item
}
