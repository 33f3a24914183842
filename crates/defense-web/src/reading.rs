//! A morgue or a character file, read into a request.

use defense::request::Request;
use defense::{Error, Ruleset};
use defense_morgue::{CharacterFile, Defences, Morgue};
use serde::Serialize;

/// What a file holds.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reading {
    /// Its character, with its own rule set if it has one.
    request: Request,
    /// All else that a morgue tells, if the file is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    morgue: Option<Told>,
}

/// What a morgue tells besides its character.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Morgue"))]
struct Told {
    /// Name, title, species and job.
    title: String,
    /// The version of the game as the file gives it.
    version: Option<String>,
    /// The figures that the file prints.
    printed: Defences,
    /// Why our figures are not those, or may not be: a sentence each. Empty if they agree.
    warnings: Vec<String>,
    /// A sentence for each thing that the file did not say.
    assumed: Vec<String>,
    /// The names of the memorised spells.
    spells: Vec<String>,
    /// What could be worn or wielded but lies in the pack.
    pack: Vec<String>,
}

pub fn read(name: &str, bytes: &[u8]) -> Result<Reading, Error> {
    let CharacterFile { mut request, morgue, .. } = CharacterFile::from_bytes(name, bytes)?;
    if let Some(ruleset) = &mut request.ruleset {
        *ruleset = ruleset.parse::<Ruleset>()?.name().to_owned();
    }
    Ok(Reading { request, morgue: morgue.map(told) })
}

fn told(morgue: Morgue) -> Told {
    let uncovered = morgue.release().err().map(|error| error.to_string());
    let disagreement =
        morgue.check().map_or_else(|error| Some(error.to_string()), |check| check.disagreement);
    let warnings = uncovered.into_iter().chain(disagreement).collect();
    let Morgue { title, version, printed, assumed, spells, pack, .. } = morgue;
    Told { title, version, printed, warnings, assumed, spells, pack }
}
