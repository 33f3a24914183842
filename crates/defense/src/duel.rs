//! The character's own attack, and a whole fight.

use serde::Deserialize;

use crate::calc::{Calc, Calculation};
use crate::fight::SwingOdds;
use crate::{Error, Question, Subject};

/// The character's attack on the request's monster, or else on one that suits its level.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Swing {
    /// Show each step of each blow's accuracy and damage
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub explain: bool,
    /// Keep the statuses that a morgue's character died with, which are otherwise left out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
}

/// A fight to the death with the request's monster, or else with each monster where the character is.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Duel {
    /// Keep the statuses that a morgue's character died with, which are otherwise left out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
}

impl Question for Swing {
    type Answer = Calculation;

    fn answer(&self, subject: &Subject) -> Result<Calculation, Error> {
        let opponent = subject.request.target();
        subject.adapt_rested(self.keep_statuses, |subject, resolved| {
            let swing = Some(SwingOdds::new(resolved, &opponent, self.explain)?);
            let mut calculation = Calc::default().calculate(subject, resolved, resolved)?;
            calculation.answer.swing = swing;
            Ok(calculation)
        })
    }

    fn line(&self, subject: &Subject, answer: &Calculation) -> Option<String> {
        Some(subject.line_with(&answer.answer.swing_gist(&subject.request)?))
    }
}

impl Question for Duel {
    type Answer = Calculation;

    fn answer(&self, subject: &Subject) -> Result<Calculation, Error> {
        let mut subject = subject.clone();
        subject.request.duel = Some(subject.request.enemy());
        subject.adapt_rested(self.keep_statuses, |subject, resolved| {
            Calc::default().calculate(subject, resolved, resolved)
        })
    }

    fn line(&self, subject: &Subject, answer: &Calculation) -> Option<String> {
        Some(subject.line_with(&answer.answer.duel_gist(&subject.request)?))
    }
}
