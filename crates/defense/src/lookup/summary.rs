//! A rule set as `defense rulesets` describes it.

use serde::Serialize;

use crate::{Change, Ruleset};

/// A rule set's place in the history of the rules.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// What `--ruleset` takes for it.
    pub name: String,
    /// The release that it is, or that it descends from.
    pub release: String,
    /// The version of the development build, if that release is `trunk`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<&'static str>,
    /// Its parent, unless it is a baseline.
    pub extends: Option<String>,
    /// What it changed in its parent.
    pub changes: Vec<Change>,
}

impl Summary {
    /// The summary of `rules`.
    pub fn of(rules: &Ruleset) -> Self {
        Self {
            name: rules.name().to_owned(),
            release: rules.release().to_owned(),
            build: (rules.release() == "trunk").then(Ruleset::trunk_build),
            extends: rules.parent().map(|parent| parent.to_string()),
            changes: rules.changes(),
        }
    }
}
