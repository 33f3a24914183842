//! `defense compare`: gear side by side, and the skill from which each shield is worth it.

use defense::Figure;
use defense::advice::{Compare, Comparison, ItemKind, Thresholds, Trial, short_name};
use itertools::{Itertools, chain};

use super::{Common, advice};
use crate::failure::{Failure, Result, in_flags, with_flags};
use crate::input::Subject;
use crate::output::{Cell, Format, Number, Report, Table, figure, messages, row};

/// Gear side by side, and the skill from which each shield is worth it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Compare,
    /// Give the failure of every memorised spell under each option
    #[arg(long)]
    all_spells: bool,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = r#"Examples:
  defense compare morgue.txt
  defense compare morgue.txt --try "+2 kite shield" --try "no shield"
  defense compare morgue.txt --all armour --monster hydra --spell Blink
  defense compare morgue.txt --place Zot
  defense compare morgue.txt --all weapons --plus 3 --by death
  defense compare morgue.txt --slot ring
  defense compare --species Kobold --ruleset 0.27 --thresholds --delay 0.5"#;

pub fn run(args: Args) -> Result {
    let (gear, is_bare) = (&args.question.gear, args.question.is_bare());
    let subject = args.common.load()?;
    if is_bare && subject.request.pack.is_none() {
        let message = "name something to compare: --try ITEM, --all shields, --all armour, \
                       --all weapons, --thresholds, or a morgue for its pack";
        return Err(Failure::misuse(message));
    }
    let takes_pack = is_bare || gear.inventory;
    let comparison = subject.ask(&args.question).map_err(with_flags)?;
    if takes_pack && subject.request.packed().next().is_none() {
        messages::warning("the pack holds nothing to wear or wield");
    }
    let tried = comparison.trials.iter().filter(|trial| trial.is_named);
    tried.flat_map(|it| &it.error).for_each(messages::warning);
    args.common
        .print(&subject, &args.question, &comparison, || report(&args, &subject, &comparison))
}

fn report<'a>(args: &Args, subject: &Subject, comparison: &Comparison) -> Report<'a> {
    let (Compare { gear, slot, .. }, format) = (&args.question, args.common.format.format);
    let Comparison { verdict, conditions, current, trials, ranked_by, thresholds, .. } = comparison;
    let is_short = format == Format::Table;
    let are_few = slot.is_some() || gear.all == [ItemKind::Shields] && !gear.inventory;
    let shown = if is_short && !are_few {
        comparison.shortlist(args.question.is_by_grip())
    } else {
        trials
            .iter()
            .filter(|it| !is_short || it.is_named || it.error.is_some() || it.changes_anything())
            .collect()
    };
    let label =
        |trial: &Trial| match trial.item.as_ref().and_then(|it| subject.request.letter_of(it)) {
            Some(letter) if is_short => format!("{letter} - {}", short_name(&trial.option)),
            None if is_short && !trial.is_named => short_name(&trial.option),
            _ => trial.option.clone(),
        };

    let standings = shown.iter().filter_map(|trial| trial.standing.as_ref()).collect_vec();
    let columns = advice::Columns::new(conditions, *ranked_by, current, &standings, format);
    let has_also = !is_short || shown.iter().any(|it| !also(it).is_empty());
    let mut table = columns.table(&["Option", "Cost"], if has_also { &["Also"] } else { &[] });
    let worn = [Cell::from("as worn").bold(), Cell::default()];
    table.row(chain!(worn, columns.cells(current, &[]), has_also.then(Cell::default)));
    for trial in &shown {
        table.row(match &trial.standing {
            Some(standing) => {
                let also = has_also.then(|| also(trial).into());
                chain!(
                    row![label(trial), cost(trial, format)],
                    columns.cells(standing, &trial.level),
                    also
                )
                .collect()
            }
            None => unusable(&label(trial), trial.error.as_ref()),
        });
    }
    let mut report = Report::with_verdict(subject, &conditions.notes, verdict.clone());
    report.table(table);
    if (args.all_spells || !subject.more_spells.is_empty()) && !comparison.spells.is_empty() {
        report.table(spell_table(comparison));
    }
    let labels = shown.iter().map(|it| label(it)).collect_vec();
    let noted = labels.iter().zip(&shown).filter(|(_, it)| it.is_named || !is_short || are_few);
    report.notes(advice::grouped(noted.map(|(label, it)| (&**label, &*it.notes))));
    let unshown = trials
        .iter()
        .filter(|it| it.error.is_none() && !shown.iter().any(|own| own.item == it.item));
    let slots = unshown.filter_map(|it| it.slot).unique().join(", ");
    report.notes(
        (!slots.is_empty()).then(|| format!("--slot shows every option for one of: {slots}.")),
    );
    if let Some(thresholds) = thresholds {
        add_thresholds(&mut report, thresholds);
    }
    if let Some(figure) = ranked_by.filter(|_| args.question.by.is_some()) {
        report.note(format!("Ranked by {}.", figure.title().to_lowercase()));
    }
    report.notes(advice::closing_notes(conditions, *ranked_by, current));
    report.assuming(&subject.notes_for_fights())
}

