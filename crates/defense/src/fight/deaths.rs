//! The chance of dying, turn by turn, with each monster acting at its own speed.

use std::collections::BTreeMap;

use defense_core::{Distribution, Error, ErrorCode};
use itertools::Itertools;
use serde::Serialize;

use super::Round;
use super::encounter::{Action, Enemy};
use super::opponent::check::{MOST_HP, check_damage, within};
use super::schedule::Schedule;
use crate::strike::{Rounded, Turn, include};

const MOST_TURNS: i64 = 200;
/// Enough turns for the slowest attack to come round.
const PERIOD: i64 = 20;
/// The most blows in a turn, once fast monsters have acted several times.
const MOST_QUICK_BLOWS: usize = 400;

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

/// What each enemy does in every action.
pub(super) type Tactics<'p> = Vec<(&'p Enemy, &'p Action)>;

impl Round {
    /// The chance of dying within each of `turns` turns, starting with `hp` hit points.
    ///
    /// A turn is 10 aut, in which each monster makes this attack as often as its speed allows.
    /// Nobody heals or moves. Blocks are restored each turn, but Divine Shield's charges are not.
    pub fn deaths(&self, hp: i64, turns: i64) -> Result<Deaths, Error> {
        within("hp", hp, 1..=MOST_HP)?;
        within("turns", turns, 1..=MOST_TURNS)?;
        if !self.has_damage() && self.encounter.volleys().next().is_none() {
            let message = "this attack has no damage, so there is no chance of dying to give";
            return Err(Error::new(ErrorCode::Unsupported, message).in_field("hp"));
        }
        Ok(Deaths { hp, chances: self.deaths_by(&self.as_asked(), hp, turns)? })
    }

    /// The chances in the place of `asked` if the monsters make their worst attack in every action,
    /// and that attack's name. `None` if they have no shot or spell with damage.
    pub fn worst_deaths(&self, asked: &Deaths) -> Result<Option<(Deaths, String)>, Error> {
        if self.encounter.volleys().next().is_none() {
            return Ok(None);
        }
        let (hp, turns) = (asked.hp, asked.chances.len() as i64);
        let (mut worst, mut name) = (vec![0.0_f64; turns as usize], String::new());
        for tactics in self.worst_candidates() {
            let chances = self.deaths_by(&tactics, hp, turns)?;
            if name.is_empty() || chances.last() > worst.last() {
                name = describe(&tactics);
            }
            worst.iter_mut().zip(chances).for_each(|(worst, chance)| *worst = worst.max(chance));
        }
        Ok(Some((Deaths { hp, chances: worst }, name)))
    }

    /// The most that the monsters can take in one turn, and the attack that does it.
    pub(super) fn worst_turn(&self) -> Result<(i64, String), Error> {
        let most = |tactics: Tactics| {
            let harms: Vec<_> =
                tactics.iter().map(|(_, it)| self.defender.harms(&it.strikes)).collect();
            let of_turn = |counts: &Vec<usize>| {
                let order = Schedule::order(&tactics, counts);
                let strikes = order.clone().flat_map(|index| &tactics[index].1.strikes);
                let harms: Vec<_> = order.flat_map(|index| harms[index].clone()).collect();
                Turn::new(&self.defender, strikes, 0, self.defender.blocking.charges)
                    .most_damage(&harms)
            };
            let schedules = self.schedules(&tactics, PERIOD)?;
            let turns = schedules.iter().flat_map(|(schedule, _)| &schedule.0).unique();
            Ok((turns.map(of_turn).max().unwrap_or(0), describe(&tactics)))
        };
        let each: Vec<_> =
            self.worst_candidates().into_iter().map(most).collect::<Result<_, Error>>()?;
        Ok(each.into_iter().min_by_key(|(most, _)| -most).unwrap_or_default())
    }

