//! `defense compare`: gear side by side, and the skill from which each shield is worth it.

use defense::RulesetArg;
use defense::advice::{Choice, Comparison, ShieldThreshold, Thresholds, Trial};
use defense_api::{Compare, Question};

use super::advice;
use crate::failure::{Failure, Result, with_flags};
use crate::input::{CharacterArgs, Subject};
use crate::output::{Cell, FormatArg, Number, Report, Table, messages};

/// Of what `--all` finds unusable, this many get a row each. Their reasons are all alike.
const REASONS_SHOWN: usize = 3;

/// Gear side by side, and the skill from which each shield is worth it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Compare,
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    // Last, because it opens a heading of its own in the help.
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense compare morgue.txt --try "+2 kite shield" --try "no shield"
  defense compare morgue.txt --all armour --monster hydra --spell Blink
  defense compare morgue.txt --inventory
  defense compare --species Kobold --ruleset 0.27 --thresholds --delay 0.5"#;

pub fn run(mut args: Args) -> Result {
    args.question.use_command_defaults();
    let Compare { gear, thresholds, delay, .. } = &args.question;
    if gear.is_empty() && !thresholds && delay.is_none() {
        let message = "name something to compare: --try ITEM, --all shields, --all armour, \
                       --inventory or --thresholds";
        return Err(Failure::usage("compare", message));
    }
    let mut subject = args.character.load(&args.ruleset)?;
    let comparison = subject.ask(&args.question).map_err(with_flags)?;
    if gear.inventory && subject.morgue().is_some_and(|morgue| morgue.pack.is_empty()) {
        messages::warning("the morgue's pack holds nothing to wear or wield");
    }
    let is_tried = |trial: &&Trial| gear.tried.iter().any(|text| text.trim() == trial.option);
    comparison.trials.iter().filter(is_tried).flat_map(|it| &it.error).for_each(messages::warning);
    let racked = gear.racked(&subject, &subject.rules);
    args.format.print(&comparison, || report(&subject, &comparison, &racked))
}

fn is_among(trial: &Trial, choices: &[Choice]) -> bool {
    choices.iter().any(|choice| choice.label() == trial.option)
}

fn report<'a>(subject: &Subject, comparison: &Comparison, racked: &[Choice]) -> Report<'a> {
    let Comparison { basis, current, trials, thresholds, .. } = comparison;
    let spell = basis.spell.as_deref();
    let misfits = trials.iter().filter(|trial| trial.error.is_some() && is_among(trial, racked));
    let unlisted: Vec<&str> = misfits.skip(REASONS_SHOWN).map(|it| it.option.as_str()).collect();

    let mut table = Table::new(advice::standing_headers("Option", spell));
    table.row(advice::standing_row(Cell::from("as worn").bold(), spell, current, current));
    for trial in trials.iter().filter(|trial| !unlisted.contains(&trial.option.as_str())) {
        table.row(match (&trial.standing, &trial.error) {
            (Some(standing), _) => advice::standing_row(&*trial.option, spell, current, standing),
            (None, error) => unusable(&trial.option, error.as_ref()),
        });
    }
    let mut report = Report::about(subject);
    report.table(table);
    report
        .notes((!unlisted.is_empty()).then(|| format!("Also unusable: {}.", unlisted.join(", "))));
    report.notes(advice::grouped(trials.iter().map(|it| (&*it.option, &*it.notes))));
    if let Some(thresholds) = thresholds {
        add_thresholds(&mut report, thresholds);
    }
    report.note(advice::opponents_note(&basis.opponents));
    report.notes(advice::spell_note(spell));
    report.notes(advice::caveats(subject, &basis.opponents, &basis.assumed));
    report.notes(subject.notes());
    report
}

fn unusable(label: &str, error: Option<&defense::Error>) -> Vec<Cell> {
    let why = error.map(|error| format!("unusable: {}", error.message()));
    vec![label.into(), Cell::from(why).dim()]
}

fn add_thresholds(report: &mut Report, Thresholds { delay, shields, .. }: &Thresholds) {
    let quick = format!("Adds at most {delay} aut");
    let headers = ["Shield", "Against", "Overtakes", "Counting delay", &quick, "Penalty ends"];
    let mut table = Table::new(headers).titled("From what level of Shields");
    let level = |at: Option<f64>| at.map_or("never".into(), |at| Number::new(at, 1).into());
    for it in shields {
        let levels =
            [it.overtakes_at, it.overtakes_per_attack_at, it.delay_within_at, it.penalty_ends_at];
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
}

fn brief_lead(
    ShieldThreshold { shield, first_ahead_at, overtakes_at, .. }: &ShieldThreshold,
) -> Option<String> {
    let first = first_ahead_at.filter(|_| first_ahead_at != overtakes_at)?;
    Some(format!("The {shield} is first ahead at {first}, but does not stay ahead from there."))
}
