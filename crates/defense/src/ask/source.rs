//! A character as it was given, before any rule set is chosen for it.

use crate::input::{Answer, Request};
use crate::morgue::{CharacterFile, Morgue, SpellCheck};
use crate::{Error, ErrorCode, Ruleset, Spell};

/// A request, or a file that holds a morgue, a request or a character.
#[derive(Clone, Default)]
pub struct Source {
    /// What is asked. It does not name a morgue's release.
    pub request: Request,
    /// Spells that are asked about besides the request's.
    pub more_spells: Vec<Spell>,
    morgue: Option<Morgue>,
    /// For a morgue: its spells' printed failures, beside ours.
    pub(crate) spell_checks: Vec<SpellCheck>,
    /// For a morgue: the rule set of its check and why that disagrees, or why there was no check.
    pub(crate) disagreement: Option<Result<(String, String), Error>>,
    /// The name and the text of a file in TOML or JSON, in which to place errors.
    document: Option<(String, String)>,
}

impl From<Request> for Source {
    fn from(request: Request) -> Self {
        Self { request, ..Self::default() }
    }
}

impl Source {
    /// Reads a file as it was saved. `name` is for messages.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let text = crate::morgue::decode(bytes).map_err(|error| error.context(name))?;
        let CharacterFile { request, morgue, .. } = CharacterFile::from_text(name, &text)?;
        Ok(match morgue {
            Some(morgue) => Self::with_morgue(morgue, Request::default()),
            None => Self { document: Some((name.to_owned(), text)), ..request.into() },
        })
    }

    /// `request`, about the character of a morgue's text.
    pub(crate) fn of_morgue(text: &str, request: Request) -> Result<Self, Error> {
        let read = || {
            let text = crate::morgue::decode(text.as_bytes())?;
            if !crate::morgue::is_morgue(&text) {
                let message = "`morgue` takes the text of a morgue, and this is not one";
                return Err(Error::new(ErrorCode::Unsupported, message));
            }
            text.parse()
        };
        Ok(Self::with_morgue(read().map_err(|error| error.in_field("morgue"))?, request))
    }

    fn with_morgue(mut morgue: Morgue, mut request: Request) -> Self {
        request.character = morgue.character.clone();
        let mut spell_checks = Vec::new();
        let disagreement = morgue.check().map(|check| {
            morgue.assumed.extend(check.assumed);
            spell_checks = check.spells;
            let sentences = check.disagreement.into_iter().chain(check.resist_disagreement);
            let joined = sentences.reduce(|first, second| format!("{first} {second}"));
            joined.map(|sentence| (check.ruleset.name().to_owned(), sentence))
        });
        let disagreement = disagreement.transpose();
        Self { request, morgue: Some(morgue), spell_checks, disagreement, ..Self::default() }
    }

    /// The request, naming a morgue's release if the request names no rule set.
    pub fn request_with_release(&self) -> Request {
        let mut request = self.request.clone();
        let release = self.morgue.as_ref().and_then(|morgue| morgue.release().ok());
        request.ruleset = request.ruleset.or(release.map(str::to_owned));
        request
    }

    /// All else that a morgue tells, if this is one.
    pub fn morgue(&self) -> Option<&Morgue> {
        self.morgue.as_ref()
    }

    /// The items of a morgue's pack that `name` stands for, unless it is an item's name by itself.
    pub fn packed(&self, name: &str, rules: &Ruleset) -> Vec<&str> {
        let morgue = self.morgue.as_ref().filter(|_| !rules.has_item_as_written(name));
        morgue.map(|morgue| morgue.packed(name)).unwrap_or_default()
    }

    /// Its own rule set, if it has one. An error for a fork or a release before 0.13.
    pub fn rules(&self) -> Result<Option<Ruleset>, Error> {
        let name = match (&self.request.ruleset, &self.morgue) {
            (Some(name), _) => name,
            (None, Some(morgue)) => morgue.release()?,
            (None, None) => return Ok(None),
        };
        name.parse().map(Some).map_err(|error: Error| self.locate(error.in_field("ruleset")))
    }

    /// Whether it is a file from another release than that of `rules`.
    pub(crate) fn is_from_another_release(&self, rules: &Ruleset) -> bool {
        match &self.morgue {
            Some(morgue) => morgue.release() != Ok(rules.release()),
            None if self.document.is_none() => false,
            None => matches!(self.rules(), Ok(Some(own)) if own.release() != rules.release()),
        }
    }

    /// Adds to an error the line and column of its field, if this is a file that has them.
    pub fn locate(&self, error: Error) -> Error {
        match &self.document {
            Some((name, text)) => Request::locate(error, name, text),
            None => error,
        }
    }

    /// Adds what a morgue prints, and what it left to be assumed.
    pub fn annotate(&self, answer: &mut Answer) {
        let Some(Morgue { printed, assumed, remarks, unread, .. }) = &self.morgue else { return };
        answer.printed = Some(*printed);
        answer.assumed = Some([assumed.as_slice(), remarks].concat());
        answer.figures.warnings.extend(unread.iter().cloned());
    }
}
