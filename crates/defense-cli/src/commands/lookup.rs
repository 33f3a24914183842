//! `defense lookup`: what a rule set knows of a name, or the names that it has.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use defense::lookup::{Entry, Found, Kind, Listed, Listing, Lookup, LookupAnswer};
use defense::{Question, RulesetArg, Subject};

use super::diff::past::Shown;
use crate::failure::Result;
use crate::output::{Cell, Format, FormatArg, Report, Table, row};

/// Look up a species, item, form, mutation, status, god, spell, monster, term or kind of attack
///
/// Gives its numbers under one rule set, and the releases that have it. For a shield or an orb it
/// gives the chance of each ego. For an attack, a weapon or an aimed spell it says whether a shield
/// can block it, and why. For a term, such as gdr or shield penalty, it gives the algebra,
/// and for AC, EV and SH all that adds to them.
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
    /// With --history, also give each formula that changed
    #[arg(long, requires = "history")]
    formulas: bool,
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
    let subject = Subject::from(args.ruleset.load()?);
    let answer = subject.ask(&question)?;
    match &answer {
        LookupAnswer::Found(found) => {
            let line = question.line(&subject, &answer);
            args.format.print(found, || entries(found, args.format.format).with_line(line))
        }
        LookupAnswer::Listing(listing) => args.format.print(listing, || list(listing)),
        LookupAnswer::History(it) => {
            let shown = Shown { minor: true, numbers: true, formulas: args.formulas };
            shown.print(args.format, it, &it.name, std::slice::from_ref(&it.ruleset), &it.changes)
        }
    }
}

fn entries<'a>(found: &Found, format: Format) -> Report<'a> {
    let title = |entry: &Entry| format!("{}: {}", entry.name, entry.kind);
    let (heading, has_titles) = match found.entries.as_slice() {
        [only] => (title(only), false),
        all => (format!("{} entries", all.len()), true),
    };
    let mut report = Report::new(heading, [&found.ruleset]);
    for entry in &found.entries {
        if format.is_wiki() && entry.kind == Kind::Term {
            let meaning = entry.fact("meaning").map(ToString::to_string);
            report.algebra(meaning.unwrap_or_default(), &entry.formulas);
        } else {
            report.table(if has_titles { facts(entry).titled(title(entry)) } else { facts(entry) });
        }
        report.table(sources(entry));
    }
    report
}

fn sources<'a>(entry: &Entry) -> Table<'a> {
    let mut table = Table::new(["Counts as", "Source", "Kind", "Amount"]);
    for (place, it) in entry.sources.iter().enumerate() {
        let is_repeat = entry.sources[..place].last().is_some_and(|above| above.part == it.part);
        let part = if is_repeat { Cell::from(it.part).ditto() } else { it.part.into() };
        table.row(row![part, &it.name, it.kind, &it.amount]);
    }
    table.titled(format!("Sources of {}", entry.name))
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
