//! The normalising pass. It stands between the JSON parser and a derived `Deserialize`, and builds
//! no tree. The type says which keys it has and what each wants, so a new field needs nothing here.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Unexpected};
use serde::de::{Deserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::containers::{Entries, Items};
use super::document::without_position;
use super::fault::Fault;
use super::keys::Keys;
use super::value::{self, Want};
use super::{MAX_DEPTH, MAX_VALUES};
use crate::{Error, text};

/// Room for this many saves most requests from growing the list of their keys.
const USUAL_KEYS: usize = 20;

/// The value, and the keys that were given for a request, its character and its god.
pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<(T, Vec<&'static str>), Error> {
    let attempt = |looks_ahead| {
        let given = RefCell::new(Vec::with_capacity(USUAL_KEYS));
        let pass = Pass { looks_ahead, given, ..Pass::default() };
        let mut parser = serde_json::Deserializer::from_str(json);
        let value = T::deserialize(At { pass: &pass, key: "", depth: 0, inner: &mut parser })?;
        parser.end().map_err(|error| pass.recover(error))?;
        Ok((value, pass.given.take()))
    };
    attempt(false).or_else(|_| attempt(true)).map_err(|Fault(error)| error)
}

#[derive(Default)]
pub(super) struct Pass {
    /// A blank's key must be hidden from the type, which takes a look at the value first. That is
    /// slow, so the first pass does not look ahead, and fails if it meets a blank.
    pub looks_ahead: bool,
    /// How many keys and values have been read.
    count: Cell<usize>,
    pub given: RefCell<Vec<&'static str>>,
    /// Our error, while the parser unwinds with one of its own, which has no code or field.
    fault: Cell<Option<Fault>>,
}

impl Pass {
    fn stash<E: de::Error>(&self, fault: Fault) -> E {
        self.fault.set(Some(fault));
        E::custom("")
    }

    pub fn recover(&self, error: impl fmt::Display) -> Fault {
        self.fault.take().unwrap_or_else(|| de::Error::custom(without_position(&error)))
    }
}

/// One of serde's parts, with the place in the request where it is at work.
#[derive(Clone, Copy)]
pub(super) struct At<'p, T> {
    pub pass: &'p Pass,
    /// The key of the nearest field above.
    pub key: &'static str,
    depth: usize,
    pub inner: T,
}

impl<'p, T> At<'p, T> {
    pub fn with<U>(&self, inner: U) -> At<'p, U> {
        At { pass: self.pass, key: self.key, depth: self.depth, inner }
    }

    /// The place one level down.
    fn inside<U>(&self, inner: U) -> At<'p, U> {
        At { depth: self.depth + 1, ..self.with(inner) }
    }

    /// Counts a key or a value against the limits.
    pub fn count(&self) -> Result<(), Fault> {
        self.pass.count.update(|count| count + 1);
        if self.depth > MAX_DEPTH {
            return Err(Fault::over_limit(&format!("is nested more than {MAX_DEPTH} deep")));
        } else if self.pass.count.get() >= MAX_VALUES {
            return Err(Fault::over_limit(&format!("has more than {MAX_VALUES} values")));
        }
        Ok(())
    }
}

/// Each line is a method of `Deserializer`, its own arguments, and what it wants.
macro_rules! wants {
    ($($method:ident($($name:tt: $type:ty),*) => $want:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $type,)* visitor: V) -> Result<V::Value, Fault> {
            let (pass, visitor) = (self.pass, self.with(($want, visitor)));
            self.inner.deserialize_any(visitor).map_err(|error| pass.recover(error))
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for At<'_, D> {
    type Error = Fault;

    wants! {
        deserialize_any() => Want::Any;
        deserialize_bool() => Want::Truth;
        deserialize_i64() => Want::Whole;
        deserialize_u64() => Want::Whole;
        deserialize_f64() => Want::Number;
        deserialize_str() => Want::Text;
        deserialize_string() => Want::Text;
        deserialize_seq() => Want::List;
        deserialize_map() => Want::Map;
        deserialize_struct(owner: &'static str, names: Names) => Want::Struct(Keys { owner, names });
        deserialize_enum(_: &'static str, names: Names) => Want::Enum(names);
    }

    forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 f32 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }

    /// A null is a blank, so its key never gets this far.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.inner.deserialize_ignored_any(visitor).map_err(|error| self.pass.recover(error))
    }

    /// A `RawValue` asks for itself by a name that no type can have, and is held only to the limits.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if !name.starts_with('$') {
            return visitor.visit_newtype_struct(self);
        }
        let at = self.with(());
        let raw = <&RawValue>::deserialize(self.inner).map_err(|error| at.pass.recover(error))?;
        if raw.get().starts_with(['[', '{']) {
            serde_json::Value::deserialize(at.with(&mut parser(raw)))?;
        }
        raw.deserialize_newtype_struct(name, visitor).map_err(|error| at.pass.recover(error))
    }
}

pub(super) fn parser(raw: &RawValue) -> serde_json::Deserializer<serde_json::de::StrRead<'_>> {
    serde_json::Deserializer::from_str(raw.get())
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for At<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<S::Value, D::Error> {
        let (pass, parser) = (self.pass, self.with(parser));
        let value = parser.count().and_then(|()| self.inner.deserialize(parser));
        value.map_err(|fault| pass.stash(fault))
    }
}

impl<'de, V: Visitor<'de>> At<'_, (Want, V)> {
    fn found<E: de::Error>(self, found: Unexpected) -> Result<V::Value, E> {
        if !self.pass.looks_ahead && matches!(found, Unexpected::Unit | Unexpected::Str("")) {
            return Err(E::custom("a blank"));
        }
        let (want, visitor) = self.inner;
        value::visit(visitor, want, self.key, found).map_err(|fault| self.pass.stash(fault))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for At<'_, (Want, V)> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.1.expecting(f)
    }

    fn visit_unit<E: de::Error>(self) -> Result<V::Value, E> {
        self.found(Unexpected::Unit)
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<V::Value, E> {
        self.found(Unexpected::Bool(truth))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<V::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<V::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<V::Value, E> {
        self.found(Unexpected::Float(number))
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<V::Value, E> {
        self.found(Unexpected::Str(&text::name(typed)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        let items = Items::new(self.inside(list));
        match self.inner {
            (Want::Any | Want::List, visitor) => visitor.visit_seq(items),
            _ => return self.found(Unexpected::Seq),
        }
        .map_err(|fault| self.pass.stash(fault))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        let entries = Entries::new(self.inside(map), self.inner.0);
        match self.inner {
            (Want::Any | Want::Map | Want::Struct(_), visitor) => visitor.visit_map(entries),
            (Want::Enum(_), visitor) => visitor.visit_enum(MapAccessDeserializer::new(entries)),
            _ => return self.found(Unexpected::Map),
        }
        .map_err(|fault| self.pass.stash(fault))
    }
}
