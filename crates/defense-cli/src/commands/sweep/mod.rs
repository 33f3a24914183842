//! `defense sweep`: figures over a range, as a table and a plot.

mod chart;
mod table;

use std::ffi::OsStr;
use std::path::PathBuf;

use defense::advice::{PreparedSweep, Series, SweepRow};
use defense::input::Rules;
use defense::{ErrorCode, Figure, NoteKind, Ruleset, RulesetArg};
use itertools::{Itertools, chain};

use super::advice;
use crate::failure::{Failure, Result, with_flags};
use crate::input::{CharacterArgs, describe, file};
use crate::output::json::Streamed;
use crate::output::{Format, FormatArg, Progress, Report, Screen, messages};
use crate::plot;

const RASTERS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "pdf"];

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
        return Err(Failure::misuse("--vary can be given twice at most"));
    }
    let lists = args.ruleset.iter().map(|list| Ruleset::load_list(list));
    let mut rulesets: Vec<Ruleset> = lists.flatten_ok().try_collect()?;
    let subject = if rulesets.len() > 1 {
        args.character.load_among(rulesets.clone(), true)?
    } else {
        let flag = RulesetArg::new(rulesets.first().map(ToString::to_string));
        let subject = args.character.load(&flag)?;
        rulesets = vec![subject.rules.clone()];
        subject
    };
    args.question.rulesets = rulesets.iter().cloned().map(Rules::Loaded).collect();
    let sweep = args.question.prepare(&subject).map_err(with_flags)?;
    for Series { label, error, .. } in sweep.series() {
        error.iter().for_each(|error| messages::warning(format!("{label}: {error}")));
    }
    let table = sweep.table(Streamed::new(watched(&sweep)));
    table.notes.of(NoteKind::Carried).iter().for_each(messages::note);
    let (spell, format) = (table.spell.as_deref(), args.format.format);
    let names = rulesets.iter().map(Ruleset::name).collect_vec();
    let has_usual_figures = args.question.figures.is_empty();
    let chart = |figures| chart::of(&sweep, figures, spell, has_usual_figures);
    let opponents = opponents_note(
        &table.figures,
        &advice::opponents(table.place.as_deref(), &table.opponents),
    );

    if let Some(path) = &args.plot {
        let is_raster = |it: &OsStr| RASTERS.iter().any(|raster| it.eq_ignore_ascii_case(raster));
        let refusal = |message| Failure::input(ErrorCode::Unsupported, message);
        if path.extension().is_some_and(is_raster) {
            return Err(refusal("--plot writes SVG: give a name that ends in .svg"));
        }
        let nothing = "nothing to plot: it takes an axis of numbers, and a figure with values";
        let mut chart = chart(table.figures.len())?.ok_or_else(|| refusal(nothing))?;
        let who = subject.title();
        let who = format!("{who}; Dungeon Crawl Stone Soup {}", names.join(", "));
        chart.captions =
            chain!([who], describe::particulars(&subject), opponents.clone()).collect();
        file::write(path, &plot::svg::draw(&chart), args.character.force)?;
        messages::note(format!("saved the plot to {}", path.display()));
    }
    args.format.print(&table, || {
        let mut report = Report::about_under(&subject, names);
        let (cells, gaps) = table::of(&sweep, watched(&sweep), spell, format);
        report.table(cells);
        if format == Format::Table && !args.no_plot {
            match chart(if has_usual_figures { 1 } else { table.figures.len() }) {
                Ok(Some(chart)) => report.drawing(plot::terminal::draw(&chart, Screen::detect())),
                Ok(None) => {}
                Err(excess) => report.note(format!("There is no plot, since {excess}.")),
            }
        }
        report.notes(gaps);
        report.notes(advice::grouped(sweep.series().iter().map(|it| (&*it.label, &*it.notes))));
        if let Some(note) = opponents {
            report.note(note);
            report.notes(table.notes.of(NoteKind::Assumed));
        }
        report.notes(describe::left_out_note(&subject, &table.notes));
        report.assuming(&subject.notes)
    })
}

fn opponents_note(figures: &[Figure], opponents: &str) -> Option<String> {
    let of_damage = figures.contains(&Figure::Damage).then(|| advice::damage_note(opponents));
    let of_risk = figures
        .contains(&Figure::Risk)
        .then(|| advice::risk_note(if of_damage.is_some() { "them" } else { opponents }));
    let are_met = figures.iter().any(|figure| figure.needs_opponents());
    let both = of_damage.into_iter().chain(of_risk).reduce(|first, second| first + " " + &second);
    both.or(are_met.then(|| format!("The figures are against {opponents}.")))
}

/// A sweep's rows, which show their progress as they are computed.
fn watched(sweep: &PreparedSweep) -> impl Iterator<Item = SweepRow> {
    const ROWS_BETWEEN_UPDATES: u64 = 256;
    let rows = sweep.rows();
    let progress = Progress::beside_output(Some(rows.len() as u64), "rows");
    rows.zip(0..).map(move |(row, done)| {
        if done % ROWS_BETWEEN_UPDATES == 0 {
            progress.set(done);
        }
        row
    })
}
