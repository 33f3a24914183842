//! Putting the best option first.

use std::cmp::Ordering;

use defense_core::{Error, ErrorCode, names};

use super::{Comparison, Trial};
use crate::Better;
use crate::Figure::{
    self, AttackDelay, Damage, DamageDealt, HpPerKill, RangedDamage, SpellPenalty,
};

impl Comparison {
    /// Sorts the trials, with those that ruin a spell apart and the unusable ones last.
    ///
    /// They go by the hit points that a kill costs, if they differ in the damage that they deal or
    /// either side can `do_more` than strike blows. Otherwise they go by the damage taken, from melee
    /// and from a distance together. So does everything for a character who kills by spells that
    /// are not computed.
    pub(super) fn rank(&mut self, do_more: bool) {
        let current = self.current;
        let taken =
            |trial: &Trial| trial.standing.map(|it| it.or_zero(Damage) + it.or_zero(RangedDamage));
        if self.conditions.kills_by_magic
            || current[HpPerKill].is_none()
            || !(do_more || self.trials.iter().any(changes_offence))
        {
            self.ranked_by = Some(Damage);
            return sort(&mut self.trials, taken);
        }
        self.ranked_by = Some(HpPerKill);
        sort(&mut self.trials, |trial| trial.figure(HpPerKill, &current));
    }

    /// As [`Self::rank`], by one figure of a standing.
    pub(super) fn rank_by(&mut self, figure: Figure) -> Result<(), Error> {
        let (current, of_a_standing) = (self.current, Figure::of_a_standing());
        let has = |figure: &Figure| of_a_standing.contains(figure) && current[*figure].is_some();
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
}

fn changes_offence(trial: &Trial) -> bool {
    trial.change.is_some_and(|change| change.or_zero(DamageDealt) != 0.0)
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
        (trial.error.is_some(), !trial.ruins.is_empty(), figures)
    };
    trials.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal));
}
