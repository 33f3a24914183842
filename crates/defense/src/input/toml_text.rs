//! TOML, written again as JSON for the one reader.

use serde_json::Value;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::MAX_VALUES;
use super::fault::Fault;
use crate::{Error, ErrorCode, Location};

/// More words, marks and gaps than any one key or value needs.
const TOKENS_PER_VALUE: usize = 10;

/// The JSON, and the offset in it of each key and item, with its offset in `text`.
pub(super) fn to_json(file: &str, text: &str) -> Result<(String, Vec<(usize, usize)>), Error> {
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
    let (mut json, mut offsets) = Default::default();
    write(&DeValue::Table(table.into_inner()), text, &mut json, &mut offsets);
    Ok((json, offsets))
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
            return Err(Fault::over_limit(&format!("has more than {MAX_VALUES} values")).0);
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

fn write(value: &DeValue, text: &str, json: &mut String, offsets: &mut Vec<(usize, usize)>) {
    let (brackets, mut children): (_, Vec<_>) = match value {
        DeValue::Array(items) => ("[]", items.iter().map(|it| (it.span(), None, it)).collect()),
        DeValue::Table(table) => {
            ("{}", table.iter().map(|(key, it)| (key.span(), Some(key.get_ref()), it)).collect())
        }
        _ => return json.push_str(&scalar(value).to_string()),
    };
    children.sort_by_key(|(span, ..)| span.start);
    json.push_str(&brackets[..1]);
    for (index, (span, key, child)) in children.into_iter().enumerate() {
        json.push_str(if index == 0 { "" } else { "," });
        offsets.push((json.len(), span.start));
        if let Some(key) = key {
            let is_quoted = text[span.clone()].starts_with(['"', '\'']);
            json.push_str(&format!("{}:", Value::from(if is_quoted { key } else { &text[span] })));
        }
        write(child.get_ref(), text, json, offsets);
    }
    json.push_str(&brackets[1..]);
}

/// What JSON cannot hold, such as `nan` or a date, becomes text.
fn scalar(value: &DeValue) -> Value {
    match value {
        DeValue::Boolean(truth) => Value::from(*truth),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string().into(), Value::from),
        DeValue::Float(number) => (number.as_str().parse().ok())
            .and_then(serde_json::Number::from_f64)
            .map_or_else(|| number.as_str().into(), Value::Number),
        DeValue::Datetime(date) => date.to_string().into(),
        _ => value.as_str().into(),
    }
}
