//! `defense diff`: what moved between two rule sets, and which change moved it.

mod character;
mod gauges;
pub mod history;
mod listing;
mod roster;

use std::path::{Path, PathBuf};

use defense::{Error, Ruleset, RulesetArg, diff};

pub use self::listing::changes_table;
use self::listing::keys_table;
use crate::failure::{Failure, Result};
use crate::input::{AttackArgs, CharacterArgs, attack};
use crate::output::{FormatArg, Report, messages};

/// What moved between two rule sets, and which change moved it
///
/// With no character, this lists the changes of the rules. Odds are against a monster that suits
/// the character's level, unless an attack is named.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The rules to start from [default: what a what-if --to extends, else the character's release,
    /// else the release before --to]
    #[arg(long, value_name = "RULESET", value_hint = clap::ValueHint::FilePath)]
    from: Option<String>,
    /// The rules to end at: a release, a wiki-* rule set or a TOML file [default: latest]
    #[arg(long, alias = "ruleset", value_name = "RULESET", value_hint = clap::ValueHint::FilePath)]
    to: Option<String>,
    /// Borrow nothing: refuse a character that either rule set cannot have
    #[arg(long, conflicts_with = "borrow")]
    strict: bool,
    /// Show each change's keys, with their old and new values, as for a what-if
    #[arg(long)]
    keys: bool,
    /// Rank a dozen familiar builds, or the characters in a folder and those below it, by what they gain
    #[arg(long, value_name = "FOLDER")]
    roster: Option<Option<PathBuf>>,
    #[command(flatten)]
    format: FormatArg,
    // Last, because these open headings of their own in the help.
    #[command(flatten)]
    character: CharacterArgs,
    #[command(flatten)]
    attack: AttackArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense diff morgue.txt --from 0.27 --to 0.31 --monster "orc knight"
  defense diff --from 0.30 --to 0.31
  defense diff --to what-if.toml --roster"#;

pub fn run(args: Args) -> Result {
    let to = RulesetArg::new(args.to.clone()).load()?;
    let from = args.from.as_deref().map(Ruleset::load).transpose()?;
    if args.roster.is_none() && !args.character.is_empty() {
        return of_character(&args, from, &to);
    }
    let from = from.map_or_else(|| parent_of(&to), Ok)?;
    match &args.roster {
        Some(folder) => of_roster(&args, folder.as_deref(), &from, &to),
        None => of_rules(&args, &from, &to),
    }
}

impl Args {
    fn listing(&self, from: &Ruleset, to: &Ruleset) -> diff::Listing {
        let list = if self.keys { diff::Listing::with_keys } else { diff::Listing::between };
        let listing = list(from, to);
        listing.warnings.iter().for_each(messages::warning);
        listing
    }
}

fn parent_of(rules: &Ruleset) -> Result<Ruleset> {
    let missing = || Failure::usage("diff", format!("{rules} extends nothing, so give --from"));
    rules.parent().ok_or_else(missing)
}

fn of_character(args: &Args, from: Option<Ruleset>, to: &Ruleset) -> Result {
    let ends = from.iter().chain([to]).cloned();
    let subject = args.character.load_among(ends, from.is_some() && args.to.is_some())?;
    let from = match from {
        Some(from) => from,
        None if to.name() == to.release()
            && subject.has_own_ruleset()
            && subject.rules.name() != to.name() =>
        {
            subject.rules.clone()
        }
        None => parent_of(to)?,
    };
    let mut request = args.attack.comparison(&subject)?;
    request.borrow = Some(!args.strict);
    let compare = if args.keys { diff::diff_with_keys } else { diff::diff };
    let without_strict =
        |_: &_| "to borrow from the nearest release, leave out --strict".to_owned();
    let mut diff =
        compare(&from, to, &request).map_err(|it| with_flags(it).with_remedy_as(without_strict))?;
    let given = subject.rules.resolve(&subject.character)?;
    for answer in [&mut diff.from, &mut diff.to] {
        subject.annotate(answer);
        let is_fresh =
            |it: &&String| !given.warnings().contains(it) && !answer.carried.contains(it);
        answer.figures.warnings.iter().filter(is_fresh).for_each(messages::warning);
    }
    args.format.print(&diff, || {
        let mut report = character::report(&subject, &diff);
        // A what-if's author needs to see every key, even one that leaves this character as it was.
        let mut changes = diff::changes(&from, to);
        if args.keys {
            changes.retain(|change| {
                diff.changes
                    .iter()
                    .all(|it| (&it.change.id, &it.change.ruleset) != (&change.id, &change.ruleset))
            });
            changes.extend(diff.changes.iter().map(|step| step.change.clone()));
        }
        report.table(keys_table(&changes));
        report.notes(subject.notes());
        report
    })
}

fn is_of_attack(error: &Error) -> bool {
    error.field().is_some_and(|field| field.starts_with("attack"))
}

fn with_flags(error: Error) -> Error {
    if is_of_attack(&error) { attack::reworded(error) } else { error }
}

fn of_roster(args: &Args, folder: Option<&Path>, from: &Ruleset, to: &Ruleset) -> Result {
    if !args.character.is_empty() {
        let message = "--roster takes a folder, as in --roster morgues/, and no character or edits";
        return Err(Failure::usage("diff", message));
    }
    let mut entrants = folder.map_or_else(|| Ok(diff::roster()), roster::read_folder)?;
    for entrant in &mut entrants {
        entrant.request = args.attack.added_to(entrant.request.clone(), to)?;
        entrant.request.borrow = Some(!args.strict);
    }
    let standings = diff::standings(from, to, &entrants);
    if let Some(error) = standings[0].error.as_ref().filter(|error| is_of_attack(error)) {
        return Err(with_flags(error.clone()).into());
    }
    let listing = args.listing(from, to);
    args.format.print(&standings, || {
        let mut report = roster::report(from, to, &standings);
        report.table(keys_table(&listing.changes));
        report
    })
}

fn of_rules(args: &Args, from: &Ruleset, to: &Ruleset) -> Result {
    let listing = args.listing(from, to);
    args.format.print(&listing, || {
        let mut report = Report::new("Changes of the rules", [from.name(), to.name()]);
        report.table(changes_table(&listing.changes));
        report.table(keys_table(&listing.changes));
        report.notes(listing.changes.is_empty().then_some("They are the same."));
        report
    })
}
