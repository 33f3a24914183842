//! The one error type: a code, a sentence, and the field or place at fault.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Lacking, Part, Remedy};

/// The kind of an [`Error`], for programs to act on. JSON spells it in snake case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// Text that is not in the expected form: bad JSON, a missing key, a value of the wrong type.
    Syntax,
    /// No rule set has that name.
    UnknownRuleset,
    /// No release has a species, item, monster or other thing of that name.
    UnknownName,
    /// The thing exists in other releases, but not in this one.
    NotInRelease,
    /// The character cannot wear, wield or have that.
    CannotUse,
    /// A number lies outside its range.
    OutOfRange,
    /// A rule set file has a mistake.
    InvalidRuleset,
    /// The input or the computation is over a stated limit.
    TooLarge,
    /// A file could not be read or written.
    Io,
    /// The input is of a kind, or from a version of the game, that is not covered.
    Unsupported,
}

/// A place in a text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Location {
    /// The file's path, or the name given to the text.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters, from 1.
    pub column: usize,
}

impl Location {
    /// The place of byte `offset` of `text`, which was read from `file`.
    pub fn of(file: &str, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_so_far = before.rsplit('\n').next().unwrap_or_default();
        Self {
            file: file.to_owned(),
            line: before.matches('\n').count() + 1,
            column: line_so_far.chars().count() + 1,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// What went wrong, where, and what would work.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Error(Box<Fault>);

/// What went wrong, where, and what would work.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fault {
    code: ErrorCode,
    /// A sentence for people. Its wording may change.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    message: Message,
    /// The path of the input at fault, such as `character.equipment[1]`.
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<Location>,
    #[serde(skip)]
    details: Details,
}

/// The cause and what would work, which are shown as one sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Message {
    cause: String,
    remedy: Option<String>,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remedy {
            Some(remedy) => write!(f, "{}; {remedy}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What the message and the field say, as data.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Details {
    part: Option<Part>,
    lacking: Option<Lacking>,
    reason: Option<String>,
    /// The remedy, until a caller puts it in its own words.
    remedy: Option<Remedy>,
    /// Whether every word of the message that is in backticks is a key of a request.
    quotes_keys: bool,
}

impl Error {
    /// An error with no place yet.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        let message = Message { cause: message.into(), remedy: None };
        let details = Details::default();
        Self(Box::new(Fault { code, message, field: None, location: None, details }))
    }

    /// Names the input at fault, by its path in a request: `character.skills.shields`.
    #[must_use]
    pub fn in_field(mut self, field: impl Into<String>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    /// Names the place in a file that is at fault.
    #[must_use]
    pub fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The cause as a sentence, without its location or remedy. The wording may change.
    pub fn message(&self) -> &str {
        &self.0.message.cause
    }

    /// The cause and the remedy, as JSON has them. `Display` puts the location before these.
    pub fn full_message(&self) -> String {
        self.0.message.to_string()
    }

    /// The path of the input at fault, if one is.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The place in a file that is at fault, if one is.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The error for a thing that only other releases have.
    pub fn not_in(ruleset: &str, thing: Lacking) -> Self {
        let Lacking { section, name, releases } = &thing;
        let message = format!("{ruleset} has no {section} `{name}`; it is in {releases}");
        let mut error = Self::new(ErrorCode::NotInRelease, message);
        error.0.details.lacking = Some(thing);
        error
    }

    /// Names the part of the character that is at fault.
    pub fn in_part(mut self, part: Part) -> Self {
        self.0.field = Some(part.to_string());
        self.0.details.part = Some(part);
        self
    }

    /// Gives the cause in a few words that name neither the thing nor the rule set.
    pub fn because(mut self, reason: impl Into<String>) -> Self {
        self.0.details.reason = Some(reason.into());
        self
    }

    /// Replaces the message, and keeps all else.
    pub fn saying(mut self, message: impl Into<String>) -> Self {
        self.0.message.cause = message.into();
        self
    }

    /// Puts the name of a file, or the like, before the message.
    pub fn context(mut self, context: &str) -> Self {
        self.0.message.cause = format!("{context}: {}", self.message());
        self
    }

    /// Says what would work, in place of any earlier remedy.
    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.message.remedy = Some(remedy.to_string());
        self.0.details.remedy = Some(remedy);
        self
    }

    /// Removes the remedy.
    pub fn without_remedy(mut self) -> Self {
        (self.0.message.remedy, self.0.details.remedy) = (None, None);
        self
    }

    /// Puts the remedy, if there is one, in other words. Only the first call has an effect.
    pub fn with_remedy_as(mut self, words: impl Fn(&Remedy) -> String) -> Self {
        if let Some(remedy) = self.0.details.remedy.take() {
            self.0.message.remedy = Some(words(&remedy));
        }
        self
    }

    /// Marks every word of the message that is in backticks as a key of a request.
    pub fn quoting_keys(mut self) -> Self {
        self.0.details.quotes_keys = true;
        self
    }

    /// Gives the message's keys the names that `rename` has for them.
    pub fn with_keys_as(mut self, rename: impl Fn(&str) -> Option<String>) -> Self {
        if self.0.details.quotes_keys {
            let piece = |(index, text): (usize, &str)| match index % 2 {
                0 => text.to_owned(),
                _ => rename(text).unwrap_or_else(|| format!("`{text}`")),
            };
            self.0.message.cause = self.message().split('`').enumerate().map(piece).collect();
        }
        self
    }

    /// The part of the character that is at fault, if one is.
    pub fn part(&self) -> Option<&Part> {
        self.0.details.part.as_ref()
    }

    /// The thing that only other releases have, if that is the cause.
    pub fn lacking(&self) -> Option<&Lacking> {
        self.0.details.lacking.as_ref()
    }

    /// What [`Self::because`] was given, or else the message.
    pub fn reason(&self) -> &str {
        self.0.details.reason.as_deref().unwrap_or(self.message())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location() {
            write!(f, "{location}: ")?;
        }
        self.0.message.fmt(f)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_remedy_follows_the_cause_whatever_is_done_to_the_cause() {
        let error = Error::new(ErrorCode::Syntax, "no `ev`").with_remedy(Remedy::Borrow);
        let error = error.quoting_keys().with_keys_as(|key| Some(format!("--monster-{key}")));
        let error = error.context("hero").with_remedy_as(|_| "add --borrow".to_owned());
        assert_eq!(error.to_string(), "hero: no --monster-ev; add --borrow");
        assert_eq!(error.without_remedy().to_string(), "hero: no --monster-ev");
    }
}
