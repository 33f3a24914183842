//! A file's text as JSON, and the way back from an error's field to a line and column.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{keys, toml_text};
use crate::{Error, ErrorCode, Location};

pub(super) struct Document<'a> {
    file: &'a str,
    text: &'a str,
    pub json: Cow<'a, str>,
    /// For TOML, the offset of each key and item in `json`, with its offset in `text`.
    offsets: Vec<(usize, usize)>,
}

/// Whether `text` is JSON or TOML as it stands.
pub(crate) fn is_data(text: &str) -> bool {
    // This spares a morgue a parse.
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.contains(['=', '[', '{'])) && Document::parse("", text).is_ok()
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        if is_meant_as_json(text) {
            return Self::json(file, text);
        }
        let (json, offsets) = toml_text::to_json(file, text)?;
        Ok(Self { file, text, json: json.into(), offsets })
    }

    pub fn json(file: &'a str, text: &'a str) -> Result<Self, Error> {
        let Err(error) = serde_json::from_str::<IgnoredAny>(text) else {
            return Ok(Self { file, text, json: text.into(), offsets: Vec::new() });
        };
        let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let (before, rest) = text.split_at(text.floor_char_boundary(offset));
        let cause = without_position(&error);
        let cause = match rest.chars().next() {
            _ if error.is_eof() => "it ends before its brackets or quotes are closed",
            Some('\'' | '‘' | '’' | '“' | '”') => "text needs straight double quotes",
            Some('/' | '#') => "it cannot have comments",
            Some('}' | ']') if before.trim_end().ends_with(',') => "trailing comma",
            Some('{') if cause == "trailing characters" => "a second object follows the first",
            _ => &cause,
        };
        let error = Error::new(ErrorCode::Syntax, format!("not valid JSON: {cause}"));
        Err(error.at(Location::of(file, text, offset)))
    }

    /// Gives an error the place of the deepest part of its field that the document has.
    pub fn locate(&self, error: Error) -> Error {
        let (mut within, mut found) = (0..self.json.len(), None);
        for step in error.field().unwrap_or_default().split(['.', '[']) {
            let json = &self.json[within.clone()];
            let child = match step.strip_suffix(']').and_then(|index| index.parse().ok()) {
                Some(index) => parts(json, '[').nth(index).map(|item| (item.start, item)),
                None => entries(json)
                    .filter(|entry| keys::means(&entry.key, step))
                    .last()
                    .map(|entry| (entry.start, entry.value)),
            };
            match child {
                Some((start, value)) => {
                    found = Some(within.start + start);
                    within = within.start + value.start..within.start + value.end;
                }
                // A file may hold a bare character.
                None if step == "character" => {}
                None => break,
            }
        }
        let (Some(found), None) = (found, error.location()) else { return error };
        let offset = self.offsets.iter().find(|it| it.0 == found).map_or(found, |it| it.1);
        let quote = usize::from(self.text[offset..].starts_with(['"', '\'']));
        error.at(Location::of(self.file, self.text, offset + quote))
    }
}

/// TOML too can open with a bracket: `[character]`.
fn is_meant_as_json(text: &str) -> bool {
    let mut text = text.trim_start();
    // JSON has no comments, but to be told so is more use than to be told that it is not TOML.
    while text.starts_with("//") || text.starts_with('#') {
        text = text.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    }
    let opens_list = |rest: &str| rest.trim_start().starts_with(['{', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_list)
}

/// The message of one of serde_json's errors, less its line and column.
pub fn without_position(error: &dyn std::fmt::Display) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
}

/// A key of a JSON object, with the offset of its opening quote and the span of its value.
pub(super) struct Entry {
    pub key: String,
    pub start: usize,
    pub value: Range<usize>,
}

/// The entries of `json`, if it is an object.
pub(super) fn entries(json: &str) -> impl Iterator<Item = Entry> {
    let mut parts = parts(json, '{');
    std::iter::from_fn(move || {
        let (key, value) = (parts.next()?, parts.next()?);
        let start = key.start;
        Some(Entry { key: serde_json::from_str(&json[key]).unwrap_or_default(), start, value })
    })
}

/// The spans of the keys and values directly inside `json`, if it opens with `bracket`.
fn parts(json: &str, bracket: char) -> impl Iterator<Item = Range<usize>> {
    let mut rest = json.trim_start().strip_prefix(bracket).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?;
        let start = json.len() - rest.len();
        rest = &rest[part.get().len()..];
        Some(start..start + part.get().len())
    })
}
