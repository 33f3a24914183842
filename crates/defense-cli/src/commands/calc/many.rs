//! `defense calc` for several files or a folder: a row for each character, computed on every core.

use std::cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use defense::calc::Calculation;
use defense::{Character, Error, ErrorCode, Figure, NoteKind, Ruleset, Spell, line};
use itertools::{Itertools, chain};
use serde::Serialize;

use super::Args;
use crate::commands::pool;
use crate::failure::{Failure, Result, in_flags};
use crate::input::{self, describe, file};
use crate::output::json::{self, Streamed};
use crate::output::{Cell, Format, Number, Progress, Report, Screen, Table};
use crate::output::{messages, print_with, row};

const FIGURES: [Figure; 4] = [Figure::Ac, Figure::Ev, Figure::Sh, Figure::MaxHp];
/// A terminal narrower than this has no room for stats, skills and gear.
const WIDE: usize = 150;

/// What one file gave.
#[derive(Serialize)]
#[serde(untagged)]
enum Row {
    Read(Box<Calculation>),
    Failed { file: String, error: Error },
}

pub fn run(args: Args) -> Result {
    if args.common.character.save.is_some() {
        return Err(Failure::misuse("--save takes one character, not several"));
    }
    let format = args.common.format;
    if args.question.explain && !matches!(format.format, Format::Json | Format::Lua) {
        return Err(Failure::misuse("for several files, --explain needs --format json"));
    }
    let (paths, rules) = (paths(&args)?, args.common.ruleset.load()?);
    let spells = args.common.character.spells()?;
    let (total, failures, args) = (paths.len(), cell::Cell::new(0), Arc::new(args));
    let progress = match format.format {
        Format::Json | Format::Line => Progress::beside_output(Some(total as u64), "files"),
        _ => Progress::new(total as u64, "files"),
    };
    let rows = pool::map_in_order(paths.into_iter(), |_| 1, move |path| row(&args, &rules, &path));
    let mut rows = rows.zip(1..).map(|(row, done)| {
        progress.set(done);
        failures.update(|count| count + usize::from(matches!(row, Row::Failed { .. })));
        if !matches!(format.format, Format::Json | Format::Lua) {
            progress.suspend(|| row.warn());
        }
        if done == total as u64 {
            progress.clear();
        }
        row
    });
    match format.format {
        Format::Json => print_with(|out| rows.try_for_each(|row| json::write(out, &row, false))),
        Format::Line => print_with(|out| rows.try_for_each(|row| row.write_line(out))),
        Format::Lua => format.print(&Streamed::new(rows), || unreachable!()),
        _ => format.print(&(), || report(rows, total, &spells, format.format)),
    }?;
    match failures.get() {
        0 => Ok(()),
        count => Err(Failure::Partly(format!("{count} of {total} files could not be used"))),
    }
}

fn paths(args: &Args) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for path in args.common.character.file.iter().chain(&args.more) {
        if path.is_dir() { paths.extend(file::files_in(path)) } else { paths.push(path.clone()) }
    }
    if paths.is_empty() {
        let message = "there is no file in the folder, or in those below it";
        return Err(Error::new(ErrorCode::Io, message));
    }
    Ok(paths)
}

fn row(args: &Args, rules: &Ruleset, path: &Path) -> Row {
    let calculation = input::read(path).and_then(|file| {
        let is_given = args.common.ruleset.given().is_some();
        args.common.character.subject(file, is_given, || Ok(rules.clone()))?.ask(&args.question)
    });
    let file = file::name(path);
    match calculation {
        Ok(calculation) => Row::Read(Box::new(Calculation { file: Some(file), ..calculation })),
        Err(error) => Row::Failed { file, error: in_flags(error) },
    }
}

fn report<'a>(
    rows: impl Iterator<Item = Row> + 'a,
    total: usize,
    spells: &[Spell],
    format: Format,
) -> Report<'a> {
    let is_wide = format != Format::Table || Screen::detect().width.is_none_or(|it| it >= WIDE);
    let who = ["File", "Name", "Species", "XL", "Ruleset"];
    let details = ["Str", "Int", "Dex", "Armour", "Dodging", "Shields", "Other skills", "Gear"];
    let figures = FIGURES.map(|figure| figure.info().heading);
    let failures = spells.iter().map(|it| format!("{it} failure")).collect_vec();
    let (spells, details) = (spells.len(), is_wide.then_some(details).into_iter().flatten());
    let headers = chain!(who, figures, failures.iter().map(String::as_str), details);
    let mut report = Report::new(format!("{total} files"), None::<String>);
    report.table(Table::streaming(headers, rows.map(move |row| row.cells(spells, is_wide))));
    report.notes((!is_wide).then_some("For stats, skills and gear too, add --format csv."));
    report.note("For what each morgue left to be assumed, add --format json.");
    report
}

impl Row {
    fn cells(&self, named_spells: usize, is_wide: bool) -> Vec<Cell> {
        let Calculation { answer, file, name, character, spells, .. } = match self {
            Self::Read(calculation) => &**calculation,
            Self::Failed { file, error } => {
                return row![file, Cell::from(format!("error: {error}")).dim()];
            }
        };
        let (who, values) = (character.clone().unwrap_or_default(), answer.values());
        let mut cells = row![file.as_ref(), name.as_ref(), &who.species, who.xl, &answer.ruleset];
        cells.extend(FIGURES.map(|it| values[it].map(|value| it.shown(value)).into()));
        let others = spells.iter().take(named_spells.saturating_sub(1)).map(|it| it.failure);
        let failures = others.chain(answer.spell_failure).take(named_spells);
        cells.extend(failures.map(|it| Figure::SpellFailure.shown(it as f64).into()));
        if is_wide {
            cells.extend(details(&who));
        }
        cells
    }

    /// What the row has no place for.
    fn warn(&self) {
        let Self::Read(calculation) = self else { return };
        let Calculation { answer, file, disagreement, .. } = &**calculation;
        let file = file.as_deref().unwrap_or_default();
        let notes =
            [NoteKind::Warnings, NoteKind::Carried].map(|kind| answer.figures.notes.of(kind));
        for warning in disagreement.iter().chain(notes.iter().flatten()) {
            messages::warning(format!("{file}: {warning}"));
        }
    }

    fn write_line(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        let line = match self {
            Self::Read(it) => {
                let title = it.title.as_deref().or(it.file.as_deref()).unwrap_or_default();
                line::of(&it.answer.ruleset, title, &it.gist())
            }
            Self::Failed { file, error } => line::of("error", file, &error.full_message()),
        };
        writeln!(out, "{line}")
    }
}

fn details(character: &Character) -> impl Iterator<Item = Cell> {
    let stats = [character.strength, character.intelligence, character.dexterity].map(Cell::from);
    let level = |skill| Number::new(character.skills.get(&skill).copied().unwrap_or_default(), 1);
    let others = character.skills.iter().filter(|(skill, _)| !describe::DEFENSIVE.contains(skill));
    let others = others.map(|(skill, level)| format!("{} {level}", skill.title())).join(", ");
    let levels = describe::DEFENSIVE.map(level).map(Cell::from);
    chain!(stats, levels, row![others, character.equipment.join(", ")])
}
