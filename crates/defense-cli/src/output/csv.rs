//! Reports as CSV: always one header line and rows of equal length.
//!
//! The tables of a report share the sheet, with a `table` column to tell them apart. Numbers are
//! bare, and each row ends with the rule set's name.

use std::borrow::Cow;
use std::io::{self, Write};

use super::escape::csv as escape;
use super::report::Block;
use super::table::{Content, split_remark};
use super::{Cell, Number, Report, Table, messages};

pub fn write(out: &mut dyn Write, report: Report) -> io::Result<()> {
    let mut tables = Vec::new();
    for block in report.blocks {
        match block {
            Block::Table(table) => tables.push(table),
            Block::Notes(notes) => notes.iter().for_each(messages::note),
            Block::Drawing(_) | Block::Algebra(..) => {}
        }
    }
    let mut sheet = Sheet::default();
    let title_at = (tables.len() > 1).then(|| sheet.place("table", &[]));
    let layouts: Vec<Layout> = tables.iter().map(|table| Layout::new(table, &mut sheet)).collect();
    let is_named = sheet.headers.iter().any(|name| name.eq_ignore_ascii_case("ruleset"));
    let ruleset_at =
        (!is_named && !report.rulesets.is_empty()).then(|| sheet.place("ruleset", &[]));
    let (width, rulesets) = (sheet.headers.len(), report.rulesets.join(" / "));

    write_line(out, &sheet.headers.iter().map(|name| escape(name)).collect::<Vec<_>>())?;
    for (table, layout) in tables.into_iter().zip(layouts) {
        let title = table.title.clone().unwrap_or_else(|| "Summary".to_owned());
        for row in table.into_rows() {
            let mut fields = layout.fields(&row, width);
            for (place, text) in [(title_at, &title), (ruleset_at, &rulesets)] {
                if let Some(place) = place {
                    fields[place] = escape(text);
                }
            }
            write_line(out, &fields)?;
        }
    }
    Ok(())
}

fn write_line(out: &mut dyn Write, fields: &[Cow<str>]) -> io::Result<()> {
    writeln!(out, "{}", fields.join(","))
}

#[derive(Default)]
struct Sheet {
    headers: Vec<String>,
}

impl Sheet {
    /// The place of the column called `name`, added unless there is one that is not `taken`.
    fn place(&mut self, name: &str, taken: &[usize]) -> usize {
        let fits = |place: &usize| self.headers[*place] == name && !taken.contains(place);
        (0..self.headers.len()).find(fits).unwrap_or_else(|| {
            self.headers.push(name.to_owned());
            self.headers.len() - 1
        })
    }
}

/// Where one table's cells go on the sheet.
struct Layout {
    columns: Vec<Column>,
    remark_at: Option<usize>,
}

struct Column {
    value_at: usize,
    change_at: Option<usize>,
    /// Whether the header says `(%)`. In a column of mixed units, each percentage says so itself.
    is_percent: bool,
}

impl Layout {
    fn new(table: &Table, sheet: &mut Sheet) -> Self {
        let mut taken = Vec::new();
        let mut place = |name: &str| {
            let place = sheet.place(name, &taken);
            taken.push(place);
            place
        };
        let column = |(index, header): (usize, &String)| {
            let mut numbers = table.column(index).filter_map(Cell::number).peekable();
            let is_percent = numbers.peek().is_some() && numbers.all(Number::is_percent);
            let unit = if is_percent && !header.contains('%') { " (%)" } else { "" };
            let changes = table.column(index).any(|c| matches!(c.content, Content::Changed { .. }));
            let value_at = place(&format!("{header}{unit}"));
            let change_at = changes.then(|| place(&format!("{header} change{unit}")));
            Column { value_at, change_at, is_percent }
        };
        let columns: Vec<Column> = table.headers.iter().enumerate().map(column).collect();
        let remarks = table.sample.iter().any(|row| split_remark(row, columns.len()).1.is_some());
        Self { columns, remark_at: remarks.then(|| place("remark")) }
    }

    fn fields<'a>(&self, row: &'a [Cell], width: usize) -> Vec<Cow<'a, str>> {
        let mut fields = vec![Cow::Borrowed(""); width];
        let (cells, remark) = split_remark(row, self.columns.len());
        for (cell, column) in cells.iter().zip(&self.columns) {
            let number = |number: Number| {
                let unit = if number.is_percent() && !column.is_percent { "%" } else { "" };
                Cow::Owned(format!("{}{unit}", number.bare()))
            };
            fields[column.value_at] =
                cell.number().map_or_else(|| cell.show_in_full(escape), number);
            if let (Content::Changed { change, .. }, Some(at)) = (&cell.content, column.change_at) {
                fields[at] = number(*change);
            }
        }
        if let Some(remark) = remark {
            let at = self.remark_at.unwrap_or(self.columns[cells.len()].value_at);
            fields[at] = remark.show(escape);
        }
        fields
    }
}
