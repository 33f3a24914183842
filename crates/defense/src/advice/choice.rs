//! Something to try: an item on, an item off, a form, or several of those at once.

use defense_core::names;
use itertools::Itertools;

use crate::{Edit, Slot};

/// A change of gear or form, with a name.
///
/// As text it is an item (`+2 kite shield`), `no` and a slot or something worn (`no shield`,
/// `no armour`, `no ring of evasion`), a form (`statue form`, `no form`), points (`AC+1`,
/// `EV=20`), a pip (`rF+`) or `as worn`. Semicolons
/// join several: `battleaxe; no shield`. Names are checked when it is tried.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) label: String,
    pub(super) edits: Vec<Edit>,
    pub(super) source: Source,
}

/// How a choice came to be tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// It was named.
    Tried,
    /// It is in a pack.
    Carried,
    /// It is one of all of a kind.
    All,
}

impl Choice {
    /// Makes `edits` in order.
    pub fn new(label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { label: label.into(), edits: edits.into_iter().collect(), source: Source::Tried }
    }

    /// Puts on the one item of that name, whatever the name holds.
    pub fn wear(item: impl Into<String>) -> Self {
        let item = item.into();
        Self::new(item.clone(), [Edit::Wear(item)])
    }

    /// The first item that it puts on.
    pub fn item(&self) -> Option<&String> {
        self.edits.iter().find_map(Edit::item)
    }

    /// One choice for each item that `find` takes a name to stand for. A name for which it gives
    /// none stays as it is.
    pub fn with_items_named(&self, find: impl Fn(&str) -> Vec<String>) -> Vec<Self> {
        const MOST: usize = 64;
        let parts = split_list(&self.label, ';');
        let meanings = |part: &&str| {
            let found =
                if matches!(edit(part), Some(Edit::Wear(_))) { find(part) } else { Vec::new() };
            let items = found.into_iter().map(|it| (it.clone(), Some(Edit::Wear(it))));
            Some(items.collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        if parts.iter().all(|part| meanings(part).is_none()) {
            return vec![self.clone()];
        }
        let each = parts.iter().map(|it| meanings(it).unwrap_or(vec![(it.to_string(), edit(it))]));
        let joined = |parts: Vec<(String, Option<Edit>)>| {
            let label = parts.iter().map(|(name, _)| name).join("; ");
            Self::new(label, parts.into_iter().filter_map(|(_, edit)| edit))
        };
        each.multi_cartesian_product().take(MOST).map(joined).collect()
    }
}

impl From<&str> for Choice {
    fn from(text: &str) -> Self {
        Self::new(text.trim(), split_list(text, ';').into_iter().filter_map(edit))
    }
}

fn edit(text: &str) -> Option<Edit> {
    let folded = names::fold(text);
    Some(match folded.strip_prefix("no ") {
        None if folded == "as worn" => return None,
        None if folded.ends_with(" form") && !folded.contains(" of ") => {
            Edit::Form(Some(text.to_owned()))
        }
        None if let Ok(pip) = text.parse() => Edit::Pip(pip),
        None => points(text).unwrap_or_else(|| Edit::Wear(text.to_owned())),
        Some("form") => Edit::Form(None),
        Some(rest) => match Slot::named(rest) {
            Some(slot) => Edit::Empty(slot),
            None => Edit::Remove(text.get("no ".len()..).unwrap_or(rest).trim().to_owned()),
        },
    })
}

/// `AC+1`, `EV-2` or `SH=20`.
fn points(text: &str) -> Option<Edit> {
    let text = text.replace(' ', "");
    let (name, number) = text.split_at(text.find(['+', '-', '='])?);
    let defence = name.parse().ok()?;
    Some(match number.strip_prefix('=') {
        Some(number) => Edit::Set { defence, points: number.parse().ok()? },
        None => Edit::Add { defence, points: number.parse().ok()? },
    })
}

/// The parts of `text` between those `separator`s that are outside an item's braces and quotes.
pub(super) fn split_list(text: &str, separator: char) -> Vec<&str> {
    let (mut in_braces, mut in_quotes) = (false, false);
    let parts = text.split(|c: char| {
        match c {
            '{' | '}' => in_braces = c == '{',
            '"' | '“' | '”' if !in_braces => in_quotes = !in_quotes,
            _ => {}
        }
        c == separator && !in_braces && !in_quotes
    });
    parts.map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_semicolon_joins_edits_unless_it_is_part_of_a_name() {
        let robe = "the +2 robe \"A;B\" {rF+; keep}";
        let choice = Choice::from(&*format!("{robe}; No Shield;statue form"));
        let form = Edit::Form(Some("statue form".into()));
        assert_eq!(choice.edits, [Edit::Wear(robe.into()), Edit::Empty(Slot::Offhand), form]);
    }
}
