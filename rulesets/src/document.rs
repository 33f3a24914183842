//! One rule set file, parsed but not yet applied: what it extends, and its changes.

use std::ops::Range;

use defense_core::{Section, names};
use strum::VariantNames;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::fault::Fault;
use super::limits::MOST_CHANGES;
use crate::FORMAT;

pub type Name<'a> = Spanned<DeString<'a>>;
pub type Value<'a> = Spanned<DeValue<'a>>;

#[derive(Debug)]
pub struct Document<'a> {
    pub origin: Origin,
    /// Its `format`, which is 1 if it gives none.
    pub format: i64,
    /// For a file that extends nothing, the first is the baseline that its top level holds.
    pub changes: Vec<ChangeTable<'a>>,
}

#[derive(Debug)]
pub enum Origin {
    /// The rule set that the file changes.
    Extends(Spanned<String>),
    /// For a whole rule set: the release whose monsters and spells it has.
    Release(Spanned<String>),
}

/// A `[[change]]` table of a file.
#[derive(Debug, Default)]
pub struct ChangeTable<'a> {
    pub id: String,
    pub summary: String,
    pub before: Option<String>,
    pub display_only: bool,
    pub topics: Vec<Spanned<String>>,
    /// The topics in whose history it is major, if it says.
    pub major: Option<Vec<Spanned<String>>>,
    /// Whether it is the top level of a file that extends nothing.
    pub is_baseline: bool,
    pub span: Range<usize>,
    /// In the order in which they apply.
    pub edits: Vec<Edit<'a>>,
}

#[derive(Debug)]
pub enum Edit<'a> {
    Rename(Section, Name<'a>, Spanned<String>),
    Remove(Section, Spanned<String>),
    Add(Section, Name<'a>, Value<'a>),
    Patch(Section, Name<'a>, Value<'a>),
    Rules(Value<'a>),
    Combat(Value<'a>),
}

const CHANGE_KEYS: [&str; 11] = [
    "id",
    "summary",
    "before",
    "topics",
    "major",
    "display_only",
    "rules",
    "combat",
    "add",
    "remove",
    "rename",
];

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let mut top = DeTable::parse(text)?.into_inner();
        let format = top.remove("format").map_or(Ok(1), format)?;
        let extends = top.remove("extends").map(release_name).transpose()?;
        let release = top.remove("release").map(release_name).transpose()?;
        let listed = top.remove("change").map_or(Ok(Vec::new()), list)?;
        if let Some(extra) = listed.get(MOST_CHANGES) {
            return Err(Fault::new(
                extra,
                format!("a rule set may have {MOST_CHANGES} changes at most"),
            ));
        }
        let mut changes = Vec::new();
        let origin = match (extends, release) {
            (None, Some(release)) => {
                changes.push(ChangeTable::baseline(top)?);
                Origin::Release(release)
            }
            (Some(parent), None) => refuse_top_level(&top).map(|()| Origin::Extends(parent))?,
            (Some(_), Some(release)) => {
                return Err(Fault::new(
                    &release,
                    "a file that extends another has that one's release",
                ));
            }
            (None, None) => {
                refuse_top_level(&top)?;
                let message = "a rule set starts with the one it changes: `extends = \"0.34\"`";
                return Err(Fault::at(0..0, message));
            }
        };
        for table in listed {
            let change = ChangeTable::parse(table)?;
            if changes.iter().any(|earlier| earlier.id == change.id) {
                let message = format!("two changes have the id `{}`", names::clip(&change.id));
                return Err(Fault::at(change.span, message));
            }
            changes.push(change);
        }
        Ok(Self { origin, format, changes })
    }
}

/// The other names that a row gives itself.
pub fn also_of<'v>(row: &'v Value) -> impl Iterator<Item = &'v str> {
    let also = row.get_ref().get("also").and_then(|also| also.get_ref().as_array());
    also.into_iter().flatten().filter_map(|name| name.get_ref().as_str())
}

fn refuse_top_level(top: &DeTable) -> Result<(), Fault> {
    let Some(key) = top.keys().min_by_key(|key| key.span().start) else { return Ok(()) };
    let name: &str = key.get_ref();
    if CHANGE_KEYS.contains(&name) || Section::VARIANTS.contains(&name) {
        return Err(Fault::new(key, format!("`{name}` belongs under a `[[change]]` line")));
    }
    Err(Fault::new(key, names::unknown("key", name, ["extends", "format", "change"]).message()))
}

impl<'a> ChangeTable<'a> {
    fn baseline(top: DeTable<'a>) -> Result<Self, Fault> {
        let (id, summary) = ("baseline".to_owned(), "The whole rule set.".to_owned());
        Ok(Self { id, summary, is_baseline: true, edits: edits(top)?, ..Self::default() })
    }

