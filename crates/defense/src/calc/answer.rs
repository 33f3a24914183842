//! What a request gets back: its figures, or the reason why it has none.

use serde::Serialize;

use crate::character::Fit;
use crate::fight::{AttackOdds, DuelOutcome, Opponent, Round, SwingOdds};
use crate::input::{Id, Request};
use crate::morgue::{Printed, is_killer};
use crate::{Error, Explanation, Figure, Figures, NoteKind, Resolved, Ruleset, Subject, Values};

/// The result of a request.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(enumset::EnumSet::new(), NoteKind::Assumed | NoteKind::LeftOut)))]
#[non_exhaustive]
pub struct Answer {
    /// The request's id, if it had one.
    pub id: Option<Id>,
    /// The name of the rule set that was used.
    pub ruleset: String,
    /// The defences, what they cost, and the notes.
    #[serde(flatten)]
    pub figures: Figures,
    /// The displayed chance in percent that the request's spell fails.
    pub spell_failure: Option<i64>,
    /// That spell's power.
    pub spell_power: Option<i64>,
    /// How the request's attack fares.
    pub odds: Option<AttackOdds>,
    /// How the character's attack on the request's `swing` fares.
    pub swing: Option<SwingOdds>,
    /// How the request's `duel` goes.
    pub duel: Option<DuelOutcome>,
    /// The place of that duel, if it is with the monsters of one.
    pub place: Option<String>,
    /// The hit points that a kill costs: in that duel or, in a diff, against its opponent.
    pub hp_per_kill: Option<f64>,
    /// For a morgue, the figures that the file itself prints.
    pub printed: Option<Printed>,
    /// Every term of every figure, if that was asked for.
    pub explanation: Option<Explanation>,
}

/// What stands in the place of a result when a request fails.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Refusal {
    /// The request's id, if it had one that could be read.
    pub id: Option<Id>,
    /// The request's line in a batch, from 1. Blank lines count.
    pub line: Option<u64>,
    /// The cause.
    pub error: Error,
}

impl Answer {
    /// Each of its figures.
    pub fn values(&self) -> Values {
        let (mut values, odds) = (Values::of(&self.figures), self.odds.as_ref());
        values[Figure::SpellFailure] = self.spell_failure.map(|percent| percent as f64);
        values[Figure::SpellPower] = self.spell_power.map(|power| power as f64);
        values[Figure::Blocked] = odds.map(|it| it.blocked);
        values[Figure::Dodged] = odds.map(|it| it.dodged);
        values[Figure::Hit] = odds.map(|it| it.hit);
        values[Figure::Damage] = odds.and_then(|it| it.mean_damage);
        values[Figure::RangedDamage] = odds.and_then(|it| it.ranged_damage);
        values[Figure::DamageDealt] = self.swing.as_ref().map(|it| it.damage_per_turn);
        values[Figure::HpPerKill] = self.hp_per_kill;
        values[Figure::Death] = self.duel.as_ref().and_then(|it| it.death);
        values[Figure::Risk] = self.duel.as_ref().and_then(|it| it.risk);
        values
    }

    /// How far each figure has moved since `before`. One that a result lacks counts as 0.
    pub fn since(&self, before: &Self) -> Values {
        self.values().filled().since(&before.values().filled())
    }

    /// Adds what the subject's morgue prints, and what it left to be assumed or could not be read of.
    pub(crate) fn annotate(&mut self, subject: &Subject) {
        self.figures.notes.add(NoteKind::LeftOut, subject.notes.of(NoteKind::LeftOut));
        let Some(morgue) = subject.morgue() else { return };
        self.printed = Some(morgue.printed);
        let mut notes = std::mem::take(&mut self.figures.notes).always_with(NoteKind::Assumed);
        for kind in [NoteKind::Warnings, NoteKind::Assumed] {
            notes.add(kind, subject.notes.of(kind));
        }
        self.figures.notes = notes;
    }
}

impl Refusal {
    /// The refusal of the request written as `json`.
    pub fn new(json: &str, error: Error) -> Self {
        Self { id: Id::find(json), line: None, error }
    }

    /// Gives the request's line in a batch.
    #[must_use]
    pub fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl Request {
    /// Answers the request under `rules`, whichever rule set it names itself.
    ///
    /// # Errors
    ///
    /// If the rules cannot have the character, the spell or the attack. Unless the request
    /// borrows, the error names all that they lack.
    pub fn answer(&self, rules: &Ruleset) -> Result<Answer, Error> {
        let has_killer = |it: &Opponent| is_killer(it) || it.attackers.iter().any(is_killer);
        if self.died_with.is_some() || self.opponents().any(|(_, it)| has_killer(it)) {
            let subject = Subject::new(self.clone(), rules.clone());
            return Ok(subject.ask(&super::Calc::default())?.answer);
        }
        let fit = if self.borrow == Some(true) { Fit::Borrow(&[]) } else { Fit::AsGiven };
        rules.adapt(&self.character, fit, |resolved, _| self.answer_for(resolved))
    }

    /// Answers the request for its character, which is `resolved` already.
    pub(crate) fn answer_for(&self, resolved: &Resolved) -> Result<Answer, Error> {
        self.answer_with_fighter(resolved, resolved)
    }

    /// The same, with the attack, the swing and the duel of the `fighter`.
    pub(super) fn answer_with_fighter(
        &self,
        resolved: &Resolved,
        fighter: &Resolved,
    ) -> Result<Answer, Error> {
        let spell_failure = self.spell.as_ref().map(|it| resolved.spell_failure(it)).transpose()?;
        let round = self.attack.as_ref().map(|it| Round::new(fighter, it)).transpose()?;
        let swing = self.swing.as_ref().map(|it| SwingOdds::new(fighter, it, false)).transpose()?;
        let duel = self.duel.as_ref().map(|it| DuelOutcome::new(fighter, it)).transpose()?;
        Ok(Answer {
            id: self.id.clone(),
            ruleset: resolved.ruleset().name().to_owned(),
            figures: resolved.figures(),
            spell_failure,
            spell_power: self.spell.as_ref().and_then(|it| resolved.spell_power(it).ok()),
            odds: round.map(|round| round.odds()),
            swing,
            hp_per_kill: duel.as_ref().and_then(|it| it.hp_per_kill),
            place: duel.as_ref().and_then(|it| it.place.clone()),
            duel,
            printed: None,
            explanation: None,
        })
    }
}
