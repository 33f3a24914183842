//! A sweep as a table: a row for each position and series, or for one figure a grid.

use defense::Figure;
use defense::advice::{Axis, PreparedSweep, Series, SweepRow, Value};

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
    let scales: Vec<Scale> = sweep.axes().iter().map(Scale::of).collect();
    let mut headers: Vec<String> = sweep.axes().iter().map(|it| it.variable().title()).collect();
    let live: Vec<&Series> = sweep.series().iter().filter(|it| it.error.is_none()).collect();
    let across = match (sweep.figures(), sweep.axes()) {
        ([_], _) if sweep.series().len() > 1 => live.iter().map(|it| it.label.clone()).collect(),
        ([_], [_, inner]) => inner.values().iter().map(|it| scales[1].text(it)).collect(),
        _ => Vec::new(),
    };
    if !(1..=widest_grid(format)).contains(&across.len()) {
        return (list(sweep, rows, scales, headers, spell), gaps(sweep, std::iter::empty()));
    }
    let (figure, width) = (sweep.figures()[0], across.len());
    let mut title = figure::title(figure, spell);
    if sweep.series().len() == 1 {
        title = format!("{title}, by {}", headers.pop().unwrap_or_default());
    }
    let down = headers.len();
    let mut rows = rows.peekable();
    let lines = std::iter::from_fn(move || {
        let at = scales.iter().zip(&rows.peek()?.at).take(down);
        let mut cells: Vec<Cell> = at.map(|(scale, value)| scale.cell(value)).collect();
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
    scales: Vec<Scale>,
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
        let mut cells: Vec<Cell> = scales.iter().zip(&row.at).map(|(s, at)| s.cell(at)).collect();
        let labels = option.iter().chain(has_rulesets.then_some(ruleset));
        cells.extend(labels.map(|label| Cell::from(label.as_str())));
        let value = |(figure, value): (&Figure, Option<f64>)| {
            Cell::from(value.map(|value| number(*figure, value)))
        };
        match row.error {
            Some(error) => cells.push(Cell::from(error.message()).dim()),
            None => cells.extend(figures.iter().zip(row.values).map(value)),
        }
        cells
    };
    Table::streaming(headers, rows.map(line))
}

/// Why series are missing, and why any of `rows` is blank.
fn gaps(sweep: &PreparedSweep, rows: impl Iterator<Item = SweepRow>) -> Vec<String> {
    let lost = sweep.series().iter().filter_map(|series| series.error.clone());
    let mut reasons: Vec<String> = Vec::new();
    for error in lost.chain(rows.filter_map(|row| row.error)) {
        let reason = format!("Left out: {}.", error.message().trim_end_matches('.'));
        if !reasons.contains(&reason) && reasons.len() < MOST_REASONS {
            reasons.push(reason);
        }
    }
    reasons
}

fn number(figure: Figure, value: f64) -> Number {
    let decimals = match figure {
        // Neighbouring rows differ by very little.
        Figure::Damage | Figure::ExactSh => figure.info().decimals + 1,
        // These are mostly whole, as the wiki's tables show them.
        Figure::ShieldPenaltyEndsAt | Figure::ShieldBase => Number::decimals_for([value]),
        _ => figure.info().decimals,
    };
    figure::to_decimals(figure, value, decimals)
}

/// How an axis' values are shown: all to the decimals that any of them needs.
pub struct Scale(u8);

impl Scale {
    pub fn of(axis: &Axis) -> Self {
        Self(Number::decimals_for(axis.values().iter().filter_map(|value| match value {
            Value::Number(number) => Some(*number),
            Value::Name(_) => None,
        })))
    }

    fn cell(&self, value: &Value) -> Cell {
        match value {
            Value::Number(number) => Number::new(*number, self.0).into(),
            Value::Name(name) => name.as_str().into(),
        }
    }

    pub fn text(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => Number::new(*number, self.0).to_string(),
            Value::Name(name) => name.clone(),
        }
    }
}
