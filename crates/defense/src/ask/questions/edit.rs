//! Changes to a character.

use crate::{Character, Error};
use serde::{Deserialize, Serialize};

use crate::ask::arguments::verbatim;
use crate::ask::{Question, Subject};

/// A character after a change, with a sentence for each thing that followed from it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Edited {
    character: Character,
    notes: Vec<String>,
}

impl From<crate::Edited> for Edited {
    fn from(edited: crate::Edited) -> Self {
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

/// The character after a change, with the stats and skills that follow.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Edit {
    #[serde(deserialize_with = "verbatim")]
    edit: crate::Edit,
}

impl Question for Edit {
    type About = Subject;
    type Answer = Edited;

    fn answer(&self, subject: &Subject) -> Result<Edited, Error> {
        Ok(subject.rules.edit(&subject.request.character, std::slice::from_ref(&self.edit))?.into())
    }
}
