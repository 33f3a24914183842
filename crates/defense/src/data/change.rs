//! A named change of the rules.

use serde::Serialize;

use super::KeyChange;

/// One named change of the rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// The rule set that made it.
    pub ruleset: String,
    /// Its name, unique within that rule set: `shield-penalty-by-strength`.
    pub id: String,
    /// What it did, in a sentence.
    pub summary: String,
    /// Whether it changed only what the screen shows, and nothing in a fight.
    pub display_only: bool,
    /// Whether a diff passes it backwards, on the way to older rules.
    pub undone: bool,
    /// Each key that it set, with the old and the new value. A diff gives them on request, and
    /// always for a what-if.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub keys: Vec<KeyChange>,
    #[serde(skip)]
    pub(crate) is_what_if: bool,
}

impl Change {
    pub(crate) fn new(ruleset: &str, id: &str, summary: &str) -> Self {
        let (ruleset, id, summary) = (ruleset.to_owned(), id.to_owned(), summary.to_owned());
        Self {
            ruleset,
            id,
            summary,
            display_only: false,
            undone: false,
            keys: Vec::new(),
            is_what_if: false,
        }
    }
}
