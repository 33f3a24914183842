//! Parsing JSON and TOML into one tree, within limits.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use toml::de::{DeTable, DeValue};

use super::node::{Node, snake_case};
use super::{IGNORED_KEYS, MAX_DEPTH, MAX_VALUES};
use crate::{Error, ErrorCode, Location};

/// Whether `text` sets out to be JSON. TOML too can open with a bracket: `[character]`.
pub(super) fn is_json(text: &str) -> bool {
    let mut text = text.trim_start();
    // JSON has no comments, but to be told so is more use than to be told that it is not TOML.
    while text.starts_with("//") || text.starts_with('#') {
        text = text.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    }
    let opens_list = |rest: &str| rest.trim_start().starts_with(['{', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_list)
}

/// Whether a line looks like TOML's `key = value` or `[table]`.
pub(super) fn is_toml_line(line: &str) -> bool {
    let line = line.trim();
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || " \t&_-.'\"".contains(c));
    let table = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
    table
        .or(line.split_once('=').map(|(key, _)| key))
        .is_some_and(|key| !key.is_empty() && is_key(key))
}

/// The tree of a JSON text. Its `id` is kept as written, so that no digit of it is lost.
pub(super) fn json<'a>(file: &str, text: &'a str) -> Result<Node<'a>, Error> {
    let budget = Budget::default();
    let mut parser = serde_json::Deserializer::from_str(text);
    let tree = JsonNode { budget: &budget, depth: 0 }.deserialize(&mut parser);
    tree.and_then(|tree| parser.end().map(|()| tree)).map_err(|error| {
        let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let rest = &text[text.floor_char_boundary(offset)..];
        let refusal = budget.refusal.take().unwrap_or_else(|| json_syntax(&error, rest));
        refusal.at(Location::of(file, text, offset))
    })
}

fn json_syntax(error: &serde_json::Error, rest: &str) -> Error {
    let described = error.to_string();
    let cause = described.rsplit_once(" at line ").map_or(&*described, |(cause, _)| cause);
    let cause = match rest.chars().next() {
        _ if error.is_eof() => "it ends before its brackets or quotes are closed",
        Some('\'' | '‘' | '’' | '“' | '”') => "text needs straight double quotes",
        Some('/' | '#') => "it cannot have comments",
        Some('{') if cause == "trailing characters" => "a second object follows the first",
        _ => cause,
    };
    Error::new(ErrorCode::Syntax, format!("not valid JSON: {cause}"))
}

/// The tree of the `compact` form of a TOML `text`.
pub(super) fn toml<'a>(file: &str, text: &str, compact: &'a str) -> Result<Node<'a>, Error> {
    let table = DeTable::parse(compact).map_err(|error| {
        let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let cause = toml_syntax(error.message().trim_end(), text.split_at(offset));
        let error = Error::new(ErrorCode::Syntax, format!("not valid TOML: {cause}"));
        error.at(Location::of(file, text, offset))
    })?;
    toml_node(DeValue::Table(table.into_inner()), &Budget::default(), 0)
}

/// The parser's cause, unless the text round the fault shows a commoner one.
fn toml_syntax<'a>(cause: &'a str, (before, rest): (&str, &str)) -> &'a str {
    let is_digit = |c: char| c.is_ascii_digit();
    match rest.chars().next() {
        Some('‘' | '’' | '“' | '”') => "text needs straight quotes",
        Some(',') if before.ends_with(is_digit) && rest[1..].starts_with(is_digit) => {
            "a number needs a decimal point, as in 9.7"
        }
        Some(c) if c.is_alphabetic() && before.trim_end().ends_with(['=', '[', ',']) => {
            "text needs quotes, as in species = \"Human\""
        }
        _ => cause,
    }
}

fn toml_node<'a>(value: DeValue<'a>, budget: &Budget, depth: usize) -> Result<Node<'a>, Error> {
    budget.spend(depth)?;
    let child = |value: toml::Spanned<_>| toml_node(value.into_inner(), budget, depth + 1);
    Ok(match value {
        DeValue::Boolean(truth) => Node::Bool(truth),
        DeValue::String(text) => Node::Text(text),
        DeValue::Datetime(date) => Node::Text(date.to_string().into()),
        DeValue::Float(number) => Node::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Integer(number) => {
            let whole = i128::from_str_radix(number.as_str(), number.radix());
            Node::Number(whole.map_or(f64::MAX, |whole| whole as f64))
        }
        DeValue::Array(items) => {
            Node::List(items.into_iter().map(child).collect::<Result<_, _>>()?)
        }
        DeValue::Table(table) => {
            let mut entries: Vec<_> = table.into_iter().collect();
            entries.sort_by_key(|(key, _)| key.span().start);
            let entries =
                entries.into_iter().map(|(key, node)| Ok((key.into_inner(), child(node)?)));
            Node::Table(entries.collect::<Result<_, Error>>()?)
        }
    })
}

/// Counts a document's values, so that a small text cannot become a large tree.
#[derive(Default)]
struct Budget {
    values: Cell<usize>,
    /// Why parsing stopped, kept here because serde's own errors carry no code.
    refusal: Cell<Option<Error>>,
}

impl Budget {
    fn spend(&self, depth: usize) -> Result<(), Error> {
        self.values.set(self.values.get() + 1);
        let excess = if depth > MAX_DEPTH {
            format!("is nested more than {MAX_DEPTH} deep")
        } else if self.values.get() > MAX_VALUES {
            format!("has more than {MAX_VALUES} values")
        } else {
            return Ok(());
        };
        Err(over_limit(&excess))
    }
}

pub(super) fn over_limit(excess: &str) -> Error {
    Error::new(ErrorCode::TooLarge, format!("the request {excess}, which is the limit"))
}

#[derive(Clone, Copy)]
struct JsonNode<'b> {
    budget: &'b Budget,
    depth: usize,
}

impl JsonNode<'_> {
    fn child(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for JsonNode<'_> {
    type Value = Node<'de>;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<Node<'de>, D::Error> {
        if let Err(refusal) = self.budget.spend(self.depth) {
            self.budget.refusal.set(Some(refusal));
            return Err(de::Error::custom("over a limit"));
        }
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for JsonNode<'_> {
    type Value = Node<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node<'de>, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Node<'de>, E> {
        Ok(Node::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node<'de>, A::Error> {
        let mut items = Vec::with_capacity(8);
        while let Some(item) = list.next_element_seed(self.child())? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node<'de>, A::Error> {
        let mut entries = Vec::with_capacity(12);
        while let Some(Node::Text(key)) = object.next_key_seed(self)? {
            let node = match (self.depth == 0).then(|| snake_case(&key)).as_deref() {
                Some("id") => Node::Json(object.next_value::<&RawValue>()?),
                Some(key) if IGNORED_KEYS.contains(&key) => {
                    object.next_value::<IgnoredAny>().map(|_| Node::Null)?
                }
                _ => object.next_value_seed(self.child())?,
            };
            entries.push((key, node));
        }
        Ok(Node::Table(entries))
    }
}
