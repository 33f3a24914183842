//! The fast path, for a character as a program writes it.

use itertools::Itertools;

use super::{MAX_VALUES, Request, given_keys};
use crate::Character;

/// Reads a request of only `character`, `ruleset` and `id` with the derived `Deserialize`.
/// Gives `None` for any other, and wherever the tree might read it differently.
pub(super) fn request(json: &str) -> Option<Request> {
    if json.len() > MAX_VALUES || !json.is_ascii() || json.contains('\\') || json.contains("null") {
        return None;
    }
    let mut request: Request = serde_json::from_str(json).ok()?;
    let mut keys = Vec::new();
    // With no escapes, every second piece between quotes is a string.
    for (string, after) in json.split('"').skip(1).tuples() {
        if string.is_empty() || string.trim_ascii() != string {
            return None;
        } else if after.trim_ascii_start().starts_with(':') {
            keys.push(string);
        }
    }
    request.given = given_keys(keys.iter().copied());

    // Serde keeps only the last of a map's repeated keys, and takes a list for a struct's fields
    // in order. So every key and every list of the text must be accounted for.
    let Request { id, ruleset, character, given, .. } = &request;
    let Character { skills, trained_skills, mutations, equipment, statuses, .. } = character;
    let own_keys = 1 + usize::from(id.is_some()) + usize::from(ruleset.is_some());
    let rows = skills.len() + trained_skills.len() + mutations.len();
    let lists = [equipment, statuses].into_iter().filter(|list| !list.is_empty()).count();
    let is_plain = keys.contains(&"character")
        && keys.len() == own_keys + given.len() + rows
        && json.matches('[').count() == lists
        && mutations.keys().all(|name| defense_core::names::fold(name) == *name)
        && !id.as_ref().is_some_and(|id| id.as_json().starts_with('{'));
    is_plain.then_some(request)
}
