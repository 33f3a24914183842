//! `defense sweep`: figures over a range, as a table and a plot.

mod chart;
mod table;

use std::path::{Path, PathBuf};

use defense::Figure;
use defense::advice::{PreparedSweep, SweepRow, SweepTable};
use defense::input::Rules;
use defense::{ErrorCode, NoteKind, Ruleset, RulesetArg};
use serde::{Serialize, Serializer};

use super::advice;
use crate::failure::{Failure, Result, with_flags};
use crate::input::{CharacterArgs, Subject, describe, file};
use crate::output::{Format, FormatArg, Progress, Report, Screen, messages};
use crate::plot;

/// How figures scale with a skill, a stat, the level or an enchantment
#[derive(clap::Args)]
#[command(after_help = examples())]
pub struct Args {
    #[command(flatten)]
    question: defense::advice::Sweep,
    /// Write the plot to an SVG file
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    plot: Option<PathBuf>,
    /// Draw no plot under the table
    #[arg(long)]
    no_plot: bool,

    /// The rules: a release (0.27), latest, a wiki-* rule set, or the path of a TOML file.
    /// Several, as 0.27,0.34 or 0.27..0.34, make a series each (default: DEFENSE_RULESET, else latest)
    #[arg(long, value_name = "RULESET", value_hint = clap::ValueHint::FilePath)]
    ruleset: Vec<String>,
    #[command(flatten)]
    format: FormatArg,
    // Last, because it opens a heading of its own in the help.
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense sweep morgue.txt --vary shields=0..27 --all shields --plot shields.svg
  defense sweep morgue.txt --vary armour=0..27:3 --figure ac,ev --ruleset 0.27,0.34
  defense sweep --wear "tower shield" --vary str=5..30:5 --vary shields=0..27:3 --figure delay"#;

fn examples() -> String {
    let figures: Vec<String> = Figure::all().map(|it| it.key().replace('_', "-")).collect();
    let figures = textwrap::indent(&textwrap::fill(&figures.join(", "), 90), "  ");
    format!("Figures:\n{figures}\n\n{EXAMPLES}")
}

pub fn run(mut args: Args) -> Result {
    if args.question.vary.len() > 2 {
        return Err(Failure::usage("sweep", "--vary can be given twice at most"));
    }
    let (subject, rulesets) = args.load()?;
    args.question.rulesets = rulesets.iter().cloned().map(Rules::Loaded).collect();
    let sweep = args.question.prepare(&subject).map_err(with_flags)?;
    for series in sweep.series() {
        series
            .error
            .iter()
            .for_each(|error| messages::warning(format!("{}: {error}", series.label)));
    }
    let table = sweep.table(Streamed(&sweep));
    table.notes.of(NoteKind::Carried).iter().for_each(messages::note);
    if let Some(path) = &args.plot {
        args.write_plot(path, &subject, &rulesets, &table)?;
    }
    args.format.print(&table, || args.report(&subject, &rulesets, &table))
}

impl Args {
    fn load(&self) -> Result<(Subject, Vec<Ruleset>)> {
        let lists = self.ruleset.iter().map(|list| Ruleset::load_list(list));
        let rulesets = lists.collect::<Result<Vec<_>, _>>()?.concat();
        if rulesets.len() < 2 {
            let flag = RulesetArg::new(rulesets.first().map(ToString::to_string));
            let subject = self.character.load(&flag)?;
            let rulesets = vec![subject.rules.clone()];
            return Ok((subject, rulesets));
        }
        Ok((self.character.load_among(rulesets.clone(), true)?, rulesets))
    }

    fn write_plot(
        &self,
        path: &Path,
        subject: &Subject,
        rulesets: &[Ruleset],
        table: &SweepTable<Streamed>,
    ) -> Result {
        let refuse = |message: &str| Err(Failure::input(ErrorCode::Unsupported, message));
        let is_raster = |extension: &std::ffi::OsStr| {
            ["png", "jpg", "jpeg", "gif", "pdf"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        if path.extension().is_some_and(is_raster) {
            return refuse("--plot writes SVG: give a name that ends in .svg");
        }
        if let Some(excess) = chart::excess(table.rows.0, table.figures.len()) {
            return Err(Failure::input(ErrorCode::TooLarge, excess));
        }
        let Some(mut chart) =
            chart::of(table.rows.0, table.spell.as_deref(), self.question.figures.is_empty())
        else {
            return refuse(
                "nothing to plot: it takes an axis of numbers, and a figure with values",
            );
        };
        let names: Vec<&str> = rulesets.iter().map(Ruleset::name).collect();
        let who =
            format!("{}; Dungeon Crawl Stone Soup {}", describe::title(subject), names.join(", "));
        chart.captions.push(who);
        chart.captions.extend(describe::particulars(subject));
        chart.captions.extend(opponents_note(table));
        file::write(path, &plot::svg::draw(&chart), self.character.force)?;
        messages::note(format!("saved the plot to {}", path.display()));
        Ok(())
    }

    fn report<'a>(
        &self,
        subject: &Subject,
        rulesets: &[Ruleset],
        table: &SweepTable<Streamed<'a>>,
    ) -> Report<'a> {
        let (sweep, spell, format) = (table.rows.0, table.spell.as_deref(), self.format.format);
        let mut report = Report::about_under(subject, rulesets.iter().map(Ruleset::name));
        let (cells, gaps) = table::of(sweep, table.rows.watched(), spell, format);
        report.table(cells);
        let is_wanted = format == Format::Table && !self.no_plot;
        let figures = if self.question.figures.is_empty() { 1 } else { table.figures.len() };
        let excess = if is_wanted { chart::excess(sweep, figures) } else { None };
        let is_drawn = is_wanted && excess.is_none();
        report.notes(excess.map(|why| format!("There is no plot, since {why}.")));
        if let Some(mut chart) =
            is_drawn.then(|| chart::of(sweep, spell, self.question.figures.is_empty())).flatten()
        {
            if self.question.figures.is_empty() {
                chart.keep_first_figure();
            }
            report.drawing(plot::terminal::draw(&chart, Screen::detect()));
        }
        report.notes(gaps);
        report.notes(advice::grouped(sweep.series().iter().map(|it| (&*it.label, &*it.notes))));
        if let Some(note) = opponents_note(table) {
            report.note(note);
            report.notes(advice::caveats(table.are_typical, &table.notes));
        }
        report.notes(advice::left_out_note(subject, &table.notes));
        report.assumed(&subject.notes);
        report
    }
}

fn opponents_note(table: &SweepTable<Streamed>) -> Option<String> {
    if table.figures.contains(&Figure::Damage) {
        return Some(advice::opponents_note(&table.opponents));
    }
    let are_met = table.figures.iter().any(|figure| figure.needs_opponents());
    are_met.then(|| format!("The shares are of the blows of: {}.", table.opponents.join(", ")))
}

/// A sweep's rows, computed as they are printed.
struct Streamed<'a>(&'a PreparedSweep);

impl<'a> Streamed<'a> {
    fn watched(&self) -> impl Iterator<Item = SweepRow> + use<'a> {
        const ROWS_BETWEEN_UPDATES: u64 = 256;
        let rows = self.0.rows();
        let progress = Progress::beside_output(Some(rows.len() as u64), "rows");
        rows.zip(0..).map(move |(row, done)| {
            if done % ROWS_BETWEEN_UPDATES == 0 {
                progress.set(done);
            }
            row
        })
    }
}

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.watched())
    }
}
