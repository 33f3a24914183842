//! A sweep as a table: a row for each position and series, or for one figure a grid.

use defense::advice::{Axis, PreparedSweep, Series, SweepRow, Value};
use defense::{Error, Figure};
use itertools::Itertools;

use crate::failure::in_flags;
use crate::output::{Cell, Format, Number, Screen, Table, figure};

/// A grid with more columns is harder to read than a list.
const WIDEST_GRID: usize = 30;
/// The most reasons for gaps that are spelt out.
const MOST_REASONS: usize = 12;

/// The table, and a sentence on each gap that it does not itself explain.
pub fn of<'a>(
    sweep: &'a PreparedSweep,
    rows: impl Iterator<Item = SweepRow> + 'a,
    spell: Option<&str>,
    format: Format,
) -> (Table<'a>, Vec<String>) {
    let decimals = sweep.axes().iter().map(decimals).collect_vec();
    let mut headers: Vec<String> = sweep.axes().iter().map(|it| it.variable().title()).collect();
    let live: Vec<&Series> = sweep.series().iter().filter(|it| it.error.is_none()).collect();
    let across = match (sweep.figures(), sweep.axes()) {
        ([_], _) if sweep.series().len() > 1 => live.iter().map(|it| it.label.clone()).collect(),
        ([_], [_, inner]) if inner.values().len() <= WIDEST_GRID => {
            inner.values().iter().map(|it| label_of(inner, it)).collect()
        }
        _ => Vec::new(),
    };
    if !(1..=widest_grid(format)).contains(&across.len()) {
        return (list(sweep, rows, decimals, headers, spell), gaps(sweep, std::iter::empty()));
    }
    let (figure, width) = (sweep.figures()[0], across.len());
    let mut title = figure::title(figure, spell);
    if sweep.series().len() == 1 {
        title = format!("{title}, by {}", headers.pop().unwrap_or_default());
    }
    let down = headers.len();
    let mut rows = rows.peekable();
    let lines = std::iter::from_fn(move || {
        let mut cells = position(rows.peek()?, &decimals[..down]);
        cells.extend(rows.by_ref().take(width).map(|row| match row.error {
            Some(_) => Cell::from("-").dim(),
            None => row.values[0].map(|value| number(figure, value)).into(),
        }));
        Some(cells)
    });
    let grid = Table::streaming(headers.into_iter().chain(across), lines).titled(title);
    (grid, gaps(sweep, sweep.thinned(2).rows()))
}

/// CSV keeps one shape for programs, and a terminal has room for only so many numbers.
fn widest_grid(format: Format) -> usize {
    const LABELS: usize = 14;
    const NUMBER: usize = 7;
    match (format, Screen::detect().width) {
        (Format::Csv, _) => 0,
        (Format::Table, Some(width)) => (width.saturating_sub(LABELS) / NUMBER).min(WIDEST_GRID),
        _ => WIDEST_GRID,
    }
}

fn list<'a>(
    sweep: &'a PreparedSweep,
    rows: impl Iterator<Item = SweepRow> + 'a,
    decimals: Vec<u8>,
    mut headers: Vec<String>,
    spell: Option<&str>,
) -> Table<'a> {
    let (series, figures) = (sweep.series(), sweep.figures());
    let has_rulesets = series.iter().any(|it| it.ruleset != series[0].ruleset);
    headers.extend(series[0].option.as_ref().map(|_| "Option".to_owned()));
    headers.extend(has_rulesets.then(|| "Ruleset".to_owned()));
    headers.extend(figures.iter().map(|figure| figure::title(*figure, spell)));
    let line = move |row: SweepRow| {
        let Series { option, ruleset, .. } = &series[row.series];
        let mut cells = position(&row, &decimals);
        cells.extend(option.iter().chain(has_rulesets.then_some(ruleset)).map(Cell::from));
        let value = |(figure, value): (&Figure, Option<f64>)| {
            Cell::from(value.map(|value| number(*figure, value)))
        };
        match row.error {
            Some(error) => cells.push(Cell::from(in_flags(error).full_message()).dim()),
            None => cells.extend(figures.iter().zip(row.values).map(value)),
        }
        cells
    };
    Table::streaming(headers, rows.map(line))
}

/// Why series are missing, and why any of `rows` is blank.
fn gaps(sweep: &PreparedSweep, rows: impl Iterator<Item = SweepRow>) -> Vec<String> {
    let lost = sweep.series().iter().filter_map(|series| series.error.clone());
    let reason =
        |it: Error| format!("Left out: {}.", in_flags(it).full_message().trim_end_matches('.'));
    lost.chain(rows.filter_map(|row| row.error)).map(reason).unique().take(MOST_REASONS).collect()
}

fn number(figure: Figure, value: f64) -> Number {
    let decimals = match figure {
        // Neighbouring rows differ by very little.
        Figure::Damage | Figure::ExactSh => figure.info().decimals + 1,
        // These are mostly whole, as the wiki's tables show them.
        Figure::ShieldPenaltyEndsAt | Figure::ShieldBase => Number::decimals_for([value]),
        _ => figure.info().decimals,
    };
    figure.info().unit.number(value, decimals)
}

pub fn number_of(value: &Value) -> Option<f64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

/// An axis' values are all shown to the decimals that any of them needs.
fn decimals(axis: &Axis) -> u8 {
    Number::decimals_for(axis.values().iter().filter_map(number_of))
}

pub fn label_of(axis: &Axis, value: &Value) -> String {
    match value {
        Value::Number(number) => Number::new(*number, decimals(axis)).to_string(),
        Value::Name(name) => name.clone(),
    }
}

/// Where a row is on each axis that `decimals` has.
fn position(row: &SweepRow, decimals: &[u8]) -> Vec<Cell> {
    let cell = |(value, decimals): (&Value, &u8)| match value {
        Value::Number(number) => Number::new(*number, *decimals).into(),
        Value::Name(name) => name.into(),
    };
    row.at.iter().zip(decimals).map(cell).collect()
}
