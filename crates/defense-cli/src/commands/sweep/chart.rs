//! A sweep as a chart: lines along one axis, or for two long axes a map of shades.

use defense::advice::{Axis, PreparedSweep, SweepRow, Value};
use defense::{Error, ErrorCode, Figure, Unit};
use itertools::Itertools;

use super::table::{label_of, number_of};
use crate::output::figure;
use crate::plot::{Chart, Field, Panel, Picture};

/// Every tenth of a skill.
const POINTS_ON_A_LINE: usize = 271;
const CELLS_ON_A_SIDE: usize = 55;
/// A second axis of numbers is drawn as lines if it makes no more than this.
const MOST_LINES: usize = 7;
/// The most maps in a plot, and the most lines in all of its panels.
const MOST_PANELS: usize = 100;
const MOST_LINES_IN_ALL: usize = 2000;

/// A chart of at most that many `figures`, or `None` without an axis of numbers or anything to
/// draw. `drops_flat` leaves out the figures that are the same everywhere, unless all are.
/// A chart that would be too large is refused before any row is computed.
pub fn of(
    sweep: &PreparedSweep,
    figures: usize,
    spell: Option<&str>,
    drops_flat: bool,
) -> Result<Option<Chart>, Error> {
    let along = sweep.axes().iter().position(|axis| !numbers(axis).is_empty());
    let Some(along) = along else { return Ok(None) };
    let live = sweep.series().iter().positions(|it| it.error.is_none()).collect_vec();
    let other = sweep.axes().get(1 - along);
    let steps = other.map_or(0, |axis| numbers(axis).len());
    let is_map = steps > MOST_LINES || (steps > 3 && steps * live.len() > MOST_LINES);
    let (each, limit, things) = if is_map {
        (1, MOST_PANELS, "panels")
    } else {
        (other.map_or(1, |axis| axis.values().len()), MOST_LINES_IN_ALL, "lines")
    };
    let count = figures * live.len() * each;
    if count > limit {
        let excess = format!("the plot would have {count} {things}, and the limit is {limit}");
        let message = format!("{excess}: take fewer figures, rule sets or items");
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    let sweep = sweep.thinned(if is_map { CELLS_ON_A_SIDE } else { POINTS_ON_A_LINE });
    let data = Data { rows: sweep.rows().collect(), own: sweep.own(), sweep: &sweep, along, live };

    let mut columns: Vec<usize> = (0..sweep.figures().len()).collect();
    columns.retain(|column| data.range(*column).is_some());
    let varies = |column: &usize| data.range(*column).is_some_and(|(low, high)| low < high);
    if drops_flat && columns.iter().any(varies) {
        columns.retain(varies);
    }
    columns.truncate(figures);
    let label = |column: &usize| label(sweep.figures()[*column], spell);
    let panels = columns.iter().flat_map(|column| match is_map {
        true => data.maps(*column, &label(column)),
        false => vec![data.lines(*column, label(column))],
    });
    let by: Vec<String> = sweep.axes().iter().map(|axis| axis.variable().title()).collect();
    let what = match columns.as_slice() {
        [] => return Ok(None),
        [_] | [_, _] => columns.iter().map(label).join(" and "),
        _ => "Defences".to_owned(),
    };
    Ok(Some(Chart {
        title: format!("{what} by {}", by.join(" and ")),
        captions: Vec::new(),
        x_label: by[along].clone(),
        legend: if is_map { Vec::new() } else { data.legend() },
        panels: panels.collect(),
    }))
}

fn label(figure: Figure, spell: Option<&str>) -> String {
    figure::title(figure, spell) + if figure.info().unit == Unit::Plain { "" } else { " (%)" }
}

/// An axis' different numbers, lowest first.
fn numbers(axis: &Axis) -> Vec<f64> {
    axis.values().iter().filter_map(number_of).sorted_by(f64::total_cmp).dedup().collect()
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
                _ => format!("{} {}", axis.variable().title(), label_of(axis, value)),
            });
            let is_told = on_axis.is_none() || self.sweep.series().len() > 1;
            let series = is_told.then(|| self.sweep.series()[series].label.clone());
            series.into_iter().chain(on_axis).join(", ")
        };
        self.strands().into_iter().map(name).collect()
    }

    fn lines(&self, column: usize, heading: String) -> Panel {
        let point =
            |row: &SweepRow| Some((number_of(&row.at[self.along])?, self.value(row, column)));
        let line = |(series, value): (usize, Option<&Value>)| {
            let is_on =
                |row: &&SweepRow| row.series == series && row.at.get(1 - self.along) == value;
            let points = self.rows.iter().filter(is_on).filter_map(point);
            points.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect()
        };
        let xs = numbers(&self.sweep.axes()[self.along]);
        let own = self.own.iter().filter_map(point).filter_map(|(x, y)| Some((x, y?)));
        Panel {
            heading,
            own: own.filter(|(x, _)| is_within(*x, &xs)).collect(),
            picture: Picture::Lines(self.strands().into_iter().map(line).collect()),
        }
    }

    /// One for each series, all to one scale of shades.
    fn maps(&self, column: usize, figure: &str) -> Vec<Panel> {
        let [across, up] = [0, 1].map(|axis| &self.sweep.axes()[axis]);
        let (xs, ys) = (numbers(across), numbers(up));
        let position = |row: &SweepRow| Some((number_of(&row.at[0])?, number_of(&row.at[1])?));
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
            let field = Field { y_label, xs: xs.clone(), ys: ys.clone(), values, range };
            Some(Panel {
                heading: match self.sweep.series() {
                    [_] => figure.to_owned(),
                    several => format!("{figure}: {}", several[*series].label),
                },
                own: own.filter(|(x, y)| is_within(*x, &xs) && is_within(*y, &ys)).collect(),
                picture: Picture::Map(field),
            })
        };
        self.live.iter().filter_map(map).collect()
    }
}

fn is_within(number: f64, sorted: &[f64]) -> bool {
    sorted.first().is_some_and(|low| *low <= number)
        && sorted.last().is_some_and(|high| number <= *high)
}
