//! Changes to a character.

use defense::{Character, Error};
use serde::{Deserialize, Serialize};

use crate::arguments::verbatim;
use crate::{Question, Subject};

/// A character after a change, with a sentence for each thing that followed from it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Edited {
    character: Character,
    notes: Vec<String>,
}

impl From<defense::Edited> for Edited {
    fn from(edited: defense::Edited) -> Self {
        Self { character: edited.character, notes: edited.notes }
    }
}

/// The character without what the rules lack and what changes no figure.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Carry {}

impl Question for Carry {
    type About = Subject;
    type Answer = Edited;

    fn answer(&self, subject: &Subject) -> Result<Edited, Error> {
        let mut carried = subject.rules.carry(&subject.request.character);
        carried.notes.splice(..0, subject.rules.carried());
        Ok(carried.into())
    }
}

/// The character after a change of gear or form, with the stats that follow.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Edit {
    #[serde(deserialize_with = "verbatim")]
    edit: Change,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Edit"))]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum Change {
    Wear(String),
    Remove(String),
    Form(Option<String>),
}

impl Question for Edit {
    type About = Subject;
    type Answer = Edited;

    fn answer(&self, subject: &Subject) -> Result<Edited, Error> {
        let edit = match &self.edit {
            Change::Wear(item) => defense::Edit::Wear(item.clone()),
            Change::Remove(item) => defense::Edit::Remove(item.clone()),
            Change::Form(form) => defense::Edit::Form(form.clone()),
        };
        Ok(subject.rules.edit(&subject.request.character, &[edit])?.into())
    }
}
