//! An attack in full.

use crate::odds::Outlook;
use crate::{Error, ErrorCode};
use serde::Deserialize;

use crate::ask::{Question, Subject};

const MOST_ROUNDS: u64 = 1_000_000_000;
const ROUNDS_BETWEEN_REPORTS: u64 = 1000;

/// The request's attack in full: blow by blow, the spread of damage and the chance of dying.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Odds {
    /// Give the chance of dying from this many hit points [default: the character's, or its maximum]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub hp: Option<i64>,
    /// Give the chance of dying within this many turns [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub turns: Option<i64>,
    /// Also play the fight out this many times with dice
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "clap", arg(value_parser = clap::value_parser!(u64).range(1..=MOST_ROUNDS)))]
    pub simulate: Option<u64>,
    /// The seed of those dice
    #[serde(default)]
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "S", default_value_t = 0, requires = "simulate")
    )]
    pub seed: u64,
}

impl Question for Odds {
    type About = Subject;
    type Answer = Outlook;

    fn answer(&self, subject: &Subject) -> Result<Outlook, Error> {
        self.answer_reporting(subject, &|_| {})
    }
}

impl Odds {
    /// The answer. `played` is told, now and then, how many fights have been simulated.
    pub fn answer_reporting(
        &self,
        subject: &Subject,
        played: &dyn Fn(u64),
    ) -> Result<Outlook, Error> {
        let lacking = |field, message| Error::new(ErrorCode::Syntax, message).in_field(field);
        let attack = subject.request.attack.as_ref();
        let attack = attack.ok_or_else(|| lacking("attack", "odds need the request's `attack`"))?;
        let mut character = subject.request.character.clone();
        character.hp = self.hp.filter(|hp| *hp > 0).or(character.hp);
        let resolved = subject.rules.resolve(&character)?;
        let fight = resolved.fight(attack)?;

        let mut outlook = if self.hp.is_some() || self.turns.is_some() {
            let own = self.hp.or(character.hp.filter(|hp| *hp > 0));
            let hp = own.unwrap_or_else(|| resolved.figures().max_hp);
            let mut outlook = fight.outlook_with_deaths(hp, self.turns.unwrap_or(1))?;
            if own.is_none() {
                let why =
                    if character.hp.is_some() { "is dead" } else { "has no hit points given" };
                outlook
                    .assumed
                    .push(format!("The character {why}, so it fights from its maximum, {hp}."));
            }
            outlook
        } else {
            fight.outlook()?
        };
        let Some(rounds) = self.simulate else { return Ok(outlook) };
        if !(1..=MOST_ROUNDS).contains(&rounds) {
            let message = format!("`simulate` is {rounds}, but must be from 1 to {MOST_ROUNDS}");
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("simulate"));
        }
        let mut simulation = match &outlook.deaths {
            Some(it) => fight.simulation_to_death(self.seed, it.hp, it.chances.len() as i64)?,
            None => fight.simulation(self.seed),
        };
        simulation.check_rounds(rounds)?;
        for _ in 0..rounds / ROUNDS_BETWEEN_REPORTS {
            played(simulation.play(ROUNDS_BETWEEN_REPORTS).rounds);
        }

        outlook.simulated = Some(simulation.play(rounds % ROUNDS_BETWEEN_REPORTS));
        Ok(outlook)
    }
}
