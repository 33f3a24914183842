//! The table of questions.

use defense_core::names;
use serde::de::DeserializeOwned;

use super::arguments::{About, Format};
use super::{Arguments, Defaults, to_json};
use crate::advice::parts;
use crate::lookup::questions as lookup;
use crate::{Error, ErrorCode, Question, advice, calc, diff, duel, edit, odds};

/// Each line is a question's name, its type, and what it is about.
macro_rules! questions {
    ($($name:ident: $question:ty, $about:ident;)*) => {
        /// The name of every question.
        pub const QUESTIONS: &[&str] = &[$(stringify!($name)),*];

        /// Answers the question of that name, in JSON.
        pub fn answer(name: &str, arguments: Arguments, defaults: &Defaults) -> Result<String, Error> {
            match name {
                $(stringify!($name) => answered::<$question>(arguments, About::$about, defaults),)*
                _ => Err(names::unknown("question", name, QUESTIONS.iter().copied()).in_field("ask")),
            }
        }

        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[schemars(rename = "Arguments")]
        #[expect(dead_code, reason = "only its schema is used")]
        pub(crate) struct AllArguments {
            $($name: crate::ask::schema::ArgumentsOf<$question, crate::ask::schema::keys::$about>,)*
        }

        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[schemars(rename = "Results")]
        #[expect(dead_code, reason = "only its schema is used")]
        pub(crate) struct AllResults {
            $($name: <$question as Question>::Answer,)*
            read: crate::ask::reading::Reading,
            fault: Error,
        }
    };
}

questions! {
    calc: calc::Calc, Subject;
    odds: odds::Odds, Subject;
    swing: duel::Swing, Subject;
    duel: duel::Duel, Subject;
    diff: diff::Diff, Request;
    history: diff::History, Request;
    compare: advice::Compare, Subject;
    thresholds: parts::Thresholds, Subject;
    train: advice::Train, Subject;
    split: parts::Split, Subject;
    hands: parts::Hands, Subject;
    one_hander: parts::OneHander, Subject;
    sweep: advice::Sweep, Subject;
    lookup: lookup::Lookup, Ruleset;
    names: lookup::Names, Ruleset;
    figures: lookup::Figures, Ruleset;
    rulesets: lookup::Rulesets, Ruleset;
    summaries: lookup::Summaries, Ruleset;
    typical: parts::Typical, Subject;
    carry: edit::Carry, Subject;
    edit: edit::Edit, Subject;
    changes: diff::Changes, Ruleset;
    roster: diff::Roster, Ruleset;
}

fn answered<Q: Question + DeserializeOwned>(
    mut arguments: Arguments,
    about: About,
    defaults: &Defaults,
) -> Result<String, Error> {
    let subject = arguments.take_subject(about, defaults);
    let format = arguments.take::<Format>("format")?;
    // A mistyped key explains a missing request, so it is told first.
    let question: Q = arguments.read()?;
    let subject = subject?.with_monsters_named()?;
    let answer = question.answer(&subject)?;
    if format != Some(Format::Line) {
        return Ok(to_json(&answer));
    }
    let line = question.line(&subject, &answer).ok_or_else(|| {
        let message = "only calc, odds, swing, duel, diff, compare, train and the lookup of a name have a line";
        Error::new(ErrorCode::Unsupported, message).in_field("format")
    })?;
    Ok(to_json(&line))
}
