//! What a request gets back: its figures, or the reason why it has none.

use defense_core::Note;
use serde::Serialize;

use super::{Id, Request};
use crate::figures::table::{Figure, Values};
use crate::odds::{Duel, Odds, Swing};
use crate::{Error, Explanation, Figures, Resolved, Ruleset};

/// The result of a request.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Answer {
    /// The request's id, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The name of the rule set that was used.
    pub ruleset: String,
    /// The defences, and what they cost.
    #[serde(flatten)]
    pub figures: Figures,
    /// The displayed chance in percent that the request's spell fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell_failure: Option<i64>,
    /// How the request's attack fares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
    /// How the character's attack on the request's `swing` fares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swing: Option<Swing>,
    /// How the request's `duel` goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duel: Option<Duel>,
    /// The hit points that a kill costs: in that duel or, in a diff, against its opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_per_kill: Option<f64>,
    /// For a morgue, the figures that the file itself prints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub printed: Option<Printed>,
    /// For a morgue, a sentence for each thing that the file did not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed: Option<Vec<String>>,
    /// Every term of every figure, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// A sentence for each thing that was borrowed from another release, or left off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub carried: Vec<String>,
    /// What `warnings` and `carried` were made from.
    #[serde(skip)]
    pub(crate) notes: Vec<Note>,
}

/// AC, EV and SH as a morgue prints them. Nothing is computed from these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Printed {
    /// Armour class.
    pub ac: i64,
    /// Evasion.
    pub ev: i64,
    /// Shield.
    pub sh: i64,
}

/// What stands in the place of a result when a request fails.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Refusal {
    /// The request's id, if it had one that could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The request's line in a batch, from 1. Blank lines count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The cause.
    pub error: Error,
}

impl Answer {
    /// Each of its figures.
    #[doc(hidden)]
    pub fn values(&self) -> Values {
        let (mut values, odds) = (Values::of(&self.figures), self.odds.as_ref());
        values[Figure::SpellFailure] = self.spell_failure.map(|percent| percent as f64);
        values[Figure::Blocked] = odds.map(|it| it.blocked);
        values[Figure::Dodged] = odds.map(|it| it.dodged);
        values[Figure::Hit] = odds.map(|it| it.hit);
        values[Figure::Damage] = odds.and_then(|it| it.mean_damage);
        values[Figure::RangedDamage] = odds.and_then(|it| it.ranged_damage);
        values[Figure::DamageDealt] = self.swing.as_ref().map(|it| it.damage_per_turn);
        values[Figure::HpPerKill] = self.hp_per_kill;
        values[Figure::Death] = self.duel.as_ref().map(|it| it.death);
        values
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
        let ask = |resolved: &Resolved, _: &_| self.answer_for(resolved);
        if self.borrow == Some(true) {
            return rules.ask_borrowing(&self.character, &[], ask);
        }
        let answer = rules.resolve_strictly(&self.character).and_then(|it| self.answer_for(&it));
        answer.map_err(|error| rules.with_all_lacking(error, &self.character, ask))
    }

    /// Answers the request for its character, which is `resolved` already.
    pub(crate) fn answer_for(&self, resolved: &Resolved) -> Result<Answer, Error> {
        let rules = resolved.ruleset();
        let spell_failure = self.spell.as_ref().map(|spell| resolved.spell_failure(spell));
        let odds = self.attack.as_ref().map(|attack| resolved.odds(attack));
        let duel = self.duel.clone().map(|mut opponent| {
            // A morgue's hit points are of one moment, so only those that were written count.
            opponent.hp =
                opponent.hp.or(self.character.hp.filter(|hp| *hp > 0 && self.gives("hp")));
            resolved.duel(&opponent)
        });
        Ok(Answer {
            id: self.id.clone(),
            ruleset: rules.name().to_owned(),
            figures: resolved.figures(),
            spell_failure: spell_failure.transpose()?,
            odds: odds.transpose()?,
            swing: self.swing.as_ref().map(|opponent| resolved.swing(opponent)).transpose()?,
            hp_per_kill: duel.as_ref().and_then(|it| it.as_ref().ok()?.hp_per_kill),
            duel: duel.transpose()?,
            printed: None,
            assumed: None,
            explanation: None,
            carried: rules.carried(),
            notes: [resolved.notes(), rules.carried_notes()].concat(),
        })
    }
}
