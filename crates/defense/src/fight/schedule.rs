//! How often each monster acts, turn by turn.

use super::encounter::{Action, Enemy};
use crate::rules::mechanics::CombatRules;

/// For each turn, how many actions each of the enemies takes.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Schedule(pub Vec<Vec<usize>>);

impl Schedule {
    /// Each different schedule of enemies who repeat those actions, with its chance.
    ///
    /// A monster that has walked up has any energy from that of a new one to just short of acting.
    /// All are taken to have the same, and speeds and costs that are rolled count as their means.
    pub fn all(rules: &CombatRules, enemies: &[(&Enemy, &Action)], turns: i64) -> Vec<(Self, f64)> {
        let pace = &rules.monster_pace;
        let energies = pace.fresh.min(pace.ready - 1)..pace.ready;
        let ways = (energies.end - energies.start) as f64;
        let mut all: Vec<(Self, f64)> = Vec::new();
        for energy in energies {
            let taken_by = |turn: i64, (enemy, action): &(&Enemy, &Action)| {
                let spare = (energy - pace.ready) as f64 + enemy.speed.mean() * turn as f64;
                // A mean can fall short of a whole number by a rounding error.
                ((spare + 1e-9) / action.energy.mean() + 1.0).max(0.0) as usize
            };
            let in_turn = |turn| {
                enemies
                    .iter()
                    .map(|it| {
                        taken_by(turn, it) - if turn > 1 { taken_by(turn - 1, it) } else { 0 }
                    })
                    .collect()
            };
            let schedule = Self((1..=turns).map(in_turn).collect());
            match all.iter_mut().find(|(known, _)| *known == schedule) {
                Some((_, chance)) => *chance += 1.0,
                None => all.push((schedule, 1.0)),
            }
        }
        all.into_iter().map(|(schedule, count)| (schedule, count / ways)).collect()
    }

    /// The enemies' indices in the order in which they act, in a turn with those `counts` of actions:
    /// each takes its first before any takes a second.
    pub fn order<'a>(
        enemies: &'a [(&Enemy, &Action)],
        counts: &'a [usize],
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        let rounds = 0..counts.iter().copied().max().unwrap_or(0);
        rounds.flat_map(move |round| {
            let acting = (0..enemies.len()).filter(move |index| counts[*index] > round);
            acting.flat_map(|index| std::iter::repeat_n(index, enemies[index].0.count))
        })
    }
}
