//! The table of questions.

use crate::Error;
use defense_core::names;
use serde::de::DeserializeOwned;

use crate::ask::arguments::About;
use crate::ask::questions::*;
use crate::ask::{Arguments, Defaults, Question, to_json};

/// Each line is a question's name and its type.
macro_rules! questions {
    ($($name:ident: $question:ty,)*) => {
        /// The name of every question.
        pub const QUESTIONS: &[&str] = &[$(stringify!($name)),*];

        /// Answers the question of that name, in JSON.
        pub fn answer(name: &str, arguments: Arguments, defaults: &Defaults) -> Result<String, Error> {
            match name {
                "rulesets" if defaults.as_command => answered::<Summaries>(arguments, defaults),
                "diff" if defaults.as_command && !arguments.has_character() => answered::<Changes>(arguments, defaults),
                $(stringify!($name) => answered::<$question>(arguments, defaults),)*
                _ => Err(names::unknown("question", name, QUESTIONS.iter().copied()).in_field("ask")),
            }
        }

        #[cfg(feature = "schema")]
        #[derive(schemars::JsonSchema)]
        #[schemars(rename = "Arguments")]
        #[expect(dead_code, reason = "only its schema is used")]
        pub(crate) struct AllArguments {
            $($name: crate::ask::schema::ArgumentsOf<$question>,)*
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
    calc: Calc,
    odds: Odds,
    swing: Swing,
    duel: Duel,
    diff: Diff,
    history: History,
    compare: Compare,
    thresholds: Thresholds,
    train: Train,
    split: Split,
    hands: Hands,
    one_hander: OneHander,
    sweep: Sweep,
    lookup: Lookup,
    names: Names,
    figures: Figures,
    rulesets: Rulesets,
    summaries: Summaries,
    typical: Typical,
    carry: Carry,
    edit: Edit,
    changes: Changes,
    roster: Roster,
}

fn answered<Q>(mut arguments: Arguments, defaults: &Defaults) -> Result<String, Error>
where
    Q: Question<About: About> + DeserializeOwned,
{
    let about = Q::About::take(&mut arguments, defaults);
    // A mistyped key explains a missing request, so it is told first.
    let mut question: Q = arguments.read()?;
    if defaults.as_command {
        question.use_command_defaults();
    }
    Ok(to_json(&about?.put(&question)?))
}
