//! Any question by its name, in JSON: the way in for `defense batch`, JavaScript and Python.
//!
//! ```
//! let arguments = r#"{"request": {"character": {"equipment": ["robe"]}}, "rules": "0.34"}"#;
//! assert!(defense::ask::ask("calc", arguments)?.contains(r#""ac":2"#));
//! # Ok::<(), defense::Error>(())
//! ```

mod arguments;
mod line;
mod reading;
#[cfg(feature = "schema")]
mod schema;
mod table;

use crate::Error;
use serde::Serialize;

use arguments::Arguments;
pub use arguments::Defaults;
pub use line::answer_line;
pub use reading::read;
#[cfg(feature = "schema")]
pub use schema::{line_schema, schemas};
pub use table::QUESTIONS;
use table::answer;

/// Asks the question of that name. The arguments and the answer are JSON.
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
