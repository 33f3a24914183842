//! Everything that is known about a fight, for showing to a person.

use std::collections::BTreeMap;

use defense_core::{Distribution, Error};
use serde::Serialize;

use super::{Deaths, Fight, Odds, Simulated};
use crate::figures::rounded;
use crate::strike::attack::check::check_damage;
use crate::strike::{Action, Assumed, MonsterDefences, Schedule, Turn};

/// A fight in full: the JSON of `defense odds`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outlook {
    /// The rule set's name.
    pub ruleset: String,
    /// The odds of the whole attack, in which each monster acts once.
    pub odds: Odds,
    /// The mean damage in 10 aut, in which each acts as often as its speed allows.
    pub damage_per_turn: Option<f64>,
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
    /// For the caller to fill from [`Fight::worst_deaths`].
    pub worst_deaths: Option<Deaths>,
    /// The attack that those are of.
    pub worst_attack: Option<String>,
    /// For the caller to fill from a [`Simulation`](super::Simulation).
    pub simulated: Option<Simulated>,
    /// What could change the fight and is not computed, such as `lich: Paralyse, Haste`. While
    /// there is any, the figures do not show that the fight is safe.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub not_computed: Vec<String>,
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
    /// If one of those attacks could do more damage than the limit.
    pub fn outlook(&self) -> Result<Outlook, Error> {
        let mut assumed = self.plan.assumed.clone();
        let each = self
            .plan
            .strikes
            .iter()
            .zip(&self.turn.chances)
            .zip(self.harms.iter().zip(&self.poisons));
        let blows: Vec<NamedOdds> = each
            .map(|((strike, chances), (harm, poison))| NamedOdds {
                name: strike.name.clone(),
                odds: Odds::of_strike(*chances, harm.as_ref(), *poison),
            })
            .collect();
        let ranged = self.ranged()?;
        if blows.iter().chain(&ranged).any(|row| row.odds.mean_poison > 0.0) {
            assumed.leave_out("the character", "what poison takes on later turns");
        }
        Ok(Outlook {
            ruleset: self.defender.rules.name().to_owned(),
            odds: self.bare_odds(),
            damage_per_turn: self
                .has_damage()
                .then(|| self.damage_per_turn(&mut assumed))
                .flatten(),
            blows,
            ranged,
            damage_chances: self.damage_chances(),
            target: self.defender.is_monster.then(|| self.defender.defences(&self.plan.strikes[0])),
            deaths: None,
            worst_deaths: None,
            worst_attack: None,
            simulated: None,
            not_computed: assumed.not_computed(),
            assumed: assumed.all(),
            carried: self.defender.rules.carried(),
        })
    }

    /// As [`Self::outlook`], with both chances of dying from `hp` hit points within `turns` turns.
    #[doc(hidden)]
    pub fn outlook_with_deaths(&self, hp: i64, turns: i64) -> Result<Outlook, Error> {
        let deaths = Some(self.deaths(hp, turns)?);
        let (worst_deaths, worst_attack) = self.worst(hp, turns)?.unzip();
        Ok(Outlook { deaths, worst_deaths, worst_attack, ..self.outlook()? })
    }

    fn damage_chances(&self) -> Vec<f64> {
        if !self.has_damage() {
            return Vec::new();
        }
        let mut whole = Distribution::empty();
        self.turn
            .damage_by_charges(&self.harms, i64::MAX)
            .values()
            .for_each(|part| whole.include(part, 1.0));
        (0..=whole.highest()).map(|lost| whole.chance_of(lost).min(1.0)).collect()
    }

    /// The mean over the first turns of the fight. It notes each monster that does not act once a turn.
    fn damage_per_turn(&self, assumed: &mut Assumed) -> Option<f64> {
        /// Enough for a slow attack to come round many times.
        const TURNS: i64 = 180;
        let tactics = self.as_asked();
        for (actor, action) in &tactics {
            let rate = (actor.actions_a_turn(action) * 100.0).round() / 100.0;
            if rate != 1.0 {
                assumed.about(&actor.name, format!("attacks {rate} times a turn"));
            }
        }
        let harms: Vec<_> =
            tactics.iter().map(|(_, action)| self.defender.harms(&action.strikes)).collect();
        let mut known: BTreeMap<Vec<usize>, f64> = BTreeMap::new();
        for (schedule, chance) in self.schedules(&tactics, TURNS).ok()? {
            schedule
                .0
                .into_iter()
                .for_each(|counts| *known.entry(counts).or_default() += chance / TURNS as f64);
        }
        let mean = |(counts, share): (&Vec<usize>, &f64)| {
            let order = Schedule::order(&tactics, counts);
            let strikes = order.clone().flat_map(|index| &tactics[index].1.strikes);
            let means = order
                .flat_map(|index| &harms[index])
                .map(|it| it.as_ref().map_or(0.0, Distribution::mean));
            share
                * Turn::new(&self.defender, strikes, 0, self.defender.blocking.charges).mean(means)
        };
        Some(rounded(known.iter().map(mean).sum()))
    }

    fn ranged(&self) -> Result<Vec<NamedOdds>, Error> {
        let mut rows: Vec<NamedOdds> = Vec::new();
        for actor in &self.plan.actors {
            for Action { strikes, .. } in &actor.ranged {
                let name = format!("{}: {}", actor.name, strikes[0].name);
                let is_asked = actor
                    .action
                    .strikes
                    .first()
                    .is_some_and(|it| it.name == strikes[0].name && !it.is_melee());
                if is_asked || rows.iter().any(|row| row.name == name) {
                    continue;
                }
                let harms = self.defender.harms(strikes);
                check_damage(harms.iter().flatten())?;
                let odds = Odds::of_strike(
                    self.turn_of(strikes).chances[0],
                    harms[0].as_ref(),
                    self.defender.poisons(strikes)[0],
                );
                rows.push(NamedOdds { name, odds });
            }
        }
        Ok(rows)
    }
}
