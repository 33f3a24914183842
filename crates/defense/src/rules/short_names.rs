//! Players' abbreviations, and parts of names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use defense_core::{Error, ErrorCode, names};
use itertools::Itertools;

type Abbreviations = BTreeMap<String, BTreeMap<String, String>>;

static ABBREVIATIONS: LazyLock<Abbreviations> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::ABBREVIATIONS).expect("the tests read every abbreviation")
});

/// A shorter part of a name is more likely a slip than meant.
const SHORTEST_PART: usize = 3;
/// The most names that an error lists.
const MOST_LISTED: usize = 12;

/// What sort of thing is being named. Each but the last is a table of `abbreviations.toml`.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Group {
    Item,
    Monster,
    Spell,
    God,
    Species,
    #[strum(serialize = "name")]
    Any,
}

/// The name that a folded abbreviation stands for.
pub(crate) fn abbreviated(group: Group, folded: &str) -> Option<&'static str> {
    let tables = ABBREVIATIONS.iter();
    let mut tables = tables.filter(|(name, _)| group == Group::Any || *name == <&str>::from(group));
    tables.find_map(|(_, table)| table.get(folded)).map(String::as_str)
}

/// The name that `typed` abbreviates, or else the one among `known` that it is a part of.
/// `None` if there is none. It is an error if there are several, or if `typed` could as well be a
/// slip for another whole name.
pub(crate) fn whole<'k>(
    group: Group,
    typed: &str,
    known: impl IntoIterator<Item = &'k str>,
) -> Option<Result<&'k str, Error>> {
    let folded = names::fold(typed);
    if let Some(name) = abbreviated(group, &folded) {
        return Some(Ok(name));
    }
    if folded.len() < SHORTEST_PART {
        return None;
    }
    let known: BTreeMap<String, &str> = known.into_iter().map(|it| (names::fold(it), it)).collect();
    if let Some(name) = known.get(&folded) {
        return Some(Ok(name));
    }
    let fitting = |fits: fn(&str, &str) -> bool| {
        let folded = &folded;
        known.iter().filter(move |(name, _)| fits(folded, name)).map(|(_, name)| *name)
    };
    fitting(starts_its_words).next()?;
    let found = fitting(names::is_one_letter_from).chain(fitting(starts_its_words));
    let found: Vec<&str> = found.unique().collect();
    match found.as_slice() {
        [only] => Some(Ok(only)),
        _ => Some(Err(several(group, typed, &found))),
    }
}

/// Whether each word of `part` starts a word of `name`, in order: `exec axe`.
pub(crate) fn starts_its_words(part: &str, name: &str) -> bool {
    let mut words = name.split(' ');
    part.split(' ').all(|start| words.any(|word| word.starts_with(start)))
}

fn several(group: Group, typed: &str, found: &[&str]) -> Error {
    let listed = found.iter().take(MOST_LISTED).map(|name| format!("`{name}`"));
    let more =
        (found.len() > MOST_LISTED).then(|| format!("one of {} more", found.len() - MOST_LISTED));
    let (group, typed): (&str, _) = (group.into(), names::clip(typed));
    let message = format!(
        "more than one {group} fits `{typed}`; did you mean {}?",
        names::either(listed.chain(more))
    );
    Error::new(ErrorCode::UnknownName, message)
}
