//! A character set against an attack: its odds, its damage and the chance of dying.

use std::collections::BTreeMap;

use defense_core::{Distribution, Error, ErrorCode};
use serde::Serialize;

use super::blow::Means;
use super::check::{MOST_DAMAGE_IN_A_TURN, within};
use super::defender::Defender;
use super::plan::Plan;
use super::turn::{Passage, Turn, include};

const MOST_HP: i64 = 2000;
const MOST_TURNS: i64 = 200;

/// How an attack fares. The three chances sum to 1; for several blows they are shares of them all.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Odds {
    /// The chance that it is blocked, whether or not it would have missed.
    pub blocked: f64,
    /// The chance that it misses or is repelled.
    pub dodged: f64,
    /// The chance that it hits, even for no damage.
    pub hit: f64,
    /// The hit points lost for each attack made, or for each round. There is none where the
    /// character is the attacker, or where the attack has no dice.
    pub mean_damage: Option<f64>,
    /// The most that can be lost to it.
    pub max_damage: Option<i64>,
    /// What was taken for granted or left out, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub assumed: Vec<String>,
}

/// The chance of dying, turn by turn.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Deaths {
    /// The hit points at the start.
    pub hp: i64,
    /// The chance of having died by the end of each turn.
    pub chances: Vec<f64>,
}

/// A character set against an attack, by [`Resolved::fight`](crate::Resolved::fight).
#[derive(Debug, Clone)]
pub struct Fight {
    pub(super) defender: Defender,
    pub(super) plan: Plan,
    /// The damage of each blow, if it hits.
    pub(super) harms: Vec<Option<Distribution>>,
    pub(super) turn: Turn,
}

impl Fight {
    pub(super) fn new(mut defender: Defender, mut plan: Plan) -> Result<Self, Error> {
        if matches!(plan.blows[0].means, Means::Player(_)) {
            defender.charges = Distribution::constant(0);
        } else {
            defender.note_assumptions(&mut plan.assumed);
        }
        let harms = defender.harms(&plan.blows);
        let most: i64 = harms.iter().flatten().map(Distribution::highest).sum();
        if most > MOST_DAMAGE_IN_A_TURN {
            let message = format!(
                "that could do {most} damage in a turn; the limit is {MOST_DAMAGE_IN_A_TURN}"
            );
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let turn = Turn::new(&defender, &plan.blows, plan.past_blocks, &defender.charges);
        Ok(Self { defender, plan, harms, turn })
    }

    /// The odds of the whole attack.
    pub fn odds(&self) -> Odds {
        Odds { assumed: self.plan.assumed.0.clone(), ..self.bare_odds(self.damage().as_ref()) }
    }

    pub(super) fn bare_odds(&self, damage: Option<&Distribution>) -> Odds {
        let passages = &self.turn.passages;
        let share = |way: fn(&Passage) -> f64| {
            (passages.iter().map(way).sum::<f64>() / passages.len() as f64).min(1.0)
        };
        Odds {
            blocked: share(|passage| passage.blocked),
            dodged: share(|passage| passage.dodged),
            hit: share(|passage| passage.hit),
            mean_damage: damage.map(Distribution::mean),
            max_damage: damage.map(Distribution::highest),
            assumed: Vec::new(),
        }
    }

    /// The chance of dying within each of `turns` turns, starting with `hp` hit points.
    ///
    /// The attack is made once a turn, and nobody heals or moves. Blocks are restored each turn,
    /// but Divine Shield's charges are not.
    ///
    /// # Errors
    /// If the attack has no damage, or beyond 2,000 hit points or 200 turns.
    pub fn deaths(&self, hp: i64, turns: i64) -> Result<Deaths, Error> {
        self.check_stakes(hp, turns)?;
        let mut taken = self.turn.damage_by_charges(&self.harms, hp);
        let mut later_turns = BTreeMap::new();
        let dead = |taken: &BTreeMap<i64, Distribution>| {
            taken.values().map(|damage| damage.chance_of(hp)).sum::<f64>().min(1.0)
        };
        let mut chances = vec![dead(&taken)];
        for _ in 1..turns {
            for (charges, so_far) in std::mem::take(&mut taken) {
                let next = later_turns.entry(charges).or_insert_with(|| self.fresh(charges, hp));
                for (&left, damage) in next.iter() {
                    include(&mut taken, left, &so_far.plus(damage).at_most(hp), 1.0);
                }
            }
            chances.push(dead(&taken));
        }
        Ok(Deaths { hp, chances })
    }

    pub(super) fn check_stakes(&self, hp: i64, turns: i64) -> Result<(), Error> {
        within("hp", hp, 1..=MOST_HP)?;
        within("turns", turns, 1..=MOST_TURNS)?;
        if self.harms.iter().all(Option::is_none) {
            let message = "this attack has no damage, so there is no chance of dying to give";
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("hp"));
        }
        Ok(())
    }

    /// The damage of a turn that begins with no blocks made.
    fn fresh(&self, charges: i64, ceiling: i64) -> BTreeMap<i64, Distribution> {
        Turn::new(&self.defender, &self.plan.blows, 0, &Distribution::constant(charges))
            .damage_by_charges(&self.harms, ceiling)
    }

    /// The hit points lost in the first turn.
    pub(super) fn damage(&self) -> Option<Distribution> {
        self.harms.iter().any(Option::is_some).then(|| {
            let mut whole = Distribution::empty();
            let parts = self.turn.damage_by_charges(&self.harms, MOST_DAMAGE_IN_A_TURN);
            parts.values().for_each(|part| whole.include(part, 1.0));
            whole
        })
    }
}
