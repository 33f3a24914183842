//! Serde's errors in our words, each with its field.

use std::fmt;

use defense_core::names;
use serde::de::{self, Expected, Unexpected};

use super::keys;
use crate::{Character, Error, ErrorCode, Skill};

/// An [`Error`] that serde can make.
#[derive(Debug)]
pub(super) struct Fault(pub Error);

impl Fault {
    /// Puts `step`, a key or an `[index]`, at the head of the field.
    pub fn within(self, step: &str) -> Self {
        let step = names::clip(step);
        let field = match self.0.field() {
            None => step,
            Some(rest) if rest.starts_with('[') => format!("{step}{rest}"),
            Some(rest) => format!("{step}.{rest}"),
        };
        Self(self.0.in_field(field))
    }

    pub fn over_limit(excess: &str) -> Self {
        Self(Error::new(ErrorCode::TooLarge, format!("the request {excess}, which is the limit")))
    }

    pub fn repeated(key: &str) -> Self {
        let message = format!("`{}` is given twice; keep the one that is meant", names::clip(key));
        Self(Error::new(ErrorCode::Syntax, message)).within(key)
    }

    /// In TOML, every key below a `[skills]` line is taken for a skill.
    pub fn unknown_skill(key: &str, mut error: Error) -> Self {
        if keys::belongs_to::<Character>(key) {
            let message = format!("`{key}` is no skill; in TOML, put it above `[skills]`");
            error = Error::new(error.code(), message);
        }
        Self(error).within(key)
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Error::new(ErrorCode::Syntax, message.to_string()))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Bool(truth) => format!("`{truth}`"),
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
        let message = if known.contains(&"skills") && key.parse::<Skill>().is_ok() {
            format!("unknown key `{key}`; it belongs under `skills`")
        } else if known.contains(&"god") && key.eq_ignore_ascii_case("piety") {
            format!("unknown key `{key}`; it belongs under `god`, beside its `name`")
        } else {
            names::unknown("key", key, known.iter().copied()).to_string()
        };
        Self::custom(message).within(key)
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::repeated(key)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Fault {}
