//! The changes on one topic, with their numbers.

use std::collections::BTreeSet;

use defense_core::{Error, Section, names};

use crate::lookup::Kind;
use crate::lookup::history::row_changes;
use crate::rules::differences::Difference;
use crate::rules::topics;
use crate::{Change, Ruleset};

/// The changes on one topic. Each has only the keys, algebra and details that bear on it.
pub(super) fn changes(from: &Ruleset, to: &Ruleset, topic: &str) -> Result<Vec<Change>, Error> {
    let (name, steps) = (topics::name_of(topic), from.described_steps(to, false));
    let own = steps.iter().flat_map(|(change, _)| &change.topics).map(String::as_str);
    let known: BTreeSet<&str> = own.chain(topics::all().map(|it| it as &str)).collect();
    if !known.contains(name.as_str()) {
        return Err(names::unknown("topic", topic, known).in_field("topic"));
    }
    let on_topic = steps.into_iter().filter(|(change, _)| change.topics.contains(&name));
    let changes = on_topic.filter_map(|(change, sides)| narrowed(change, &name, sides.each_ref()));
    Ok(changes.collect())
}

/// The change as it bears on the topic, unless it turns out to have nothing on it.
fn narrowed(mut change: Change, topic: &str, sides: [&Ruleset; 2]) -> Option<Change> {
    if let Some(topics) = &change.major_in {
        change.major = topics.iter().any(|it| it == topic);
    }
    if change.is_of_monsters_and_spells() {
        change.details = dated_details(topic, sides);
        return (!change.details.is_empty()).then_some(change);
    }
    let mut differences = sides[1].differences_from(sides[0]);
    let is_on_topic = |it: &Difference| it.topics(sides).any(|name| name == topic);
    // A change that only names the topic bears on it as a whole.
    if differences.iter().any(is_on_topic) {
        differences.retain(is_on_topic);
        change.formulas.retain(|it| it.is_of(|term| term.topics.iter().any(|name| name == topic)));
    }
    change.keys = differences.iter().map(Difference::to_change).collect();
    for of_a_row in differences.chunk_by(|a, b| a.row() == b.row()) {
        let in_words = match of_a_row[0].row() {
            Some((section, name)) => row_changes(section, name, sides),
            None if change.formulas.is_empty() => None,
            None => continue,
        };
        if in_words.is_none() && change.before.is_some() {
            continue;
        }
        for sentence in in_words.map_or_else(|| by_key(of_a_row), |sentence| vec![sentence]) {
            if !change.details.contains(&sentence) {
                change.details.push(sentence);
            }
        }
    }
    Some(change)
}

/// For what neither a lookup, the algebra nor the change's own words show.
fn by_key(differences: &[Difference]) -> Vec<String> {
    let sentence = |difference: &Difference| {
        let change = difference.to_change();
        let [old, new] = change.texts();
        format!("The key {} was {old}, and became {new}.", change.key)
    };
    differences.iter().map(sentence).collect()
}

/// How the monsters or the spells differ, whichever the topic is.
fn dated_details(topic: &str, sides: [&Ruleset; 2]) -> Vec<String> {
    let (kind, section) = match topic {
        "spells" => (Kind::Spell, Section::Spell),
        _ => (Kind::Monster, Section::Monster),
    };
    let all: BTreeSet<String> =
        sides.iter().flat_map(|rules| rules.names(kind)).map(|it| it.name).collect();
    let sentences: BTreeSet<String> =
        all.iter().filter_map(|name| row_changes(section, name, sides)).collect();
    sentences.into_iter().collect()
}
