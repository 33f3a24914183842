//! Playing a fight out with thrown dice, as a check on the computed odds.

use std::cell::RefCell;

use defense_core::{Dice, Distribution, Error, ErrorCode};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

use super::fight::Fight;
use crate::strike::{Guard, Schedule, Strike, Verdict};

/// The most blows that a simulation may play in all: a few minutes' work.
const MOST_PLAYED: u64 = 1_000_000_000;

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
    /// Hit points, and each schedule with its chance, if each round is also played to the death.
    stakes: Option<(i64, Vec<(Schedule, f64)>)>,
    rounds: u64,
    /// Blows blocked, dodged and landed, in the order of the verdicts.
    verdicts: [Sums; 3],
    damage: Sums,
    deaths: Sums,
}

/// What a [`Simulation`] has seen. All but `death` are of one action by each monster.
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
pub(super) struct Sums {
    values: u128,
    squares: u128,
}

impl Sums {
    pub fn add(&mut self, value: i64) {
        let value = u128::from(value.unsigned_abs());
        self.values += value;
        self.squares += value * value;
    }

    pub fn estimate(self, rounds: u64, per: usize) -> Estimate {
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
        let schedules = self.schedules(&self.as_asked(), turns)?;
        Ok(Simulation { stakes: Some((hp, schedules)), ..self.simulation(seed) })
    }
}

impl Simulation<'_> {
    /// Refuses that many rounds, if they could come to too many blows.
    #[doc(hidden)]
    pub fn check_rounds(&self, rounds: u64) -> Result<(), Error> {
        let tactics = self.fight.as_asked();
        let blows_of = |(schedule, _): &(Schedule, f64)| {
            let order = schedule.0.iter().flat_map(|counts| Schedule::order(&tactics, counts));
            order.map(|index| tactics[index].1.strikes.len()).sum::<usize>()
        };
        let to_death = self.stakes.iter().flat_map(|(_, all)| all).map(blows_of).max();
        let each = self.fight.plan.strikes.len().max(to_death.unwrap_or(0)) as u64;
        if rounds.saturating_mul(each) <= MOST_PLAYED {
            return Ok(());
        }
        let most = MOST_PLAYED / each;
        let message = format!(
            "each round can take {each} blows, and the limit is {MOST_PLAYED} in all: `simulate` can be {most} at most"
        );
        Err(Error::new(ErrorCode::TooLarge, message).in_field("simulate").quoting_keys())
    }

    /// Plays `rounds` more rounds, and gives the results of all so far.
    pub fn play(&mut self, rounds: u64) -> Simulated {
        (0..rounds).for_each(|_| self.play_round());
        let blows = self.fight.plan.strikes.len();
        let [blocked, dodged, hit] = self.verdicts.map(|sums| sums.estimate(self.rounds, blows));
        let has_damage = self.fight.has_damage();
        Simulated {
            rounds: self.rounds,
            seed: self.seed,
            blocked,
            dodged,
            hit,
            mean_damage: has_damage.then(|| self.damage.estimate(self.rounds, 1)),
            death: self.stakes.as_ref().map(|_| self.deaths.estimate(self.rounds, 1)),
        }
    }

    fn play_round(&mut self) {
        let (verdicts, lost) = self.play_turn(&self.fight.plan.strikes, &mut self.opening());
        self.rounds += 1;
        self.verdicts.iter_mut().zip(verdicts).for_each(|(sums, count)| sums.add(count));
        self.damage.add(lost);
        if let Some((hp, schedules)) = &self.stakes {
            let chances =
                schedules.iter().enumerate().map(|(index, (_, chance))| (index as i64, *chance));
            let schedule =
                &schedules[self.dice.draw(&Distribution::from_chances(chances)).value as usize].0;
            let (tactics, mut guard, mut lost) = (self.fight.as_asked(), self.opening(), 0);
            for counts in &schedule.0 {
                if lost < *hp {
                    let strikes = Schedule::order(&tactics, counts)
                        .flat_map(|index| &tactics[index].1.strikes);
                    lost += self.play_turn(strikes, &mut guard).1;
                    guard.blocks = 0;
                }
            }
            self.deaths.add((lost >= *hp).into());
        }
    }

    fn opening(&self) -> Guard {
        let charges = self.fight.defender.blocking.charges.roll(&self.dice).value;
        Guard { blocks: self.fight.plan.past_blocks, charges, ..Guard::default() }
    }

    /// The count of each verdict, and the hit points lost.
    fn play_turn<'s>(
        &self,
        strikes: impl IntoIterator<Item = &'s Strike>,
        guard: &mut Guard,
    ) -> ([i64; 3], i64) {
        let (dice, defender) = (&self.dice, &self.fight.defender);
        let (mut verdicts, mut lost) = ([0; 3], 0);
        for strike in strikes {
            let Some(verdict) = defender.throw_verdict(dice, strike, guard) else { continue };
            verdicts[verdict as usize] += 1;
            if verdict == Verdict::Hit {
                lost += defender.harm(dice, strike).map_or(0, |harm| harm.value);
            }
        }
        (verdicts, lost)
    }
}
