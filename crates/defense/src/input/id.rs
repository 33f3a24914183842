//! The label that a caller puts on a request.

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::document::{parts, unquoted};
use super::keys::snake_case;

/// Any JSON value, which the answer repeats exactly as it was written.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(transparent, inline))]
pub struct Id(#[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))] Box<RawValue>);

impl Id {
    /// The id as JSON text: `7` or `"hero"`.
    pub fn as_json(&self) -> &str {
        self.0.get()
    }

    /// The id of a request that may be faulty in every other way.
    pub(crate) fn find(json: &str) -> Option<Self> {
        let json = serde_json::from_str::<&RawValue>(json).ok()?.get();
        if !json.starts_with('{') {
            return None;
        }
        let (_, id) = parts(json).tuples().find(|(key, _)| snake_case(&unquoted(key)) == "id")?;
        serde_json::from_str(id).ok()
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // An answer is one line. Inside a string, these would have been escaped.
        let json = Box::<RawValue>::deserialize(deserializer)?.get().replace(['\r', '\n'], " ");
        RawValue::from_string(json).map(Self).map_err(de::Error::custom)
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.as_json() == other.as_json()
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
