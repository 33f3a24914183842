//! `defense lookup`: what a rule set knows of a name, or the names that it has.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use defense::lookup::{Entry, Found, Kind, Listed, Listing, Lookup, LookupAnswer};
use defense::{RulesetArg, Subject};

use super::diff::past;
use crate::failure::Result;
use crate::output::{Cell, FormatArg, Report, Table};

/// Look up a species, item, form, mutation, status, god, spell, monster, term or kind of attack
///
/// Gives its numbers under one rule set, and the releases that have it. For a shield or an orb it
/// gives the chance of each ego. For an attack, a weapon or an aimed spell it says whether a shield
/// can block it, and why. For a term, such as gdr or shield penalty, it gives the algebra.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The name, from any release. It needs no quotes
    #[arg(required_unless_present = "list")]
    name: Vec<String>,
    /// Only things of this kind, where several share the name
    #[arg(long, value_parser = kinds(), ignore_case = true)]
    kind: Option<Kind>,
    /// List the changes to it instead, from the oldest release up to the rule set
    #[arg(long)]
    history: bool,
    /// List the names of one kind instead
    #[arg(long, value_name = "KIND", value_parser = kinds(), ignore_case = true)]
    #[arg(conflicts_with_all = ["name", "kind", "history"])]
    list: Option<Kind>,
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
}

const EXAMPLES: &str = "\
Examples:
  defense lookup kite shield
  defense lookup Spriggan --ruleset 0.27
  defense lookup javelin --ruleset 0.23
  defense lookup shield penalty --format wiki
  defense lookup kite shield --history
  defense lookup --list statuses";

/// Takes a kind in the singular or the plural.
fn kinds() -> impl TypedValueParser<Value = Kind> {
    let value = |kind: Kind| PossibleValue::new(<&str>::from(kind)).alias(kind.plural());
    PossibleValuesParser::new(Kind::all().map(value)).try_map(|name| name.parse::<Kind>())
}

pub fn run(args: Args) -> Result {
    let name = (!args.name.is_empty()).then(|| args.name.join(" "));
    let question = Lookup { name, kind: args.kind, list: args.list, history: args.history };
    let answer = Subject::from(args.ruleset.load()?).ask(&question)?;
    match &answer {
        LookupAnswer::Found(found) => args.format.print(found, || entries(found)),
        LookupAnswer::Listing(listing) => args.format.print(listing, || list(listing)),
        LookupAnswer::History(it) => {
            past::print(args.format, it, &it.name, std::slice::from_ref(&it.ruleset), &it.changes)
        }
    }
}

fn entries<'a>(found: &Found) -> Report<'a> {
    let title = |entry: &Entry| format!("{}: {}", entry.name, entry.kind);
    if let [only] = found.entries.as_slice() {
        let mut report = Report::new(title(only), [&found.ruleset]);
        report.table(facts(only));
        return report;
    }
    let mut report = Report::new(format!("{} entries", found.entries.len()), [&found.ruleset]);
    found.entries.iter().for_each(|entry| report.table(facts(entry).titled(title(entry))));
    report
}

fn facts<'a>(entry: &Entry) -> Table<'a> {
    let mut table = Table::new(["Fact", "Value"]);
    table.row(["releases".into(), entry.span().into()]);
    for fact in &entry.facts {
        table.row([fact.label.as_str().into(), fact.text().into()]);
    }
    for formula in &entry.formulas {
        table.row(["formula".into(), formula.into()]);
    }
    table
}

/// A header, and how to fill its cells.
type Column = (&'static str, fn(&Listed) -> Cell);

fn list<'a>(listing: &Listing) -> Report<'a> {
    let detail: Option<Column> = match listing.kind {
        Kind::Item | Kind::Artefact => Some(("Slot", |it| it.slot.map(|s| s.to_string()).into())),
        Kind::Mutation => Some(("Levels", |it| it.levels.into())),
        Kind::Status | Kind::Form => Some(("Takes", |it| it.numbers.join(", ").into())),
        _ => None,
    };
    let mut table = Table::new(["Name"].into_iter().chain(detail.map(|(header, _)| header)));
    for listed in &listing.names {
        let name = Cell::from(listed.name.as_str());
        table.row([name].into_iter().chain(detail.map(|(_, cell)| cell(listed))));
    }
    let title = format!("{} {}", listing.names.len(), listing.kind.plural());
    let mut report = Report::new(title, [&listing.ruleset]);
    report.table(table);
    report
}
