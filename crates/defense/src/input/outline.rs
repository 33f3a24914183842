//! A JSON object taken apart, for callers that have keys of their own beside a request's.

use std::borrow::Cow;

use super::document::{Document, entries};
use super::fault::Fault;
use super::{Request, explained, keys};
use crate::{Error, ErrorCode};

/// Each key of an object, in snake case, with the text of its value.
pub fn outline(json: &str) -> Result<Vec<(Cow<'static, str>, &str)>, Error> {
    if Document::json("", json).is_err() || !json.trim_start().starts_with('{') {
        let message = "expected keys with values, such as `character`";
        return Err(explained(json, Error::new(ErrorCode::Syntax, message)));
    }
    let key = |typed: &str| keys::snake_case(typed).into_owned().into();
    Ok(entries(json).map(|entry| (key(&entry.key), &json[entry.value])).collect())
}

/// Whether a request has that key.
pub fn is_key(key: &str) -> bool {
    keys::belongs_to::<Request>(key)
}

/// The error for a key that is repeated.
pub fn given_twice(key: &str) -> Error {
    Fault::repeated(key).0
}