    pub(super) fn as_asked(&self) -> Tactics<'_> {
        self.encounter.enemies.iter().map(|enemy| (enemy, &enemy.action)).collect()
    }

    /// The highest mean damage in a turn first. Then, for one kind of monster, each of its attacks;
    /// and for several, the highest possible damage, and the attack as it was asked.
    fn worst_candidates(&self) -> Vec<Tactics<'_>> {
        fn options(enemy: &Enemy) -> impl Iterator<Item = &Action> {
            let ranged =
                enemy.ranged.iter().filter(|action| action.strikes.iter().any(|it| it.can_hurt()));
            std::iter::once(&enemy.action).chain(ranged)
        }
        let best_by = |worth: &dyn Fn(&Action) -> f64| {
            let best = |enemy| {
                let scored = options(enemy)
                    .map(|action| (worth(action) * Enemy::actions_a_turn(enemy, action), action));
                (
                    enemy,
                    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(&enemy.action, |best| best.1),
                )
            };
            self.encounter.enemies.iter().map(best).collect()
        };
        let most = |action: &Action| {
            self.defender
                .harms(&action.strikes)
                .iter()
                .flatten()
                .map(|it| it.highest() as f64)
                .sum()
        };
        let mut all = vec![best_by(&|action| self.mean_damage_of(&action.strikes))];
        match self.encounter.enemies.as_slice() {
            [only] => all.extend(options(only).map(|action| vec![(only, action)])),
            _ => all.extend([best_by(&most), self.as_asked()]),
        }
        all
    }

    fn deaths_by(&self, tactics: &Tactics, hp: i64, turns: i64) -> Result<Vec<f64>, Error> {
        let harms: Vec<_> =
            tactics.iter().map(|(_, action)| self.defender.harms(&action.strikes)).collect();
        check_damage(harms.iter().flatten().flatten())?;
        let mut known: BTreeMap<(Vec<usize>, i64, i64), BTreeMap<i64, Distribution>> =
            BTreeMap::new();
        let mut deaths = vec![0.0; turns as usize];
        for (schedule, of_schedule) in self.schedules(tactics, turns)? {
            let opening = self.defender.blocking.charges.roll(defense_core::Exact);
            let mut taken = BTreeMap::new();
            opening.iter().for_each(|(it, chance)| {
                include(&mut taken, it, &Distribution::constant(0), chance)
            });
            let mut dead = 0.0;
            for (turn, counts) in schedule.0.into_iter().enumerate() {
                let blocks = if turn == 0 { self.encounter.past_blocks } else { 0 };
                for (charges, so_far) in std::mem::take(&mut taken) {
                    let next =
                        known.entry((counts.clone(), blocks, charges)).or_insert_with(|| {
                            let order = Schedule::order(tactics, &counts);
                            let strikes = order.clone().flat_map(|index| &tactics[index].1.strikes);
                            Turn::new(&self.defender, strikes, blocks, Rounded::whole(charges))
                                .damage_by_charges(order.flat_map(|index| &harms[index]), hp)
                        });
                    for (&left, damage) in next.iter() {
                        let mut alive = so_far.plus(damage);
                        dead += alive.split_off(hp).total();
                        if alive.total() > f64::EPSILON.powi(2) {
                            include(&mut taken, left, &alive, 1.0);
                        }
                    }
                }
                deaths[turn] = (deaths[turn] + of_schedule * dead).min(1.0);
            }
        }
        Ok(deaths)
    }

    pub(super) fn schedules(
        &self,
        tactics: &Tactics,
        turns: i64,
    ) -> Result<Vec<(Schedule, f64)>, Error> {
        let all = Schedule::all(self.defender.combat(), tactics, turns);
        let blows = |counts: &Vec<usize>| {
            tactics
                .iter()
                .zip(counts)
                .map(|((enemy, action), count)| count * enemy.count * action.strikes.len())
                .sum::<usize>()
        };
        match all.iter().flat_map(|(schedule, _)| &schedule.0).map(blows).max() {
            Some(most) if most > MOST_QUICK_BLOWS => {
                let message = format!(
                    "at that speed it makes {most} blows in a turn; the limit is {MOST_QUICK_BLOWS}"
                );
                Err(Error::new(ErrorCode::TooLarge, message))
            }
            _ => Ok(all),
        }
    }
}

/// `Crystal Spear`, or `lich: Crystal Spear; yak: melee`.
fn describe(tactics: &Tactics) -> String {
    let name = |(enemy, action): &(&Enemy, &Action)| {
        let what = match action.strikes.first() {
            Some(strike) if !strike.is_melee() => &strike.name,
            _ => "melee",
        };
        if tactics.len() > 1 && !enemy.name.is_empty() {
            format!("{}: {what}", enemy.name)
        } else {
            what.to_owned()
        }
    };
    tactics.iter().map(name).collect::<Vec<_>>().join("; ")
}
