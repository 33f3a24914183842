//! A lookup and a listing as JSON, each naming its rule set.

use defense_core::{Error, ErrorCode, names};
use serde::Serialize;

use super::{Entry, Kind, Listed};
use crate::Ruleset;

/// What `defense lookup NAME` prints as JSON.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Found {
    /// The name of the rule set.
    pub ruleset: String,
    /// Each thing of that name. There is at least one.
    pub entries: Vec<Entry>,
}

impl Found {
    /// Looks a name up, among the things of one kind or of all.
    ///
    /// # Errors
    /// As [`Ruleset::lookup`]; or if only things of other kinds have the name.
    pub fn of(rules: &Ruleset, name: &str, kind: Option<Kind>) -> Result<Self, Error> {
        let is_wanted = |entry: &Entry| kind.is_none_or(|kind| kind == entry.kind);
        let (entries, others): (Vec<_>, _) =
            rules.lookup_among(name, kind)?.into_iter().partition(is_wanted);
        if let (Some(kind), []) = (kind, entries.as_slice()) {
            let others = others.iter().map(|it| format!("the {} `{}`", it.kind, it.name));
            let (name, others) = (names::clip(name), names::either(others));
            let message = format!("{rules} has no {kind} `{name}`; did you mean {others}?");
            return Err(Error::new(ErrorCode::UnknownName, message).in_field("kind"));
        }
        Ok(Self { ruleset: rules.name().to_owned(), entries })
    }
}

/// What `defense lookup --list KIND` prints as JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Listing {
    /// The name of the rule set.
    pub ruleset: String,
    /// What is listed.
    pub kind: Kind,
    /// The names, in alphabetical order.
    pub names: Vec<Listed>,
}
