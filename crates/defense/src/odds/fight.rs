//! A character set against an attack: its odds and its damage.

use defense_core::{Distribution, Error};
use serde::Serialize;

use crate::strike::attack::check::check_damage;
use crate::strike::{Chances, Fighter, Plan, Strike, Turn};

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
    /// The hit points lost for each attack made, or for each round, after
    /// resistances and with flavours and brands. There is none where the
    /// character is the attacker, or where the attack has no dice.
    pub mean_damage: Option<f64>,
    /// The most that can be lost to it.
    pub max_damage: Option<i64>,
    /// The hit points of poison that it adds on average. They are lost later, and are not in
    /// `mean_damage`.
    pub mean_poison: f64,
    /// The mean damage of one of the named monsters' shots and spells, if they have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranged_damage: Option<f64>,
    /// What could change the fight and is not computed, such as `lich: Paralyse, Haste`. While
    /// there is any, the figures do not show that the fight is safe.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub not_computed: Vec<String>,
    /// What was taken for granted or left out, a sentence each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub assumed: Vec<String>,
}

/// A character set against an attack, by [`Resolved::fight`](crate::Resolved::fight).
#[derive(Debug, Clone)]
pub struct Fight {
    pub(super) defender: Fighter,
    pub(super) plan: Plan,
    /// The damage of each strike, if it hits.
    pub(super) harms: Vec<Option<Distribution>>,
    /// The mean poison of each, likewise.
    pub(super) poisons: Vec<f64>,
    pub(super) turn: Turn,
}

impl Odds {
    pub(super) fn new(
        Chances { blocked, dodged, hit }: Chances,
        damage: Option<(f64, i64)>,
        mean_poison: f64,
    ) -> Self {
        let (mean_damage, max_damage) = damage.unzip();
        let (ranged_damage, not_computed, assumed) = (None, Vec::new(), Vec::new());
        Self {
            blocked,
            dodged,
            hit,
            mean_damage,
            max_damage,
            mean_poison,
            ranged_damage,
            not_computed,
            assumed,
        }
    }

    /// Those of one strike with that `harm` and `poison` if it hits.
    pub(super) fn of_strike(chances: Chances, harm: Option<&Distribution>, poison: f64) -> Self {
        let damage = harm.map(|harm| {
            (chances.hit * harm.mean(), if chances.hit > 0.0 { harm.highest() } else { 0 })
        });
        Self::new(chances, damage, chances.hit * poison)
    }
}

impl Fight {
    pub(super) fn new(character: Fighter, mut plan: Plan) -> Result<Self, Error> {
        let defender = plan.target.take().unwrap_or(character);
        defender.note_assumptions(&mut plan.assumed);
        let harms = defender.harms(&plan.strikes);
        check_damage(harms.iter().flatten())?;
        let poisons = defender.poisons(&plan.strikes);
        let turn = plan.turn(&defender);
        Ok(Self { defender, plan, harms, poisons, turn })
    }

    /// The odds of the whole attack.
    pub fn odds(&self) -> Odds {
        let assumed = &self.plan.assumed;
        Odds { assumed: assumed.all(), not_computed: assumed.not_computed(), ..self.bare_odds() }
    }

    pub(super) fn bare_odds(&self) -> Odds {
        let damage = self
            .has_damage()
            .then(|| (self.turn.mean_damage(&self.harms), self.turn.most_damage(&self.harms)));
        let volleys: Vec<f64> = self.plan.volleys().map(|it| self.mean_damage_of(&it)).collect();
        let ranged_damage =
            (!volleys.is_empty()).then(|| volleys.iter().sum::<f64>() / volleys.len() as f64);
        let poison = self.turn.mean(self.poisons.iter().copied());
        Odds { ranged_damage, ..Odds::new(Chances::mean(&self.turn.chances), damage, poison) }
    }

    pub(super) fn has_damage(&self) -> bool {
        self.harms.iter().any(Option::is_some)
    }

    /// How other strikes would fare in the place of this attack.
    pub(super) fn turn_of(&self, strikes: &[Strike]) -> Turn {
        Turn::new(&self.defender, strikes, self.plan.past_blocks, self.defender.blocking.charges)
    }

    pub(super) fn mean_damage_of(&self, strikes: &[Strike]) -> f64 {
        self.turn_of(strikes).mean_damage(&self.defender.harms(strikes))
    }
}
