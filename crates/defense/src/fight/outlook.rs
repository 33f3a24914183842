//! Everything that is known about a fight, for showing to a person.

use std::collections::BTreeMap;

use defense_core::combat::SURE_HIT;
use defense_core::{Distribution, Error};
use itertools::Itertools;
use serde::Serialize;

use super::MonsterDefences;
use super::encounter::Action;
use super::opponent::check::check_damage;
use super::schedule::Schedule;
use super::{AttackOdds, Deaths, Round, Simulated};
use crate::figures::rounded;
use crate::rules::rows::Affliction;
use crate::strike::Turn;
use crate::strike::means::Means;
use crate::{Bound, NoteKind, Notes};

/// A fight in full: the JSON of `defense odds`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(NoteKind::Assumed, NoteKind::NotComputed | NoteKind::Carried | NoteKind::LeftOut)))]
#[non_exhaustive]
pub struct Outlook {
    /// The rule set's name.
    pub ruleset: String,
    /// The most that one turn can take, where the attack is on the character and has damage.
    pub worst_turn: Option<WorstTurn>,
    /// The odds of the whole attack, in which each monster acts once.
    pub odds: AttackOdds,
    /// The mean damage in 10 aut, in which each acts as often as its speed allows.
    pub damage_per_turn: Option<f64>,
    /// Each blow in turn, after the blocks that earlier ones may have used up.
    pub blows: Vec<NamedOdds>,
    /// Each shot, throw and harmful spell of the monsters that were named, taken alone. Torment is
    /// of the character's hit points.
    pub ranged: Vec<NamedOdds>,
    /// Each of their spells that meets willpower.
    pub hexes: Vec<HexOdds>,
    /// The chance of losing 0, 1, 2… hit points to the whole attack.
    pub damage_chances: Vec<f64>,
    /// The monster's defences, where the character is the attacker.
    pub target: Option<MonsterDefences>,
    /// The chance of dying by this attack, if that was asked for and every danger is computed.
    pub deaths: Option<Deaths>,
    /// The same if the monsters make their worst attack in every action: melee, a shot or a spell.
    pub worst_deaths: Option<Deaths>,
    /// The attack that those are of.
    pub worst_attack: Option<String>,
    /// Given if those chances leave out what only a duel plays: what lingers or disables, or else
    /// what saves the character. With both, there are no such chances.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    /// The same fight played with dice, if that was asked for.
    pub simulated: Option<Simulated>,
    /// What was taken for granted or borrowed, and what is not computed.
    #[serde(flatten)]
    pub notes: Notes,
}

/// The worst that one turn of 10 aut can do, with each monster at its own speed.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WorstTurn {
    /// The attack that does it: `melee`, a shot or a spell.
    pub attack: String,
    /// The most hit points that it takes.
    pub max_damage: i64,
    /// The character's hit points.
    pub hp: i64,
    /// How many such turns kill it.
    pub turns: i64,
}

/// A hex against the character's willpower.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HexOdds {
    /// Who casts what: `lich: Paralyse`.
    pub name: String,
    /// The chance that one cast lands.
    pub chance: f64,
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
    /// The odds blow by blow, the spread of damage, and the monsters' attacks from a distance, for a
    /// character with `hp` hit points.
    pub fn outlook(&self, hp: i64) -> Result<Outlook, Error> {
        let rules = &self.defender.rules;
        let mut notes = self.encounter.notes_for(&self.defender).always_with(NoteKind::Assumed);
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
        let (ranged, hexes) = self.ranged(hp)?;
        let worst = if self.defender.is_monster { None } else { self.worst_turn().ok() };
        let worst_turn = worst.filter(|(most, _)| *most > 0).map(|(max_damage, attack)| {
            WorstTurn { attack, max_damage, hp, turns: (hp - 1).max(0) / max_damage + 1 }
        });
        Ok(Outlook {
            ruleset: rules.name().to_owned(),
            worst_turn,
            odds: self.bare_odds(),
            damage_per_turn: if self.has_damage() {
                self.damage_per_turn(&mut notes)
            } else {
                None
            },
            blows,
            ranged,
            hexes,
            damage_chances: self.damage_chances(),
            target: self
                .defender
                .is_monster
                .then(|| self.defender.defences(&self.encounter.strikes[0])),
            deaths: None,
            worst_deaths: None,
            worst_attack: None,
            bound: None,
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

    fn ranged(&self, hp: i64) -> Result<(Vec<NamedOdds>, Vec<HexOdds>), Error> {
        let (mut rows, mut hexes) = (Vec::<NamedOdds>::new(), Vec::new());
        let actions = self.encounter.enemies.iter().flat_map(|enemy| {
            let is_spell = enemy.action.strikes.first().is_some_and(|it| !it.is_melee());
            let asked = is_spell.then_some((true, &enemy.action));
            let all = asked.into_iter().chain(enemy.ranged.iter().map(|it| (false, it)));
            all.map(move |(is_asked, it)| {
                (format!("{}: {}", enemy.name, it.strikes[0].name), is_asked, it)
            })
        });
        for (name, is_asked, Action { strikes, inflicts, .. }) in
            actions.unique_by(|it| it.0.clone())
        {
            let (turn, mut harms) = (self.turn_of(strikes), self.defender.harms(strikes));
            check_damage(harms.iter().flatten())?;
            if let Some(dose) = inflicts.iter().find(|dose| dose.effect == Affliction::Torment) {
                let taken = self.defender.torment(hp, dose.amount.map(|it| it.times(1)));
                harms[0].get_or_insert(Distribution::constant(taken));
            }
            let has_damage = harms[0].is_some();
            let beam = if let Means::Beam(beam) = &strikes[0].means { Some(beam) } else { None };
            if beam.is_some_and(|beam| beam.power.is_some()) {
                hexes.push(HexOdds { name: name.clone(), chance: rounded(turn.chances[0].hit) });
            }
            if !is_asked && (has_damage || beam.is_none_or(|beam| beam.to_hit != SURE_HIT)) {
                let damage =
                    has_damage.then(|| (turn.mean_damage(&harms), turn.most_damage(&harms)));
                let poison = turn.mean(self.defender.poisons(strikes));
                rows.push(NamedOdds {
                    name,
                    odds: AttackOdds::new(turn.chances[0], damage, poison),
                });
            }
        }
        Ok((rows, hexes))
    }

    /// Adds the chance of dying within so many turns to the `outlook`, unless a danger is not computed.
    pub fn add_deaths(&self, outlook: &mut Outlook, hp: i64, turns: i64) -> Result<(), Error> {
        let deaths = self.deaths(hp, turns)?;
        let lingers = self.encounter.lingers(&self.defender).next().is_some();
        if !outlook.notes.dangers().is_empty() || (lingers && self.is_helped) {
            return Ok(());
        }
        (outlook.worst_deaths, outlook.worst_attack) = self.worst_deaths(&deaths)?.unzip();
        outlook.deaths = Some(deaths);
        outlook.bound =
            lingers.then_some(Bound::AtLeast).or(self.is_helped.then_some(Bound::AtMost));
        Ok(())
    }
}
