//! A document's text as a tree, with the likely cause of bad syntax.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::value::{Kind, Value, check_limits};
use super::{IGNORED, keys, toml_text};
use crate::{Error, ErrorCode, Location};

/// Whether `text` is JSON or TOML as it stands.
pub(crate) fn is_data(text: &str) -> bool {
    // This spares a morgue a parse.
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.contains(['=', '[', '{'])) && parse("", text).is_ok()
}

/// The tree of a file in JSON or TOML.
pub(super) fn parse(file: &str, text: &str) -> Result<Value, Error> {
    if is_meant_as_json(text) { parse_json(file, text) } else { toml_text::parse(file, text) }
}

/// The tree of a JSON object that is in no file, such as a line of a batch.
pub(crate) fn parse_line(json: &str) -> Result<Value, Error> {
    let tree = parse_json("", json).map_err(|error| match error.location() {
        Some(at) => Error::new(error.code(), format!("{} (column {})", error.message(), at.column)),
        None => error,
    });
    tree?.into_table()
}

fn parse_json(file: &str, text: &str) -> Result<Value, Error> {
    let error = match serde_json::from_str::<&RawValue>(text) {
        Ok(json) => return tree(text, String::new(), json.get(), 0, &mut 0),
        Err(error) => error,
    };
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, rest) = text.split_at(text.floor_char_boundary(offset));
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = match rest.chars().next() {
        _ if error.is_eof() => "it ends before its brackets or quotes are closed",
        Some('\'' | '‘' | '’' | '“' | '”') => "text needs straight double quotes",
        Some('/' | '#') => "it cannot have comments",
        Some('}' | ']') if before.trim_end().ends_with(',') => "trailing comma",
        Some('{') if cause == "trailing characters" => "a second object follows the first",
        _ => cause,
    };
    let error = Error::new(ErrorCode::Syntax, format!("not valid JSON: {cause}"));
    Err(error.at(Location::of(file, text, offset)))
}

/// The tree of `json`, which is a valid part of `text`.
fn tree(
    text: &str,
    key: String,
    json: &str,
    depth: usize,
    count: &mut usize,
) -> Result<Value, Error> {
    check_limits(count, &key, depth)?;
    let is_request = depth == 0 || key == "request";
    let offset_of = |part: &str| Some(part.as_ptr().addr() - text.as_ptr().addr());
    let mut children = Vec::new();
    let kind = match json.as_bytes()[0] {
        b'{' => {
            for (quoted, json) in parts(json).tuples() {
                let key = unquoted(quoted);
                let spelling = keys::snake_case(&key);
                if is_request && IGNORED.contains(&&*spelling) {
                    continue;
                }
                let is_id = is_request && spelling == "id";
                let entry = tree(text, key, json, depth + 1, count)?;
                let kind = if is_id { Kind::Text(json.to_owned()) } else { entry.kind };
                children.push(Value { kind, offset: offset_of(quoted), ..entry });
            }
            Kind::Table
        }
        b'[' => {
            for json in parts(json) {
                let item = tree(text, String::new(), json, depth + 1, count)?;
                children.push(Value { offset: offset_of(json), ..item });
            }
            Kind::List
        }
        b'"' => Kind::Text(unquoted(json)),
        b'n' => Kind::Null,
        b't' | b'f' => Kind::Bool(json == "true"),
        _ => json.parse().map_or_else(|_| Kind::Text(json.to_owned()), Kind::Number),
    };
    Ok(Value { key, children, kind, offset: None })
}

/// A string with an escape that is no character stays as it was written.
pub(super) fn unquoted(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())
}

/// The keys and values directly inside an object or a list, each as it was written.
pub(super) fn parts(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = &json[1..];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let part = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?;
        rest = &rest[part.get().len()..];
        Some(part.get())
    })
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
