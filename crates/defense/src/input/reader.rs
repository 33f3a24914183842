//! From the tree to any type. Only the type knows whether `"8"` is a name, a number or a list of
//! one, so that is settled here, by what the type asks for.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Error as _, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_path_to_error::Segment;

use super::fault::{Fault, with_field_named, within};
use super::keys::snake_case;
use super::value::{Kind, Value};
use crate::Error;

/// Beyond this, an `f64` no longer holds every whole number.
pub(super) const LARGEST_WHOLE: f64 = 9e15;

/// Reads a field with no conversions, so that a release such as `"0.30"` stays text.
pub(crate) fn verbatim<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    #[derive(Deserialize)]
    struct Verbatim<T>(T);

    Verbatim::deserialize(deserializer).map(|Verbatim(value)| value)
}

impl Value {
    /// Reads it as people type it. An error names the field at fault.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        self.tidy().map_err(with_field_named)?;
        serde_path_to_error::deserialize(&*self).map_err(|fault| {
            let path: Vec<String> = fault.path().iter().map(Segment::to_string).collect();
            let error = Error::from(fault.into_inner());
            with_field_named(path.iter().rfold(error, |error, step| within(step, error)))
        })
    }

    /// Reads an entry with no conversions.
    pub fn read_verbatim<T: DeserializeOwned>(&self) -> Result<T, Error> {
        verbatim(self).map_err(|fault| with_field_named(within(&self.key, fault.into())))
    }
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for &'de Value {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.kind {
            Kind::Null => visitor.visit_unit(),
            Kind::Bool(truth) => visitor.visit_bool(*truth),
            Kind::Number(number) => visit_number(visitor, number.as_f64().unwrap_or(f64::NAN)),
            Kind::Text(text) => match (number_in(text), text.to_ascii_lowercase().parse()) {
                (Some(number), _) => visit_number(visitor, number),
                (None, Ok(truth)) => visitor.visit_bool(truth),
                (None, Err(_)) => visitor.visit_str(text),
            },
            Kind::List => SeqDeserializer::new(self.children.iter()).deserialize_any(visitor),
            Kind::Table => visitor.visit_map(keyed(self.given())),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.kind {
            Kind::Text(text) => visitor.visit_str(text),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    /// One name stands for a list of one.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.kind {
            Kind::Text(_) => visitor.visit_seq(SeqDeserializer::new([self].into_iter())),
            _ => self.deserialize_any(visitor),
        }
    }

    /// A name stands for a table with only a `name`, as of a god or a weapon.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.kind {
            Kind::Text(_) if keys.contains(&"name") => {
                visitor.visit_map(MapDeserializer::new([("name", self)].into_iter()))
            }
            Kind::Table => {
                // A misspelt key is an error even if it is blank.
                let counts = |entry: &&Value| !entry.is_blank() || !keys.contains(&&*entry.key);
                visitor.visit_map(keyed(self.children.iter().filter(counts)))
            }
            // Serde would take the items for the fields, in order.
            Kind::List => Err(Fault::invalid_type(Unexpected::Seq, &visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.kind {
            Kind::Text(typed) => {
                let name = names.iter().copied().find(|name| snake_case(name) == snake_case(typed));
                visitor.visit_enum(name.unwrap_or(typed).into_deserializer())
            }
            Kind::Table => visitor.visit_enum(MapAccessDeserializer::new(keyed(self.given()))),
            _ => self.deserialize_any(visitor),
        }
    }

    /// A null is blank, so its key never gets this far.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if name != "Verbatim" {
            return visitor.visit_newtype_struct(self);
        }
        let json = serde_json::to_value(self).map_err(Fault::custom)?;
        visitor.visit_newtype_struct(json).map_err(Fault::custom)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct tuple
        tuple_struct map identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Fault> for &'de Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn keyed<'de>(
    entries: impl Iterator<Item = &'de Value>,
) -> MapDeserializer<'de, impl Iterator<Item = (&'de str, &'de Value)>, Fault> {
    MapDeserializer::new(entries.map(|entry| (entry.key.as_str(), entry)))
}

/// `21.0` will do for a whole number.
fn visit_number<'de, V: Visitor<'de>>(visitor: V, number: f64) -> Result<V::Value, Fault> {
    if number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE {
        visitor.visit_i64(number as i64)
    } else {
        visitor.visit_f64(number)
    }
}

/// The finite number in `text`. A decimal comma is taken unless it could mark thousands.
fn number_in(text: &str) -> Option<f64> {
    let number = match text.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}").parse::<f64>(),
        _ => text.trim().parse(),
    };
    number.ok().filter(|number| number.is_finite())
}
