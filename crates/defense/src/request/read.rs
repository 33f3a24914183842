//! Reading a request from a tree.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::node::{Entry, Node, snake_case, within};
use super::{IGNORED_KEYS, Id, Request, character, keys};
use crate::{Error, ErrorCode};

const KEYS: [&str; 8] = {
    let [expect, shown, observed] = IGNORED_KEYS;
    ["character", "ruleset", "spell", "attack", "id", expect, shown, observed]
};

/// A request, which must have a `character`.
pub(super) fn request(tree: &Node) -> Result<Request, Error> {
    let entries = tree.entries("`character`")?;
    if !entries.iter().any(|entry| is_key(entry, "character") && !entry.1.is_blank()) {
        let is_bare =
            entries.iter().any(|(key, _)| keys::canonical(key, &character::KEYS).is_some());
        if !is_bare {
            from_entries(entries)?;
        }
        let message = r#"a request needs a `character`, as in {"character": {"species": "Human"}}"#;
        return Err(Error::new(ErrorCode::Syntax, message).in_field("character"));
    }
    from_entries(entries)
}

/// A request, or a bare character with any of a request's other keys beside its own.
pub(super) fn request_or_character(tree: &Node) -> Result<Request, Error> {
    let entries = tree.entries("`species`")?;
    if entries.iter().any(|entry| is_key(entry, "character")) {
        return request(tree);
    }
    let (outer, inner): (Vec<_>, Vec<_>) =
        entries.iter().partition(|(key, _)| keys::canonical(key, &KEYS).is_some());
    let (character, given) = character::read(inner).map_err(|error| within("character", error))?;
    Ok(Request { character, given, ..from_entries(outer)? })
}

fn is_key((typed, _): &Entry, key: &str) -> bool {
    snake_case(typed) == key
}

fn from_entries<'a>(entries: impl IntoIterator<Item = &'a Entry<'a>>) -> Result<Request, Error> {
    let mut request = Request::default();
    keys::for_each(entries, &KEYS, |key, node| {
        match key {
            "character" => {
                (request.character, request.given) = character::read(node.entries("`species`")?)?;
            }
            "ruleset" => request.ruleset = Some(ruleset(node)?),
            "spell" => request.spell = Some(strictly(node.tidied()?)?),
            "attack" => request.attack = Some(strictly(with_kind_folded(node.tidied()?))?),
            "id" => request.id = Some(Id::read(node)?),
            _ => {}
        }
        Ok(())
    })?;
    Ok(request)
}

/// A name. A release that lost its quotes is taken, unless it may have lost a zero with them.
fn ruleset(node: &Node) -> Result<String, Error> {
    let Node::Number(number) = node else { return node.text().map(str::to_owned) };
    let name = number.to_string();
    if name.len() == "0.3".len() && name.starts_with("0.") {
        let message =
            format!(r#"as a number, {name}0 is the same as {name}; write "{name}0", in quotes"#);
        return Err(Error::new(ErrorCode::Syntax, message));
    }
    Ok(name)
}

fn with_kind_folded(mut attack: Value) -> Value {
    if let Some(Value::String(kind)) = attack.get_mut("kind") {
        *kind = snake_case(kind).into_owned();
    }
    attack
}

/// Hands a tidied value to its type's own reader.
fn strictly<T: DeserializeOwned>(value: Value) -> Result<T, Error> {
    T::deserialize(&value).or_else(|_| {
        // Keeping track of the path is slow, so it is done only once there is a fault to find.
        serde_path_to_error::deserialize(value).map_err(|fault| {
            let error = Error::new(ErrorCode::Syntax, shortened(&fault.inner().to_string()));
            match fault.path().iter().next() {
                Some(_) => within(&fault.path().to_string(), error),
                None => error,
            }
        })
    })
}

/// Serde's messages repeat the whole of a faulty value, however long.
fn shortened(message: &str) -> String {
    const LONGEST: usize = 400;
    let kept = &message[..message.floor_char_boundary(LONGEST)];
    if kept.len() < message.len() { format!("{kept}…") } else { kept.to_owned() }
}
