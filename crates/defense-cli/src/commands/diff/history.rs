//! `defense history`: one character in every release.

use defense::diff::{self, History, Outcome, ReleaseResult};
use defense::odds::Odds;
use defense::{Figure, NoteKind, Ruleset};
use itertools::Itertools;

use super::gauges::{EFFECTS, SHOWN, number};
use super::listing::label;
use crate::failure::{Result, with_flags};
use crate::input::{AttackArgs, CharacterArgs, Subject, as_sentence};
use crate::output::{Cell, FormatArg, Report, Screen, Table, messages};

/// The same character in every release, with the change behind each step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The rules that the character is read under, for a morgue of a fork or from before 0.13
    #[arg(long)]
    ruleset: Option<String>,
    #[command(flatten)]
    question: History,
    #[command(flatten)]
    format: FormatArg,
    // Last, because these open headings of their own in the help.
    #[command(flatten)]
    character: CharacterArgs,
    #[command(flatten)]
    attack: AttackArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense history morgue.txt
  defense history --species Formicid --skill shields=10 --wear "kite shield" --monster ogre"#;

pub fn run(args: Args) -> Result {
    let home = args.ruleset.as_deref().map(Ruleset::load).transpose()?;
    let releases = Ruleset::releases().rev().chain(["trunk"]).filter_map(|name| name.parse().ok());
    let mut subject =
        args.character.load_among(home.into_iter().chain(releases), args.ruleset.is_some())?;
    if args.ruleset.is_some() {
        messages::note("--ruleset only says how the character is read; every release is shown");
    }
    args.attack.add_to(&mut subject.request, &subject.rules)?;
    subject.request.ruleset = Some(subject.rules.release().to_owned());
    let results = subject.ask(&args.question)?;
    if results.iter().filter_map(ReleaseResult::answer).all(|answer| answer.odds.is_none()) {
        // The character exists somewhere, so it is the attack that exists nowhere.
        subject.request.attack = Some(results[0].attack.clone());
        subject.ask(&Odds::default()).map_err(with_flags)?;
    }
    args.format.print(&results, || report(&subject, &results))
}

/// Why a release has no figures, even by borrowing.
fn gap(result: &ReleaseResult) -> Option<&str> {
    match &result.outcome {
        Outcome::Gap { error, .. } => Some(error.reason()),
        Outcome::Answer(_) => None,
    }
}

/// Whether a release had to borrow something, or leave it off.
fn has_carried(result: &ReleaseResult) -> bool {
    result.answer().is_some_and(|it| !it.figures.notes.of(NoteKind::Carried).is_empty())
}

fn report<'a>(subject: &Subject, results: &[ReleaseResult]) -> Report<'a> {
    let named: Vec<(&str, &ReleaseResult)> = Ruleset::releases_and_trunk().zip(results).collect();
    let mut report = Report::about_under(subject, [span(&named)]);
    report.notes(results.first().map(|result| format!("Against: {}", result.attack)));

    let is_known = |figure: &Figure| {
        results.iter().filter_map(ReleaseResult::answer).any(|it| number(*figure, it).is_some())
    };
    let mut figures: Vec<Figure> = EFFECTS.into_iter().chain(SHOWN).filter(is_known).collect();
    // A narrow screen needs the room for the changes' names.
    if Screen::detect().width.is_some_and(|width| width < 120) {
        figures.retain(|figure| !matches!(figure, Figure::Hit | Figure::RangedDamage));
    }
    let headers = figures.iter().map(|figure| figure.info().heading);
    let mut table = Table::new(["Ruleset"].into_iter().chain(headers).chain(["Changes"]));
    let continues = |(_, old): &(_, &ReleaseResult), (_, new): &(_, &ReleaseResult)| {
        gap(old) == gap(new) && has_carried(old) == has_carried(new) && new.changes.is_empty()
    };
    for run in named.chunk_by(continues) {
        let (result, releases) = (run[0].1, span(run));
        let cells: Vec<Cell> = match result.answer() {
            Some(answer) => {
                let changes = result.changes.iter().map(|it| label(&it.change)).join(", ");
                let numbers = figures.iter().map(|figure| number(*figure, answer).into());
                numbers.chain([changes.into()]).collect()
            }
            None => vec![Cell::from(gap(result).map(|why| format!("gap: {why}"))).dim()],
        };
        let mark = if has_carried(result) { " *" } else { "" };
        table.row([Cell::from(format!("{releases}{mark}")).bold()].into_iter().chain(cells));
    }
    report.table(table);

    if results.iter().any(has_carried) {
        report.note("* These releases lack something, and borrow it or leave it off.");
    }
    report.notes(diff::notes_by_span(results).iter().map(|it| as_sentence(it)));
    report.note("For what a change was and how far it moved each figure, use defense diff.");
    report.assuming(&subject.notes)
}

/// `0.16–0.27`, or one release's name.
fn span(run: &[(&str, &ReleaseResult)]) -> String {
    match run {
        [(first, _), .., (last, _)] => format!("{first}–{last}"),
        one => one.iter().map(|(name, _)| *name).collect(),
    }
}
