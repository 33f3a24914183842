//! Reading a whole rule set that was printed in an earlier format.
//!
//! A printed rule set inherits nothing, so it lacks every mechanic that came later. Whatever has a
//! name that its format did not know is taken from the built-in release that the file names. What
//! the format did know stays as the file has it, since its author may have changed or removed it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use defense_core::Section;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use crate::document::{Name, Value};
use crate::draft::{Draft, Tracked};
use crate::merge::{UNSET, empty_table, formula_of};
use crate::{FORMAT, Text, late};

/// The list of names of each earlier format, from format 1.
const LISTS: [Text; FORMAT as usize - 1] =
    [late!(include_str!("../format-1.toml")), late!(include_str!("../format-2.toml"))];

/// Every name that an earlier format knew.
#[derive(Deserialize)]
pub struct OldFormat {
    mechanics: BTreeSet<String>,
    /// As `mechanic.constant`, or alone for a constant of any mechanic.
    constants: BTreeSet<String>,
    targets: BTreeSet<String>,
    aptitudes: BTreeSet<String>,
    flags: BTreeSet<String>,
    /// Properties that it knew, but that rows are still to gain.
    #[serde(default)]
    unused_properties: BTreeSet<String>,
    /// By section, and under `any` those of every row.
    keys: BTreeMap<String, BTreeSet<String>>,
    rows: BTreeMap<String, BTreeSet<String>>,
    /// What `elements.fire` or `brand.venom.extra` was, from each release on. The keys of such an
    /// entry depend on each other, so it is not enough to add the new ones.
    #[serde(default)]
    entries: BTreeMap<String, BTreeMap<String, toml::Value>>,
}

impl OldFormat {
    /// The format of that number, unless it is the present one.
    pub fn numbered(format: i64) -> Option<&'static Self> {
        static READ: [OnceLock<OldFormat>; LISTS.len()] = [const { OnceLock::new() }; _];
        let index = usize::try_from(format - 1).ok()?;
        let read =
            || toml::from_str(LISTS[index].get()).expect("the tests load a file of each format");
        Some(READ.get(index)?.get_or_init(read))
    }

    /// Whether it knew a row of that name.
    pub fn has_row(&self, section: Section, name: &str) -> bool {
        self.rows.get(section.into()).is_some_and(|rows| rows.contains(name))
    }

    fn has_key(&self, section: &str, key: &str) -> bool {
        [section, "any"].iter().any(|it| self.keys.get(*it).is_some_and(|keys| keys.contains(key)))
    }

    fn has_constant(&self, mechanic: &str, constant: &str) -> bool {
        let path = format!("{mechanic}.{constant}");
        self.constants.contains(constant)
            || self.constants.contains(&path)
            || self.entries.contains_key(&path)
    }

    /// Gives a baseline of this format all that `builtin` has and the format lacked.
    pub fn complete<'a>(&self, file: &mut Draft<'a>, builtin: &Draft<'a>) {
        self.renew_entries(file, builtin);
        self.complete_formulas(file.rules.edit(), &builtin.rules.value);
        self.complete_formulas(file.combat.edit(), &builtin.combat.value);
        for section in Section::iter() {
            let rows = &mut file.sections[section as usize];
            rows.changed = true;
            for (name, from) in &builtin.sections[section as usize].present {
                let is_new = !self.has_row(section, name);
                let here = if rows.present.contains_key(name) {
                    Some(name.clone())
                } else {
                    rows.name_for(name, |_| Vec::new())
                };
                match here.and_then(|here| rows.present.get_mut(&here)) {
                    Some(row) if is_new => add_missing(row.edit(), &from.value, |_| true),
                    Some(row) => self.complete_row(section, row.edit(), &from.value),
                    None if is_new => {
                        drop(rows.present.insert(name.clone(), Tracked::new(from.value.clone())))
                    }
                    None => {}
                }
            }
        }
    }

    fn renew_entries<'a>(&self, file: &mut Draft<'a>, builtin: &Draft<'a>) {
        for (path, by_release) in &self.entries {
            let Some((holder, key)) = path.rsplit_once('.') else { continue };
            let holders = match holder.split_once('.') {
                Some((section, row)) => section.parse().ok().and_then(|section: Section| {
                    let own = file.sections[section as usize].present.get_mut(row)?.edit();
                    Some((own, &builtin.sections[section as usize].present.get(row)?.value))
                }),
                None => table(file.combat.edit())
                    .and_then(|combat| combat.get_mut(holder))
                    .zip(builtin.combat.value.get_ref().get(holder)),
            };
            let Some((own, today)) = holders else { continue };
            // The names of the releases, with `trunk`, are in alphabetical order.
            let then = by_release.iter().rfind(|(from, _)| from.as_str() <= builtin.release);
            let then = then.map(|(_, value)| value).filter(|it| it.as_str() != Some(UNSET));
            renew(own, key, then, today);
        }
    }

    fn complete_formulas<'a>(&self, file: &mut Value<'a>, builtin: &Value<'a>) {
        for (name, from) in entries(builtin) {
            let Some(mechanic) = table(file).and_then(|all| all.get_mut(name)) else { continue };
            let is_new = |constant: &str| !self.has_constant(name.get_ref(), constant);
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
        add_missing(file, builtin, |mechanic| !self.mechanics.contains(mechanic));
    }

    fn complete_row<'a>(&self, section: Section, row: &mut Value<'a>, builtin: &Value<'a>) {
        let names_new_ego = |key: &str| {
            let ego = builtin.get_ref().get(key).and_then(|ego| ego.get_ref().as_str());
            let is_known = |it| self.has_row(Section::Ego, it) || self.has_row(Section::Brand, it);
            key == "ego" && ego.is_some_and(|it| !is_known(it))
        };
        add_missing(row, builtin, |key| !self.has_key(section.into(), key) || names_new_ego(key));
        let Some(row) = table(row) else { return };
        let is_new_flag =
            |flag: &Value| flag.get_ref().as_str().is_some_and(|it| !self.flags.contains(it));
        for (key, from) in entries(builtin) {
            let is_new: &dyn Fn(&str) -> bool = match key.get_ref().as_ref() {
                "effects" => &|target| !self.targets.contains(target),
                "aptitudes" => &|skill| !self.aptitudes.contains(skill),
                "mutations" | "caps" => &|name| !self.has_row(Section::Mutation, name),
                "properties" => &|name| {
                    !self.has_row(Section::Property, name) || self.unused_properties.contains(name)
                },
                "grants" | "cancels" | "followers" => {
                    extend_list(row, key, items(from).filter(|flag| is_new_flag(flag)));
                    continue;
                }
                "grants_from" => {
                    let is_new = |pair: &&Value| items(pair).flat_map(items).any(is_new_flag);
                    extend_list(row, key, items(from).filter(is_new));
                    continue;
                }
                _ => continue,
            };
            add_missing(row.entry(key.clone()).or_insert_with(empty_table), from, is_new);
        }
    }
}

