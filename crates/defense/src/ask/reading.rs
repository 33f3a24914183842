//! A morgue or a character file, read into a request.

use serde::Serialize;

use super::to_json;
use crate::Error;
use crate::input::Request;
use crate::morgue::{CharacterFile, Morgue, Printed};

/// What a file holds.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Reading {
    /// Its character and its pack, with its own rule set if it has one.
    request: Request,
    /// All else that a morgue tells, if the file is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    morgue: Option<MorgueFacts>,
}

/// What a morgue tells besides its character.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Morgue"))]
struct MorgueFacts {
    /// Name, title, species and job.
    title: String,
    /// The version of the game as the file gives it.
    version: Option<String>,
    /// The figures that the file prints.
    printed: Printed,
    /// Why our figures are not those, or may not be: a sentence each. Empty if they agree.
    warnings: Vec<String>,
    /// A sentence for each thing that the file did not say.
    assumed: Vec<String>,
    /// The names of the memorised spells.
    spells: Vec<String>,
    /// What could be worn or wielded but lies in the pack.
    pack: Vec<String>,
}

/// What a morgue, or a character in TOML or JSON, holds, as JSON. `name` is for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let file = CharacterFile::from_bytes(name, bytes)?;
    let rules = if file.request.ruleset.is_some() { file.rules()? } else { None };
    let morgue = file.morgue.as_ref().map(|morgue| {
        let Morgue { title, version, printed, mut assumed, unread, .. } = morgue.clone();
        let mut warnings = Vec::from_iter(morgue.release().err().map(|error| error.to_string()));
        match morgue.check() {
            Ok(check) => {
                warnings.extend(check.disagreements());
                assumed.extend(check.assumed);
            }
            Err(error) => warnings.push(error.to_string()),
        }
        warnings.extend(unread);
        let (spells, pack) = (morgue.spells().cloned().collect(), morgue.pack().cloned().collect());
        MorgueFacts { title, version, printed, warnings, assumed, spells, pack }
    });
    let mut request = file.request;
    request.ruleset = rules.map(|rules| rules.name().to_owned());
    Ok(to_json(&Reading { request, morgue }))
}
