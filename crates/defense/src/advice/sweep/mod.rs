//! Figures over a range of one or two things, for several rule sets or items at once.

mod axis;

mod grid;
mod line;
mod rows;
mod table;

use defense_core::{Character, Error};

pub use self::axis::{Axis, Value, Variable};
pub use self::grid::Grid;
use self::line::Line;
pub use self::table::{Series, SweepRow, SweepTable};
use super::{Advisor, Basis, Choice, Yardstick};
use crate::Ruleset;
pub use crate::figures::table::Figure;

/// A [`Grid`] that has been checked for a character, and whose rows can be taken.
///
/// ```
/// use defense::advice::{Figure, Grid, Sweep};
/// use defense::Character;
///
/// let hero = Character::new("Human").wear("kite shield");
/// let grid = Grid::new("shields=0..15:5".parse()?).figures([Figure::ShieldPenalty]);
/// let sweep = Sweep::new(&["0.27".parse()?], &hero, &grid)?;
/// let penalties: Vec<_> = sweep.rows().filter_map(|row| row.values[0]).collect();
/// assert_eq!(penalties, [3.0, 2.0, 1.0, 0.0]);
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Sweep {
    axes: Vec<Axis>,
    figures: Vec<Figure>,
    series: Vec<Series>,
    /// Each series without an error, by its place. There is at least one.
    lines: Vec<(usize, Line)>,
    spell: Option<String>,
}

impl Sweep {
    /// The most cells that a sweep may have: positions, times series, times figures.
    pub const MOST_CELLS: u64 = 10_000_000;

    /// Makes a series of each rule set with each of the grid's choices. One in which the
    /// character cannot exist has its reason, and does not stop the others.
    ///
    /// # Errors
    /// If the grid has more than [`Self::MOST_CELLS`], or no series is possible.
    pub fn new(rulesets: &[Ruleset], character: &Character, grid: &Grid) -> Result<Self, Error> {
        let mut grid = grid.clone();
        grid.axes = grid.axes.iter().map(|axis| axis.spelt_out(rulesets)).collect();
        let grid = &grid;
        grid.check(rulesets.len())?;
        let choices: Vec<Option<&Choice>> = match grid.choices.as_slice() {
            [] => vec![None],
            choices => choices.iter().map(Some).collect(),
        };
        let (mut series, mut lines) = (Vec::new(), Vec::new());
        for rules in rulesets {
            let (advisor, notes) = match grid.borrows {
                true => (borrowing_advisor(rules, character, grid), Vec::new()),
                false => advisor(rules, character, &grid.yardstick),
            };
            for choice in &choices {
                let line = advisor.clone().map(|advisor| Line { advisor, choice: choice.cloned() });
                let line = line.and_then(|line| Ok((line.probe(&grid.axes)?, line)));
                let (ruleset, option) =
                    (rules.name().to_owned(), choice.map(|it| it.label.clone()));
                let label = match &option {
                    Some(option) if rulesets.len() > 1 => format!("{option}, {ruleset}"),
                    option => option.as_ref().unwrap_or(&ruleset).clone(),
                };
                let mut entry =
                    Series { label, ruleset, option, error: None, notes: notes.clone() };
                match line {
                    Ok((notes, line)) => {
                        entry.notes.extend(notes);
                        lines.push((series.len(), line));
                    }
                    Err(error) => entry.error = Some(error),
                }
                series.push(entry);
            }
        }
        if let Some(error) = series[0].error.clone().filter(|_| lines.is_empty()) {
            return Err(error);
        }
        let spell = grid.yardstick.spell.as_ref().map(ToString::to_string);
        Ok(Self { axes: grid.axes.clone(), figures: grid.chosen_figures(), series, lines, spell })
    }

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
        let Self { figures, series, lines, spell, .. } = self;
        Self {
            axes: self.axes.iter().map(|axis| axis.thinned(most)).collect(),
            figures: figures.clone(),
            series: series.clone(),
            lines: lines.clone(),
            spell: spell.clone(),
        }
    }

    /// All that describes the sweep, around `rows`: `sweep.rows().collect::<Vec<_>>()`, or
    /// something that serialises them as they come.
    pub fn table<R>(&self, rows: R) -> SweepTable<R> {
        let Basis { opponents, assumed, left_out, .. } = self.lines[0].1.advisor.basis.clone();
        let mut carried: Vec<String> = Vec::new();
        for sentence in self.lines.iter().flat_map(|(_, line)| &line.advisor.basis.carried) {
            if !carried.contains(sentence) {
                carried.push(sentence.clone());
            }
        }
        SweepTable {
            axes: self.axes.iter().map(|axis| axis.variable().key()).collect(),
            figures: self.figures.clone(),
            opponents,
            spell: self.spell.clone(),
            assumed,
            left_out,
            carried,
            series: self.series.clone(),
            own: self.own(),
            rows,
        }
    }
}

/// The character as `rules` would have it. A spell that they lack costs only its own figure.
fn advisor(
    rules: &Ruleset,
    character: &Character,
    yardstick: &Yardstick,
) -> (Result<Advisor, Error>, Vec<String>) {
    let mut carried = rules.carry(character);
    let mut yardstick = yardstick.clone();
    if let Some(Err(error)) = yardstick.spell.as_ref().map(|spell| spell.facts(rules).map(drop))
        && error.code() == defense_core::ErrorCode::NotInRelease
    {
        carried.notes.push(error.message().to_owned());
        yardstick.spell = None;
    }
    (Advisor::new(rules, &carried.character, &yardstick), carried.notes)
}

/// The character under `rules`, which borrow whatever it, the opponents and the choices need.
fn borrowing_advisor(
    rules: &Ruleset,
    character: &Character,
    grid: &Grid,
) -> Result<Advisor, Error> {
    rules.ask_borrowing(character, &[], |resolved, character| {
        let rules = resolved.ruleset();
        let refusals = grid.choices.iter().filter_map(|it| rules.edit(character, &it.edits).err());
        match refusals.into_iter().find(|error| rules.borrowing_after(error).is_some()) {
            Some(error) => Err(error),
            None => Advisor::new(rules, character, &grid.yardstick),
        }
    })
}
