//! A JSON or TOML document as one kind of tree, and its values as people type them.

use std::borrow::Cow;

use defense_core::names;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Error, ErrorCode};

/// Text is borrowed from the document where it can be, which also records where it stood.
#[derive(Debug)]
pub(super) enum Node<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// In the order written, with any repeats.
    Table(Vec<Entry<'a>>),
    /// JSON that is only to be passed on.
    Json(&'a RawValue),
}

pub(super) type Entry<'a> = (Cow<'a, str>, Node<'a>);

/// Beyond this, an `f64` no longer holds every whole number.
const LARGEST_WHOLE: f64 = 9e15;

impl<'a> Node<'a> {
    /// Whether the value was left empty, as forms and spreadsheets leave them.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            _ => false,
        }
    }

    pub fn text(&self) -> Result<&str, Error> {
        match self {
            Self::Text(text) => Ok(text.trim()),
            _ => Err(self.is_not("text in quotes")),
        }
    }

    pub fn number(&self) -> Result<f64, Error> {
        match self {
            Self::Number(number) if number.is_finite() => Some(*number),
            Self::Text(text) => parse_number(text),
            _ => None,
        }
        .ok_or_else(|| self.is_not("a number"))
    }

    pub fn whole(&self) -> Result<i64, Error> {
        match self.number() {
            Ok(number) if number.abs() > LARGEST_WHOLE => {
                Err(Error::new(ErrorCode::OutOfRange, format!("{number:e} is far out of range")))
            }
            Ok(number) if number.fract() == 0.0 => Ok(number as i64),
            _ => Err(self.is_not("a whole number")),
        }
    }

    pub fn entries(&self, example: &str) -> Result<&[Entry<'a>], Error> {
        match self {
            Self::Table(entries) => Ok(entries),
            _ => Err(self.is_not(&format!("keys with values, such as {example}"))),
        }
    }

    /// The value as strict readers want it: keys in snake case, numbers and truths unquoted.
    pub fn tidied(&self) -> Result<Value, Error> {
        Ok(match self {
            Self::Null | Self::Json(_) => Value::Null,
            Self::Bool(truth) => (*truth).into(),
            Self::Number(number) => self.whole().map_or_else(|_| (*number).into(), Value::from),
            Self::Text(text) => match (text.trim(), parse_number(text)) {
                (_, Some(number)) => Self::Number(number).tidied()?,
                (text, _) if text.eq_ignore_ascii_case("true") => true.into(),
                (text, _) if text.eq_ignore_ascii_case("false") => false.into(),
                (text, _) => text.into(),
            },
            Self::List(items) => items.iter().map(Self::tidied).collect::<Result<_, _>>()?,
            Self::Table(entries) => {
                let mut object = serde_json::Map::new();
                for (key, node) in entries.iter().filter(|(_, node)| !node.is_blank()) {
                    let value = node.tidied().map_err(|error| within(key, error))?;
                    if object.insert(snake_case(key).into_owned(), value).is_some() {
                        return Err(within(key, repeated(key)));
                    }
                }
                object.into()
            }
        })
    }

    pub fn is_not(&self, expected: &str) -> Error {
        let found = match self {
            Self::Null => "null".to_owned(),
            Self::Bool(truth) => format!("`{truth}`"),
            Self::Number(number) => format!("the number {}", names::clip(&number.to_string())),
            Self::Text(text) => format!("the text `{}`", names::clip(text)),
            Self::Json(json) => format!("`{}`", names::clip(json.get())),
            Self::List(_) => "a list".to_owned(),
            Self::Table(_) => "keys with values".to_owned(),
        };
        Error::new(ErrorCode::Syntax, format!("expected {expected}, but found {found}"))
    }
}

/// A finite number. A decimal comma is taken unless it could separate thousands.
fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let number: f64 = match text.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}").parse().ok()?,
        _ => text.parse().ok()?,
    };
    number.is_finite().then_some(number)
}

/// `Form Power`, `form-power` and `formPower` are all `form_power`.
pub(super) fn snake_case(key: &str) -> Cow<'_, str> {
    if key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') {
        return key.into();
    }
    let mut spaced = String::new();
    for c in key.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    names::fold(&spaced).replace(' ', "_").into()
}

pub(super) fn repeated(name: &str) -> Error {
    let message = format!("`{}` is given twice; keep the one that is meant", names::clip(name));
    Error::new(ErrorCode::Syntax, message)
}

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
