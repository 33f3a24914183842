//! Decimals held as exact integers.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A number from -1000 to 1000 with at most four decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal(i64);

impl Decimal {
    /// How many parts make one.
    pub const PARTS: i64 = 10_000;
    /// The largest that a file or a status may give.
    pub const LIMIT: i64 = 1000;

    pub fn whole(value: i64) -> Self {
        Self(value * Self::PARTS)
    }

    pub fn from_parts(parts: i64) -> Self {
        Self(parts)
    }

    /// `None` if `value` is out of range or has more than four decimals.
    pub fn exactly(value: f64) -> Option<Self> {
        let parts = value * Self::PARTS as f64;
        let fits = value.abs() <= Self::LIMIT as f64 && (parts - parts.round()).abs() < 1e-6;
        fits.then_some(Self(parts.round() as i64))
    }

    pub fn parts(self) -> i64 {
        self.0
    }

    /// The value times `scale`, truncated.
    pub fn times(self, scale: i64) -> i64 {
        self.0 * scale / Self::PARTS
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::PARTS as f64
    }

    /// Reads a number as serde gives it.
    pub fn read<E: de::Error>(value: f64) -> Result<Self, E> {
        let limit = Self::LIMIT;
        let wanted = format_args!("expected -{limit} to {limit}, with at most four decimals");
        Self::exactly(value)
            .ok_or_else(|| E::custom(format!("{value:?} is out of range: {wanted}")))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::PARTS {
            0 => serializer.serialize_i64(self.times(1)),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(Self::default())
    }
}

impl de::Visitor<'_> for Decimal {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self, E> {
        Self::read(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        Self::read(value as f64)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Decimal {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Decimal".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "number", "minimum": -Self::LIMIT, "maximum": Self::LIMIT })
    }
}
