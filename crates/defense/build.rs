//! Replays the built-in rule sets' changes ahead of time, and indexes the monsters and spells.
//!
//! Parsing every file would take most of a short command's time. With what this writes, a program
//! reads only the rows that it uses. `src/rules/prepared.rs` is the other side.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use defense_core::{Section, names};
use defense_rulesets::catalogue::{Catalogue, Naming};
use defense_rulesets::document::{Document, Edit, Value, also_of};
use defense_rulesets::draft::Draft;
use defense_rulesets::fault::Fault;
use defense_rulesets::timeline::{Timelines, lines_of};
use defense_rulesets::{BUILTINS, Builtin, CASTS, Kind, MONSTERS, SPELLS};
use serde::Deserialize;
use serde::de::IntoDeserializer;
use strum::IntoEnumIterator;
use toml::de::DeTable;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const LATE: &str = "defense_rulesets::late!";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let outcome = rule_sets()
        .and_then(|()| timelines("monsters", MONSTERS, LATE))
        .and_then(|()| timelines("spells", SPELLS, "defense_rulesets::Text::Early"))
        .and_then(|()| timelines("casts", CASTS, LATE));
    if let Err(error) = outcome {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

fn rule_sets() -> Outcome<()> {
    let parse =
        |file: &Builtin| Document::parse(file.text.get()).map_err(|fault| locate(fault, file));
    let documents = &*BUILTINS.iter().map(parse).collect::<Result<Vec<_>, _>>()?.leak();
    let namings = namings(documents);
    let catalogue = Catalogue::new(&namings, [Timelines::default(); 3]);

    let (mut formulas, mut rows) = (Vec::new(), BTreeMap::<_, u64>::new());
    for (index, builtin) in BUILTINS.iter().enumerate() {
        let mut draft = Draft::new(&catalogue, builtin.release());
        for file in Builtin::lineage(index) {
            draft.apply_file(&documents[file]).map_err(|fault| locate(fault, &BUILTINS[file]))?;
        }
        formulas.push(format!("{:?}", [inline(&draft.rules.value)?, inline(&draft.combat.value)?]));
        for section in Section::iter() {
            for (name, row) in &draft.sections[section as usize].present {
                let also: Vec<String> = also_of(&row.value).map(str::to_owned).collect();
                *rows.entry((section, name.clone(), also, inline(&row.value)?)).or_default() |=
                    1 << index;
            }
        }
    }
    let rows = rows.iter().map(|((section, name, also, toml), rulesets)| {
        format!("PreparedRow {{ section: Section::{section:?}, name: {name:?}, also: &{also:?}, toml: {toml:?}, rulesets: {rulesets} }}")
    });
    let namings = namings.iter().map(|(index, section, naming)| match naming {
        Naming::Add(name, also) => {
            format!("({index}, Section::{section:?}, Naming::Add({name:?}, &{also:?}))")
        }
        other => format!("({index}, Section::{section:?}, Naming::{other:?})"),
    });
    write("formulas", slice(formulas))?;
    write("rows", slice(rows))?;
    write("namings", slice(namings))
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
    let in_release = |(index, document): (usize, &'static Document)| {
        let edits = document.changes.iter().flat_map(|change| &change.edits);
        edits.filter_map(naming).map(move |(section, naming)| (index, section, naming))
    };
    let releases =
        documents.iter().enumerate().filter(|(index, _)| BUILTINS[*index].kind != Kind::Wiki);
    releases.flat_map(in_release).collect()
}

/// `maker` is what makes the `Text` of each.
fn timelines(file: &str, text: &str, maker: &str) -> Outcome<()> {
    let (mut all, mut index) = (Vec::new(), BTreeMap::new());
    for (name, lines) in DeTable::parse(text)?.get_ref() {
        let name: &str = name.get_ref();
        let lines = lines.get_ref().as_table().ok_or(format!("{file}: `{name}` is no table"))?;
        let (mut releases, mut renamed, mut text) = (Vec::new(), Vec::new(), String::new());
        for (release, line) in lines_of(lines) {
            let gone = line.get_ref().get("gone").and_then(|gone| gone.get_ref().as_bool());
            if gone.is_some() || releases.is_empty() {
                releases.push((release, gone != Some(true)));
            }
            if let Some(former) = line.get_ref().get("name").and_then(|it| it.get_ref().as_str()) {
                index.entry(names::fold(former)).or_insert(all.len());
                renamed.push((release, if former == "none" { name } else { former }));
            }
            text += &format!("{:?}={}\n", BUILTINS[release].name, inline(line)?);
        }
        index.insert(names::fold(name), all.len());
        all.push(format!("Timeline {{ name: {name:?}, releases: &{releases:?}, renamed: &{renamed:?}, text: {maker}({text:?}) }}"));
    }
    index.remove("none");
    let names = slice(index.iter().map(|entry| format!("{entry:?}")));
    write(file, format!("Timelines {{ all: {}, names: {names} }}", slice(all)))
}

fn locate(fault: Fault, file: &Builtin) -> defense_core::Error {
    fault.locate(&format!("rulesets/{}.toml", file.name), file.text.get())
}

fn inline(value: &Value) -> Outcome<String> {
    Ok(toml::Value::deserialize(value.clone().into_deserializer())?.to_string())
}

fn slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&[\n{}]", items.into_iter().map(|item| item + ",\n").collect::<String>())
}

fn write(name: &str, code: String) -> Outcome<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{name}.rs")), code)?)
}
