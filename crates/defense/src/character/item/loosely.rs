//! Finding an item whose name is not the game's own: a short one, or an artefact of a later build.

use defense_core::{Error, ErrorCode, Note, names};

use super::Gear;
use super::identify::identify;
use super::name::Name;
use crate::rules::short_names::{self, Group};
use crate::rules::{AnyTable, Data, Ruleset, WORDINGS};

/// The item that a name stands for, in any way.
pub(super) fn identify_loosely<'r>(name: &Name, rules: &'r Ruleset) -> Result<Gear<'r>, Error> {
    match identify_as_written(name, rules) {
        Err(unknown) if unknown.code() == ErrorCode::UnknownName => {
            let words = spelt_out(name, rules).unwrap_or(Err(unknown))?;
            identify(&with_words(name, names::fold(&words)), rules)
        }
        found => found,
    }
}

/// The item of a name that the game may have written.
pub(super) fn identify_as_written<'r>(name: &Name, rules: &'r Ruleset) -> Result<Gear<'r>, Error> {
    let unknown = match identify(name, rules) {
        Err(error) if error.code() == ErrorCode::UnknownName && name.definite => error,
        found => return found,
    };
    let base = base_within(&name.words, rules.data()).ok_or(unknown)?;
    let mut gear = identify(&with_words(name, names::fold(base)), rules)?;
    gear.warnings.push(Note::UnderRules(format!(
        "`the {}` is no known artefact: it counts as {base} with its plus and its braces",
        name.words
    )));
    Ok(gear)
}

fn with_words<'t>(name: &Name<'t>, words: String) -> Name<'t> {
    Name { words, before_quote: None, ..name.clone() }
}

/// The longest base whose words are all among `words`, in order: `storm dragon tamer's scales`.
fn base_within<'d>(words: &str, data: &'d Data) -> Option<&'d str> {
    let length_within = |base: &str, words: &str| {
        let (base, mut words) = (names::fold(base), words.split(' '));
        let base = base.strip_prefix("pair of ").unwrap_or(&base);
        base.split(' ').all(|wanted| words.any(|word| word == wanted)).then_some(base.len())
    };
    // What follows `of` is usually noise, so the words before it are tried first.
    [words.split(" of ").next()?, words].into_iter().find_map(|words| {
        let fitting = bases(data).filter_map(|base| Some((length_within(base, words)?, base)));
        Some(fitting.max()?.1)
    })
}

/// The game's words for a name that is not its own. The whole may be short, or the part before
/// `of` may be, or the part after it may be a synonym.
pub(super) fn spelt_out(name: &Name, rules: &Ruleset) -> Option<Result<String, Error>> {
    let (words, data) = (name.words.as_str(), rules.data());
    let described = &words[..name.before_quote.unwrap_or(words.len())];
    let (head, ego) = described.split_at(described.rfind(" of ").unwrap_or(described.len()));
    let with_synonym = |base: &str| {
        let words = format!("{base} of {}", WORDINGS.synonyms.get(ego.strip_prefix(" of ")?)?);
        identify(&with_words(name, names::fold(&words)), rules).is_ok().then_some(words)
    };
    let whole = (with_synonym(head).map(Ok))
        .or_else(|| short_names::whole(Group::Item, words, bases(data)).map(owned))
        .or_else(|| short_names::whole(Group::Item, words, data.artefacts.names()).map(owned));
    if whole.is_some() {
        return whole;
    }
    let (head, ego) = described.split_at(described.find(" of ").unwrap_or(described.len()));
    let ego = if name.before_quote.is_some() { "" } else { ego };
    Some(short_names::whole(Group::Item, head, bases(data))?.map(|base| {
        let words = format!("{base}{ego}");
        let is_known = identify(&with_words(name, names::fold(&words)), rules).is_ok();
        if is_known { words } else { with_synonym(base).unwrap_or(words) }
    }))
}

fn owned(found: Result<&str, Error>) -> Result<String, Error> {
    found.map(str::to_owned)
}

fn bases(data: &Data) -> impl Iterator<Item = &str> {
    let tables: [&dyn AnyTable; 4] =
        [&*data.armours, &*data.weapons, &*data.jewellery, &*data.missiles];
    tables.into_iter().flat_map(AnyTable::names)
}
