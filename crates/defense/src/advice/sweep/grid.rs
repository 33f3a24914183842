//! What a sweep is asked for.

use defense_core::{Error, ErrorCode};

use super::{Axis, Figure, Sweep};
use crate::advice::{Choice, Yardstick};

/// The axes, figures and gear of a [`Sweep`].
#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    pub(super) axes: Vec<Axis>,
    figures: Vec<Figure>,
    pub(super) choices: Vec<Choice>,
    pub(super) yardstick: Yardstick,
    pub(super) borrows: bool,
}

impl Grid {
    /// One axis, with damage, AC, EV, SH and their price, for the character as it is.
    pub fn new(axis: Axis) -> Self {
        let (figures, choices, yardstick) = Default::default();
        Self { axes: vec![axis], figures, choices, yardstick, borrows: false }
    }

    /// Sets a second axis, which is run through for each value of the first.
    #[must_use]
    pub fn by(mut self, axis: Axis) -> Self {
        self.axes.truncate(1);
        self.axes.push(axis);
        self
    }

    /// Sets the figures. With none, they are the usual ones.
    #[must_use]
    pub fn figures(self, figures: impl IntoIterator<Item = Figure>) -> Self {
        Self { figures: figures.into_iter().collect(), ..self }
    }

    /// Makes a series of each choice, under each rule set.
    #[must_use]
    pub fn choices(self, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), ..self }
    }

    /// Sets the opponents and the spell.
    #[must_use]
    pub fn yardstick(self, yardstick: Yardstick) -> Self {
        Self { yardstick, ..self }
    }

    /// Sets whether each rule set borrows what it lacks from the nearest release that has it.
    #[must_use]
    pub fn borrowing(self, borrows: bool) -> Self {
        Self { borrows, ..self }
    }

    pub(super) fn chosen_figures(&self) -> Vec<Figure> {
        use Figure::{Ac, AttackDelay, Damage, Ev, Sh, SpellFailure, SpellPenalty};
        let spells = if self.yardstick.spell.is_some() { SpellFailure } else { SpellPenalty };
        match self.figures.as_slice() {
            [] => vec![Damage, Ac, Ev, Sh, AttackDelay, spells],
            asked => asked.to_vec(),
        }
    }

    /// Refuses what is too large or makes no sense, before anything is computed.
    pub(super) fn check(&self, rulesets: usize) -> Result<(), Error> {
        let figures = self.chosen_figures();
        let sizes = self.axes.iter().map(|axis| axis.values().len());
        let sizes = sizes.chain([rulesets, self.choices.len().max(1), figures.len()]);
        let cells = sizes.fold(1, |cells: u64, size| cells.saturating_mul(size as u64));
        /// About a minute's work.
        const MOST_DUELS: u64 = 20_000;
        let takes_duel = |figure: &&Figure| matches!(figure, Figure::HpPerKill | Figure::Death);
        let duels = cells / figures.len() as u64 * figures.iter().filter(takes_duel).count() as u64;
        let (code, message) = match self.axes.as_slice() {
            _ if cells > Sweep::MOST_CELLS => {
                let advice = "take longer steps, or fewer figures or series";
                let limit = "the limit is ten million";
                (
                    ErrorCode::TooLarge,
                    format!("that sweep has {cells} cells, and {limit}: {advice}"),
                )
            }
            _ if duels > MOST_DUELS => {
                let message = format!(
                    "that sweep has {duels} cells that each take a duel, and the limit is {MOST_DUELS}: take longer steps"
                );
                (ErrorCode::TooLarge, message)
            }
            _ if rulesets == 0 => (ErrorCode::OutOfRange, "name at least one rule set".to_owned()),
            [first, second] if first.variable() == second.variable() => {
                (ErrorCode::Syntax, format!("{} is on both axes", first.variable().title()))
            }
            _ if figures.contains(&Figure::SpellFailure) && self.yardstick.spell.is_none() => {
                (ErrorCode::Syntax, "the figure `spell_failure` needs a spell".to_owned())
            }
            _ => return Ok(()),
        };
        Err(Error::new(code, message))
    }
}
