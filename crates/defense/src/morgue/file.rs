//! One way in for every kind of character file.

use crate::Error;
use crate::input::Request;

use crate::morgue::{Morgue, decode, is_morgue};

/// A morgue, a TOML file or a JSON file, told apart by content.
///
/// ```
/// use defense::Ruleset;
/// use defense::morgue::CharacterFile;
///
/// let saved = b"\xEF\xBB\xBFspecies = 'Human'\r\nequipment = ['+1 robe']\r\n";
/// let file = CharacterFile::from_bytes("hero.toml", saved)?;
/// let rules: Ruleset = file.ruleset()?.unwrap_or("latest").parse()?;
/// assert_eq!(rules.evaluate(&file.request.character)?.ac, 3);
/// # Ok::<(), defense::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CharacterFile {
    /// The character, with whatever else a TOML or JSON file asks about it.
    pub request: Request,
    /// All else that a morgue tells, if the file is one.
    pub morgue: Option<Morgue>,
}

impl CharacterFile {
    /// Reads a file as it was saved. `name` is for messages only.
    ///
    /// # Errors
    ///
    /// As for [`decode`] and [`CharacterFile::from_text`].
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::from_text(name, &decode(bytes).map_err(|error| naming(name, error))?)
    }

    /// Reads text that has been through [`decode`].
    ///
    /// # Errors
    ///
    /// If the text is none of the three kinds, or has a mistake.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        if !is_morgue(text) || crate::input::is_data(text) {
            let request = Request::from_text(name, text).map_err(|error| naming(name, error))?;
            return Ok(Self { request, morgue: None });
        }
        let morgue: Morgue = text.parse().map_err(|error| naming(name, error))?;
        let mut request = Request::new(morgue.character.clone());
        request.ruleset = morgue.release().ok().map(str::to_owned);
        Ok(Self { request, morgue: Some(morgue) })
    }

    /// The name of the file's own rule set, if it has one.
    ///
    /// # Errors
    ///
    /// As for [`Morgue::release`].
    pub fn ruleset(&self) -> Result<Option<&str>, Error> {
        self.morgue.as_ref().map(Morgue::release).transpose()?;
        Ok(self.request.ruleset.as_deref())
    }
}

/// Says which file an error is about, unless it says so already.
fn naming(name: &str, error: Error) -> Error {
    if error.location().is_some() || error.message().starts_with(name) {
        return error;
    }
    error.context(name)
}
