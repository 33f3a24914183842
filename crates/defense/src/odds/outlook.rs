//! Everything that is known about a fight, for showing to a person.

use defense_core::{Distribution, Error};
use serde::Serialize;

use super::assumed::Assumed;
use super::attack::Attack;
use super::blow::Means;
use super::fight::{Deaths, Fight, Odds};
use super::plan::Plan;
use super::ranged;
use super::simulate::Simulated;
use super::target::MonsterDefences;

/// A fight in full: the JSON of `defense odds`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outlook {
    /// The rule set's name.
    pub ruleset: String,
    /// The odds of the whole attack.
    pub odds: Odds,
    /// Each blow in turn, after the blocks that earlier ones may have used up.
    pub blows: Vec<NamedOdds>,
    /// Each shot, throw and aimed spell of the monsters that were named, taken alone.
    pub ranged: Vec<NamedOdds>,
    /// The chance of losing 0, 1, 2… hit points to the whole attack.
    pub damage_chances: Vec<f64>,
    /// The monster's defences, where the character is the attacker.
    pub target: Option<MonsterDefences>,
    /// For the caller to fill from [`Fight::deaths`].
    pub deaths: Option<Deaths>,
    /// For the caller to fill from a [`Simulation`](super::Simulation).
    pub simulated: Option<Simulated>,
    /// What any of these takes for granted or leaves out, a sentence each.
    pub assumed: Vec<String>,
    /// A sentence for each thing that was borrowed from another release, or left off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub carried: Vec<String>,
}

/// The odds of one blow, shot or spell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NamedOdds {
    /// Who makes it and how: `yak 2: gore`.
    pub name: String,
    /// How it fares.
    #[serde(flatten)]
    pub odds: Odds,
}

impl Fight {
    /// The odds blow by blow, the spread of damage, and the monsters' attacks from a distance.
    ///
    /// # Errors
    /// If a custom rule set has removed a launcher or a missile that one of the monsters uses.
    pub fn outlook(&self) -> Result<Outlook, Error> {
        let (mut assumed, damage) = (self.plan.assumed.clone(), self.damage());
        let damage_chances = |damage: Distribution| {
            (0..=damage.highest()).map(|lost| damage.chance_of(lost)).collect()
        };
        Ok(Outlook {
            ruleset: self.defender.rules.name().to_owned(),
            odds: self.bare_odds(damage.as_ref()),
            blows: self.blows().collect(),
            ranged: self.ranged(&mut assumed)?,
            damage_chances: damage.map(damage_chances).unwrap_or_default(),
            target: match self.plan.blows[0].means {
                Means::Player(target) => Some(target.defences()),
                _ => None,
            },
            deaths: None,
            simulated: None,
            assumed: assumed.0,
            carried: self.defender.rules.carried(),
        })
    }

    fn blows(&self) -> impl Iterator<Item = NamedOdds> {
        let blows = self.plan.blows.iter().zip(&self.turn.passages).zip(&self.harms);
        blows.map(|((blow, passage), harm)| NamedOdds {
            name: blow.name.clone(),
            odds: Odds {
                blocked: passage.blocked,
                dodged: passage.dodged,
                hit: passage.hit,
                mean_damage: harm.as_ref().map(|harm| passage.hit * harm.mean()),
                max_damage: harm
                    .as_ref()
                    .map(|it| if passage.hit > 0.0 { it.highest() } else { 0 }),
                assumed: Vec::new(),
            },
        })
    }

    fn ranged(&self, assumed: &mut Assumed) -> Result<Vec<NamedOdds>, Error> {
        let mut rows: Vec<NamedOdds> = Vec::new();
        for attack in self.plan.cast.iter().flat_map(|&(it, manner)| ranged::attacks_of(it, manner))
        {
            let attack = Attack { past_blocks: self.plan.past_blocks, ..attack };
            let fight = Self::new(self.defender.clone(), Plan::of(&self.defender.rules, &attack)?)?;
            rows.extend(fight.blows().filter(|row| row.name != self.plan.blows[0].name));
            assumed.extend(fight.plan.assumed);
        }
        Ok(rows)
    }
}
