//! A single value as people type it, turned into the kind that its field wants.

use std::iter::once;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Error as _, IntoDeserializer, Unexpected, Visitor};

use super::fault::Fault;
use super::keys::{Keys, snake_case};
use crate::{Error, ErrorCode};

/// Beyond this, an `f64` no longer holds every whole number.
const LARGEST_WHOLE: f64 = 9e15;

/// The kind of value that a field's type asks serde for.
#[derive(Clone, Copy)]
pub(super) enum Want {
    Any,
    Truth,
    Whole,
    Number,
    Text,
    List,
    Map,
    Struct(Keys),
    Enum(&'static [&'static str]),
}

/// Gives `visitor` what was `found` under `key`, or refuses it. Every number comes as a float.
pub(super) fn visit<'de, V: Visitor<'de>>(
    visitor: V,
    want: Want,
    key: &str,
    found: Unexpected,
) -> Result<V::Value, Fault> {
    use Unexpected::{Bool, Float, Str, Unit};
    let meant = match (want, found) {
        (Want::Any | Want::Truth | Want::Whole | Want::Number, Str(text)) => unquoted(text),
        _ => found,
    };
    let is_whole = |number: f64| number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE;
    match (want, meant) {
        (Want::Any, Unit) => visitor.visit_unit(),
        (Want::Any | Want::Truth, Bool(truth)) => visitor.visit_bool(truth),
        (Want::Any | Want::Whole, Float(n)) if is_whole(n) => visitor.visit_i64(n as i64),
        (Want::Any | Want::Number, Float(number)) => visitor.visit_f64(number),
        (Want::Any | Want::Text, Str(text)) => visitor.visit_str(text),
        (Want::Whole, Float(number)) if number.abs() > LARGEST_WHOLE => {
            Err(Fault(Error::new(ErrorCode::OutOfRange, format!("{number:e} is far out of range"))))
        }
        (Want::Text, Float(number)) if key == "ruleset" => visitor.visit_string(release(number)?),
        (Want::List, Str(only)) => visitor.visit_seq(SeqDeserializer::new(once(only))),
        (Want::Struct(keys), Str(name)) if keys.names.contains(&"name") => {
            visitor.visit_map(MapDeserializer::new(once(("name", name))))
        }
        (Want::Enum(names), Str(typed)) => {
            let name = names.iter().find(|name| snake_case(name) == snake_case(typed));
            visitor.visit_enum(name.map_or(typed, |name| name).into_deserializer())
        }
        (Want::Truth, _) => Err(Fault::invalid_type(found, &"true or false")),
        (Want::Whole, _) => Err(Fault::invalid_type(found, &"a whole number")),
        (Want::Number, _) => Err(Fault::invalid_type(found, &"a number")),
        (Want::Text | Want::Enum(_), _) => Err(Fault::invalid_type(found, &"text in quotes")),
        (Want::List, _) => Err(Fault::invalid_type(found, &"a list")),
        (Want::Map, _) => Err(Fault::invalid_type(found, &"names with values")),
        (Want::Any | Want::Struct(_), _) => Err(Fault::invalid_type(found, &visitor)),
    }
}

/// The truth or finite number in `text`. A decimal comma is taken unless it could mark thousands.
fn unquoted(text: &str) -> Unexpected<'_> {
    let number = match text.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}").parse::<f64>(),
        _ => text.trim().parse(),
    };
    match number {
        Ok(number) if number.is_finite() => Unexpected::Float(number),
        _ => text.to_ascii_lowercase().parse().map_or(Unexpected::Str(text), Unexpected::Bool),
    }
}

/// A release that lost its quotes is taken, unless it may have lost a zero with them.
fn release(number: f64) -> Result<String, Fault> {
    let name = number.to_string();
    if name.len() == "0.3".len() && name.starts_with("0.") {
        let advice = format!(r#"write "{name}0", in quotes"#);
        return Err(Fault::custom(format!("as a number, {name}0 is the same as {name}; {advice}")));
    }
    Ok(name)
}
