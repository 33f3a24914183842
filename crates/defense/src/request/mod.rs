//! Requests and their answers: the JSON contract of `defense batch`, for programs in Rust.
//!
//! ```
//! use defense::request::Request;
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
//! quotes. An unknown key is an error, and so is a key given twice.

mod answer;
mod character;
mod document;
mod id;
mod keys;
mod locate;
mod node;
mod read;
mod summary;
#[cfg(test)]
mod tests;
mod toml_text;

use serde::Serialize;

pub use answer::{Answer, Printed, Refusal};
pub use id::Id;
pub use summary::Summary;

use crate::odds::Attack;
use crate::{Character, Error, ErrorCode, Location, Spell};
use node::Node;

/// How deeply a request's lists and tables may nest.
pub const MAX_DEPTH: usize = 32;
/// How many keys and values a request may hold.
pub const MAX_VALUES: usize = 20_000;

/// What the game was seen to do, in files of measured cases.
const IGNORED_KEYS: [&str; 3] = ["expect", "shown", "observed"];

/// A character, and what is asked about it.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(deny_unknown_fields, transform = allow_ignored_keys))]
#[non_exhaustive]
pub struct Request {
    /// Any JSON value, repeated in the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The name of a built-in rule set: `0.27`, `latest`, `wiki-0.31`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<String>,
    /// Whose defences to compute.
    pub character: Character,
    /// A spell, to ask for its chance of failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<Spell>,
    /// An attack, to ask for its odds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<Attack>,
    #[serde(skip)]
    given: Vec<&'static str>,
}

impl Request {
    /// A request for a character's figures and nothing more.
    pub fn new(character: Character) -> Self {
        Self { character, ..Self::default() }
    }

    /// Reads one request in JSON, such as a line of a batch.
    ///
    /// # Errors
    ///
    /// If it is not JSON, has no `character`, or has an unknown key or a value of the wrong kind.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let tree = document::json("", json).map_err(|error| {
            let column = error.location().map_or(1, |place| place.column);
            Error::new(error.code(), format!("{} (column {column})", error.message()))
        })?;
        read::request(&tree).map_err(with_field_named)
    }

    /// Reads a file's text, JSON or TOML, that holds a request or only a character.
    ///
    /// ```
    /// use defense::request::Request;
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
        with_tree(file, text, |tree, locate| {
            read::request_or_character(tree).map_err(|error| locate(with_field_named(error)))
        })?
    }

    /// Adds to an error the line and column of its field, in the text that a request came from.
    pub fn locate(error: Error, file: &str, text: &str) -> Error {
        with_tree(file, text, |_, locate| locate(error.clone())).unwrap_or(error)
    }

    /// Whether the text that this was read from gave one of the character's keys, such as `str` or
    /// `piety`, so that it is not a default.
    pub fn gives(&self, key: &str) -> bool {
        self.given.contains(&key)
    }
}

/// Calls `work` with the tree of a JSON or TOML text, and a way to place an error in that text.
fn with_tree<T>(
    file: &str,
    text: &str,
    work: impl FnOnce(&Node, &dyn Fn(Error) -> Error) -> T,
) -> Result<T, Error> {
    let text = text.trim_start_matches('\u{feff}');
    // The tree borrows from `parsed`, which has the offsets of `shown`.
    let run = |tree: Node, parsed: &str, shown: &str| {
        work(&tree, &|error| match error
            .field()
            .and_then(|field| locate::offset_of(field, &tree, parsed))
        {
            Some(offset) if error.location().is_none() => {
                error.at(Location::of(file, shown, offset))
            }
            _ => error,
        })
    };
    if document::is_json(text) {
        return Ok(run(document::json(file, text)?, text, text));
    }
    if !text.lines().any(document::is_toml_line) {
        let message = format!(
            "{file} is not a character: expected a morgue, JSON, or TOML such as species = \"Human\""
        );
        return Err(Error::new(ErrorCode::Syntax, message));
    }
    let text = toml_text::with_keys_quoted(text);
    let compact = toml_text::compacted(&text)?;
    Ok(run(document::toml(file, &text, &compact)?, &compact, &text))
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

#[cfg(feature = "schema")]
fn allow_ignored_keys(schema: &mut schemars::Schema) {
    if let Some(serde_json::Value::Object(properties)) = schema.get_mut("properties") {
        let ignored =
            serde_json::json!({"description": "Ignored, so that measured cases can be sent."});
        properties.extend(IGNORED_KEYS.map(|key| (key.to_owned(), ignored.clone())));
    }
}
