//! `defense history`: one character in every release.

use defense::Ruleset;
use defense::advice::Figure;
use defense::ask::{History, Question};
use defense::diff::{self, Era, Outcome};

use super::gauges::{FELT, SHOWN, number};
use super::listing::label;
use crate::failure::{Result, with_flags};
use crate::input::{AttackArgs, CharacterArgs, Subject, as_sentence};
use crate::output::{Cell, FormatArg, Report, Screen, Table};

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
    let subject =
        args.character.load_among(home.into_iter().chain(releases), args.ruleset.is_some())?;
    let mut source = args.attack.comparison(&subject)?;
    source.request.ruleset = Some(subject.rules.release().to_owned());
    let eras = args.question.answer(&source)?;
    if eras.iter().filter_map(Era::answer).all(|answer| answer.odds.is_none()) {
        // The character exists somewhere, so it is the attack that exists nowhere.
        subject.resolve()?.fight(&diff::attack_of(&source.request)).map_err(with_flags)?;
    }
    args.format.print(&eras, || report(&subject, &eras))
}

/// Why a release has no figures, even by borrowing.
fn gap(era: &Era) -> Option<&str> {
    match &era.outcome {
        Outcome::Gap { error, .. } if era.borrowed.is_none() => Some(error.reason()),
        _ => None,
    }
}

fn report<'a>(subject: &Subject, eras: &[Era]) -> Report<'a> {
    let named: Vec<(&str, &Era)> = Ruleset::releases_and_trunk().zip(eras).collect();
    let mut report = Report::about_under(subject, [span(&named)]);
    report.notes(eras.first().map(|era| format!("Against: {}", era.attack)));

    let is_known = |figure: &Figure| {
        eras.iter().filter_map(Era::answer).any(|it| number(*figure, it).is_some())
    };
    let mut figures: Vec<Figure> = FELT.into_iter().chain(SHOWN).filter(is_known).collect();
    // A narrow screen needs the room for the changes' names.
    if Screen::detect().width.is_some_and(|width| width < 120) {
        figures.retain(|figure| !matches!(figure, Figure::Hit | Figure::RangedDamage));
    }
    let headers = figures.iter().map(|figure| figure.info().heading);
    let mut table = Table::new(["Ruleset"].into_iter().chain(headers).chain(["Changes"]));
    let continues = |(_, old): &(_, &Era), (_, new): &(_, &Era)| {
        gap(old) == gap(new)
            && old.borrowed.is_some() == new.borrowed.is_some()
            && new.changes.is_empty()
    };
    for run in named.chunk_by(continues) {
        let (era, releases) = (run[0].1, span(run));
        let cells: Vec<Cell> = match era.answer() {
            Some(answer) => {
                let changes: Vec<String> = era.changes.iter().map(|it| label(&it.change)).collect();
                let numbers = figures.iter().map(|figure| number(*figure, answer).into());
                numbers.chain([changes.join(", ").into()]).collect()
            }
            None => vec![Cell::from(gap(era).map(|why| format!("gap: {why}"))).dim()],
        };
        let mark = if era.borrowed.is_some() { " *" } else { "" };
        table.row([Cell::from(format!("{releases}{mark}")).bold()].into_iter().chain(cells));
    }
    report.table(table);

    if eras.iter().any(|era| era.borrowed.is_some()) {
        report.note("* These releases lack something, and borrow it or leave it off.");
    }
    report.notes(diff::notes_by_span(eras).iter().map(|it| as_sentence(it)));
    report.note("For what a change was and how far it moved each figure, use defense diff.");
    report.notes(subject.notes());
    report
}

/// `0.16–0.27`, or one release's name.
fn span(run: &[(&str, &Era)]) -> String {
    match run {
        [(first, _), .., (last, _)] => format!("{first}–{last}"),
        one => one.iter().map(|(name, _)| *name).collect(),
    }
}