/// Makes `key` in `file` what it is in `today`, but for each part that differs from what it was `then`.
fn renew<'a>(file: &mut Value<'a>, key: &str, then: Option<&toml::Value>, today: &Value<'a>) {
    let (Some(file), today) = (table(file), today.get_ref().get(key)) else { return };
    let plain = |value: &Value| toml::Value::deserialize(value.clone().into_deserializer()).ok();
    if file.get(key).and_then(plain).as_ref() == then {
        match today {
            Some(today) => file.insert(Spanned::new(0..0, key.to_owned().into()), today.clone()),
            None => file.remove(key),
        };
    } else if let (Some(own), Some(toml::Value::Table(then)), Some(today)) =
        (file.get_mut(key), then, today)
    {
        let new_keys = entries(today).map(|(key, _)| key.get_ref().as_ref());
        for key in then.keys().map(String::as_str).chain(new_keys).collect::<BTreeSet<_>>() {
            renew(own, key, then.get(key), today);
        }
    }
}

/// Copies those keys of `from` that are new and that `to` lacks.
fn add_missing<'a>(to: &mut Value<'a>, from: &Value<'a>, is_new: impl Fn(&str) -> bool) {
    let Some(to) = table(to) else { return };
    for (key, value) in entries(from).filter(|(key, _)| is_new(key.get_ref())) {
        to.entry(key.clone()).or_insert_with(|| value.clone());
    }
}

fn extend_list<'v, 'a: 'v>(
    row: &mut DeTable<'a>,
    key: &Name<'a>,
    more: impl Iterator<Item = &'v Value<'a>>,
) {
    let mut all = DeArray::new();
    row.get(key).into_iter().flat_map(items).for_each(|it| all.push(it.clone()));
    more.for_each(|it| all.push(it.clone()));
    row.insert(key.clone(), Spanned::new(0..0, DeValue::Array(all)));
}

/// One value, or a list of them.
fn items<'v, 'a>(value: &'v Value<'a>) -> impl Iterator<Item = &'v Value<'a>> {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| &list[..]).iter()
}

fn table<'v, 'a>(value: &'v mut Value<'a>) -> Option<&'v mut DeTable<'a>> {
    if let DeValue::Table(table) = value.get_mut() { Some(table) } else { None }
}

fn entries<'v, 'a>(value: &'v Value<'a>) -> impl Iterator<Item = (&'v Name<'a>, &'v Value<'a>)> {
    value.get_ref().as_table().into_iter().flatten()
}
