//! Everything that is known about a fight, for showing to a person.

use std::collections::BTreeMap;

use defense_core::{Distribution, Error};
use serde::Serialize;

use super::MonsterDefences;
use super::encounter::Action;
use super::opponent::check::check_damage;
use super::schedule::Schedule;
use super::{AttackOdds, Deaths, Round, Simulated};
use crate::figures::rounded;
use crate::strike::Turn;
use crate::{NoteKind, Notes};

/// A fight in full: the JSON of `defense odds`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(NoteKind::Assumed, NoteKind::NotComputed | NoteKind::Carried)))]
#[non_exhaustive]
pub struct Outlook {
    /// The rule set's name.
    pub ruleset: String,
    /// The odds of the whole attack, in which each monster acts once.
    pub odds: AttackOdds,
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
    /// The chance of dying by this attack, if that was asked for.
    pub deaths: Option<Deaths>,
    /// The same if the monsters make their worst attack in every action: melee, a shot or a spell.
    pub worst_deaths: Option<Deaths>,
    /// The attack that those are of.
    pub worst_attack: Option<String>,
    /// The same fight played with dice, if that was asked for.
    pub simulated: Option<Simulated>,
    /// What was taken for granted or borrowed, and what is not computed.
    #[serde(flatten)]
    pub notes: Notes,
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
    pub odds: AttackOdds,
}

impl Round {
    /// The odds blow by blow, the spread of damage, and the monsters' attacks from a distance.
    pub fn outlook(&self) -> Result<Outlook, Error> {
        let rules = &self.defender.rules;
        let mut notes = self.encounter.notes.clone().always_with(NoteKind::Assumed);
        notes.add_under(rules.name(), NoteKind::Carried, rules.carried_notes());
        let each = self
            .encounter
            .strikes
            .iter()
            .zip(&self.turn.chances)
            .zip(self.harms.iter().zip(&self.poisons));
        let blows: Vec<NamedOdds> = each
            .map(|((strike, chances), (harm, poison))| NamedOdds {
                name: strike.name.clone(),
                odds: AttackOdds::of_strike(*chances, harm.as_ref(), *poison),
            })
            .collect();
        let ranged = self.ranged()?;
        if blows.iter().chain(&ranged).any(|row| row.odds.mean_poison > 0.0) {
            notes.leave_out("the character", "what poison takes on later turns");
        }
        Ok(Outlook {
            ruleset: rules.name().to_owned(),
            odds: self.bare_odds(),
            damage_per_turn: if self.has_damage() {
                self.damage_per_turn(&mut notes)
            } else {
                None
            },
            blows,
            ranged,
            damage_chances: self.damage_chances(),
            target: self
                .defender
                .is_monster
                .then(|| self.defender.defences(&self.encounter.strikes[0])),
            deaths: None,
            worst_deaths: None,
            worst_attack: None,
            simulated: None,
            notes,
        })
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
    fn damage_per_turn(&self, notes: &mut Notes) -> Option<f64> {
        /// Enough for a slow attack to come round many times.
        const TURNS: i64 = 180;
        let tactics = self.as_asked();
        for (enemy, action) in &tactics {
            let rate = (enemy.actions_a_turn(action) * 100.0).round() / 100.0;
            if rate != 1.0 {
                notes.about(&enemy.name, format!("attacks {rate} times a turn"));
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
        for enemy in &self.encounter.enemies {
            for Action { strikes, .. } in &enemy.ranged {
                let name = format!("{}: {}", enemy.name, strikes[0].name);
                let is_asked = enemy
                    .action
                    .strikes
                    .first()
                    .is_some_and(|it| it.name == strikes[0].name && !it.is_melee());
                if is_asked || rows.iter().any(|row| row.name == name) {
                    continue;
                }
                let harms = self.defender.harms(strikes);
                check_damage(harms.iter().flatten())?;
                let odds = AttackOdds::of_strike(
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
