//! A sweep as a chart: lines along one axis, or for two long axes a map of shades.

use defense::Figure;
use defense::advice::{Axis, PreparedSweep, SweepRow, Value};

use super::table::Scale;
use crate::output::figure;
use crate::plot::{Chart, Field, Line, Panel, Picture};
use defense::Unit;

/// Every tenth of a skill.
const POINTS_ON_A_LINE: usize = 271;
const CELLS_ON_A_SIDE: usize = 55;
/// A second axis of numbers is drawn as lines if it makes no more than this.
const MOST_LINES: usize = 7;
/// The most maps in a plot, and the most lines in all of its panels.
const MOST_PANELS: usize = 100;
const MOST_LINES_IN_ALL: usize = 2000;

/// Why a plot of that many figures would be too large, if it would. This computes no row.
pub fn excess(sweep: &PreparedSweep, figures: usize) -> Option<String> {
    let (along, live) = (along(sweep)?, live(sweep).len());
    let other = sweep.axes().get(1 - along);
    let (count, limit, things) = if is_map(other, live) {
        (figures * live, MOST_PANELS, "panels")
    } else {
        (figures * live * other.map_or(1, |axis| axis.values().len()), MOST_LINES_IN_ALL, "lines")
    };
    let advice = "take fewer figures, rule sets or items";
    (count > limit).then(|| {
        format!("the plot would have {count} {things}, and the limit is {limit}: {advice}")
    })
}

/// The axis that runs from left to right: the first of numbers.
fn along(sweep: &PreparedSweep) -> Option<usize> {
    sweep.axes().iter().position(|axis| !numbers(axis).is_empty())
}

/// The series that have rows.
fn live(sweep: &PreparedSweep) -> Vec<usize> {
    (0..sweep.series().len()).filter(|it| sweep.series()[*it].error.is_none()).collect()
}

fn is_map(other: Option<&Axis>, series: usize) -> bool {
    let count = other.map_or(0, |axis| numbers(axis).len());
    count > MOST_LINES || (count > 3 && count * series > MOST_LINES)
}

/// `None` without an axis of numbers or anything to draw. `drops_flat` leaves out the figures
/// that are the same everywhere, unless all are.
pub fn of(sweep: &PreparedSweep, spell: Option<&str>, drops_flat: bool) -> Option<Chart> {
    let (along, live) = (along(sweep)?, live(sweep));
    let is_map = is_map(sweep.axes().get(1 - along), live.len());
    let sweep = sweep.thinned(if is_map { CELLS_ON_A_SIDE } else { POINTS_ON_A_LINE });
    let data = Data { rows: sweep.rows().collect(), own: sweep.own(), sweep: &sweep, along, live };

    let mut columns: Vec<usize> = (0..sweep.figures().len()).collect();
    columns.retain(|column| data.range(*column).is_some());
    let varies = |column: &usize| data.range(*column).is_some_and(|(low, high)| low < high);
    if drops_flat && columns.iter().any(varies) {
        columns.retain(varies);
    }
    let label = |column: &usize| label(sweep.figures()[*column], spell);
    let panels = columns.iter().flat_map(|column| match is_map {
        true => data.maps(*column, &label(column)),
        false => vec![data.lines(*column, label(column))],
    });
    let by: Vec<String> = sweep.axes().iter().map(|axis| axis.variable().title()).collect();
    let what = match columns.as_slice() {
        [] => return None,
        [_] | [_, _] => columns.iter().map(label).collect::<Vec<_>>().join(" and "),
        _ => "Defences".to_owned(),
    };
    Some(Chart {
        title: format!("{what} by {}", by.join(" and ")),
        captions: Vec::new(),
        x_label: by[along].clone(),
        legend: if is_map { Vec::new() } else { data.legend() },
        panels: panels.collect(),
    })
}

fn label(figure: Figure, spell: Option<&str>) -> String {
    figure::title(figure, spell) + if figure.info().unit == Unit::Plain { "" } else { " (%)" }
}

fn number(value: &Value) -> Option<f64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

/// An axis' different numbers, lowest first.
fn numbers(axis: &Axis) -> Vec<f64> {
    let mut numbers: Vec<f64> = axis.values().iter().filter_map(number).collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    numbers
}

