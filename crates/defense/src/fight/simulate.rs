//! Playing an attack out with dice, beside its computed odds.

use defense_core::{Error, ErrorCode, Seed};
use serde::Serialize;

use super::opponent::check::MOST_HP;
use super::played::{End, Fight, Sample, Setup};
use super::schedule::Schedule;
use super::{Deaths, Estimate, Round};

/// The most blows that a simulation may play in all: a few minutes' work.
const MOST_PLAYED: u64 = 1_000_000_000;
const ROUNDS_BETWEEN_REPORTS: u64 = 1000;

/// An attack as dice gave it. All but `death` are of one action by each monster.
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

impl Round {
    /// Plays it `rounds` times and, with `deaths`, as often for those hit points and turns.
    /// `report` is told now and then how many rounds have been played.
    pub fn simulate(
        &self,
        rounds: u64,
        seed: u64,
        deaths: Option<&Deaths>,
        report: &dyn Fn(u64),
    ) -> Result<Simulated, Error> {
        let turns = deaths.map_or(0, |it| it.chances.len() as i64);
        self.check_rounds(rounds, turns)?;
        let setup = Setup::waiting(self, deaths.map_or(MOST_HP, |it| it.hp));
        let [mut once, mut to_death] = [&setup; 2].map(Fight::new);
        once.outlives_death = true;
        let (mut verdicts, mut damage, mut died) = <([Sample; 3], Sample, Sample)>::default();
        let blows = self.encounter.strikes.len() as f64;
        for round in 0..rounds {
            let seed = Seed::new(seed).branch(round);
            let counts = once.play_one_round(seed);
            for (sample, count) in verdicts.iter_mut().zip(counts.verdicts) {
                sample.add(count as f64 / blows);
            }
            damage.add(counts.hp_lost as f64);
            died.add(f64::from(to_death.play(seed, turns).end == End::Died));
            if round % ROUNDS_BETWEEN_REPORTS == 0 {
                report(round);
            }
        }
        let [blocked, dodged, hit] = verdicts.map(Sample::estimate);
        let mean_damage = self.has_damage().then(|| damage.estimate());
        let death = deaths.map(|_| died.estimate());
        Ok(Simulated { rounds, seed, blocked, dodged, hit, mean_damage, death })
    }

    /// Refuses that many rounds of so many turns, if they could come to too many blows.
    fn check_rounds(&self, rounds: u64, turns: i64) -> Result<(), Error> {
        let tactics = self.as_asked();
        let blows_of = |(schedule, _): &(Schedule, f64)| {
            let order = schedule.0.iter().flat_map(|counts| Schedule::order(&tactics, counts));
            order.map(|index| tactics[index].1.strikes.len()).sum::<usize>()
        };
        let to_death = self.schedules(&tactics, turns)?.iter().map(blows_of).max();
        let each = self.encounter.strikes.len().max(to_death.unwrap_or(0)) as u64;
        let most = MOST_PLAYED / each;
        let (code, message) = match rounds {
            0 => (ErrorCode::OutOfRange, format!("`simulate` is 0, but must be from 1 to {most}")),
            _ if rounds <= most => return Ok(()),
            _ => (
                ErrorCode::TooLarge,
                format!(
                    "each round can take {each} blows, and the limit is {MOST_PLAYED} in all: `simulate` can be {most} at most"
                ),
            ),
        };
        Err(Error::new(code, message).in_field("simulate").quoting_keys())
    }
}
