//! A report as one line, for a chat bot to repeat. Notes go to standard error.

use std::io::{self, Write};

use super::report::Block;
use super::table::{Content, split_remark};
use super::{Cell, Report, Table, escape, messages};

/// IRC allows 512 bytes, of which the channel and the sender take their share.
const MOST_BYTES: usize = 400;

pub fn write(out: &mut dyn Write, report: Report) -> io::Result<()> {
    let mut first_table = None;
    for block in report.blocks {
        match block {
            Block::Table(table) => drop(first_table.get_or_insert(table)),
            Block::Notes(notes) => {
                notes.iter().filter(|it| report.gist.as_ref() != Some(it)).for_each(messages::note);
            }
            Block::Drawing(_) | Block::Algebra(..) => {}
        }
    }
    let gist = report.gist.or(first_table.map(rows)).unwrap_or_default();
    write_gist(out, &report.rulesets.join(", "), &report.title, &gist)
}

/// The line opens with a bracket, so that no name can make it a command to a chat program.
pub fn write_gist(out: &mut dyn Write, tag: &str, title: &str, gist: &str) -> io::Result<()> {
    const MOST_OF_A_NAME: usize = 100;
    let tag = clipped(&escape::chat(if tag.is_empty() { "defense" } else { tag }), MOST_OF_A_NAME);
    let title = clipped(&escape::chat(title), MOST_OF_A_NAME);
    let gist = escape::chat(if gist.is_empty() { "nothing" } else { gist });
    writeln!(out, "{}", clipped(&format!("[{tag}] {title}: {gist}"), MOST_BYTES))
}

/// Cut at the last part or word that fits, so that no number loses its end.
fn clipped(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.to_owned();
    }
    let kept = &text[..text.floor_char_boundary(most - " ...".len())];
    format!("{} ...", &kept[..kept.rfind(" | ").or(kept.rfind(' ')).unwrap_or(kept.len())])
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
