//! Replays the built-in rule sets' changes ahead of time, with the library's own loader.
//!
//! Parsing every file took most of a short command's time. With what this writes, a program reads
//! only the rows that it uses. `src/prepared.rs` is the other side.

#![expect(dead_code, reason = "the loader's modules are the library's, which uses the rest")]

#[path = "src/ruleset/catalogue.rs"]
mod catalogue;
#[path = "src/ruleset/document.rs"]
mod document;
#[path = "src/ruleset/draft.rs"]
mod draft;
#[path = "src/ruleset/fault.rs"]
mod fault;
#[path = "src/ruleset/limits.rs"]
mod limits;
#[path = "src/ruleset/merge.rs"]
mod merge;
#[path = "src/releases.rs"]
mod releases;
#[path = "src/ruleset/section.rs"]
mod section;

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs};

use defense_rulesets::{File, RELEASES, SPELLS, WIKI};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use strum::IntoEnumIterator;

use catalogue::{Catalogue, Naming};
use document::{Document, Edit, Value, also_of};
use draft::Draft;
use section::Section;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

static CATALOGUE: OnceLock<Catalogue> = OnceLock::new();

fn catalogue() -> &'static Catalogue {
    CATALOGUE.get().expect("it is made before any change is applied")
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = prepare() {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

fn prepare() -> Outcome<()> {
    let files: Vec<&File> = RELEASES.iter().chain(WIKI).collect();
    let parse = |file: &&File| Document::parse(file.text).map_err(|fault| locate(fault, file));
    let documents = &*files.iter().map(parse).collect::<Result<Vec<_>, _>>()?.leak();
    let namings = namings(&documents[..RELEASES.len()]);
    CATALOGUE.get_or_init(|| Catalogue::new(&namings));

    let (mut formulas, mut rows) = (Vec::new(), BTreeMap::<_, u64>::new());
    for place in 0..files.len() {
        let mut draft = Draft::new();
        let release = releases::Releases::place(files[place].release()).ok_or("no such release")?;
        for at in (0..=release).chain((place != release).then_some(place)) {
            let applied = documents[at].changes.iter().try_for_each(|change| draft.apply(change));
            applied.map_err(|fault| locate(fault, files[at]))?;
        }
        formulas.push([inline(&draft.rules.value)?, inline(&draft.combat.value)?]);
        for section in Section::iter() {
            for (name, row) in &draft.sections[section as usize].present {
                let also: Vec<String> = also_of(&row.value).map(str::to_owned).collect();
                *rows.entry((section, name.clone(), also, inline(&row.value)?)).or_default() |=
                    1 << place;
            }
        }
    }
    let row = |((section, name, also, toml), places): (
        &(Section, String, Vec<String>, String),
        &u64,
    )| {
        format!(
            "Row {{ section: {section:?}, name: {name:?}, also: &{also:?}, toml: {toml:?}, places: {places} }}"
        )
    };
    let naming = |(place, section, naming): &(usize, Section, Naming)| match naming {
        Naming::Add(name, also) => format!("({place}, {section:?}, Add({name:?}, &{also:?}))"),
        other => format!("({place}, {section:?}, {other:?})"),
    };
    let spells = SPELLS.parse::<toml::Table>()?.into_iter();
    write("formulas", formulas.iter().map(literal))?;
    write("rows", rows.iter().map(row))?;
    write("namings", namings.iter().map(naming))?;
    write("spells", spells.map(|(name, editions)| literal((name, editions.to_string()))))
}

fn namings(documents: &'static [Document]) -> Vec<(usize, Section, Naming)> {
    let naming = |edit: &'static Edit| match edit {
        Edit::Add(section, name, row) => {
            Some((*section, Naming::Add(name.get_ref(), also_of(row).collect::<Vec<_>>().leak())))
        }
        Edit::Remove(section, name) => Some((*section, Naming::Remove(name.get_ref()))),
        Edit::Rename(section, old, new) => {
            Some((*section, Naming::Rename(old.get_ref(), new.get_ref())))
        }
        Edit::Patch(..) | Edit::Rules(_) | Edit::Combat(_) => None,
    };
    let in_release = |(place, document): (usize, &'static Document)| {
        let edits = document.changes.iter().flat_map(|change| &change.edits);
        edits.filter_map(naming).map(move |(section, naming)| (place, section, naming))
    };
    documents.iter().enumerate().flat_map(in_release).collect()
}

fn locate(fault: fault::Fault, file: &File) -> defense_core::Error {
    fault.locate(&format!("rulesets/{}.toml", file.name), file.text)
}

fn inline(value: &Value) -> Outcome<String> {
    Ok(toml::Value::deserialize(value.clone().into_deserializer())?.to_string())
}

fn literal(value: impl Debug) -> String {
    format!("{value:?}")
}

/// Writes a Rust slice of `items`.
fn write(name: &str, items: impl Iterator<Item = String>) -> Outcome<()> {
    let items: String = items.map(|item| item + ",\n").collect();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(format!("{name}.rs")),
        format!("&[\n{items}]"),
    )?)
}
