//! A report as one line, for a chat bot to repeat. Notes go to standard error.

use std::io::{self, Write};

use defense::line::{self, MOST_BYTES};

use super::report::Block;
use super::table::{Content, split_remark};
use super::{Cell, Report, Table, messages};

pub fn write(out: &mut dyn Write, report: Report) -> io::Result<()> {
    let mut first_table = None;
    for block in report.blocks {
        match block {
            Block::Table(table) => drop(first_table.get_or_insert(table)),
            Block::Notes(notes) => {
                let is_told =
                    |note: &str| report.line.as_ref().is_some_and(|it| it.ends_with(note));
                notes.iter().filter(|it| !is_told(it)).for_each(messages::note);
            }
            Block::Drawing(_) | Block::Algebra(..) => {}
        }
    }
    let of_table = || {
        let gist = first_table.map(rows).unwrap_or_default();
        line::of(&report.rulesets.join(", "), &report.title, &gist)
    };
    writeln!(out, "{}", report.line.unwrap_or_else(of_table))
}

/// Each row's label with its values. After the first row, what has not changed is left out.
fn rows(table: Table) -> String {
    let (headers, mut text) = (table.headers.clone(), String::new());
    for row in table.into_rows() {
        let (cells, remark) = split_remark(&row, headers.len());
        let Some((label, cells)) = cells.split_first() else { continue };
        let is_told = |cell: &Cell| match cell.content {
            Content::Changed { change, .. } => text.is_empty() || !change.is_zero(),
            _ => !shown(cell).is_empty(),
        };
        let named = |(cell, header): (&Cell, &String)| match headers.len() {
            2 => shown(cell),
            _ => format!("{header} {}", shown(cell)),
        };
        let values = cells.iter().zip(&headers[1..]).filter(|(cell, _)| is_told(cell)).map(named);
        let values: Vec<String> = values.chain(remark.map(shown)).collect();
        let values = if values.is_empty() { "no change".to_owned() } else { values.join(", ") };
        let separator = if text.is_empty() { "" } else { " | " };
        text.push_str(&format!("{separator}{}: {values}", shown(label)));
        if text.len() > MOST_BYTES {
            break;
        }
    }
    text
}

fn shown(cell: &Cell) -> String {
    cell.show_in_full(|text| text.into()).into_owned()
}
