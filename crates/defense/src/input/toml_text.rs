//! TOML as a tree.

use itertools::Itertools;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::fault::over_limit;
use super::keys::snake_case;
use super::value::{Kind, Value, check_limits};
use super::{IGNORED, MAX_VALUES};
use crate::{Error, ErrorCode, Location};

/// More words, marks and gaps than any one key or value needs.
const TOKENS_PER_VALUE: usize = 10;

pub(super) fn parse(file: &str, text: &str) -> Result<Value, Error> {
    if !text.lines().any(is_toml_line) {
        let expected = r#"a morgue, JSON, or TOML such as species = "Human""#;
        let message = format!("{file} is not a character: expected {expected}");
        return Err(Error::new(ErrorCode::Syntax, message));
    }
    let prepared = prepared(text)?;
    let table = DeTable::parse(&prepared).map_err(|error| {
        let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let cause = common_slip(text.split_at(offset)).unwrap_or(error.message().trim_end());
        let error = Error::new(ErrorCode::Syntax, format!("not valid TOML: {cause}"));
        error.at(Location::of(file, text, offset))
    })?;
    tree(text, String::new(), &DeValue::Table(table.into_inner()), 0, &mut 0)
}

/// Whether a line looks like `key = value` or `[table]`.
fn is_toml_line(line: &str) -> bool {
    let line = line.trim();
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || " \t&_-.'\"".contains(c));
    let table = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    table
        .or(line.split_once('=').map(|(key, _)| key))
        .is_some_and(|key| !key.is_empty() && is_key(key))
}

/// `text` for the parser, with the same offsets and the same strings.
///
/// Comments and blank lines become spaces, since the parser keeps some 50 bytes for each token. A
/// bare key of several words, `Maces & Flails`, becomes one word; its text is taken from `text`.
fn prepared(text: &str) -> Result<String, Error> {
    let mut prepared = String::with_capacity(text.len());
    let (mut kept, mut is_line_blank, mut words_start) = (0, true, None);
    for token in toml_parser::Source::new(text).lex() {
        let (kind, start) = (token.kind(), token.span().start());
        let is_gap = matches!(kind, TokenKind::Newline | TokenKind::Whitespace);
        if kind == TokenKind::Comment || (is_gap && is_line_blank) {
            continue;
        }
        (kept, is_line_blank) = (kept + 1, kind == TokenKind::Newline);
        if kept > MAX_VALUES * TOKENS_PER_VALUE {
            return Err(over_limit(&format!("has more than {MAX_VALUES} values")));
        }
        prepared.extend(std::iter::repeat_n(' ', start - prepared.len()));
        prepared.push_str(&text[start..token.span().end()]);
        match (kind, words_start) {
            (TokenKind::Atom, None) => words_start = Some(start),
            (TokenKind::Atom | TokenKind::Whitespace, _) => {}
            (TokenKind::Equals, Some(first)) => {
                let key = text[first..start].trim_end().replace([' ', '&'], "_");
                prepared.replace_range(first..first + key.len(), &key);
                words_start = None;
            }
            _ => words_start = None,
        }
    }
    Ok(prepared)
}

/// A likelier cause than the parser's, if the text round the fault shows one.
fn common_slip((before, rest): (&str, &str)) -> Option<&'static str> {
    let is_digit = |c: char| c.is_ascii_digit();
    match rest.chars().next()? {
        '‘' | '’' | '“' | '”' => Some("text needs straight quotes"),
        ',' if before.ends_with(is_digit) && rest[1..].starts_with(is_digit) => {
            Some("a number needs a decimal point, as in 9.7")
        }
        c if c.is_alphabetic() && before.trim_end().ends_with(['=', '[', ',']) => {
            Some("text needs quotes, as in species = \"Human\"")
        }
        _ => None,
    }
}

/// What JSON cannot hold, such as `nan` or a date, becomes text.
fn tree(
    text: &str,
    key: String,
    value: &DeValue,
    depth: usize,
    count: &mut usize,
) -> Result<Value, Error> {
    check_limits(count, &key, depth)?;
    let mut children = Vec::new();
    let kind = match value {
        DeValue::Table(table) => {
            for (key, value) in table.iter().sorted_by_key(|(key, _)| key.span().start) {
                let typed = &text[key.span()];
                let name = if typed.starts_with(['"', '\'']) { key.get_ref() } else { typed };
                if depth == 0 && IGNORED.contains(&&*snake_case(name)) {
                    continue;
                }
                let mut entry = tree(text, name.to_owned(), value.get_ref(), depth + 1, count)?;
                if depth == 0 && snake_case(name) == "id" {
                    entry.kind = Kind::Text(serde_json::to_string(&entry).expect("keys are text"));
                }
                children.push(Value { offset: Some(key.span().start), ..entry });
            }
            Kind::Table
        }
        DeValue::Array(items) => {
            for value in items {
                let item = tree(text, String::new(), value.get_ref(), depth + 1, count)?;
                children.push(Value { offset: Some(value.span().start), ..item });
            }
            Kind::List
        }
        DeValue::Boolean(truth) => Kind::Bool(*truth),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| Kind::Text(number.to_string()), |it| Kind::Number(it.into())),
        DeValue::Float(number) => (number.as_str().parse().ok())
            .and_then(serde_json::Number::from_f64)
            .map_or_else(|| Kind::Text(number.as_str().to_owned()), Kind::Number),
        DeValue::Datetime(date) => Kind::Text(date.to_string()),
        DeValue::String(text) => Kind::Text(text.to_string()),
    };
    Ok(Value { key, children, kind, offset: None })
}
