//! The cost of a kill where nothing that the character does changes the monster's blows.
//!
//! An exchange from each path then always goes the same way, so it is worked out once. That makes
//! the hundreds of exchanges of a weak attacker cheap.

use defense_core::Distribution;

use super::branches::{Branches, Counts, Path, Paths};
use super::part::Part;
use super::{Precision, Reckoning};
use crate::strike::Guard;
use crate::strike::duel::wounds::Wounds;
use crate::strike::duel::{MOST_SWINGS, Totals};

/// What the monster does between two of the character's attacks, from one path.
struct Exchange {
    mean_damage: f64,
    /// The number of its actions.
    actions: Distribution,
    /// The index of the path that comes next.
    next: Distribution,
}

impl Reckoning<'_> {
    /// The damage of an attack, unless the character replies, stuns or tires a shield.
    pub(super) fn independent_damage(&mut self) -> Option<Distribution> {
        let outcomes = self.attack.outcomes(Guard::default());
        let is_independent = self.replies.is_empty() && outcomes.len() == 1;
        outcomes.get(&(Guard::default(), 0)).filter(|_| is_independent).cloned()
    }

    /// The chance of the kill and the hit points that it costs, if each attack does that `damage`.
    pub(super) fn follow_independently(mut self, damage: &Distribution) -> Totals {
        let foe = self.bout.foe;
        let (mut paths, mut now) = (Vec::new(), Distribution::empty());
        for (path, part) in self.bout.opening(Precision::Immortal) {
            now.include(&index_of(&mut paths, path), part.chance());
        }
        let mut exchanges: Vec<Exchange> = Vec::new();
        let mut wounds = Wounds::fresh(&foe.hp, foe.healing.highest() > 0);
        let mut totals = Totals::default();
        for _ in 0..MOST_SWINGS {
            let (mut alive, killed) = wounds.hurt(damage, &foe.hp);
            self.work += damage.width() * (wounds.width() + foe.hp.width());
            totals.won += killed;
            let goes_on = alive.total();
            if goes_on <= self.negligible || self.work > super::MOST_WORK {
                break;
            }
            while exchanges.len() as i64 <= now.highest() {
                let from = paths[exchanges.len()];
                exchanges.push(self.exchange(from, &mut paths));
            }
            let (mut actions, mut next) = (Distribution::empty(), Distribution::empty());
            for (index, chance) in now.iter() {
                let exchange = &exchanges[index as usize];
                totals.hp_lost += goes_on * chance * exchange.mean_damage;
                actions.include(&exchange.actions, chance);
                next.include(&exchange.next, chance);
                self.work += exchange.next.width();
            }
            (wounds, now) = (Wounds::none(), next);
            for count in 0..=actions.highest() {
                if count > 0 {
                    alive = alive.healed(&foe.healing, &foe.hp);
                }
                wounds.include(&alive, actions.chance_of(count));
            }
        }
        totals
    }

    fn exchange(&mut self, from: Path, paths: &mut Vec<Path>) -> Exchange {
        (self.totals, self.counts_actions) = (Totals::default(), true);
        let later = self.after_delay(&Paths::from([(from, Part::new(Distribution::constant(0)))]));
        let mut branches = Branches::default();
        branches.add(Counts::default(), &Part::new(Wounds::fresh(&self.bout.foe.hp, true)), later);
        let (mut actions, mut next) = (Distribution::empty(), Distribution::empty());
        for (counts, _, ends) in self.monsters_turn(branches).into_iter() {
            for (path, part) in ends {
                actions.include(&Distribution::constant(counts.actions.into()), part.chance());
                next.include(&index_of(paths, path), part.chance());
            }
        }
        Exchange { mean_damage: self.totals.hp_lost, actions, next }
    }
}

/// Where `path` is among `paths`, which gain it if it is new.
fn index_of(paths: &mut Vec<Path>, path: Path) -> Distribution {
    let index = paths.iter().position(|it| *it == path).unwrap_or_else(|| {
        paths.push(path);
        paths.len() - 1
    });
    Distribution::constant(index as i64)
}
