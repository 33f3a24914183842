//! The changes between two rule sets, whomever they touch.

use serde::{Deserialize, Serialize};

use super::Diff;
use crate::{Change, Error, NoteKind, Notes, Question, Ruleset, Subject};

/// The changes from one rule set to another: a diff that has no character.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Changes(pub Diff);

/// The changes between two rule sets, with their names.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(enumset::EnumSet::new(), NoteKind::Warnings)))]
#[non_exhaustive]
pub struct Listing {
    /// The name of the first rule set.
    pub from: String,
    /// The name of the second.
    pub to: String,
    /// Each change on the way, in order.
    pub changes: Vec<Change>,
    /// A warning for each key that a what-if sets and that no formula reads.
    #[serde(flatten)]
    pub notes: Notes,
}

impl Question for Changes {
    type Answer = Listing;

    fn answer(&self, subject: &Subject) -> Result<Listing, Error> {
        let (from, to) = self.0.ending_at(subject).ends(None)?;
        let changes = match &self.0.topic {
            Some(topic) => super::topic::changes(&from, &to, topic)?,
            None => from.changes_to(&to, self.0.keys),
        };
        let mut notes = Notes::default();
        notes.add(NoteKind::Warnings, [&from, &to].into_iter().flat_map(Ruleset::warnings));
        Ok(Listing { from: from.to_string(), to: to.to_string(), changes, notes })
    }
}
