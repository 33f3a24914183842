//! What a change is about, told from the keys that it sets.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use defense_core::{Section, names};
use serde::Deserialize;
use toml::Value;

use super::Ruleset;
use super::differences::Difference;

static TOPICS: LazyLock<BTreeMap<String, Topic>> = LazyLock::new(|| {
    toml::from_str(defense_rulesets::TOPICS.get()).expect("the tests read every topic")
});

/// The keys of a row that bear on all that it does.
const CONDITIONS: [&str; 8] =
    ["when", "unless", "despite", "levels", "count", "power", "piety", "plus"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Topic {
    #[serde(default)]
    also: Vec<String>,
    keys: Vec<String>,
    /// A topic whose keys are its keys too.
    includes: Option<String>,
}

/// The names of the built-in topics.
pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    TOPICS.keys().map(String::as_str)
}

/// The name under which changes list that topic. A file may have topics of its own.
pub(crate) fn name_of(typed: &str) -> String {
    let folded = names::fold(typed);
    let answers = |(name, topic): &(&String, &Topic)| {
        let is_singular = name.strip_suffix('s') == Some(&folded);
        is_singular || topic.also.iter().any(|it| names::fold(it) == folded)
    };
    match TOPICS.iter().find(answers) {
        Some((name, _)) if !TOPICS.contains_key(&folded) => name.clone(),
        _ => folded,
    }
}

impl Difference {
    /// Its topics, as a difference between those two rule sets.
    pub fn topics(&self, sides: [&Ruleset; 2]) -> impl Iterator<Item = &'static str> + use<> {
        let keys = self.keys(sides);
        let belongs = move |topic: &Topic| {
            let included = topic.includes.iter().flat_map(|name| &TOPICS[name].keys);
            let mut patterns = topic.keys.iter().chain(included);
            patterns.any(|pattern| keys.iter().any(|key| is_under(key, pattern)))
        };
        TOPICS.iter().filter(move |(_, topic)| belongs(topic)).map(|(name, _)| name.as_str())
    }

    /// The keys that came, went or changed, as `topics.toml` writes them.
    fn keys(&self, sides: [&Ruleset; 2]) -> BTreeSet<String> {
        let under = |top: &str| {
            let [old, new] = [&self.old, &self.new].map(|value| keys_in(top, value.as_ref()));
            old.symmetric_difference(&new).cloned().chain([top.to_owned()]).collect()
        };
        let Some((section, name)) = self.row() else { return under(&self.path.join(".")) };
        if section == Section::Artefact {
            return [section.to_string()].into();
        }
        let rows = sides.map(|rules| rules.data().table(section)?.value_of(name));
        let slot = rows.iter().flatten().find_map(|row| row.get("slot")?.as_str());
        let head = match slot {
            Some(slot) if section == Section::Armour => slot,
            _ => section.into(),
        };
        let is_renamed = || sides.iter().all(|rules| rules.has_row(section, name));
        match &self.path[2..] {
            [] if is_renamed() => [head.to_owned()].into(),
            [] => under(head),
            [key, ..] if CONDITIONS.contains(&key.as_str()) => {
                let keys = rows.iter().flat_map(|row| keys_in(head, row.as_ref()));
                keys.filter(|key| !key.contains(".aptitudes")).collect()
            }
            steps => under(&format!("{head}.{}", steps.join("."))),
        }
    }
}

impl Ruleset {
    fn has_row(&self, section: Section, name: &str) -> bool {
        self.data().table(section).is_some_and(|table| table.name_of(name).is_some())
    }
}

/// The path to each value in `value`, with that value as its last step.
fn keys_in(top: &str, value: Option<&Value>) -> BTreeSet<String> {
    match value {
        None => BTreeSet::new(),
        Some(Value::Table(table)) => {
            table.iter().flat_map(|(key, it)| keys_in(&format!("{top}.{key}"), Some(it))).collect()
        }
        Some(Value::Array(list)) => list.iter().flat_map(|it| keys_in(top, Some(it))).collect(),
        Some(Value::String(text)) => [format!("{top}.{text}")].into(),
        Some(other) => [format!("{top}.{other}")].into(),
    }
}

fn is_under(key: &str, pattern: &str) -> bool {
    let mut steps = key.split('.');
    pattern.split('.').all(|wanted| steps.next().is_some_and(|it| wanted == "*" || it == wanted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::print::value;

    #[test]
    fn every_mechanic_has_a_topic() {
        let rules = Ruleset::latest();
        let patterns: Vec<&String> = TOPICS.values().flat_map(|topic| &topic.keys).collect();
        for (section, all) in
            [("rules", value(&rules.data().rules)), ("combat", value(&rules.data().combat))]
        {
            for key in all.as_table().unwrap().keys().map(|name| format!("{section}.{name}")) {
                assert!(patterns.iter().any(|it| is_under(it, &key)), "add {key} to topics.toml");
            }
        }
    }
}
