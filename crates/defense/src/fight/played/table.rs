//! The throw of one strike.

use std::cmp::Reverse;

use defense_core::{Distribution, Exact, Seeded};

use crate::strike::{Defender, Guard, Strike, Verdict, Way, for_each_kind};

/// The exact chances of one strike against one defender, from which a throw is read.
///
/// The verdict and the damage each take one random number, and a higher number never gives a hit
/// in place of a miss, or less damage. So two characters that differ a little get nearly the same
/// fight from the same seed.
#[derive(Debug, Clone)]
pub(super) struct Table {
    /// One for each guard that the strike has met.
    verdicts: Vec<Verdicts>,
    /// The least damage of a hit after AC, and the running sums of the chances from there up.
    damage: Option<(i64, Vec<f64>)>,
    /// For a strike at the character, all that a hit takes.
    pub harm: Option<Distribution>,
}

/// The ways for a strike to go against one guard.
#[derive(Debug, Clone)]
struct Verdicts {
    guard: Guard,
    /// The hit comes first.
    ways: Vec<Way>,
    sums: Vec<f64>,
    /// The mean of what the strike takes from the character.
    mean_harm: f64,
}

impl Table {
    pub fn each(defender: &Defender, strikes: &[Strike]) -> Vec<Self> {
        for_each_kind(strikes, |strike| {
            let damage = defender.after_armour(Exact, strike).map(|damage| {
                let chances = (damage.lowest()..=damage.highest()).map(|it| damage.chance_of(it));
                (damage.lowest(), running_sums(chances))
            });
            let harm = if defender.is_monster { None } else { defender.harm(Exact, strike) };
            Self { verdicts: Vec::new(), damage, harm }
        })
    }

    /// How the strike goes against that guard, and the mean of what it takes from the character.
    pub fn throw(
        &mut self,
        dice: &Seeded,
        defender: &Defender,
        strike: &Strike,
        guard: Guard,
    ) -> (Way, f64) {
        for known in &self.verdicts {
            if known.guard == guard {
                return (known.ways[dice.pick(&known.sums)], known.mean_harm);
            }
        }
        let mut ways: Vec<Way> = defender.ways(strike, guard).collect();
        ways.sort_by_key(|way| Reverse(way.verdict.map(|verdict| verdict as u8)));
        let hit = if ways[0].verdict == Some(Verdict::Hit) { ways[0].chance } else { 0.0 };
        let mean_harm = hit * self.harm.as_ref().map_or(0.0, Distribution::mean);
        let sums = running_sums(ways.iter().map(|way| way.chance));
        self.verdicts.push(Verdicts { guard, ways, sums, mean_harm });
        self.throw(dice, defender, strike, guard)
    }

    /// The damage of a hit after AC, if the strike has any.
    pub fn throw_damage(&self, dice: &Seeded) -> Option<i64> {
        let (least, sums) = self.damage.as_ref()?;
        Some(least + dice.pick(sums) as i64)
    }
}

/// The sum of the chances up to each but the last.
fn running_sums(chances: impl Iterator<Item = f64>) -> Vec<f64> {
    let add = |sum: &mut f64, chance| {
        *sum += chance;
        Some(*sum)
    };
    let mut sums: Vec<f64> = chances.scan(0.0, add).collect();
    sums.pop();
    sums
}
