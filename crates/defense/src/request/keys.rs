//! The keys of a table, however they are spelt: each known, and each given once.

use defense_core::names;

use super::node::{Node, repeated, snake_case, within};
use crate::{Error, ErrorCode};

/// Other names for keys, in snake case.
const ALIASES: [(&str, &str); 10] = [
    ("strength", "str"),
    ("intelligence", "int"),
    ("dexterity", "dex"),
    ("level", "xl"),
    ("race", "species"),
    ("rule_set", "ruleset"),
    ("skill", "skills"),
    ("wear", "equipment"),
    ("mutation", "mutations"),
    ("status", "statuses"),
];

/// The name under which a key is known.
pub(super) fn canonical<'k>(typed: &str, known: &[&'k str]) -> Option<&'k str> {
    let find = |name: &str| known.iter().copied().find(|key| *key == name);
    find(typed).or_else(|| {
        let typed = snake_case(typed);
        let alias = ALIASES.iter().find(|(alias, _)| *alias == typed);
        find(&typed).or_else(|| find(alias?.1))
    })
}

/// Calls `read` with each entry that is not blank, and names the key in any error.
pub(super) fn for_each<'a>(
    entries: impl IntoIterator<Item = &'a (impl AsRef<str> + 'a, Node<'a>)>,
    known: &[&'static str],
    mut read: impl FnMut(&'static str, &Node) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut seen = Vec::with_capacity(known.len());
    for (typed, node) in entries {
        let typed = typed.as_ref();
        let key = canonical(typed, known).ok_or_else(|| within(typed, unknown(typed, known)))?;
        if seen.contains(&key) {
            return Err(within(key, repeated(key)));
        }
        seen.push(key);
        if !node.is_blank() {
            read(key, node).map_err(|error| within(key, error))?;
        }
    }
    Ok(())
}

fn unknown(typed: &str, known: &[&str]) -> Error {
    Error::new(ErrorCode::Syntax, names::unknown("key", typed, known.iter().copied()).message())
}
