//! The character's own attack, and a whole fight.

use crate::{Error, ErrorCode};
use serde::Deserialize;

use crate::ask::{Calc, Calculation, Question, Subject};

/// The character's attack on the request's `swing`.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Swing {
    /// Show each step of each blow's accuracy and damage
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub explain: bool,
}

/// A fight to the death with the request's `duel`.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Duel {}

impl Question for Swing {
    type About = Subject;
    type Answer = Calculation;

    fn answer(&self, subject: &Subject) -> Result<Calculation, Error> {
        let opponent = subject.request.swing.as_ref().ok_or_else(|| lacking("swing"))?;
        let mut calculation = Calc::default().answer(subject)?;
        if self.explain {
            calculation.answer.swing = Some(subject.resolve()?.swing_explained(opponent)?);
        }
        Ok(calculation)
    }
}

impl Question for Duel {
    type About = Subject;
    type Answer = Calculation;

    fn answer(&self, subject: &Subject) -> Result<Calculation, Error> {
        subject.request.duel.as_ref().ok_or_else(|| lacking("duel"))?;
        Calc::default().answer(subject)
    }
}

fn lacking(key: &str) -> Error {
    let message = format!(r#"a {key} needs the request's `{key}`, such as {{"monster": "yak"}}"#);
    Error::new(ErrorCode::Syntax, message).in_field(key)
}
