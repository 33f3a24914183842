//! Reports for a terminal: aligned columns. As the screen narrows they wrap, then spare ones
//! go, and at last they stack.

use std::borrow::Cow;
use std::io::{self, Write};

use anstyle::Style;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::escape::plain;
use super::report::Block;
use super::table::split_remark;
use super::{Cell, Report, Screen, Table};

const GAP: usize = 2;
/// Text is not squeezed into a column narrower than this.
const NARROWEST_TEXT: usize = 14;
/// Nor into one narrower than this, while there is a column to spare.
const ROOMY_TEXT: usize = 22;
/// One long text does not pad every other row, even where there is no screen to fit.
const WIDEST_COLUMN: usize = 200;
const BOLD: Style = Style::new().bold();

pub fn write(out: &mut dyn Write, report: Report, screen: Screen) -> io::Result<()> {
    write_text(out, &report.heading(), BOLD, screen)?;
    for (index, block) in report.blocks.into_iter().enumerate() {
        let is_subtitle = index == 0 && matches!(block, Block::Notes(_));
        if !is_subtitle {
            writeln!(out)?;
        }
        match block {
            Block::Table(table) => write_table(out, table, screen)?,
            Block::Notes(notes) => {
                notes.iter().try_for_each(|note| write_text(out, note, Style::new(), screen))?;
            }
            Block::Drawing(drawing) => writeln!(out, "{}", drawing.trim_end())?,
            Block::Algebra(..) => {}
        }
    }
    Ok(())
}

fn write_text(out: &mut dyn Write, text: &str, style: Style, screen: Screen) -> io::Result<()> {
    let options = wrapping(screen.width.unwrap_or(usize::MAX)).subsequent_indent("  ");
    let text = plain(text);
    let lines = textwrap::wrap(&text, options);
    lines.iter().try_for_each(|line| writeln!(out, "{}", screen.paint(style, line)))
}

fn wrapping(width: usize) -> Options<'static> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

fn write_table(out: &mut dyn Write, mut table: Table, screen: Screen) -> io::Result<()> {
    if let Some(title) = &table.title {
        write_text(out, title, BOLD, screen)?;
    }
    while Grid::fit(&table, screen, ROOMY_TEXT).is_none() && table.narrow() {}
    let Some(grid) = Grid::fit(&table, screen, NARROWEST_TEXT) else {
        return write_stacked(out, table, screen);
    };
    let headers: Vec<Cell> = table.headers.iter().map(|name| Cell::from(&**name).dim()).collect();
    grid.write_row(out, &headers)?;
    table.into_rows().try_for_each(|row| grid.write_row(out, &row))
}

/// For a screen too narrow for columns: each row as lines of `header: value`.
fn write_stacked(out: &mut dyn Write, table: Table, screen: Screen) -> io::Result<()> {
    let headers = table.headers.clone();
    for row in table.into_rows() {
        let (cells, remark) = split_remark(&row, headers.len());
        let labelled = cells.iter().zip(&headers).map(|(cell, name)| (cell, format!("{name}: ")));
        for (index, (cell, label)) in labelled.chain(remark.map(|c| (c, String::new()))).enumerate()
        {
            let (indent, style) = if index == 0 { ("", BOLD) } else { ("  ", cell.style) };
            let value = cell.show(plain);
            if !value.is_empty() {
                write_text(out, &format!("{indent}{label}{value}"), style, screen)?;
            }
        }
    }
    Ok(())
}

struct Grid {
    widths: Vec<usize>,
    numeric: Vec<bool>,
    screen: Screen,
}

impl Grid {
    /// Narrows the columns with most to spare until the table fits. `None` if it cannot.
    fn fit(table: &Table, screen: Screen, narrowest_text: usize) -> Option<Self> {
        let numeric = table.numeric_columns();
        let (mut widths, mut least) = (Vec::new(), Vec::new());
        for (index, header) in table.headers.iter().map(|header| plain(header)).enumerate() {
            let cells = table.column(index).map(|cell| display_width(&cell.show(plain)));
            let content = cells.max().unwrap_or(0).min(WIDEST_COLUMN);
            let longest_word = header.split(' ').map(display_width).max().unwrap_or(0);
            widths.push(content.max(display_width(&header)));
            least.push(longest_word.max(if numeric[index] {
                content
            } else {
                content.min(narrowest_text)
            }));
        }
        let gaps = GAP * widths.len().saturating_sub(1);
        while widths.iter().sum::<usize>() + gaps > screen.width.unwrap_or(usize::MAX) {
            let roomy = (0..widths.len()).filter(|&index| widths[index] > least[index]);
            let roomiest = roomy.max_by_key(|&index| widths[index] - least[index])?;
            widths[roomiest] -= 1;
        }
        Some(Self { widths, numeric, screen })
    }

    fn write_row(&self, out: &mut dyn Write, row: &[Cell]) -> io::Result<()> {
        let (cells, remark) = split_remark(row, self.widths.len());
        let mut boxes: Vec<TextBox> = (cells.iter().zip(&self.widths).zip(&self.numeric))
            .map(|((cell, &width), &is_numeric)| TextBox::new(cell, width, is_numeric))
            .collect();
        if let Some(remark) = remark {
            let used: usize = boxes.iter().map(|text_box| text_box.width + GAP).sum();
            let rest = self.screen.width.unwrap_or(usize::MAX / 2).saturating_sub(used);
            boxes.push(TextBox::new(remark, rest.max(1), false));
        }
        let height = boxes.iter().map(|text_box| text_box.lines.len()).max().unwrap_or(1);
        (0..height).try_for_each(|line| self.write_line(out, &boxes, line))
    }

    fn write_line(&self, out: &mut dyn Write, boxes: &[TextBox], line: usize) -> io::Result<()> {
        // Padding is written only before more text, so that no line ends in spaces.
        let mut owed = 0;
        for text_box in boxes {
            let text = text_box.lines.get(line).map_or("", |text| text);
            let spare = text_box.width.saturating_sub(display_width(text));
            let (left, right) = if text_box.is_right_aligned { (spare, 0) } else { (0, spare) };
            owed += left;
            if !text.is_empty() {
                write!(out, "{:owed$}{}", "", self.screen.paint(text_box.style, text))?;
                owed = 0;
            }
            owed += right + GAP;
        }
        writeln!(out)
    }
}

/// A cell, wrapped to its column.
struct TextBox<'a> {
    lines: Vec<Cow<'a, str>>,
    width: usize,
    is_right_aligned: bool,
    style: Style,
}

impl<'a> TextBox<'a> {
    fn new(cell: &'a Cell, width: usize, is_right_aligned: bool) -> Self {
        let text = cell.show(plain);
        // A streamed number may outgrow its column. It sticks out rather than break.
        let lines = if cell.number().is_some() || display_width(&text) <= width {
            vec![text]
        } else {
            let mut options = wrapping(width);
            if text.split(' ').any(|word| display_width(word) > width) {
                options = options.word_splitter(WordSplitter::HyphenSplitter);
            }
            let wrapped = textwrap::wrap(&text, options);
            wrapped.into_iter().map(|line| line.into_owned().into()).collect()
        };
        Self { lines, width, is_right_aligned, style: cell.style }
    }
}
