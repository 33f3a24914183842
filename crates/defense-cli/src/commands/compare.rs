//! `defense compare`: gear side by side, and the skill from which each shield is worth it.

use defense::advice::{Choice, Comparison, ShieldThreshold, Thresholds, Trial};
use defense::{ErrorCode, RulesetArg};

use super::advice::{self, ChoiceArgs, Kind, OpponentArgs};
use crate::failure::{Failure, Result};
use crate::input::{CharacterArgs, Subject};
use crate::output::{Cell, FormatArg, Number, Report, Table, messages};

/// A tenth of a turn.
const USUAL_DELAY: f64 = 1.0;
/// Of what `--all` finds unusable, this many get a row each. Their reasons are all alike.
const REASONS_SHOWN: usize = 3;

/// Gear side by side, and the skill from which each shield is worth it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    choices: ChoiceArgs,
    /// Try what is in a morgue's pack
    #[arg(long)]
    inventory: bool,
    /// Give the levels of Shields that matter for each shield, as --all shields does
    #[arg(long)]
    thresholds: bool,
    /// With those, give the level from which a shield adds no more than this to an attack;
    /// 10 aut make a turn [default: 1]
    #[arg(long, value_name = "AUT", allow_negative_numbers = true)]
    delay: Option<f64>,
    #[command(flatten)]
    opponents: OpponentArgs,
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

pub fn run(args: Args) -> Result {
    let ChoiceArgs { tried, all, plus } = &args.choices;
    let wants_thresholds = args.thresholds || args.delay.is_some() || all.contains(&Kind::Shields);
    let is_ranked = args.inventory || !all.is_empty();
    if tried.is_empty() && !is_ranked && !wants_thresholds {
        let message = "name something to compare: --try ITEM, --all shields, --all armour, \
                       --inventory or --thresholds";
        return Err(Failure::usage("compare", message));
    }
    args.character.load(&args.ruleset)?.run(|subject| {
        let advisor = args.opponents.advisor("compare", subject)?;
        let packed = if args.inventory { pack(subject)? } else { Vec::new() };
        let racked = args.choices.racked(&subject.rules);
        let mut choices: Vec<Choice> = Vec::new();
        for choice in tried.iter().chain(&packed).chain(&racked) {
            choices.extend((!choices.contains(choice)).then(|| choice.clone()));
        }

        let mut comparison = advisor.compare(&choices);
        let mut errors = comparison.trials.iter().filter_map(|trial| trial.error.as_ref());
        if subject.borrows
            && let Some(error) = errors.find(|error| subject.rules.borrowing_after(error).is_some())
        {
            return Err(error.clone().into());
        }
        if is_ranked {
            comparison.rank();
        }
        if wants_thresholds {
            let delay = args.delay.unwrap_or(USUAL_DELAY);
            comparison.thresholds = Some(advisor.shield_thresholds(*plus, delay)?);
        }
        for trial in comparison.trials.iter().filter(|trial| is_among(trial, tried)) {
            trial.error.iter().for_each(messages::warning);
        }
        args.format.print(&comparison, || report(subject, &comparison, &racked))
    })
}

fn pack(subject: &Subject) -> Result<Vec<Choice>> {
    if subject.morgue.is_none() {
        let message = "--inventory needs a morgue: other characters have no pack";
        return Err(Failure::input(ErrorCode::Unsupported, message));
    }
    if subject.inventory.is_empty() {
        messages::warning("the morgue's pack holds nothing to wear or wield");
    }
    Ok(subject.inventory.iter().map(Choice::wear).collect())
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
    table.row(advice::standing_row(Cell::from("as worn").bold(), current, current));
    for trial in trials.iter().filter(|trial| !unlisted.contains(&trial.option.as_str())) {
        table.row(match (&trial.standing, &trial.error) {
            (Some(standing), _) => advice::standing_row(&*trial.option, current, standing),
            (None, error) => unusable(&trial.option, error.as_ref()),
        });
    }
    let mut report = subject.report();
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
