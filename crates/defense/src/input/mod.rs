//! Requests and their answers: the JSON contract of `defense batch`, for programs in Rust.
//!
//! ```
//! use defense::input::Request;
//!
//! let request = Request::from_json(
//!     r#"{"id": 7, "ruleset": "0.34", "character": {"species": "Human", "equipment": ["robe"]}}"#,
//! )?;
//! let rules = request.ruleset.as_deref().unwrap_or("latest").parse()?;
//! assert_eq!(request.answer(&rules)?.figures.ac, 2);
//! # Ok::<(), defense::Error>(())
//! ```
//!
//! Requests are read as people type them: keys in any letter case, `armor` for `armour`, numbers in
//! quotes. An unknown key is an error, and so is a key given twice. [`Request`]'s own
//! `Deserialize` takes only the exact form that its `Serialize` writes.

mod answer;
mod containers;
mod document;
mod fault;
mod id;
mod keys;
mod outline;
mod reader;
mod request;
mod summary;
#[cfg(test)]
mod tests;
mod toml_text;
mod value;

use serde::de::DeserializeOwned;

pub use answer::{Answer, Printed, Refusal};
pub(crate) use document::is_data;
#[doc(hidden)]
pub use document::without_position;
pub use id::Id;
#[doc(hidden)]
pub use outline::{given_twice, is_key, outline};
pub use request::Request;
pub use summary::Summary;

use crate::{Character, Error, ErrorCode};
use document::Document;

/// How deeply a request's lists and tables may nest.
pub const MAX_DEPTH: usize = 32;
/// How many keys and values a request may hold.
pub const MAX_VALUES: usize = 20_000;

impl Request {
    /// Reads one request in JSON, such as a line of a batch.
    ///
    /// # Errors
    ///
    /// If it is not JSON, has no `character`, or has an unknown key or a value of the wrong kind.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        request(json).map_err(|error| explained(json, error))
    }

    /// Reads a file's text, JSON or TOML, that holds a request or only a character.
    ///
    /// ```
    /// use defense::input::Request;
    ///
    /// let error = Request::from_text("hero.toml", "xl = 9\nstr = 'high'").unwrap_err();
    /// assert_eq!(error.field(), Some("character.str"));
    /// assert!(error.to_string().starts_with("hero.toml:2:1: "));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Request::from_json`], with the line and column in `file`.
    pub fn from_text(file: &str, text: &str) -> Result<Self, Error> {
        let document = Document::parse(file, text)?;
        let request = request(&with_character_nested(&document.json));
        request.map_err(|error| document.locate(with_field_named(error)))
    }

    /// Adds to an error the line and column of its field, in the text that a request came from.
    pub fn locate(error: Error, file: &str, text: &str) -> Error {
        match Document::parse(file, text) {
            Ok(document) => document.locate(error),
            Err(_) => error,
        }
    }

    /// Whether the text that this was read from gave one of the character's keys, such as `str` or
    /// `piety`, so that it is not a default.
    pub fn gives(&self, key: &str) -> bool {
        self.given.contains(&key)
    }
}

/// Reads any type from JSON as a request is read: as people type it, and with the field at fault
/// in an error.
#[doc(hidden)]
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    reader::read(json).map(|(value, _)| value).map_err(|error| explained(json, error))
}

/// Reads a request, which must have a `character`.
fn request(json: &str) -> Result<Request, Error> {
    let is_bare = || {
        let has = |is_key: fn(&str) -> bool| document::entries(json).any(|it| is_key(&it.key));
        !has(is_character) && has(keys::belongs_to::<Character>)
    };
    match reader::read::<Request>(json) {
        Ok((mut request, given)) if given.contains(&"character") => {
            request.given = given;
            Ok(request)
        }
        Err(error) if !is_bare() => Err(error),
        _ => {
            let example = r#"{"character": {"species": "Human"}}"#;
            let message = format!("a request needs a `character`, as in {example}");
            Err(Error::new(ErrorCode::Syntax, message).in_field("character"))
        }
    }
}

/// A file may have the character's keys beside the request's. This puts them under `character`.
fn with_character_nested(json: &str) -> String {
    if !json.trim_start().starts_with('{')
        || document::entries(json).any(|it| is_character(&it.key))
    {
        return json.to_owned();
    }
    let (mut outer, mut inner) = (String::new(), String::new());
    for entry in document::entries(json) {
        let table = if keys::belongs_to::<Request>(&entry.key) { &mut outer } else { &mut inner };
        table.extend([",", &json[entry.start..entry.value.end]]);
    }
    format!(r#"{{"character":{{{}}}{outer}}}"#, inner.trim_start_matches(','))
}

fn is_character(key: &str) -> bool {
    keys::snake_case(key) == "character"
}

/// The error for a line of JSON that could not be read. Bad syntax is told before all else.
fn explained(json: &str, error: Error) -> Error {
    let Err(syntax) = Document::json("", json) else { return with_field_named(error) };
    let column = syntax.location().map_or(1, |location| location.column);
    Error::new(syntax.code(), format!("{} (column {column})", syntax.message()))
}

/// "Expected a number" means little until it says where.
fn with_field_named(error: Error) -> Error {
    match error.field() {
        Some(field) if !error.message().contains(&format!("`{field}`")) => {
            Error::new(error.code(), format!("{field}: {}", error.message())).in_field(field)
        }
        _ => error,
    }
}
