//! Computing a sweep's rows, one at a time.

use defense_core::{Character, Error};
use foldhash::HashMap;

use super::line::{Line, Position};
use super::{Axis, PreparedSweep, SweepRow, Value};
use crate::Figure;

/// One series, with what it remembers from row to row.
pub(super) struct Cursor<'a> {
    series: usize,
    line: &'a Line,
    figures: &'a [Figure],
    /// By the places on those axes that change the outfit.
    outfits: HashMap<[usize; 2], Result<Character, Error>>,
}

impl<'a> Cursor<'a> {
    pub fn new(series: usize, line: &'a Line, figures: &'a [Figure]) -> Self {
        Self { series, line, figures, outfits: HashMap::default() }
    }

    fn row(&mut self, axes: &[Axis], places: [usize; 2]) -> SweepRow {
        let on = |(axis, place): (&'_ Axis, usize)| axis.values()[place].clone();
        let mut outfit = [0; 2];
        for (index, _) in axes.iter().enumerate().filter(|(_, it)| it.variable().is_outfit()) {
            outfit[index] = places[index];
        }
        self.row_at(axes, axes.iter().zip(places).map(on).collect(), outfit)
    }

    pub fn row_at(&mut self, axes: &[Axis], at: Vec<Value>, outfit: [usize; 2]) -> SweepRow {
        let position: &Position = &axes.iter().map(Axis::variable).zip(&at).collect::<Vec<_>>();
        let outfit = self.outfits.entry(outfit).or_insert_with(|| self.line.outfit(position));
        let outfit = outfit.as_ref().map_err(Error::clone);
        let (values, error) = match outfit.and_then(|it| self.line.resolve(it, position)) {
            Ok(it) => {
                let values = self.line.advisor.measure(&it, self.figures, 1.0).values;
                (self.figures.iter().map(|figure| values[*figure]).collect(), None)
            }
            Err(error) => (vec![None; self.figures.len()], Some(error)),
        };
        SweepRow { at, series: self.series, values, error }
    }
}

impl PreparedSweep {
    /// The rows, computed as they are taken: by the first axis, then the second, then the series.
    /// A series with an error has none.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = SweepRow> {
        let mut cursors: Vec<Cursor> = self
            .lines
            .iter()
            .map(|(series, line)| Cursor::new(*series, line, &self.figures))
            .collect();
        let (series, inner) = (cursors.len(), self.axes.get(1).map_or(1, |it| it.values().len()));
        (0..self.axes[0].values().len() * inner * series).map(move |index| {
            let position = index / series;
            cursors[index % series].row(&self.axes, [position / inner, position % inner])
        })
    }

    /// The character's own position in each series that has one, even if that is off the axes.
    pub fn own(&self) -> Vec<SweepRow> {
        let own = |(series, line): &(usize, Line)| {
            let at = self.axes.iter().map(|axis| line.own(axis)).collect::<Option<_>>()?;
            Some(Cursor::new(*series, line, &self.figures).row_at(&self.axes, at, [0; 2]))
        };
        self.lines.iter().filter_map(own).collect()
    }
}
