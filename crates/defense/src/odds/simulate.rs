//! Playing a fight out with thrown dice, as a check on the computed odds.

use std::cell::RefCell;

use defense_core::{Dice, Error};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

use super::fight::Fight;
use super::verdict::{BLOCKED, Guard, HIT};

/// A fight that is played again and again. A seed gives the same results on every machine,
/// however the rounds are split between calls of [`Self::play`].
///
/// ```
/// # use defense::{Character, Ruleset, odds::Attack};
/// let hero = Ruleset::latest().resolve(&Character::new("Kobold"))?;
/// let fight = hero.fight(&Attack::monster("jackal"))?;
/// let hit = fight.simulation(7).play(4000).hit;
/// assert!((hit.mean - fight.odds().hit).abs() < 4.0 * hit.standard_error);
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Simulation<'a> {
    fight: &'a Fight,
    dice: RefCell<Pcg64Mcg>,
    seed: u64,
    /// Hit points and turns, if each round is played to the death.
    stakes: Option<(i64, i64)>,
    rounds: u64,
    /// Blows blocked, dodged and landed, in the order of the verdicts.
    verdicts: [Sums; 3],
    damage: Sums,
    deaths: Sums,
}

/// What a [`Simulation`] has seen. All but `death` are of each round's first turn.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Simulated {
    /// How many times the fight was played.
    pub rounds: u64,
    /// The seed of the dice.
    pub seed: u64,
    /// The share of blows that were blocked.
    pub blocked: Estimate,
    /// The share that were dodged.
    pub dodged: Estimate,
    /// The share that hit.
    pub hit: Estimate,
    /// The hit points lost, if the attack has damage.
    pub mean_damage: Option<Estimate>,
    /// The share of rounds that ended in death, if they were played to it.
    pub death: Option<Estimate>,
}

/// The mean of a sample.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// How far such a mean typically lies from the true one.
    pub standard_error: f64,
}

#[derive(Debug, Clone, Copy, Default)]
struct Sums {
    values: u128,
    squares: u128,
}

impl Sums {
    fn add(&mut self, value: i64) {
        let value = u128::from(value.unsigned_abs());
        self.values += value;
        self.squares += value * value;
    }

    fn estimate(self, rounds: u64, per: usize) -> Estimate {
        let (rounds, per) = (rounds.max(1) as f64, per as f64);
        let mean = self.values as f64 / rounds;
        let variance = (self.squares as f64 / rounds - mean * mean).max(0.0);
        let standard_error = (variance / (rounds - 1.0).max(1.0)).sqrt();
        Estimate { mean: mean / per, standard_error: standard_error / per }
    }
}

impl Fight {
    /// Prepares to play this fight with dice thrown from `seed`.
    pub fn simulation(&self, seed: u64) -> Simulation<'_> {
        Simulation {
            fight: self,
            dice: RefCell::new(Pcg64Mcg::seed_from_u64(seed)),
            seed,
            stakes: None,
            rounds: 0,
            verdicts: [Sums::default(); 3],
            damage: Sums::default(),
            deaths: Sums::default(),
        }
    }

    /// As [`Self::simulation`], but each round lasts `turns` turns or until `hp` are lost.
    ///
    /// # Errors
    /// As for [`Self::deaths`].
    pub fn simulation_to_death(
        &self,
        seed: u64,
        hp: i64,
        turns: i64,
    ) -> Result<Simulation<'_>, Error> {
        self.check_stakes(hp, turns)?;
        Ok(Simulation { stakes: Some((hp, turns)), ..self.simulation(seed) })
    }
}

impl Simulation<'_> {
    /// Plays `rounds` more rounds, and gives the results of all so far.
    pub fn play(&mut self, rounds: u64) -> Simulated {
        (0..rounds).for_each(|_| self.play_round());
        let blows = self.fight.plan.blows.len();
        let [blocked, dodged, hit] = self.verdicts.map(|sums| sums.estimate(self.rounds, blows));
        let has_damage = self.fight.harms.iter().any(Option::is_some);
        Simulated {
            rounds: self.rounds,
            seed: self.seed,
            blocked,
            dodged,
            hit,
            mean_damage: has_damage.then(|| self.damage.estimate(self.rounds, 1)),
            death: self.stakes.map(|_| self.deaths.estimate(self.rounds, 1)),
        }
    }

    fn play_round(&mut self) {
        let charges = self.dice.draw(&self.fight.defender.charges).value;
        let mut guard = Guard { blocks: self.fight.plan.past_blocks, charges, dazzled: false };
        let (verdicts, mut lost) = self.play_turn(&mut guard);
        self.rounds += 1;
        self.verdicts.iter_mut().zip(verdicts).for_each(|(sums, count)| sums.add(count));
        self.damage.add(lost);
        if let Some((hp, turns)) = self.stakes {
            for _ in 1..turns {
                if lost < hp {
                    guard.blocks = 0;
                    lost += self.play_turn(&mut guard).1;
                }
            }
            self.deaths.add((lost >= hp).into());
        }
    }

    /// The count of each verdict, and the hit points lost.
    fn play_turn(&self, guard: &mut Guard) -> ([i64; 3], i64) {
        let (dice, defender) = (&self.dice, &self.fight.defender);
        let (mut verdicts, mut lost) = ([0; 3], 0);
        for blow in &self.fight.plan.blows {
            *guard = guard.facing(blow);
            let verdict = defender.verdict(dice, blow, *guard).value;
            verdicts[verdict as usize] += 1;
            if verdict == BLOCKED {
                let (worn, blinds) = defender.after_block(blow, *guard);
                let is_blinded = dice.either(blinds, || dice.fixed(1), || dice.fixed(0)).value == 1;
                *guard = Guard { dazzled: worn.dazzled || is_blinded, ..worn };
            } else if verdict == HIT {
                lost += defender.harm(dice, &blow.means).map_or(0, |harm| harm.value);
            }
        }
        (verdicts, lost)
    }
}
