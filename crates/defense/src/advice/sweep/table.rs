//! What a sweep gives.

use defense_core::Error;
use serde::Serialize;

use super::{Figure, Value};

/// A whole sweep. `R` is its rows: a list, or something that streams them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SweepTable"))]
#[non_exhaustive]
pub struct SweepTable<R = Vec<SweepRow>> {
    /// What varies: `shields`, `str`, `plus:cloak`.
    pub axes: Vec<String>,
    /// What each row gives.
    pub figures: Vec<Figure>,
    /// The opponents. Each is met alone, and damage is the mean over them.
    pub opponents: Vec<String>,
    /// The spell whose failure is given.
    pub spell: Option<String>,
    /// What was taken for granted or left out about the opponents, a sentence each.
    pub assumed: Vec<String>,
    /// The statuses and the form of a death that are left out, as they would have passed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// A sentence for each thing that was borrowed from another release, or left off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub carried: Vec<String>,

    /// Each rule set with each choice of gear.
    pub series: Vec<Series>,
    /// The character's own position in each series that has one.
    pub own: Vec<SweepRow>,
    /// By the first axis, then the second, then the series.
    pub rows: R,
}

/// One rule set with one choice of gear.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Series {
    /// What tells it from the others: `0.27`, `buckler`, `buckler, 0.27`.
    pub label: String,
    /// The rule set's name.
    pub ruleset: String,
    /// The choice's label.
    pub option: Option<String>,
    /// Why it has no rows, if it has none.
    pub error: Option<Error>,
    /// A sentence for each thing that follows from it, or does not count.
    pub notes: Vec<String>,
}

/// One series at one position.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SweepRow {
    /// The value on each axis.
    pub at: Vec<Value>,
    /// The series, by its place in the list.
    pub series: usize,
    /// Each figure, or null where the character has no such figure or cannot exist.
    pub values: Vec<Option<f64>>,
    /// Why the character cannot exist here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}
