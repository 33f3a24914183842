//! One action by each enemy: its exact odds and its damage.

use defense_core::{Distribution, Error, Flag};
use serde::Serialize;

use super::Opponent;
use super::encounter::Encounter;
use super::opponent::check::{Purpose, check_damage, inside};
use crate::rules::rows::{Deed, Event};
use crate::strike::{Chances, Defender, Strike, Turn};
use crate::{Notes, Resolved};

/// How an attack fares. The three chances sum to 1; for several blows they are shares of them all.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Odds"))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_a_fight))]
#[non_exhaustive]
pub struct AttackOdds {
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
    /// What was taken for granted, and what is not computed.
    #[serde(flatten)]
    pub notes: Notes,
}

/// A character set against one action by each enemy.
#[derive(Debug, Clone)]
pub(crate) struct Round {
    pub(super) defender: Defender,
    pub(super) encounter: Encounter,
    /// The damage of each strike, if it hits.
    pub(super) harms: Vec<Option<Distribution>>,
    /// The mean poison of each, likewise.
    pub(super) poisons: Vec<f64>,
    pub(super) turn: Turn,
    /// Whether the character has something that only a duel plays, and that can save it.
    pub(super) is_helped: bool,
}

impl AttackOdds {
    pub(super) fn new(
        Chances { blocked, dodged, hit }: Chances,
        damage: Option<(f64, i64)>,
        mean_poison: f64,
    ) -> Self {
        let (mean_damage, max_damage) = damage.unzip();
        let notes = Notes::default();
        Self {
            blocked,
            dodged,
            hit,
            mean_damage,
            max_damage,
            mean_poison,
            ranged_damage: None,
            notes,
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

impl Round {
    pub fn new(character: &Resolved, attack: &Opponent) -> Result<Self, Error> {
        let encounter = Encounter::new(&character.rules, attack, Purpose::Odds);
        encounter.and_then(|it| Self::of(character, it)).map_err(|error| inside("attack", error))
    }

    pub(super) fn of(character: &Resolved, mut encounter: Encounter) -> Result<Self, Error> {
        let defender = encounter.target.take().unwrap_or_else(|| Defender::of(character));
        defender.note_assumptions(&mut encounter.notes);
        for (who, what) in encounter.lingers(&defender).collect::<Vec<_>>() {
            encounter.notes.name_as_not_computed(&who, &what, false);
        }
        let of_character = if defender.is_monster { Vec::new() } else { only_in_duels(character) };
        for (who, what) in &of_character {
            encounter.notes.name_as_not_computed(who, what, false);
        }
        let is_helped = !of_character.is_empty();
        let harms = defender.harms(&encounter.strikes);
        check_damage(harms.iter().flatten())?;
        let poisons = defender.poisons(&encounter.strikes);
        let turn = encounter.turn(&defender);
        Ok(Self { defender, encounter, harms, poisons, turn, is_helped })
    }

    /// The odds of the whole attack.
    pub fn odds(&self) -> AttackOdds {
        AttackOdds { notes: self.encounter.notes.clone(), ..self.bare_odds() }
    }

    pub(super) fn bare_odds(&self) -> AttackOdds {
        let damage = self
            .has_damage()
            .then(|| (self.turn.mean_damage(&self.harms), self.turn.most_damage(&self.harms)));
        let volleys: Vec<f64> =
            self.encounter.volleys().map(|it| self.mean_damage_of(&it)).collect();
        let ranged_damage =
            (!volleys.is_empty()).then(|| volleys.iter().sum::<f64>() / volleys.len() as f64);
        let poison = self.turn.mean(self.poisons.iter().copied());
        AttackOdds {
            ranged_damage,
            ..AttackOdds::new(Chances::mean(&self.turn.chances), damage, poison)
        }
    }

    pub(super) fn has_damage(&self) -> bool {
        self.harms.iter().any(Option::is_some)
    }

    /// How other strikes would fare in the place of this attack.
    pub(super) fn turn_of(&self, strikes: &[Strike]) -> Turn {
        Turn::new(
            &self.defender,
            strikes,
            self.encounter.past_blocks,
            self.defender.blocking.charges,
        )
    }

    pub(super) fn mean_damage_of(&self, strikes: &[Strike]) -> f64 {
        self.turn_of(strikes).mean_damage(&self.defender.harms(strikes))
    }
}

/// What softens the blows that a character meets, beyond its figures, with who has it.
fn only_in_duels(character: &Resolved) -> Vec<(&str, &'static str)> {
    let cancelling = character.passives.iter().filter(|it| it.row.does == Some(Deed::Cancel));
    let saving = cancelling.filter(|it| it.row.on != Event::Attacks);
    let shield =
        character.has(Flag::SpiritShield).then_some(("the character", "its spirit shield"));
    saving.map(|it| (it.name.as_str(), "the damage that it cancels")).chain(shield).collect()
}
