//! What a sweep gives.

use defense_core::Error;
use serde::Serialize;

use super::Value;
use crate::{Figure, Notes};

/// A whole sweep. `R` is its rows: a list, or something that streams them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SweepTable"))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::of_advice))]
#[non_exhaustive]
pub struct SweepTable<R = Vec<SweepRow>> {
    /// What varies: `shields`, `str`, `plus:cloak`.
    pub axes: Vec<String>,
    /// What each row gives.
    pub figures: Vec<Figure>,
    /// The place whose monsters the figures are of, unless opponents were named or none are needed.
    pub place: Option<String>,
    /// The opponents of the first series, each of which is met alone.
    pub opponents: Vec<String>,
    /// The spell whose failure is given.
    pub spell: Option<String>,
    /// What was taken for granted, left out or borrowed.
    #[serde(flatten)]
    pub notes: Notes,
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
