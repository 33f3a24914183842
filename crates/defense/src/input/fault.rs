//! Serde's errors in our words, each with its field.

use std::fmt;

use defense_core::names;
use serde::de::{self, Expected, Unexpected};

use super::keys::key_of;
use super::reader::LARGEST_WHOLE;
use crate::{Character, Error, ErrorCode, Skill};

/// An error that serde can make.
#[derive(Debug, Clone)]
pub(crate) enum Fault {
    UnknownKey { key: String, known: &'static [&'static str] },
    Other(Error),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let (key, known) = match fault {
            Fault::UnknownKey { key, known } => (key, known),
            Fault::Other(error) => return error,
        };
        let message = if known.contains(&"skills") && key.parse::<Skill>().is_ok() {
            format!("unknown key `{key}`; it belongs under `skills`")
        } else if known.contains(&"god") && key == "piety" {
            format!("unknown key `{key}`; it belongs under `god`, beside its `name`")
        } else {
            names::unknown("key", &key, known.iter().copied()).to_string()
        };
        Self::new(ErrorCode::Syntax, message)
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Other(Error::new(ErrorCode::Syntax, message.to_string()))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            "a boolean" => "true or false",
            "i32" | "i64" | "u8" | "u32" | "u64" | "usize" => "a whole number",
            "f64" => "a number",
            "a sequence" => "a list",
            "a map" => "names with values",
            other if other == "a string" || other.starts_with("enum ") => "text in quotes",
            other => other,
        };
        let found = match found {
            Unexpected::Float(n) if expected == "a whole number" && n.abs() > LARGEST_WHOLE => {
                let message = format!("{n:e} is far out of range");
                return Self::Other(Error::new(ErrorCode::OutOfRange, message));
            }
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Bool(truth) => format!("`{truth}`"),
            Unexpected::Signed(number) => format!("the number {number}"),
            Unexpected::Float(number) => format!("the number {}", names::clip(&number.to_string())),
            Unexpected::Str(text) => format!("the text `{}`", names::clip(text)),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "keys with values".to_owned(),
            other => other.to_string(),
        };
        Self::custom(format!("expected {expected}, but found {found}"))
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::custom(names::unknown("choice", name, known.iter().copied()))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownKey { key: key.to_owned(), known }
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::Other(given_twice(key))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Fault {}

/// Puts `step`, a key or an `[index]`, at the head of the error's field.
pub(super) fn within(step: &str, error: Error) -> Error {
    let step = names::clip(step);
    let field = match error.field() {
        None => step,
        Some(rest) if rest.starts_with('[') => format!("{step}{rest}"),
        Some(rest) => format!("{step}.{rest}"),
    };
    error.in_field(field)
}

/// Puts the field before the message, since "expected a number" means little by itself.
pub(super) fn with_field_named(error: Error) -> Error {
    match error.field().map(str::to_owned) {
        Some(field) if !error.message().contains(&format!("`{field}`")) => error.context(&field),
        _ => error,
    }
}

pub(super) fn over_limit(excess: &str) -> Error {
    Error::new(ErrorCode::TooLarge, format!("the request {excess}, which is the limit"))
}

pub(super) fn given_twice(key: &str) -> Error {
    let message = format!("`{}` is given twice; keep the one that is meant", names::clip(key));
    within(key, Error::new(ErrorCode::Syntax, message))
}

/// In TOML, every key below a `[skills]` line is taken for a skill.
pub(super) fn unknown_skill(key: &str, mut error: Error) -> Error {
    if key_of::<Character>(key).is_some() {
        error = error.saying(format!("`{key}` is no skill; in TOML, put it above `[skills]`"));
    }
    within(key, error)
}
