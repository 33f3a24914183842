//! Reading a whole rule set that was printed in format 1.
//!
//! A printed rule set inherits nothing, so it lacks every mechanic that came later. Whatever has a
//! name that format 1 did not know is taken from the built-in release that the file names. What
//! format 1 did know stays as the file has it, since its author may have changed or removed it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use defense_core::Section;
use serde::Deserialize;
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use crate::document::Value;
use crate::draft::{Draft, Tracked};
use crate::merge::{empty_table, formula_of};

/// Every name that format 1 knew.
#[derive(Deserialize)]
struct Names {
    mechanics: BTreeSet<String>,
    constants: BTreeSet<String>,
    targets: BTreeSet<String>,
    aptitudes: BTreeSet<String>,
    flags: BTreeSet<String>,
    /// By section, and under `any` those of every row.
    keys: BTreeMap<String, BTreeSet<String>>,
    rows: BTreeMap<String, BTreeSet<String>>,
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    toml::from_str(include_str!("../format-1.toml")).expect("the tests load a file of format 1")
});

/// Whether format 1 knew a row of that name.
pub fn has_row(section: Section, name: &str) -> bool {
    NAMES.rows.get(section.into()).is_some_and(|rows| rows.contains(name))
}

fn has_key(section: &str, key: &str) -> bool {
    [section, "any"].iter().any(|it| NAMES.keys.get(*it).is_some_and(|keys| keys.contains(key)))
}

/// Gives a baseline of format 1 all that `builtin` has and that format lacked.
pub fn complete<'a>(file: &mut Draft<'a>, builtin: &Draft<'a>) {
    complete_formulas(file.rules.edit(), &builtin.rules.value);
    complete_formulas(file.combat.edit(), &builtin.combat.value);
    for section in Section::iter() {
        let rows = &mut file.sections[section as usize];
        rows.changed = true;
        for (name, from) in &builtin.sections[section as usize].present {
            let is_new = !has_row(section, name);
            let here = if rows.present.contains_key(name) {
                Some(name.clone())
            } else {
                rows.name_for(name, |_| Vec::new())
            };
            match here.and_then(|here| rows.present.get_mut(&here)) {
                Some(row) if is_new => add_missing(row.edit(), &from.value, |_| true),
                Some(row) => complete_row(section, row.edit(), &from.value),
                None if is_new => {
                    drop(rows.present.insert(name.clone(), Tracked::new(from.value.clone())))
                }
                None => {}
            }
        }
    }
}

fn complete_formulas<'a>(file: &mut Value<'a>, builtin: &Value<'a>) {
    let is_new = |constant: &str| !NAMES.constants.contains(constant);
    for (name, from) in entries(builtin) {
        let Some(mechanic) = table(file).and_then(|all| all.get_mut(name)) else { continue };
        match formula_of(from) {
            None => add_missing(mechanic, from, is_new),
            Some(formula) => {
                if let Some(constants) = table(mechanic).and_then(|it| it.get_mut(formula))
                    && let Some(from) = from.get_ref().get(formula)
                {
                    add_missing(constants, from, is_new);
                }
            }
        }
    }
    add_missing(file, builtin, |mechanic| !NAMES.mechanics.contains(mechanic));
}

fn complete_row<'a>(section: Section, row: &mut Value<'a>, builtin: &Value<'a>) {
    let names_new_ego = |key: &str| {
        let ego = builtin.get_ref().get(key).and_then(|ego| ego.get_ref().as_str());
        key == "ego"
            && ego.is_some_and(|it| !has_row(Section::Ego, it) && !has_row(Section::Brand, it))
    };
    add_missing(row, builtin, |key| !has_key(section.into(), key) || names_new_ego(key));
    let Some(row) = table(row) else { return };
    for (key, from) in entries(builtin) {
        let is_new: fn(&str) -> bool = match key.get_ref().as_ref() {
            "effects" => |target| !NAMES.targets.contains(target),
            "aptitudes" => |skill| !NAMES.aptitudes.contains(skill),
            "mutations" | "caps" => |name| !has_row(Section::Mutation, name),
            "properties" => |name| !has_row(Section::Property, name),
            "grants" | "cancels" => {
                let new = flags(from).filter(|flag| {
                    flag.get_ref().as_str().is_some_and(|it| !NAMES.flags.contains(it))
                });
                let mut all = DeArray::new();
                row.get(key)
                    .into_iter()
                    .flat_map(flags)
                    .chain(new)
                    .for_each(|it| all.push(it.clone()));
                row.insert(key.clone(), Spanned::new(0..0, DeValue::Array(all)));
                continue;
            }
            _ => continue,
        };
        add_missing(row.entry(key.clone()).or_insert_with(empty_table), from, is_new);
    }
}

/// Copies those keys of `from` that are new and that `to` lacks.
fn add_missing<'a>(to: &mut Value<'a>, from: &Value<'a>, is_new: impl Fn(&str) -> bool) {
    let Some(to) = table(to) else { return };
    for (key, value) in entries(from).filter(|(key, _)| is_new(key.get_ref())) {
        to.entry(key.clone()).or_insert_with(|| value.clone());
    }
}

/// One flag, or a list of them.
fn flags<'v, 'a>(value: &'v Value<'a>) -> impl Iterator<Item = &'v Value<'a>> {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| &list[..]).iter()
}

fn table<'v, 'a>(value: &'v mut Value<'a>) -> Option<&'v mut DeTable<'a>> {
    if let DeValue::Table(table) = value.get_mut() { Some(table) } else { None }
}

fn entries<'v, 'a>(
    value: &'v Value<'a>,
) -> impl Iterator<Item = (&'v crate::document::Name<'a>, &'v Value<'a>)> {
    value.get_ref().as_table().into_iter().flatten()
}
