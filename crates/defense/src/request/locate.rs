//! Finding the place in a document that an error's field names.

use super::node::{Node, snake_case};
use super::{character, keys};
use crate::Skill;

/// The offset in `text` of the deepest part of `field` that its `tree` has.
pub(super) fn offset_of(field: &str, tree: &Node, text: &str) -> Option<usize> {
    // The tree borrows from the text, so a key's address tells where it was written.
    let offset_within = |part: &str| {
        part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&start| start < text.len())
    };
    let (mut node, mut offset) = (tree, None);
    for step in field.split(['.', '[']) {
        let (label, child) = match (node, step.strip_suffix(']').map(str::parse::<usize>)) {
            (Node::List(items), Some(Ok(index))) => match items.get(index) {
                Some(item) => (item.text().ok(), item),
                None => break,
            },
            (Node::Table(entries), _) => match entries.iter().rfind(|(key, _)| means(key, step)) {
                Some((key, child)) => (Some(&**key), child),
                // A file may hold a bare character.
                None if step == "character" => continue,
                None => break,
            },
            _ => break,
        };
        offset = label.and_then(offset_within).or(offset);
        node = child;
    }
    offset
}

fn means(typed: &str, key: &str) -> bool {
    snake_case(typed) == snake_case(key)
        || keys::canonical(typed, &character::KEYS) == Some(key)
        || key.parse::<Skill>().is_ok_and(|skill| typed.parse() == Ok(skill))
}
