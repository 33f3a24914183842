//! Putting the best option first, and choosing the few that are worth a look.

use std::cmp::Ordering;

use defense_core::{Error, ErrorCode, names};
use itertools::Itertools;

use super::{Comparison, Trial};
use crate::Better;
use crate::Figure::{self, AttackDelay, Damage, SpellPenalty};

/// An option must save this share of a fight's cost to be a gain.
const LEAST_GAIN: f64 = 0.01;
/// One that costs no more than this share more is a near miss.
const NEAR_MISS: f64 = 0.05;
/// How many options a shortlist has at most, and how many of those are set apart.
const MOST_LISTED: usize = 6;
const MOST_APART: usize = 3;
/// How many it has for each way to fill the hands.
const MOST_OF_A_GRIP: usize = 3;

impl Trial {
    /// Whether a fight then costs less, beyond the error of the dice, and kills no more often.
    pub(super) fn is_gain(&self) -> bool {
        !self.rough && !self.is_deadlier && self.costs_more.is_some_and(|it| it <= -LEAST_GAIN)
    }

    /// Whether it changes anything that is worn, or any figure.
    pub fn changes_anything(&self) -> bool {
        let moves = |change: crate::Values| Figure::all().any(|it| change.or_zero(it) != 0.0);
        !self.puts_on.is_empty() || !self.takes_off.is_empty() || self.change.is_some_and(moves)
    }
}

impl Comparison {
    /// Sorts the trials by what a fight costs, with those that are set apart after the others and
    /// the unusable ones last.
    pub(super) fn rank(&mut self, figure: Figure) {
        sort(&mut self.trials, |trial| trial.costs_more);
        self.ranked_by = Some(figure);
    }

    /// As [`Self::rank`], by one figure of a standing.
    pub(super) fn rank_by(&mut self, figure: Figure) -> Result<(), Error> {
        let (current, of_a_standing) = (self.current, Figure::of_a_standing());
        let standings =
            self.trials.iter().filter_map(|it| it.standing).chain([current]).collect_vec();
        let has = |figure: &Figure| {
            of_a_standing.contains(figure) && standings.iter().any(|it| it[*figure].is_some())
        };
        if !has(&figure) {
            let known = names::either(Figure::all().filter(has).map(|it| it.key().to_owned()));
            let message =
                format!("these options cannot be ranked by {}; take {known}", figure.key());
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("by"));
        }
        let sign = if figure.info().better == Better::More { -1.0 } else { 1.0 };
        sort(&mut self.trials, |trial| trial.figure(figure, &current).map(|value| sign * value));
        self.ranked_by = Some(figure);
        Ok(())
    }

    /// The ranked trials that fit on a screen: those that were named, the gains and the near misses.
    /// An item that could go in several places is there in its best. With `by_grip`, they are the
    /// best with a shield and the best with both hands on weapons.
    pub fn shortlist(&self, by_grip: bool) -> Vec<&Trial> {
        let usable = self
            .trials
            .iter()
            .filter(|it| !it.is_named && it.error.is_none() && it.changes_anything());
        let usable = usable.unique_by(|it| (it.item.clone(), it.uses_both_hands)).collect_vec();
        let is_near = |it: &&&Trial| it.costs_more.is_some_and(|it| it <= NEAR_MISS);
        let mut listed: Vec<&&Trial> = if by_grip {
            let alike =
                usable.iter().filter(|it| !it.changes_range || it.is_gain() && it.apart.is_none());
            let by_cost = alike.sorted_by(|a, b| cost_of(a).total_cmp(&cost_of(b)));
            let grips = by_cost.into_group_map_by(|it| it.uses_both_hands).into_values();
            grips.flat_map(|grip| grip.into_iter().take(MOST_OF_A_GRIP)).collect()
        } else {
            let apart = usable
                .iter()
                .filter(|it| it.apart.is_some() && it.is_gain())
                .take(MOST_APART)
                .collect_vec();
            let rest = usable.iter().filter(|it| it.apart.is_none());
            let rest = rest.enumerate().filter(|(nth, it)| *nth == 0 || is_near(it)).map(|it| it.1);
            rest.take(MOST_LISTED - apart.len()).chain(apart).collect()
        };
        listed.extend(usable.first().filter(|_| listed.is_empty()));
        let is_listed =
            |trial: &&Trial| trial.is_named || listed.iter().any(|it| std::ptr::eq(**it, *trial));
        self.trials.iter().filter(is_listed).collect()
    }
}

/// The share by which it costs more. One that has no figure costs most.
pub(super) fn cost_of(trial: &Trial) -> f64 {
    trial.costs_more.unwrap_or(f64::INFINITY)
}

/// Least `cost` first. Ties go to less damage, more resistances and willpower, less delay and
/// easier spells.
fn sort(trials: &mut [Trial], cost: impl Fn(&Trial) -> Option<f64>) {
    let key = |trial: &Trial| {
        let figures = trial.standing.map(|it| {
            let cost = cost(trial).unwrap_or(f64::INFINITY);
            [
                cost,
                it.or_zero(Damage),
                -it.resistances(),
                -it.or_zero(Figure::Willpower),
                it.or_zero(AttackDelay),
                it.or_zero(SpellPenalty),
            ]
        });
        (trial.error.is_some(), trial.apart.is_some(), figures)
    };
    trials.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal));
}
