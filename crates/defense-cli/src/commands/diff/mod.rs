//! `defense diff`: what moved between two rule sets, and which change moved it.

mod character;
mod gauges;
pub mod history;
mod listing;
pub mod past;
mod roster;

use std::path::{Path, PathBuf};

use defense::diff::{self, Changes, Diff};
use defense::input::Rules;
use defense::{Change, Error, NoteKind, Question, Ruleset, RulesetArg, Subject};

pub use self::listing::changes_table;
use self::listing::{formulas_table, keys_table};
use self::past::Shown;
use crate::failure::{Failure, Result, with_flags};
use crate::input::{AttackArgs, CharacterArgs};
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
    #[command(flatten)]
    question: Diff,
    /// For a character or a topic, also give each formula that changed; in a wiki's section, the numbers too
    #[arg(long, conflicts_with = "roster")]
    formulas: bool,
    /// For a character or a topic, give the minor changes too
    #[arg(long, conflicts_with = "roster")]
    minor: bool,
    /// Rank familiar builds, or the characters in a folder and those below it, by what they gain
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
  defense diff --topic shields --format wiki
  defense diff --to what-if.toml --roster"#;

pub fn run(mut args: Args) -> Result {
    let to = RulesetArg::new(args.to.clone()).load()?;
    let from = args.from.as_deref().map(Ruleset::load).transpose()?;
    args.question.from = from.clone().map(Rules::Loaded);
    args.question.to = Some(Rules::Loaded(to.clone()));
    if args.character.is_empty() && args.roster.is_none() && !args.attack.is_empty() {
        return Err(Failure::misuse("a monster or an attack needs a character, or --roster"));
    }
    if let Some(topic) = &args.question.topic {
        if !args.character.is_empty() || args.roster.is_some() {
            let message = "--topic lists changes of the rules, and takes no character or roster";
            return Err(Failure::misuse(message));
        }
        let listing = args.listing()?;
        let ends = [listing.from.clone(), listing.to.clone()];
        let shown = Shown { minor: args.minor, numbers: args.formulas, formulas: args.formulas };
        return shown.print(args.format, &listing, topic, &ends, &listing.changes);
    }
    if args.roster.is_none() && !args.character.is_empty() {
        return of_character(&args, from, &to);
    }
    let from = args.start(None)?;
    if let Some(folder) = &args.roster {
        return of_roster(&args, folder.as_deref(), &from, &to);
    }
    let listing = args.listing()?;
    args.format.print(&listing, || {
        let mut report = Report::new("Changes of the rules", [from.name(), to.name()]);
        report.table(changes_table(&listing.changes));
        report.table(formulas_table(&listing.changes));
        report.table(keys_table(&listing.changes));
        report.notes(listing.changes.is_empty().then_some("They are the same."));
        report
    })
}

impl Args {
    fn start(&self, own: Option<Ruleset>) -> Result<Ruleset> {
        Ok(self.question.ends(own).map_err(|it| Failure::misuse(with_flags(it)))?.0)
    }

    fn listing(&self) -> Result<diff::Listing> {
        let listing = changes(self.question.clone())?;
        listing.notes.of(NoteKind::Warnings).iter().for_each(messages::warning);
        Ok(listing)
    }
}

fn changes(question: Diff) -> Result<diff::Listing, Error> {
    Subject::from(Ruleset::latest()).ask(&Changes(question))
}

fn of_character(args: &Args, from: Option<Ruleset>, to: &Ruleset) -> Result {
    let ends = from.iter().chain([to]).cloned();
    let mut subject = args.character.load_among(ends, from.is_some() && args.to.is_some())?;
    let from = args.start(subject.file().rules().ok().flatten())?;
    let without_strict =
        |_: &_| "to borrow from the nearest release, leave out --strict".to_owned();
    args.attack.add_to(&mut subject.request, &subject.rules)?;
    let diff = subject.ask(&args.question);
    let diff = diff.map_err(|it| with_flags(it).with_remedy_as(without_strict))?;
    let told = [subject.resolve()?.warnings(), subject.notes.of(NoteKind::Warnings)].concat();
    let warnings = [&diff.from, &diff.to].map(|answer| answer.figures.notes.of(NoteKind::Warnings));
    warnings.iter().flatten().filter(|it| !told.contains(it)).for_each(messages::warning);
    // A what-if's author needs to see every key, even one that leaves this character as it was.
    let is_builtin = |rules: &Ruleset| Ruleset::builtins().any(|name| name == rules.name());
    let mut changes = if is_builtin(&from) && is_builtin(to) {
        Vec::new()
    } else {
        changes(Diff { from: Some(Rules::Loaded(from)), keys: false, ..args.question.clone() })?
            .changes
    };
    args.format.print(&diff, || {
        let mut report = character::report(&subject, &diff, args.minor);
        if args.formulas {
            report.table(formulas_table(diff.changes.iter().map(|step| &step.change)));
        }
        if args.question.keys {
            let is_same = |a: &Change, b: &Change| a.id == b.id && a.ruleset == b.ruleset;
            changes.retain(|change| !diff.changes.iter().any(|it| is_same(&it.change, change)));
            changes.extend(diff.changes.iter().map(|step| step.change.clone()));
        }
        report.table(keys_table(&changes));
        report.assuming(&subject.notes).with_line(args.question.line(&subject, &diff))
    })
}

fn of_roster(args: &Args, folder: Option<&Path>, from: &Ruleset, to: &Ruleset) -> Result {
    if !args.character.is_empty() {
        let message = "--roster takes a folder, as in --roster morgues/, and no character or edits";
        return Err(Failure::misuse(message));
    }
    let mut characters = folder.map_or_else(|| Ok(diff::roster()), roster::read_folder)?;
    for character in &mut characters {
        args.attack.add_to(&mut character.request, to)?;
    }
    let standings = args.question.rank(characters)?;
    let is_of_attack = |it: &&Error| it.field().is_some_and(|field| field.starts_with("attack"));
    if let Some(error) = standings[0].error.as_ref().filter(is_of_attack) {
        return Err(with_flags(error.clone()).into());
    }
    let listing = args.listing()?;
    args.format.print(&standings, || {
        let mut report = roster::report(from, to, &standings);
        report.table(keys_table(&listing.changes));
        report
    })
}
