//! Reading a request: a line of `defense batch`, or a file of TOML or JSON.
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

mod document;
mod fault;
mod id;
mod keys;
mod pack;
mod plain;
mod reader;
mod request;
mod rules;
#[cfg(test)]
mod tests;
mod toml_text;
mod value;

use std::sync::LazyLock;

pub(crate) use document::{is_data, parse_line};
pub use id::Id;
pub(crate) use keys::key_of;
pub(crate) use reader::verbatim;
pub use request::Request;
pub use rules::Rules;
pub(crate) use value::Value;

use crate::{Character, Error, ErrorCode, God, Location};

/// How deeply a request's lists and tables may nest.
pub const MAX_DEPTH: usize = 32;
/// How many keys and values a request may hold.
pub const MAX_VALUES: usize = 20_000;
/// The keys of a measured case that a request ignores. What they hold counts against no limit.
const IGNORED: [&str; 4] = ["expect", "shown", "observed", "target"];

impl Request {
    /// Reads one request in JSON, such as a line of a batch.
    ///
    /// # Errors
    ///
    /// If it is not JSON, has no `character`, or has an unknown key or a value of the wrong kind.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        match plain::request(json) {
            Some(request) => Ok(request),
            None => Self::from_table(parse_line(json)?),
        }
    }

    /// Reads a request's keys, which must include `character`.
    pub(crate) fn from_table(mut table: Value) -> Result<Self, Error> {
        let is_bare = table.get("character").is_none()
            && table.children.iter().any(|entry| key_of::<Character>(&entry.key).is_some());
        if !is_bare {
            let id = table.take_id()?;
            let mut request: Self = table.read()?;
            if let Some(character) = table.given().find(|entry| entry.key == "character") {
                let god = character.get("god").into_iter().flat_map(Value::given);
                request.given = given_keys(character.given().chain(god).map(|it| it.key.as_str()));
                request.id = id;
                return Ok(request);
            }
        }
        let example = r#"{"character": {"species": "Human"}}"#;
        let message = format!("a request needs a `character`, as in {example}");
        Err(Error::new(ErrorCode::Syntax, message).in_field("character"))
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
        let request = Self::from_table(parse_file(file, text)?);
        request.map_err(|error| Self::locate(error, file, text))
    }

    /// Adds to an error the line and column of its field, in the text that a request came from.
    pub fn locate(error: Error, file: &str, text: &str) -> Error {
        let (Some(field), None) = (error.field(), error.location()) else { return error };
        let offset = parse_file(file, text).ok().and_then(|table| table.offset_of(field));
        let Some(offset) = offset else { return error };
        let text = text.trim_start_matches('\u{feff}');
        let quote = usize::from(text[offset..].starts_with(['"', '\'']));
        error.at(Location::of(file, text, offset + quote))
    }

    /// Whether the text that this was read from gave one of the character's keys, such as `str` or
    /// `piety`, so that it is not a default.
    pub fn gives(&self, key: &str) -> bool {
        self.given.contains(&key)
    }
}

/// A file may have the character's keys beside the request's. This puts them under `character`.
fn parse_file(file: &str, text: &str) -> Result<Value, Error> {
    let mut table = document::parse(file, text.trim_start_matches('\u{feff}'))?.into_table()?;
    if table.get("character").is_none() {
        let others = table.children.extract_if(.., |entry| key_of::<Request>(&entry.key).is_none());
        let character = Value::table("character", others.collect());
        table.children.insert(0, character);
    }
    Ok(table)
}

/// Those of `keys` that belong to a character or to its god.
fn given_keys<'a>(keys: impl Iterator<Item = &'a str>) -> Vec<&'static str> {
    static KNOWN: LazyLock<foldhash::HashSet<&str>> = LazyLock::new(|| {
        keys::keys_of::<Character>().iter().chain(keys::keys_of::<God>()).copied().collect()
    });
    keys.filter_map(|key| KNOWN.get(&*keys::spelling("character", key)).copied()).collect()
}

/// The schema of a list, which may be written as its one item alone.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}
