//! `defense compare`: gear side by side, and the skill from which each shield is worth it.

use defense::Figure;
use defense::advice::{Compare, Comparison, Gear, ShieldThreshold, Thresholds, Trial};
use itertools::{Itertools, chain};

use super::{Common, advice, pack};
use crate::failure::{Failure, Result, in_flags, with_flags};
use crate::input::Subject;
use crate::output::{Cell, Format, Number, Report, Table, figure, messages, row};

/// Of what `--all` finds unusable, this many get a row each. Their reasons are all alike.
const REASONS_SHOWN: usize = 3;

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
  defense compare morgue.txt --try "+2 kite shield" --try "no shield"
  defense compare morgue.txt --all armour --monster hydra --spell Blink
  defense compare morgue.txt
  defense compare morgue.txt --all weapons --plus 3 --by death
  defense compare morgue.txt --slot ring
  defense compare --species Kobold --ruleset 0.27 --thresholds --delay 0.5"#;

pub fn run(args: Args) -> Result {
    let (gear, is_bare) = (&args.question.gear, args.question.is_bare());
    let subject = args.common.load()?;
    if is_bare && subject.morgue().is_none() {
        let message = "name something to compare: --try ITEM, --all shields, --all armour, \
                       --all weapons, --thresholds, or a morgue for its pack";
        return Err(Failure::misuse(message));
    }
    let takes_pack = is_bare || gear.inventory;
    let comparison = subject.ask(&args.question).map_err(with_flags)?;
    if takes_pack && subject.morgue().is_some_and(|morgue| morgue.pack().next().is_none()) {
        messages::warning("the morgue's pack holds nothing to wear or wield");
    }
    let tried = comparison.trials.iter().filter(|trial| is_tried(gear, trial));
    tried.flat_map(|it| &it.error).for_each(messages::warning);
    args.common.format.print(&comparison, || report(&args, &subject, comparison.clone()))
}

fn is_tried(gear: &Gear, trial: &Trial) -> bool {
    gear.tried.iter().any(|text| text.trim() == trial.option)
}

fn report<'a>(args: &Args, subject: &Subject, mut comparison: Comparison) -> Report<'a> {
    let (Compare { gear, slot, .. }, format) = (&args.question, args.common.format.format);
    let (of_all, mut cut) = (gear.all_options(subject), None);
    if (args.question.is_bare() || gear.inventory)
        && slot.is_none()
        && format == Format::Table
        && let Some(morgue) = subject.morgue()
    {
        let is_asked = |trial: &Trial| is_tried(gear, trial) || of_all.contains(&trial.option);
        cut = pack::shorten(&mut comparison, morgue, is_asked);
    }
    let comparison = &comparison;
    let Comparison { conditions, current, trials, thresholds, .. } = comparison;
    let standings: Vec<_> = trials.iter().filter_map(|trial| trial.standing.as_ref()).collect();
    let columns =
        advice::Columns::new(conditions, comparison.ranked_by, current, &standings, format);
    let misfits =
        trials.iter().filter(|trial| trial.error.is_some() && of_all.contains(&trial.option));
    let unlisted: Vec<&str> = misfits.skip(REASONS_SHOWN).map(|it| it.option.as_str()).collect();
    let row = |trial: &Trial| match (&trial.standing, &trial.error) {
        (Some(standing), _) => columns.row(&*trial.option, standing, &trial.level),
        (None, error) => unusable(&trial.option, error.as_ref()),
    };
    let listed = trials.iter().filter(|trial| !unlisted.contains(&trial.option.as_str()));
    let (ruinous, rest): (Vec<&Trial>, Vec<&Trial>) =
        listed.partition(|it| format != Format::Csv && !it.ruins.is_empty());

    let mut table = columns.table("Option");
    table.row(columns.row(Cell::from("as worn").bold(), current, &[]));
    rest.into_iter().for_each(|trial| table.row(row(trial)));
    let mut report = Report::about(subject, &conditions.notes);
    report.table(table);
    let mut table = columns.table("Option").titled("At the cost of a spell");
    ruinous.iter().for_each(|trial| table.row(row(trial)));
    report.table(table);
    let losses = ruinous.iter().map(|it| [format!("ruins {}", it.ruins.join(", "))]).collect_vec();
    let labels = ruinous.iter().map(|it| &*it.option);
    report.notes(advice::grouped(labels.zip(losses.iter().map(|it| &it[..]))));
    if (args.all_spells || !subject.more_spells.is_empty()) && !comparison.spells.is_empty() {
        report.table(spell_table(comparison));
    }
    report.notes(cut);
    report
        .notes((!unlisted.is_empty()).then(|| format!("Also unusable: {}.", unlisted.join(", "))));
    report.notes(advice::grouped(trials.iter().map(|it| (&*it.option, &*it.notes))));
    if let Some(thresholds) = thresholds {
        add_thresholds(&mut report, thresholds);
    }
    if let (Some(figure), 2..) = (comparison.ranked_by, standings.len()) {
        report.note(format!("Ranked by {}.", figure.title().to_lowercase()));
    }
    report.notes(advice::closing_notes(conditions, comparison.ranked_by, current));
    report.assuming(&subject.notes)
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
    let headers = ["Shield", "Against", "Overtakes", "Counting delay", &quick, "Penalty ends"];
    let headers = chain!(headers, two_hander.as_ref().map(|_| "Beats two-hander"));
    let mut table = Table::new(headers).titled("From what level of Shields");
    let level = |at: Option<f64>| at.map_or("never".into(), |at| Number::new(at, 1).into());
    for it in shields {
        let levels =
            [it.overtakes_at, it.overtakes_per_attack_at, it.delay_within_at, it.penalty_ends_at];
        let levels = levels.into_iter().chain(two_hander.as_ref().map(|_| it.beats_two_hander_at));
        let names = [Cell::from(&*it.shield), it.smaller.as_deref().into()];
        table.row(match &it.error {
            None => names.into_iter().chain(levels.map(level)).collect(),
            error => unusable(&it.shield, error.as_ref()),
        });
    }
    report.table(table);
    report.notes(shields.iter().any(|it| it.error.is_none()).then_some(
        "A shield overtakes another where it lets less damage through from there to 27. Counting \
         delay, that is damage for each attack that the character makes.",
    ));
    report.notes(shields.iter().filter_map(brief_lead));
    if let (Some(one), Some(two)) = (one_hander, two_hander) {
        report.note(format!("It beats the two-hander where a kill costs fewer hit points with it and the {one} than with the {two}."));
    }
}

fn brief_lead(it: &ShieldThreshold) -> Option<String> {
    let (shield, first) = (&it.shield, it.first_ahead_at?);
    let note =
        format!("The {shield} is first ahead at {first}, but does not stay ahead from there.");
    (Some(first) != it.overtakes_at).then_some(note)
}
