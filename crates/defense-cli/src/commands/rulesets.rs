//! `defense rulesets`: the built-in rule sets, or one rule set in full.

use defense::lookup::{Summaries, Summary};
use defense::{Ruleset, Subject};

use crate::failure::Result;
use crate::output::{Cell, Format, FormatArg, Report, Table, escape, print_with};

/// List the rule sets, or print one in full
///
/// One rule set is printed fully resolved, as a TOML file that --ruleset loads again. With
/// --format, its own changes are listed instead.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A release (0.27), latest, trunk, a wiki-* rule set, or the path of a TOML file
    ruleset: Option<String>,
    #[command(flatten)]
    format: FormatArg,
}

const EXAMPLES: &str = "\
Examples:
  defense rulesets
  defense rulesets 0.31 > mine.toml
  defense rulesets 0.31 --format markdown";

pub fn run(args: Args) -> Result {
    let Some(name) = &args.ruleset else {
        let all = Subject::from(Ruleset::latest()).ask(&Summaries {})?;
        return args.format.print(&all, || list(&all));
    };
    let rules = Ruleset::load(name)?;
    if args.format.format == Format::Table {
        let toml = rules.to_toml();
        return print_with(|out| write!(out, "{}", escape::toml(&toml)));
    }
    let summary = Summary::of(&rules);
    args.format.print(&summary, || changes(&summary))
}

fn list<'a>(all: &[Summary]) -> Report<'a> {
    let mut table = Table::new(["Ruleset", "Extends", "Changes", "Note"]);
    let latest = Ruleset::releases().next_back();
    let development = format!("the development build {}", Ruleset::trunk_build());
    for summary in all {
        let note = match &summary.extends {
            None => "the baseline",
            _ if latest == Some(&summary.name) => "latest",
            _ if summary.build.is_some() => &development,
            _ if summary.name != summary.release => "a wiki page's arithmetic, not the game's",
            _ => "",
        };
        let changes = summary.extends.as_ref().map(|_| summary.changes.len() as i64);
        let name = Cell::from(summary.name.as_str()).bold();
        table.row([name, summary.extends.as_deref().into(), changes.into(), note.into()]);
    }
    let mut report = Report::new("Built-in rule sets", None::<String>);
    report.table(table);
    report.note("To see what changed: defense diff --from 0.30 --to 0.31");
    report
}

fn changes<'a>(summary: &Summary) -> Report<'a> {
    let mut report = Report::new("Changes", [&summary.name]);
    report.table(super::diff::changes_table(&summary.changes));
    report
}
