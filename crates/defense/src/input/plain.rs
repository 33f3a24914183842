//! The fast path, for a character as a program writes it.

use itertools::Itertools;

use super::{MAX_VALUES, Request, given_keys};
use crate::Character;

/// Reads a request of only `character`, `spell`, `ruleset` and `id` with the derived `Deserialize`.
/// Gives `None` for any other, and wherever the tree might read it differently.
pub(super) fn request(json: &str) -> Option<Request> {
    if json.len() > MAX_VALUES || !json.is_ascii() || json.contains('\\') || json.contains("null") {
        return None;
    }
    let mut request: Request = serde_json::from_str(json).ok()?;
    let mut keys = Vec::with_capacity(32);
    // With no escapes, a string lies between each pair of quotes.
    let quotes = json.bytes().positions(|byte| byte == b'"');
    for (opening, closing) in quotes.tuples() {
        let string = &json[opening + 1..closing];
        if string.is_empty() || string.trim_ascii().len() != string.len() {
            return None;
        } else if json[closing + 1..].trim_ascii_start().starts_with(':') {
            keys.push(string);
        }
    }
    // A spell's `level` must not pass for the character's.
    let is_described = request.spell.is_some() && keys.contains(&"schools");
    for key in ["level", "schools"].into_iter().filter(|_| is_described) {
        keys.swap_remove(keys.iter().position(|it| *it == key)?);
    }
    request.given = given_keys(keys.iter().copied());

    // Serde keeps only the last of a map's repeated keys, and takes a list for a struct's fields
    // in order. So every key and every list of the text must be accounted for.
    let Request { id, ruleset, character, spell, given, .. } = &request;
    let Character { skills, trained_skills, mutations, equipment, statuses, .. } = character;
    let own_keys = [true, id.is_some(), ruleset.is_some(), spell.is_some()].map(usize::from);
    let rows = skills.len() + trained_skills.len() + mutations.len();
    let lists = [equipment, statuses].into_iter().filter(|list| !list.is_empty()).count();
    let is_plain = keys.contains(&"character")
        && keys.len() == own_keys.iter().sum::<usize>() + given.len() + rows
        && json.bytes().filter(|byte| *byte == b'[').count() == lists + usize::from(is_described)
        && mutations.keys().all(|name| defense_core::names::fold(name) == *name)
        && !id.as_ref().is_some_and(|id| id.as_json().starts_with('{'));
    is_plain.then_some(request)
}
