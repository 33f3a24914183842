//! One way in for every kind of character file.

use crate::input::Request;
use crate::{Character, Error, Ruleset};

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
    /// The name and the text of a file in TOML or JSON, in which to place errors.
    document: Option<(String, String)>,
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
            let document = Some((name.to_owned(), text.to_owned()));
            return Ok(Self { request, morgue: None, document });
        }
        let morgue: Morgue = text.parse().map_err(|error| naming(name, error))?;
        Ok(Self::of_morgue(morgue, Request::default()))
    }

    /// `request`, about the character of a morgue. If it names no rule set, it gets the morgue's.
    pub(crate) fn of_morgue(morgue: Morgue, mut request: Request) -> Self {
        request.character = morgue.character.clone();
        request.ruleset = request.ruleset.or(morgue.release().ok().map(str::to_owned));
        let Character { statuses, form, .. } = &morgue.character;
        let state = statuses.iter().cloned().chain(form.iter().map(|it| format!("{it} form")));
        let pack = morgue.pack.iter().map(|(letter, item)| format!("{letter} - {item}"));
        request.pack.get_or_insert_with(|| pack.collect());
        request.died_with = request.died_with.or(morgue.is_death().then(|| state.collect()));
        request.ending = request.ending.or(Some(morgue.ending.clone()).filter(|it| !it.is_empty()));
        // One that ends in its list of skills lacks some if its figures are not the printed ones.
        let lacks_skills = morgue.missing.iter().any(|it| it == "skills")
            || morgue.ends_in_skills && morgue.check().is_ok_and(|it| it.disagreement.is_some());
        request.lacks_skills = request.lacks_skills.or(lacks_skills.then_some(true));
        Self { request, morgue: Some(morgue), document: None }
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

    /// The rule set that the file names, if it names one.
    ///
    /// # Errors
    ///
    /// If there is no such rule set, or as for [`Morgue::release`].
    pub fn rules(&self) -> Result<Option<Ruleset>, Error> {
        let name = match &self.request.ruleset {
            Some(name) => Some(name.as_str()),
            None => self.ruleset()?,
        };
        let rules = name.map(str::parse).transpose();
        rules.map_err(|error: Error| self.locate(error.in_field("ruleset")))
    }

    /// Whether it was saved under another release than that of `rules`.
    pub(crate) fn is_from_another_release(&self, rules: &Ruleset) -> bool {
        match &self.morgue {
            Some(morgue) => morgue.release() != Ok(rules.release()),
            None if self.document.is_none() => false,
            None => matches!(self.rules(), Ok(Some(own)) if own.release() != rules.release()),
        }
    }

    /// Adds to an error the line and column of its field, if this is a file that has them.
    pub(crate) fn locate(&self, error: Error) -> Error {
        match &self.document {
            Some((name, text)) => Request::locate(error, name, text),
            None => error,
        }
    }
}

impl From<Request> for CharacterFile {
    fn from(request: Request) -> Self {
        Self { request, morgue: None, document: None }
    }
}

/// Says which file an error is about, unless it says so already.
fn naming(name: &str, error: Error) -> Error {
    if error.location().is_some() || error.message().starts_with(name) {
        return error;
    }
    error.context(name)
}
