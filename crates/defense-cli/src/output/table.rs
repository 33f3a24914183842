//! Tables and their cells, in no particular format.

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
use defense::Formula;

use super::Number;

/// How many rows are read ahead to settle the columns' widths and kinds. The rest are streamed.
const SAMPLE: usize = 2000;

pub(super) type Row = Vec<Cell>;

/// The cells of a row, each from any value that a [`Cell`] is made from.
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::output::Cell::from($value)),*] };
}
pub(crate) use row;

/// A row with fewer cells than there are columns ends in a remark, which spans the rest.
pub struct Table<'a> {
    pub(super) title: Option<String>,
    pub(super) headers: Vec<String>,
    /// The first rows, or all of them.
    pub(super) sample: Vec<Row>,
    rest: Box<dyn Iterator<Item = Row> + 'a>,
    /// The columns that a narrow screen can go without, the least needed first.
    pub(super) spare: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(headers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::streaming(headers, std::iter::empty())
    }

    /// A table whose rows are computed as they are printed.
    pub fn streaming(
        headers: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell>> + 'a,
    ) -> Self {
        let mut rest = rows.into_iter().fuse();
        Self {
            title: None,
            headers: headers.into_iter().map(Into::into).collect(),
            sample: rest.by_ref().take(SAMPLE).collect(),
            rest: Box::new(rest),
            spare: Vec::new(),
        }
    }

    /// A report of several tables needs a title on each but the first.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Lets a narrow screen go without those columns, the first of them first. It is not for a
    /// table that streams.
    pub fn sparing(self, columns: impl IntoIterator<Item = usize>) -> Self {
        Self { spare: columns.into_iter().collect(), ..self }
    }

    /// Takes the differences out of the spare columns or, if they have none, drops the first of
    /// those. It is false if there is none left.
    pub(super) fn narrow(&mut self) -> bool {
        let (columns, mut had_differences) = (self.headers.len(), false);
        for row in &mut self.sample {
            for (_, cell) in row.iter_mut().enumerate().filter(|(at, _)| self.spare.contains(at)) {
                if let Content::Changed { value, .. } = cell.content {
                    (cell.content, had_differences) = (Content::Number(value), true);
                }
            }
        }
        if had_differences || self.spare.is_empty() {
            return had_differences;
        }
        let gone = self.spare.remove(0);
        self.spare.iter_mut().for_each(|column| *column -= usize::from(*column > gone));
        self.headers.remove(gone);
        for row in self.sample.iter_mut().filter(|row| gone < split_remark(row, columns).0.len()) {
            row.remove(gone);
        }
        true
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.sample.push(cells.into_iter().collect());
    }

    pub fn is_empty(&self) -> bool {
        self.sample.is_empty()
    }

    /// The sampled cells of one column, apart from remarks.
    pub(super) fn column(&self, index: usize) -> impl Iterator<Item = &Cell> {
        let columns = self.headers.len();
        self.sample.iter().filter_map(move |row| split_remark(row, columns).0.get(index))
    }

    /// For each column, whether it holds numbers, and so is aligned to the right.
    pub(super) fn numeric_columns(&self) -> Vec<bool> {
        let is_numeric = |index| self.column(index).any(|cell| cell.number().is_some());
        (0..self.headers.len()).map(is_numeric).collect()
    }

    pub(super) fn into_rows(self) -> impl Iterator<Item = Row> + 'a {
        self.sample.into_iter().chain(self.rest)
    }
}

/// A row's ordinary cells, and the remark that ends it if it is short.
pub(super) fn split_remark(row: &[Cell], columns: usize) -> (&[Cell], Option<&Cell>) {
    match row.split_last() {
        Some((last, cells)) if row.len() < columns && matches!(last.content, Content::Text(_)) => {
            (cells, Some(last))
        }
        _ => (row, None),
    }
}

/// Made with `into()` from text, a [`Number`], an `i64`, or an `Option` of those.
#[derive(Debug, Clone, Default)]
pub struct Cell {
    pub(super) content: Content,
    pub(super) style: Style,
    is_ditto: bool,
    /// The line of algebra that its text is, if it is one.
    pub(super) formula: Option<Box<Formula>>,
}

#[derive(Debug, Clone, Default)]
pub(super) enum Content {
    #[default]
    Empty,
    Text(String),
    Number(Number),
    Changed {
        value: Number,
        change: Number,
    },
}

impl Cell {
    /// `10.2 (+2.3)`, or just `10.2` if it has not moved. CSV gives the change its own column.
    pub fn changed(before: Number, after: Number) -> Self {
        Content::Changed { value: after, change: after - before }.into()
    }

    pub fn bold(self) -> Self {
        Self { style: self.style.bold(), ..self }
    }

    pub fn dim(self) -> Self {
        Self { style: self.style.dimmed(), ..self }
    }

    /// Marks a repeat of the cell above, which people see blank and CSV keeps.
    pub fn ditto(self) -> Self {
        Self { is_ditto: true, ..self }
    }

    /// Colours a difference as a gain or a loss.
    pub fn judged(self, more_is_better: bool) -> Self {
        let (Content::Number(change) | Content::Changed { change, .. }) = self.content else {
            return self;
        };
        let is_gain = (change.value() > 0.0) == more_is_better;
        let colour = if is_gain { AnsiColor::Green } else { AnsiColor::Red };
        Self { style: self.style.fg_color((!change.is_zero()).then_some(colour.into())), ..self }
    }

    pub(super) fn number(&self) -> Option<Number> {
        match self.content {
            Content::Number(value) | Content::Changed { value, .. } => Some(value),
            Content::Empty | Content::Text(_) => None,
        }
    }

    /// The cell as people read it, with any text passed through `escape`.
    pub(super) fn show(&self, escape: fn(&str) -> Cow<'_, str>) -> Cow<'_, str> {
        if self.is_ditto { "".into() } else { self.show_in_full(escape) }
    }

    pub(super) fn show_in_full(&self, escape: fn(&str) -> Cow<'_, str>) -> Cow<'_, str> {
        match &self.content {
            Content::Empty => "".into(),
            Content::Text(text) => escape(text),
            Content::Changed { value, change } if !change.is_zero() => {
                format!("{value} ({change})").into()
            }
            Content::Number(value) | Content::Changed { value, .. } => value.to_string().into(),
        }
    }
}

impl From<Content> for Cell {
    fn from(content: Content) -> Self {
        Self { content, style: Style::new(), is_ditto: false, formula: None }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Content::Text(text).into()
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&Formula> for Cell {
    fn from(formula: &Formula) -> Self {
        Self { formula: Some(formula.clone().into()), ..formula.text.as_str().into() }
    }
}

impl From<Number> for Cell {
    fn from(number: Number) -> Self {
        if number.value().is_finite() { Content::Number(number).into() } else { Self::default() }
    }
}

impl From<i64> for Cell {
    fn from(value: i64) -> Self {
        Number::whole(value).into()
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}
