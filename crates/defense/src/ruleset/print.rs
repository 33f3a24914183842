//! A rule set written out whole, as a file that loads again.

use std::collections::BTreeSet;

use serde::Serialize;
use toml::Value;

use super::Ruleset;
use super::table::Table;
use crate::rows::Row;

impl Ruleset {
    /// The rule set with every change applied, as a file that extends nothing.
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
        [
            format!("release = \"{}\"\n", self.release()),
            formulas("rules", &data.rules),
            formulas("combat", &data.combat),
            rows(&data.species),
            rows(&data.skills),
            rows(&data.armours),
            rows(&data.weapons),
            rows(&data.missiles),
            rows(&data.jewellery),
            rows(&data.egos),
            rows(&data.brands),
            rows(&data.properties),
            rows(&data.makes),
            rows(&data.artefacts),
            rows(&data.forms),
            rows(&data.mutations),
            rows(&data.statuses),
            rows(&data.gods),
            rows(&data.interactions),
        ]
        .join("\n")
    }
}

/// Each formula and row of a printed rule set: its dotted key, and its value.
pub(super) fn entries(printed: &str) -> BTreeSet<(String, &str)> {
    let (mut section, mut entries) = ("", BTreeSet::new());
    for line in printed.lines() {
        match line.split_once(" = ") {
            Some((key, value)) => drop(entries.insert((format!("{section}.{key}"), value))),
            None => section = line.trim_matches(['[', ']']).trim_start_matches("add."),
        }
    }
    entries
}

fn formulas(heading: &str, mechanics: &impl Serialize) -> String {
    let mechanics = value(mechanics);
    let lines = mechanics.as_table().into_iter().flatten().map(|(name, choice)| line(name, choice));
    format!("[{heading}]\n{}", lines.collect::<String>())
}

fn rows<T: Row>(table: &Table<T>) -> String {
    let lines = table.iter().map(|row| line(row.name, &value(row.row)));
    format!("[add.{}]\n{}", table.section(), lines.collect::<String>())
}

fn value(of: &impl Serialize) -> Value {
    Value::try_from(of).expect("what was read from TOML can be written as TOML")
}

fn line(key: &str, value: &Value) -> String {
    // An inline table quotes its key as TOML needs it, which a bare string does not.
    let entry = Value::Table([(key.to_owned(), value.clone())].into_iter().collect()).to_string();
    format!("{}\n", entry[1..entry.len() - 1].trim())
}
