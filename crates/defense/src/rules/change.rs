//! A named change of the rules.

use serde::Serialize;

use super::{FormulaChange, KeyChange, Ruleset};

/// One named change of the rules.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Change {
    /// The rule set that made it.
    pub ruleset: String,
    /// Its name, unique within that rule set: `shield-penalty-by-strength`.
    pub id: String,
    /// What it did, in a sentence.
    pub summary: String,
    /// How things stood before, as a clause that follows "Prior to 0.31,", if its file says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<String>,
    /// What it is about: `shields`, `evasion`. A diff tells that from the keys that it sets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub topics: Vec<String>,
    /// Whether a wiki page's history would tell of it: of the topic that is asked for, or else of any.
    pub major: bool,
    /// Whether it changed only what the screen shows, and nothing in a fight.
    pub display_only: bool,
    /// Whether a diff passes it backwards, on the way to older rules.
    pub undone: bool,
    /// Each key that it set, with the old and the new value. A diff gives them on request, and
    /// always for a what-if.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub keys: Vec<KeyChange>,
    /// Each line of algebra that it changed. A diff gives them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub formulas: Vec<FormulaChange>,
    /// In the history of a topic or a thing: a sentence with the numbers of each thing that it changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub details: Vec<String>,
    #[serde(skip)]
    pub(crate) is_what_if: bool,
    /// The topics in which it is major, if its file names them.
    #[serde(skip)]
    pub(crate) major_in: Option<Vec<String>>,
}

impl Change {
    pub(crate) fn new(ruleset: &str, id: &str, summary: &str) -> Self {
        let (ruleset, id, summary) = (ruleset.to_owned(), id.to_owned(), summary.to_owned());
        Self { ruleset, id, summary, ..Self::default() }
    }

    /// Fills in its topics and its algebra, from the rule sets on its two sides.
    pub(crate) fn describe(&mut self, before: &Ruleset, after: &Ruleset) {
        let differences = after.differences_from(before);
        let topics = differences.iter().flat_map(|it| it.topics([before, after]));
        self.topics.extend(topics.map(str::to_owned));
        self.topics.sort();
        self.topics.dedup();
        self.formulas = after.formulas_changed_since(before);
    }
}