/// How much more or less a fight costs.
fn cost(trial: &Trial, format: Format) -> Cell {
    match trial.costs_more {
        Some(0.0) if format != Format::Csv => Cell::from("level").dim(),
        share => {
            Cell::from(share.map(|it| {
                Number::new(100.0 * it, u8::from(it.abs() < 0.0995)).as_percent().signed()
            }))
            .judged(false)
        }
    }
}

/// Why it is set apart, and each other property that it gains or loses.
fn also(Trial { gains, loses, apart, .. }: &Trial) -> String {
    let told = apart.iter().flat_map(|it| it.split([' ', ',', ';'])).collect_vec();
    let list = |verb: &str, all: &[String]| {
        let untold =
            all.iter().filter(|it| !it.split(' ').all(|word| told.contains(&word))).join(", ");
        (!untold.is_empty()).then(|| format!("{verb} {untold}"))
    };
    let apart = apart.as_ref().map(|why| format!("set apart: {why}"));
    chain!(list("gains", gains), list("loses", loses), apart).join("; ")
}

/// Each spell's failure, as worn and under each option that changes any.
fn spell_table<'a>(Comparison { spells, trials, .. }: &Comparison) -> Table<'a> {
    let mut table = Table::new(["Option", "Spell", "Failure"]).titled("Spells");
    let cell = |now: i64, then: i64| {
        figure::changed(Figure::SpellFailure, Some(now as f64), Some(then as f64))
    };
    for spell in spells {
        table.row(["as worn".into(), Cell::from(&*spell.name), cell(spell.failure, spell.failure)]);
    }
    for trial in trials {
        for (now, then) in spells.iter().zip(&trial.spells).filter(|(now, then)| now != then) {
            table.row(row![&trial.option, &now.name, cell(now.failure, then.failure)]);
        }
    }
    table
}

fn unusable(label: &str, error: Option<&defense::Error>) -> Vec<Cell> {
    let why = error.map(|error| format!("unusable: {}", in_flags(error.clone()).full_message()));
    vec![label.into(), Cell::from(why).dim()]
}

fn add_thresholds(report: &mut Report, thresholds: &Thresholds) {
    let Thresholds { delay, shields, one_hander, two_hander, .. } = thresholds;
    let quick = format!("Adds at most {delay} aut");
    let headers = ["Shield", "Against", "Worth it"]
        .into_iter()
        .chain(two_hander.as_ref().map(|_| "Beats both hands"));
    let first_spare = 3 + usize::from(two_hander.is_some());
    let table = Table::new(headers.chain([quick.as_str(), "Penalty ends"]));
    let mut table =
        table.titled("From what level of Shields").sparing([1, first_spare, first_spare + 1]);
    let level = |at: Option<f64>| at.map_or("never".into(), |at| Number::new(at, 1).into());
    for it in shields {
        let of_two_hander = two_hander.as_ref().map(|_| it.beats_two_hander_at);
        let levels =
            chain!([it.worth_it_at], of_two_hander, [it.delay_within_at, it.penalty_ends_at]);
        let names =
            [Cell::from(short_name(&it.shield)), it.smaller.as_deref().map(short_name).into()];
        table.row(match &it.error {
            None => names.into_iter().chain(levels.map(level)).collect(),
            error => unusable(&short_name(&it.shield), error.as_ref()),
        });
    }
    report.table(table);
    report.notes(
        shields
            .iter()
            .any(|it| it.error.is_none())
            .then_some("A shield is worth it from where it ranks above the next smaller one."),
    );
    if let [Some(one), Some(two)] = [one_hander, two_hander].map(|it| it.as_deref().map(short_name))
    {
        report.note(format!("Each goes with the {one}, and both hands hold the {two}."));
    }
}
