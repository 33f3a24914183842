//! Each question that `defense` answers, once. The command line, the npm package and the Python
//! package are arguments and rendering over this crate, which has no stable interface of its own.
//!
//! A [`Question`] is a struct of arguments. Each field is at once a key in JSON and, with the
//! feature `clap`, a flag. To add an argument, add a field. To add a question, write its struct
//! and give it a line in `table.rs`.
//!
//! ```
//! let arguments = r#"{"request": {"character": {"equipment": ["robe"]}}, "rules": "0.34"}"#;
//! assert!(defense::ask::ask("calc", arguments)?.contains(r#""ac":2"#));
//! # Ok::<(), defense::Error>(())
//! ```

mod arguments;
mod line;
mod questions;
mod reading;
mod rules;
#[cfg(feature = "schema")]
mod schema;
mod source;
mod subject;
mod table;
#[cfg(test)]
mod tests;

use crate::Error;
use serde::Serialize;

use arguments::Arguments;
pub use arguments::Defaults;
pub use line::answer_line;
pub use questions::*;
pub use reading::read;
pub use rules::Rules;
#[cfg(feature = "schema")]
pub use schema::{line_schema, schemas};
pub use source::Source;
pub use subject::{Editor, Subject};
pub use table::QUESTIONS;
use table::answer;

/// Something to ask, with its arguments.
pub trait Question {
    /// What it is asked about: a [`Subject`], a request under no rules yet, or a rule set.
    type About;
    /// The finished result.
    type Answer: Serialize;

    /// Answers it.
    fn answer(&self, about: &Self::About) -> Result<Self::Answer, Error>;

    /// Fills in the arguments that were left out as the command line does, where that differs
    /// from the packages.
    fn use_command_defaults(&mut self) {}
}

/// Asks the question of that name as the packages do. The arguments and the answer are JSON.
pub fn ask(name: &str, json: &str) -> Result<String, Error> {
    answer(name, Arguments::parse(json)?, &Defaults::default())
}

/// `{"value": …}` or `{"fault": …}`, for a caller in another language.
pub fn outcome(answer: Result<String, Error>) -> String {
    match answer {
        Ok(value) => format!(r#"{{"value":{value}}}"#),
        Err(error) => format!(r#"{{"fault":{}}}"#, to_json(&error)),
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have no keys but text")
}
