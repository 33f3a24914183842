//! `defense calc`: one character's figures under one rule set.

mod explanation;
mod figures;
mod many;

use std::path::PathBuf;

use defense::NoteKind;
use defense::calc::{Calc, Calculation};

use super::Common;
use crate::failure::{Failure, Result};
use crate::input::Subject;
use crate::output::{Format, Report};

/// A character's AC, EV and SH, and what they cost
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Calc,
    #[command(flatten)]
    common: Common,
    /// More files, or folders of them. With these or a folder, each character gets a row
    #[arg(value_name = "MORE", help_heading = "Arguments")]
    more: Vec<PathBuf>,
}

const EXAMPLES: &str = r#"Examples:
  defense calc morgue.txt --explain
  defense calc morgue.txt --wear "+2 tower shield" --skill shields=20 --save hero.toml
  defense calc morgues/ --format csv > characters.csv
  defense calc --ruleset 0.27 --species Minotaur --str 21 --skill shields=9.7 --wear "kite shield""#;

pub fn run(args: Args) -> Result {
    if !args.more.is_empty() || args.common.character.file.as_ref().is_some_and(|it| it.is_dir()) {
        return many::run(args);
    }
    if args.question.explain && args.common.format.format == Format::Line {
        return Err(Failure::misuse("--explain does not fit in --format line"));
    }
    let subject = args.common.load()?;
    let calculation = subject.ask(&args.question)?;
    args.common.print(&subject, &args.question, &calculation, || report(&subject, &calculation))
}

fn report<'a>(subject: &Subject, Calculation { answer, spells, .. }: &Calculation) -> Report<'a> {
    let mut report = Report::about(subject, &answer.figures.notes);
    report.table(figures::table(subject, answer, spells));
    report.table(figures::spell_table(spells));
    if let Some(explanation) = &answer.explanation {
        report.table(explanation::table(explanation));
    }
    if let Some(morgue) = subject.morgue()
        && !subject.is_as_played()
    {
        let game = morgue.version.as_deref().unwrap_or("its own version");
        report
            .note(format!("The printed figures are of the character as it was played, in {game}."));
    }
    report.notes(answer.odds.iter().flat_map(|odds| odds.notes.of(NoteKind::Assumed)));
    report.assuming(&subject.notes)
}
