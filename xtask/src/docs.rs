//! Writes the list of what is not computed, from the rule sets.

use anyhow::{Context, Result};
use defense::Ruleset;
use defense::lookup::Kind;

use crate::workspace;

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the page is out of date.
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Result<()> {
    let limits = std::fs::read_to_string(workspace::root().join(LIMITS))?;
    let (opening, _) = limits.split_once(MARK).context("docs/limits.md lacks its mark")?;
    let page = format!("{opening}{MARK}\n\n{}", not_computed(&Ruleset::latest())?);
    workspace::keep_current(LIMITS, &page, args.check, "docs")
}

const LIMITS: &str = "docs/limits.md";
const MARK: &str = "<!-- The rest is written by `cargo xtask docs` from rulesets/. -->";

/// A table of the rows that are a help or a danger.
fn not_computed(rules: &Ruleset) -> Result<String> {
    let mut table = format!("| In {rules} | Can only help | Can hurt |\n|---|---|---|\n");
    let kinds = [
        Kind::Species,
        Kind::Mutation,
        Kind::Form,
        Kind::God,
        Kind::Status,
        Kind::Item,
        Kind::Ego,
        Kind::Artefact,
        Kind::Monster,
    ];
    for kind in kinds {
        let (mut helps, mut dangers) = (Vec::new(), Vec::new());
        for name in rules.names(kind).into_iter().map(|it| it.name) {
            let entries = rules.lookup(&name)?;
            let says = |words: &str| {
                let facts = entries.iter().filter(|it| it.kind == kind).flat_map(|it| &it.facts);
                let mut lines = facts.map(|it| format!("{}: {}", it.label, it.text()));
                lines.any(|line| line.contains("not computed") && line.contains(words))
            };
            if says("can hurt") {
                dangers.push(name);
            } else if says("can only help") {
                helps.push(name);
            }
        }
        if helps.len() + dangers.len() > 0 {
            let [helps, dangers] = [helps, dangers].map(|it| it.join(", ").replace('*', "\\*"));
            table += &format!("| {} | {helps} | {dangers} |\n", kind.plural());
        }
    }
    Ok(table)
}