struct Data<'a> {
    sweep: &'a PreparedSweep,
    rows: Vec<SweepRow>,
    own: Vec<SweepRow>,
    /// The axis that runs from left to right.
    along: usize,
    /// The series that have rows.
    live: Vec<usize>,
}

impl Data<'_> {
    fn other(&self) -> Option<&Axis> {
        self.sweep.axes().get(1 - self.along)
    }

    fn value(&self, row: &SweepRow, column: usize) -> Option<f64> {
        let scale = figure::scale(self.sweep.figures()[column]);
        row.values[column].map(|value| scale * value)
    }

    fn range(&self, column: usize) -> Option<(f64, f64)> {
        crate::plot::range(self.rows.iter().filter_map(|row| self.value(row, column)))
    }

    /// Each series, with each value of the other axis if there is one.
    fn strands(&self) -> Vec<(usize, Option<&Value>)> {
        let values: Vec<Option<&Value>> =
            self.other().map_or(vec![None], |axis| axis.values().iter().map(Some).collect());
        self.live.iter().flat_map(|series| values.iter().map(|value| (*series, *value))).collect()
    }

    fn legend(&self) -> Vec<String> {
        let name = |(series, value): (usize, Option<&Value>)| {
            let on_axis = self.other().zip(value).map(|(axis, value)| match value {
                Value::Name(name) => name.clone(),
                _ => format!("{} {}", axis.variable().title(), Scale::of(axis).text(value)),
            });
            let is_told = on_axis.is_none() || self.sweep.series().len() > 1;
            let series = is_told.then(|| self.sweep.series()[series].label.clone());
            series.into_iter().chain(on_axis).collect::<Vec<_>>().join(", ")
        };
        self.strands().into_iter().map(name).collect()
    }

    fn lines(&self, column: usize, figure: String) -> Panel {
        let point = |row: &SweepRow| Some((number(&row.at[self.along])?, self.value(row, column)));
        let line = |(series, value): (usize, Option<&Value>)| {
            let is_on =
                |row: &&SweepRow| row.series == series && row.at.get(1 - self.along) == value;
            let mut points: Vec<_> = self.rows.iter().filter(is_on).filter_map(point).collect();
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            Line { points }
        };
        let xs = numbers(&self.sweep.axes()[self.along]);
        let own = self.own.iter().filter_map(point).filter_map(|(x, y)| Some((x, y?)));
        Panel {
            figure,
            series: None,
            own: own.filter(|(x, _)| is_within(*x, &xs)).collect(),
            picture: Picture::Lines(self.strands().into_iter().map(line).collect()),
        }
    }

    /// One for each series, all to one scale of shades.
    fn maps(&self, column: usize, figure: &str) -> Vec<Panel> {
        let [across, up] = [0, 1].map(|axis| &self.sweep.axes()[axis]);
        let (xs, ys) = (numbers(across), numbers(up));
        let position = |row: &SweepRow| Some((number(&row.at[0])?, number(&row.at[1])?));
        let map = |series: &usize| {
            let is_on = |row: &&SweepRow| row.series == *series;
            let mut values = vec![vec![None; xs.len()]; ys.len()];
            for row in self.rows.iter().filter(is_on) {
                let (x, y) = position(row)?;
                let place = |among: &[f64], it: f64| among.partition_point(|other| *other < it);
                values[place(&ys, y)][place(&xs, x)] = self.value(row, column);
            }
            let own = self.own.iter().filter(is_on).filter_map(position);
            let (y_label, range) = (up.variable().title(), self.range(column)?);
            let label = &self.sweep.series()[*series].label;
            Some(Panel {
                figure: figure.to_owned(),
                series: (self.sweep.series().len() > 1).then(|| label.clone()),
                own: own.filter(|(x, y)| is_within(*x, &xs) && is_within(*y, &ys)).collect(),
                picture: Picture::Map(Field {
                    y_label,
                    xs: xs.clone(),
                    ys: ys.clone(),
                    values,
                    range,
                }),
            })
        };
        self.live.iter().filter_map(map).collect()
    }
}

fn is_within(number: f64, sorted: &[f64]) -> bool {
    sorted.first().is_some_and(|low| *low <= number)
        && sorted.last().is_some_and(|high| number <= *high)
}
