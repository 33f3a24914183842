//! Trying each choice: roughly at first, and in full for those that matter.

use defense_core::{Error, ErrorCode};
use itertools::Itertools;
use serde::Serialize;

use super::choice::Source;
use super::hands::uses_both_hands;
use super::verdict::more_or_less;
use super::{Advisor, Choice, SpellFailure, properties};
use crate::fight::{Measured, ROUGH};
use crate::{Figure, Resolved, Slot, Values, parallel};

/// The most options, times monsters.
const MOST_PAIRINGS: usize = 25_000;
/// So many options are all played in full. Of more, so many are among each sort of option.
const MOST_IN_FULL: usize = 8;
const MOST_OF_A_SORT: usize = 4;
/// The work of the rough round is no more than that of playing so many options in full.
const MOST_ROUGH_WORK: f64 = 30.0;
/// The monsters of a place are met one at a time, which flatters a slow kill. An option that deals
/// less than this share of the present damage is set apart, unless that is the price of a shield.
const LEAST_DEALT: f64 = 0.75;
/// For a gain of less than this share, giving up a point of a defence is not worth any rise in the
/// chance of dying.
const SLIGHT_GAIN: f64 = 0.05;
/// A rise in the chance of dying that counts even if it is within its error.
const DEADLY_RISE: f64 = 0.0005;

/// The character after one choice. It has either a `standing` and a `change`, or an `error`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// The choice's label, and what it replaces where that could be another.
    pub option: String,
    /// The first item that it puts on.
    pub item: Option<String>,
    /// That item's slot.
    pub slot: Option<Slot>,
    /// How the character then stands.
    pub standing: Option<Values>,
    /// The difference from how it stands now.
    pub change: Option<Values>,
    /// The share by which a fight then costs more: -0.1 is a tenth less. It is of the risk or, where
    /// advice goes by damage, of that for each hit point. It is 0 if the two are level.
    pub costs_more: Option<f64>,
    /// The played figures whose change is within twice its standard error. It counts as none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub level: Vec<Figure>,
    /// Whether it was played fewer times, since others were ahead of it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub rough: bool,
    /// Why it is not recommended whatever its figures, as what it does: `loses rF+; brings *Slow`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apart: Option<String>,
    /// Why the character cannot use it.
    pub error: Option<Error>,
    /// What goes on.
    pub puts_on: Vec<String>,
    /// What comes off.
    pub takes_off: Vec<String>,
    /// Each property that is gained, but for AC, EV and SH: `rF+`, `Will++`, `Slay+4`, `*Slow`.
    pub gains: Vec<String>,
    /// Each that is lost.
    pub loses: Vec<String>,
    /// A sentence for each thing that follows from it, or does not count.
    pub notes: Vec<String>,
    /// The failure then of each spell that the character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<SpellFailure>,
    /// The spells in use that it makes unreliable.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruins: Vec<String>,
    /// Whether it was asked for by name.
    #[serde(skip)]
    pub is_named: bool,
    /// Whether its risk is higher beyond doubt.
    #[serde(skip)]
    is_clearly_worse: bool,
    /// Whether the chance of dying is then higher.
    #[serde(skip)]
    pub(super) is_deadlier: bool,
    /// Whether it takes the character from melee to shooting, or back.
    #[serde(skip)]
    pub(super) changes_range: bool,
    /// Whether weapons then take both of the character's hands.
    #[serde(skip)]
    pub(super) uses_both_hands: bool,
}

impl Trial {
    /// One figure of its standing. If that is level with the `current` one, it is the current one.
    pub fn figure(&self, figure: Figure, current: &Values) -> Option<f64> {
        if self.level.contains(&figure) { current[figure] } else { self.standing?[figure] }
    }
}

impl Advisor {
    /// Tries each choice by itself, in place of what fills its slot. One that the character
    /// cannot use has its reason, and does not stop the others.
    pub(super) fn try_each(
        &self,
        choices: &[Choice],
        current: &Measured,
    ) -> Result<Vec<Trial>, Error> {
        let opponents = self.opponents.size();
        if choices.len() * opponents > MOST_PAIRINGS {
            let (options, most) = (choices.len(), MOST_PAIRINGS / opponents);
            let message = format!(
                "that makes {options} options, and the limit against {opponents} monsters is {most}; try one `slot` at a time"
            );
            return Err(Error::new(ErrorCode::TooLarge, message).quoting_keys());
        }
        let effort = match choices.len() {
            ..=MOST_IN_FULL => 1.0,
            many => ROUGH.min(MOST_ROUGH_WORK / many as f64),
        };
        let mut trials = parallel::map(choices, |choice| self.trial(choice, current, effort));
        let finalists = finalists(&trials);
        let again = parallel::map(&finalists, |place| self.trial(&choices[*place], current, 1.0));
        finalists.into_iter().zip(again).for_each(|(place, trial)| trials[place] = trial);
        Ok(trials)
    }

    fn trial(&self, choice: &Choice, current: &Measured, effort: f64) -> Trial {
        match self.unmeasured(choice) {
            (trial, Some(character)) => self.measured(trial, &character, current, effort),
            (unusable, None) => unusable,
        }
    }

