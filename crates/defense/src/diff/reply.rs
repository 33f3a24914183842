//! One request's answer under one rule set of a comparison, with its played fights.

use std::sync::Arc;

use defense_core::{ErrorCode, Note};

use crate::calc::Answer;
use crate::fight::{DuelOutcome, Fighter, Opponent, Sample, SwingOdds};
use crate::input::Request;
use crate::{Error, NoteKind, Resolved, Values};

/// The strikes and actions that one rule set's fights may take. A history plays them for some hundred changes.
const WORK: u64 = 30_000;

/// How many fights show that a change of the rules of combat does not touch this one.
const PROBES: u64 = 24;
/// A step is credited with a played figure beyond so many standard errors. A diff tries many steps.
const CLEAR: f64 = 3.0;

/// An answer, with what it came from.
#[derive(Clone)]
pub(super) struct Reply {
    pub answer: Answer,
    pub character: Resolved,
    /// Its attack with a weapon, which the answer lacks if it casts.
    melee: Option<SwingOdds>,
    /// The spell that it fought with.
    pub spell: Option<String>,
    /// What a kill cost in each fight.
    costs: Vec<Option<f64>>,
    /// Why it lacks a part that was asked for, if it does.
    omitted: Option<Error>,
}

impl Reply {
    /// The answer, with the character's offence where that is computed. Most changes leave the
    /// fights of the `last` reply as they were, so those are not played again.
    pub fn new(
        request: &Request,
        character: &Resolved,
        opponent: Option<&Opponent>,
        last: Option<&Reply>,
    ) -> Result<Self, Error> {
        let answer = request.answer_for(character)?;
        let (melee, spell, costs, omitted) = Default::default();
        let mut reply =
            Reply { answer, character: character.clone(), melee, spell, costs, omitted };
        let Some(opponent) = opponent.filter(|it| it.is_a_whole_monster()) else {
            return Ok(reply);
        };
        reply.melee = SwingOdds::new(character, &opponent.as_target(), false).ok();
        (reply.answer.hp_per_kill, reply.spell, reply.costs) = match last {
            Some(last) if reply.fights_like(last, opponent) => {
                (last.answer.hp_per_kill, last.spell.clone(), last.costs.clone())
            }
            _ => play(character, opponent),
        };
        reply.answer.swing = match reply.spell.clone() {
            None => reply.melee.clone(),
            spell => {
                SwingOdds::new(character, &Opponent { spell, ..opponent.as_target() }, false).ok()
            }
        };
        Ok(reply)
    }

    pub fn omitting(mut self, thing: &str, error: Error) -> Self {
        let note = Note::LeftOff { thing: thing.to_owned(), why: error.message().to_owned() };
        self.answer.figures.notes.add_under(&self.answer.ruleset, NoteKind::Carried, [&note]);
        Self { omitted: Some(error), ..self }
    }

    /// Whether its fights would go as the `last` reply's did.
    fn fights_like(&self, last: &Self, opponent: &Opponent) -> bool {
        let exact =
            |it: &Self| (Values::of(&it.answer.figures), it.answer.odds.clone(), it.melee.clone());
        let enemy = |it: &Self| {
            let rules = it.character.ruleset();
            let monster = rules.monster(opponent.monster.as_ref()?).ok()?;
            let casts: Vec<_> =
                monster.cast_names().map(|name| rules.cast_of(&monster, name)).collect();
            Some((monster, casts))
        };
        let [ours, theirs] = [self, last].map(|it| &it.character.rules.data().combat);
        let starts_alike = || {
            let spell = last.spell.clone().or(Some("none".to_owned()));
            let probe = Opponent { spell, simulate: Some(PROBES), ..opponent.clone() };
            let (.., costs) = play(&self.character, &probe);
            costs.iter().any(Option::is_some) && last.costs.starts_with(&costs)
        };
        last.character.acts_like(&self.character)
            && (exact(self), enemy(self)) == (exact(last), enemy(last))
            && (Arc::ptr_eq(ours, theirs) || starts_alike())
    }

    /// Whether both have a cost of a kill, and the same fights put the two within their error.
    pub fn costs_as_much_as(&self, other: &Self) -> bool {
        let pairs = self.costs.iter().copied().zip(other.costs.iter().copied());
        let difference = Sample::of_pairs(pairs).estimate();
        self.answer.hp_per_kill.and(other.answer.hp_per_kill).is_some()
            && difference.mean.abs() <= CLEAR * difference.standard_error
    }

    /// The error for a spell or an opponent that is at fault itself: neither end can have it, and
    /// not because it is of another release.
    pub fn shared_fault(&self, other: &Self) -> Option<Error> {
        let (error, _) = self.omitted.clone().zip(other.omitted.as_ref())?;
        (error.code() != ErrorCode::NotInRelease).then_some(error)
    }
}

/// The mean cost of a kill, the spell that the character fights with, and the cost in each fight.
fn play(
    character: &Resolved,
    opponent: &Opponent,
) -> (Option<f64>, Option<String>, Vec<Option<f64>>) {
    let mut costs = Vec::new();
    let duel = Fighter::new(character).and_then(|it| {
        DuelOutcome::of_monsters(&it, opponent, Some(WORK), |cost| costs.push(cost))
    });
    let (mean, spell) = duel.map(|it| (it.hp_per_kill, it.spell)).unwrap_or_default();
    (mean, spell, costs)
}
