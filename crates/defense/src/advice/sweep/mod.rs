//! Figures over a range of one or two things, for several rule sets or items at once.

mod axis;
mod line;
mod question;
mod rows;
mod table;

pub use self::axis::{Axis, Value, Variable};
use self::line::Line;
pub use self::question::Sweep;
pub use self::table::{Series, SweepRow, SweepTable};
use crate::{Figure, NoteKind};

/// A [`Sweep`] that has been checked for a character, and whose rows can be taken.
#[derive(Debug, Clone)]
pub struct PreparedSweep {
    axes: Vec<Axis>,
    figures: Vec<Figure>,
    series: Vec<Series>,
    /// Each series without an error, by its place. There is at least one.
    lines: Vec<(usize, Line)>,
    spell: Option<String>,
}

impl PreparedSweep {
    /// One or two.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// What each row gives.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    /// Each rule set with each choice.
    pub fn series(&self) -> &[Series] {
        &self.series
    }

    /// The same sweep with at most `most` numbers on each axis, for a plot.
    #[must_use]
    pub fn thinned(&self, most: usize) -> Self {
        Self { axes: self.axes.iter().map(|axis| axis.thinned(most)).collect(), ..self.clone() }
    }

    /// All that describes the sweep, around `rows`: `sweep.rows().collect::<Vec<_>>()`, or
    /// something that serialises them as they come.
    pub fn table<R>(&self, rows: R) -> SweepTable<R> {
        let first = &self.lines[0].1.advisor.conditions;
        let mut notes = first.notes.clone();
        for (_, line) in &self.lines {
            notes.extend(&line.advisor.conditions.notes.clone().only(NoteKind::Carried));
        }
        SweepTable {
            axes: self.axes.iter().map(|axis| axis.variable().key()).collect(),
            figures: self.figures.clone(),
            opponents: first.opponents.clone(),
            place: first.place.clone(),
            spell: self.spell.clone(),
            notes,
            series: self.series.clone(),
            own: self.own(),
            rows,
        }
    }
}