    fn parse(change: Value<'a>) -> Result<Self, Fault> {
        let span = change.span();
        let mut keys = table(change)?;
        let id = keys.remove("id").map(string).transpose()?;
        let summary = keys.remove("summary").map(string).transpose()?;
        let before = keys.remove("before").map(string).transpose()?.map(Spanned::into_inner);
        let display_only = keys.remove("display_only").map_or(Ok(false), |value| {
            value.get_ref().as_bool().ok_or_else(|| Fault::wrong_type(&value, "true or false"))
        })?;
        let strings = |value| list(value)?.into_iter().map(string).collect::<Result<Vec<_>, _>>();
        let topics = keys.remove("topics").map(strings).transpose()?.unwrap_or_default();
        let major = keys.remove("major").map(strings).transpose()?;
        let edits = edits(keys)?;
        let Some(id) = id.map(Spanned::into_inner) else {
            return Err(Fault::at(span, "a change needs a name: `id = \"lighter-kite-shield\"`"));
        };
        let summary = summary.map_or_else(|| id.clone(), Spanned::into_inner);
        Ok(Self {
            id,
            summary,
            before,
            display_only,
            topics,
            major,
            is_baseline: false,
            span,
            edits,
        })
    }
}

fn edits(mut keys: DeTable<'_>) -> Result<Vec<Edit<'_>>, Fault> {
    let mut edits = Vec::new();
    let mut by_section = |verb: &str| -> Result<Vec<(Section, Value)>, Fault> {
        let sections = keys.remove(verb).map(table).transpose()?.into_iter().flatten();
        sections.map(|(name, rows)| Ok((section(&name, &[])?, rows))).collect()
    };
    for (section, rows) in by_section("rename")? {
        for (old, new) in table(rows)? {
            edits.push(Edit::Rename(section, old, string(new)?));
        }
    }
    for (section, rows) in by_section("remove")? {
        for name in list(rows)? {
            edits.push(Edit::Remove(section, string(name)?));
        }
    }
    for (section, rows) in by_section("add")? {
        edits.extend(table(rows)?.into_iter().map(|(name, row)| Edit::Add(section, name, row)));
    }
    edits.extend(keys.remove("rules").map(Edit::Rules));
    edits.extend(keys.remove("combat").map(Edit::Combat));
    for (name, rows) in keys {
        let section = section(&name, &CHANGE_KEYS)?;
        edits.extend(table(rows)?.into_iter().map(|(name, row)| Edit::Patch(section, name, row)));
    }
    Ok(edits)
}

fn section(name: &Name, other_keys: &[&'static str]) -> Result<Section, Fault> {
    names::fold(name.get_ref()).parse().map_err(|_| match name.get_ref().as_ref() {
        "shield" | "shields" => Fault::new(name, "shields are rows of `armour`"),
        typed => {
            let known = Section::VARIANTS.iter().chain(other_keys).copied();
            Fault::new(name, names::unknown("key", typed, known).message())
        }
    })
}

fn format(value: Value) -> Result<i64, Fault> {
    let number = value.get_ref().as_integer().and_then(|number| number.as_str().parse().ok());
    match number {
        Some(number @ 1..=FORMAT) => Ok(number),
        Some(number) if number > FORMAT => {
            let message = format!(
                "format {number} needs a later version of defense; this one reads up to {FORMAT}"
            );
            Err(Fault::new(&value, message))
        }
        _ => Err(Fault::new(&value, format!("`format` is a whole number from 1 to {FORMAT}"))),
    }
}

fn release_name(value: Value) -> Result<Spanned<String>, Fault> {
    if let Some(number) = value.get_ref().as_float() {
        let message = format!("put \"{number}\" in quotes: as a number, 0.30 would be 0.3");
        return Err(Fault::new(&value, message));
    }
    string(value)
}

fn string(value: Value) -> Result<Spanned<String>, Fault> {
    match value.get_ref().as_str() {
        Some(text) => Ok(Spanned::new(value.span(), text.to_owned())),
        None => Err(Fault::wrong_type(&value, "text in quotes")),
    }
}

fn table(value: Value<'_>) -> Result<DeTable<'_>, Fault> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Table(table) => Ok(table),
        other => Err(Fault::wrong_type(&Spanned::new(span, other), "a table")),
    }
}

fn list(value: Value<'_>) -> Result<Vec<Value<'_>>, Fault> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Array(list) => Ok(list.into_iter().collect()),
        DeValue::Table(_) => Err(Fault::at(span, "expected a list; a change starts `[[change]]`")),
        other => Err(Fault::wrong_type(&Spanned::new(span, other), "a list")),
    }
}
