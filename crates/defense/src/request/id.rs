//! The label that a caller puts on a request.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::document;
use super::node::{Node, snake_case};
use crate::{Error, ErrorCode};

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
    pub(super) fn find(json: &str) -> Option<Self> {
        let Ok(Node::Table(entries)) = document::json("", json) else { return None };
        Self::read(&entries.iter().find(|(key, _)| snake_case(key) == "id")?.1).ok()
    }

    pub(super) fn read(node: &Node) -> Result<Self, Error> {
        let json = match node {
            Node::Json(json) => {
                if json.get().starts_with(['[', '{']) {
                    let within_limits = document::json("", json.get());
                    within_limits.map_err(|error| Error::new(error.code(), error.message()))?;
                }
                // An answer is one line. Inside a string, these would have been escaped.
                json.get().replace(['\r', '\n'], " ")
            }
            Node::Text(text) => serde_json::Value::from(&**text).to_string(),
            other => other.tidied()?.to_string(),
        };
        let json = RawValue::from_string(json);
        json.map(Self).map_err(|error| Error::new(ErrorCode::Syntax, error.to_string()))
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
