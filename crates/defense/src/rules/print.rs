//! A rule set written out whole, as a file that loads again.

use std::collections::BTreeMap;

use defense_rulesets::FORMAT;
use serde::Serialize;
use toml::Value;

use super::behaviour::Cast;
use super::dated::{Dated, Overrides};
use super::rows::SpellRow;
use super::{Monster, Ruleset, releases_with};

impl Ruleset {
    /// The rule set with every change applied, as a file that extends nothing. It has the
    /// monsters and spells of its release, and lists only those that a what-if changed.
    ///
    /// ```
    /// use defense::Ruleset;
    ///
    /// let text = Ruleset::latest().to_toml();
    /// assert_eq!(Ruleset::from_toml(&text)?.to_toml(), text);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let data = self.data();
        let mut parts = vec![
            format!("format = {FORMAT}\nrelease = \"{}\"\n", self.release()),
            table("rules", formulas(&data.rules)),
            table("combat", formulas(&data.combat)),
        ];
        for rows in data.tables() {
            let names = rows.names().into_iter();
            let named = names.filter_map(|name| Some((name.to_owned(), rows.value_of(name)?)));
            parts.push(table(&format!("add.{}", rows.section()), named));
        }
        let added = [added(&data.monsters), added(&data.spells), added(&data.casts)];
        parts.extend(added.into_iter().flatten());
        let removed = [
            removed(self, &data.monsters),
            removed(self, &data.spells),
            removed(self, &data.casts),
        ];
        let removed: Vec<_> = removed.into_iter().flatten().collect();
        if !removed.is_empty() {
            parts.push(table("remove", removed));
        }
        parts.join("\n")
    }

    /// Every monster, spell and monsters' spell, in the form in which a change would add it.
    pub fn monsters_and_spells_to_toml(&self) -> String {
        fn all<T: Dated>(rules: &Ruleset) -> String {
            let rows = rules.all_dated::<T>().map(value).filter_map(|mut row| {
                let name = row.as_table_mut()?.remove("name")?;
                Some((name.as_str()?.to_owned(), row))
            });
            table(T::SECTION.into(), rows)
        }
        [all::<Monster>(self), all::<SpellRow>(self), all::<Cast>(self)].join("\n")
    }
}

fn added<T: Dated>(overrides: &Overrides<T>) -> Option<String> {
    let rows: Vec<_> =
        overrides.iter().filter_map(|(name, row)| Some((name.to_owned(), value(row?)))).collect();
    (!rows.is_empty()).then(|| table(&format!("add.{}", T::SECTION), rows))
}

fn removed<T: Dated>(rules: &Ruleset, overrides: &Overrides<T>) -> Option<(String, Value)> {
    let is_built_in =
        |name: &&str| releases_with(T::SECTION, name).is_some_and(|it| it.has(rules.release()));
    let gone = overrides.iter().filter(|(_, row)| row.is_none()).map(|(name, _)| name);
    let gone: Vec<&str> = gone.filter(is_built_in).collect();
    (!gone.is_empty()).then(|| (T::SECTION.to_string(), gone.into()))
}

fn formulas(mechanics: &impl Serialize) -> toml::Table {
    value(mechanics).as_table().cloned().unwrap_or_default()
}

/// Tables of text, each under its heading.
pub(super) fn tables(all: BTreeMap<&str, BTreeMap<String, String>>) -> String {
    let print = |(heading, rows): (&str, BTreeMap<String, String>)| {
        table(heading, rows.into_iter().map(|(key, text)| (key, text.into())))
    };
    all.into_iter().map(print).collect::<Vec<_>>().join("\n")
}

fn table(heading: &str, entries: impl IntoIterator<Item = (String, Value)>) -> String {
    let lines = entries.into_iter().map(|(name, value)| format!("{} = {value}\n", key(&name)));
    format!("[{heading}]\n{}", lines.collect::<String>())
}

pub(super) fn value(of: &impl Serialize) -> Value {
    Value::try_from(of).expect("what was read from TOML can be written as TOML")
}

/// `name`, in quotes if TOML needs them.
pub(super) fn key(name: &str) -> String {
    // Only an inline table writes a key as TOML needs it.
    let entry = Value::Table([(name.to_owned(), 0.into())].into_iter().collect()).to_string();
    entry["{ ".len()..entry.len() - " = 0 }".len()].to_owned()
}
