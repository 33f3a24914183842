//! An attack in full.

use serde::Deserialize;

use crate::fight::{Outlook, Round};
use crate::{Error, ErrorCode, NoteKind, Question, Subject};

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
    #[cfg_attr(feature = "clap", arg(value_parser = clap::value_parser!(u64).range(1..)))]
    pub simulate: Option<u64>,
    /// The seed of those dice
    #[serde(default)]
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "S", default_value_t = 0, requires = "simulate")
    )]
    pub seed: u64,
    /// Keep the statuses that a morgue's character died with, which are otherwise left out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
}

impl Question for Odds {
    type Answer = Outlook;

    fn answer(&self, subject: &Subject) -> Result<Outlook, Error> {
        self.answer_reporting(subject, &|_| {})
    }

    fn line(&self, subject: &Subject, answer: &Outlook) -> Option<String> {
        Some(subject.line_with(&answer.gist()))
    }
}

impl Odds {
    /// The answer. `played` is told, now and then, how many fights have been simulated.
    pub fn answer_reporting(
        &self,
        subject: &Subject,
        played: &dyn Fn(u64),
    ) -> Result<Outlook, Error> {
        let mut subject = subject.with_monsters_named()?;
        let attack = subject.request.attack.clone().ok_or_else(|| {
            Error::new(ErrorCode::Syntax, "odds need the request's `attack`").in_field("attack")
        })?;
        let stated = &mut subject.request.character.hp;
        *stated = self.hp.filter(|hp| *hp > 0).or(*stated);
        let stated = *stated;
        let (round, max_hp, left_out) =
            subject.adapt_rested(self.keep_statuses, |rested, it| {
                Ok((Round::new(it, &attack)?, it.max_hp(), rested.notes.of(NoteKind::LeftOut)))
            })?;

        let mut outlook =
            round.outlook(self.hp.or(stated.filter(|hp| *hp > 0)).unwrap_or(max_hp))?;
        if self.hp.is_some() || self.turns.is_some() {
            let hp = self.hp.or(stated.filter(|hp| *hp > 0)).unwrap_or_else(|| {
                let why = if stated.is_some() { "is dead" } else { "has no hit points given" };
                outlook.notes.assume(format!(
                    "The character {why}, so it fights from its maximum, {max_hp}."
                ));
                max_hp
            });
            round.add_deaths(&mut outlook, hp, self.turns.unwrap_or(1))?;
        }
        if let Some(rounds) = self.simulate {
            outlook.simulated =
                Some(round.simulate(rounds, self.seed, outlook.deaths.as_ref(), played)?);
        }
        outlook.notes.add(NoteKind::LeftOut, left_out);
        Ok(outlook)
    }
}
