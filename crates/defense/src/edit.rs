//! Changes to a character.

use serde::Deserialize;

use crate::input::verbatim;
use crate::{Edited, Error, NoteKind, Question, Subject};

/// The character without what the rules lack and what changes no figure.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Carry {}

impl Question for Carry {
    type Answer = Edited;

    fn answer(&self, subject: &Subject) -> Result<Edited, Error> {
        let subject = subject.edited(|character, _, _| Ok((character.clone(), Vec::new())))?;
        let (rules, character) = subject.rules.carry(&subject.request.character);
        Ok(Edited::new(character, rules.carried_notes(), &rules))
    }
}

/// The character after a change, with the stats and skills that follow.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Edit {
    #[serde(deserialize_with = "verbatim")]
    edit: crate::Edit,
}

impl Question for Edit {
    type Answer = Edited;

    fn answer(&self, subject: &Subject) -> Result<Edited, Error> {
        let subject = subject.edited(|character, _, rules| {
            let edited = rules.edit(character, std::slice::from_ref(&self.edit))?;
            Ok((edited.character, edited.notes.of(NoteKind::Notes)))
        })?;
        let notes = subject.notes.only(NoteKind::Notes).always_with(NoteKind::Notes);
        Ok(Edited { character: subject.request.character, notes })
    }
}
