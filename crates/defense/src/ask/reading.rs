//! A morgue or a character file, read into a request.

use crate::input::{Printed, Request};
use crate::morgue::Morgue;
use crate::{Edit, Error};
use serde::Serialize;

use crate::ask::{Source, to_json};

/// What a file holds.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Reading {
    /// Its character, with its own rule set if it has one.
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
    /// After a death, what advice leaves out: each status or form, with the edit that ends it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    passing: Vec<(String, Edit)>,
}

/// What a morgue, or a character in TOML or JSON, holds, as JSON. `name` is for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let source = Source::read(name, bytes)?;
    let mut request = source.request_with_release();
    if request.ruleset.is_some() {
        request.ruleset = source.rules()?.map(|rules| rules.name().to_owned());
    }
    let morgue = source.morgue().map(|morgue| {
        let uncovered = morgue.release().err().map(|error| error.to_string());
        let disagreement = source.disagreement.clone();
        let disagreement = disagreement.map(|it| it.map_or_else(|e| e.to_string(), |it| it.1));
        let warnings =
            uncovered.into_iter().chain(disagreement).chain(morgue.unread.clone()).collect();
        let rules = source.rules().ok().flatten().filter(|_| morgue.is_death());
        let passing = rules.and_then(|it| it.passing(&morgue.character).ok()).unwrap_or_default();
        let Morgue { title, version, printed, assumed, .. } = morgue.clone();
        let (spells, pack) = (morgue.spells().cloned().collect(), morgue.pack().cloned().collect());
        MorgueFacts { title, version, printed, warnings, assumed, spells, pack, passing }
    });
    Ok(to_json(&Reading { request, morgue }))
}