    /// All of a trial that takes no opponent, and the character after it.
    fn unmeasured(&self, choice: &Choice) -> (Trial, Option<Resolved>) {
        let item = choice.item().cloned();
        let slot = item.as_ref().and_then(|item| Some(self.rules().item(item).ok()?.slot));
        let is_named = choice.source == Source::Tried;
        let blank =
            Trial { option: choice.label.clone(), item, slot, is_named, ..Trial::default() };
        let outcome = match self.attempt(choice) {
            Ok(outcome) => outcome,
            Err(error) => return (Trial { error: Some(error), ..blank }, None),
        };
        let changes = properties::changes(&self.resolved, &outcome.resolved);
        let reasons = self.reasons_apart(&outcome, &changes);
        let [gains, loses] = changes.map(|all| all.into_iter().map(|it| it.text).collect());
        let shoots = |it: &Resolved| it.build.weapons[0].is_some_and(|it| it.launcher);
        let trial = Trial {
            apart: (!reasons.is_empty()).then(|| reasons.join("; ")),
            spells: self.spell_failures(&outcome.resolved),
            ruins: self.ruined_by(&outcome.resolved),
            uses_both_hands: uses_both_hands(&outcome.resolved),
            changes_range: shoots(&outcome.resolved) != shoots(&self.resolved),
            puts_on: outcome.puts_on,
            takes_off: outcome.takes_off,
            notes: outcome.notes,
            gains,
            loses,
            ..blank
        };
        (trial, Some(outcome.resolved))
    }

    /// The trial with its figures.
    fn measured(
        &self,
        trial: Trial,
        character: &Resolved,
        current: &Measured,
        effort: f64,
    ) -> Trial {
        let mut measured = self.standing(character, effort);
        let rough = effort < 1.0 && measured.values[Figure::Risk].is_some();
        if rough {
            measured = measured.anchored_to(current);
        }
        let (change, level) =
            (measured.values.since(&current.values), measured.level_with(current));
        let costs_more =
            self.cost(&measured.values).zip(self.cost(&current.values)).map(|(then, now)| {
                let is_level = then == now || level.contains(&self.ranks_by);
                if is_level {
                    0.0
                } else {
                    crate::figures::rounded(then / now.max(f64::EPSILON) - 1.0)
                }
            });
        let rise = change.or_zero(Figure::Death);
        let defences = [Figure::ExactAc, Figure::ExactEv, Figure::ExactSh, Figure::MaxHp];
        let is_slight = costs_more.is_some_and(|it| it > -SLIGHT_GAIN)
            && defences.iter().any(|it| change.or_zero(*it) <= -1.0);
        let is_deadlier =
            rise > DEADLY_RISE || rise > 0.0 && (is_slight || !level.contains(&Figure::Death));
        let mut reasons = Vec::from_iter(trial.apart.clone());
        if is_deadlier && costs_more.is_some_and(|it| it < 0.0) {
            let verb = if level.contains(&Figure::Death) { "may raise" } else { "raises" };
            reasons.push(format!("{verb} the chance of dying"));
        }
        if costs_more.is_none() && reasons.is_empty() {
            reasons.extend(
                self.opponents
                    .why_not_played(character)
                    .map(|why| format!("has no figure, as {why}")),
            );
        }
        let dealt = measured.values[Figure::DamageDealt].zip(current.values[Figure::DamageDealt]);
        if let (Some((then, now)), Some(_), Figure::Risk) =
            (dealt, &self.conditions.place, self.ranks_by)
            && then < LEAST_DEALT * now
            && (character.build.shield.is_none() || self.resolved.build.shield.is_some())
            && costs_more.is_some_and(|it| it < 0.0)
        {
            reasons.push(format!(
                "deals {}, which counts for more against a pack",
                more_or_less(then / now - 1.0)
            ));
        }
        let apart = (!reasons.is_empty()).then(|| reasons.join("; "));
        let is_clearly_worse =
            change.or_zero(Figure::Risk) > 0.0 && measured.is_clearly_unlike(current);
        let (standing, change) = (Some(measured.values), Some(change));
        Trial {
            standing,
            change,
            costs_more,
            level,
            rough,
            apart,
            is_deadlier,
            is_clearly_worse,
            ..trial
        }
    }
}

/// The places of the rough trials that are played again in full. In each sort of option, those are
/// the first, and the next few unless they are clearly worse than what is worn.
fn finalists(trials: &[Trial]) -> Vec<usize> {
    let risk = |place: &usize| trials[*place].standing.map_or(0.0, |it| it.or_zero(Figure::Risk));
    let rough =
        trials.iter().positions(|it| it.rough).sorted_by(|a, b| risk(a).total_cmp(&risk(b)));
    let sort =
        |it: &Trial| (it.is_named, it.apart.is_some() || it.changes_range, it.uses_both_hands);
    let of_a_sort = |((is_named, ..), places): ((bool, bool, bool), Vec<usize>)| {
        let is_close = move |(nth, place): &(usize, usize)| {
            *nth == 0 || is_named || !trials[*place].is_clearly_worse
        };
        let close = places.into_iter().enumerate().filter(is_close).map(|(_, place)| place);
        close.take(if is_named { MOST_IN_FULL } else { MOST_OF_A_SORT })
    };
    rough.into_group_map_by(|place| sort(&trials[*place])).into_iter().flat_map(of_a_sort).collect()
}
