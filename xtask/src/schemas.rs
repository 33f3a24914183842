//! Writes the JSON Schemas in `schemas/`, and the Python package's types, from the Rust types.

#![expect(dead_code, reason = "the enums here only describe a command's alternatives")]

use std::fs;

use anyhow::{Result, ensure};
use defense::calc::{Calculation, Refusal};
use defense::input::Id;
use defense::lookup::Summary;
use defense::{RulesetFile, advice, diff, fight, lookup};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use crate::python;
use crate::workspace::{keep_current, root};

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a schema is out of date.
    #[arg(long)]
    check: bool,
}

/// A line of `defense batch`'s output, or the output of `defense calc`.
#[derive(JsonSchema)]
#[serde(untagged)]
enum BatchResult {
    Answer(Box<Calculation>),
    Refusal {
        #[serde(flatten)]
        refusal: Refusal,
        /// The file that the command line could not use.
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String>,
    },
    /// For a line that has `ask`.
    Asked {
        /// The request's id, if it had one.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<Id>,
        /// The JSON of the command that was asked for, which has a schema of its own.
        answer: serde_json::Value,
    },
}

/// The output of `defense diff`: with a character, with none, or with `--roster`.
#[derive(JsonSchema)]
#[serde(untagged)]
enum DiffOutput {
    Character(Box<diff::DiffResult>),
    Rules(diff::Listing),
    Roster(Vec<diff::RosterResult>),
}

/// The output of `defense rulesets`: of all of them, or of one.
#[derive(JsonSchema)]
#[serde(untagged)]
enum RulesetsOutput {
    All(Vec<Summary>),
    One(Summary),
}

/// The output of `defense lookup`: of a name, or with `--list`.
#[derive(JsonSchema)]
#[serde(untagged)]
enum LookupOutput {
    Found(lookup::Found),
    Listing(lookup::Listing),
}

fn input<T: JsonSchema>() -> Schema {
    SchemaSettings::draft2020_12().for_deserialize().into_generator().into_root_schema_for::<T>()
}

fn output<T: JsonSchema>() -> Schema {
    SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T>()
}

pub fn run(args: Args) -> Result<()> {
    let all = [
        ("request", defense::ask::line_schema()),
        ("ruleset", input::<RulesetFile>()),
        ("result", output::<BatchResult>()),
        ("odds", output::<fight::Outlook>()),
        ("diff", output::<DiffOutput>()),
        ("history", output::<Vec<diff::ReleaseResult>>()),
        ("compare", output::<advice::Comparison>()),
        ("train", output::<advice::Training>()),
        ("sweep", output::<advice::SweepTable>()),
        ("rulesets", output::<RulesetsOutput>()),
        ("lookup", output::<LookupOutput>()),
    ];
    for (name, schema) in &all {
        let text = serde_json::to_string_pretty(schema)? + "\n";
        keep_current(format!("schemas/{name}.schema.json"), &text, args.check, "schemas")?;
    }
    keep_current(python::TYPES, &python::types()?, args.check, "schemas")?;
    let files = fs::read_dir(root().join("schemas"))?.count();
    ensure!(files == all.len(), "schemas/ holds a file that no type describes");
    Ok(())
}
