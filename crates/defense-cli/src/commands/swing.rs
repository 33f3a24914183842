//! `defense swing`.

use defense::calc::Answer;
use defense::duel::Swing;
use defense::fight::SwingOdds;

use super::Common;
use crate::commands::odds::report::{describe, odds_table};
use crate::failure::Result;
use crate::input::{MonsterArgs, Subject};
use crate::output::{Number, Report, Table, row};

/// The character's own attack on a monster: the chance to hit, and the damage
///
/// With no --monster, it is one that suits the character's level. With --spell, it is one cast.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("monster", |it| it.alias("against")))]
pub struct Args {
    /// With --spell: the squares between them; 1 is adjacent [default: the least at which it is cast]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    distance: Option<i64>,
    #[command(flatten)]
    question: Swing,
    #[command(flatten)]
    monsters: MonsterArgs,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = r#"Examples:
  defense swing morgue.txt --monster "orc knight" --explain
  defense swing morgue.txt --monster hydra --wear "+3 battleaxe of flaming""#;

pub fn run(args: Args) -> Result {
    let mut subject = args.common.load()?;
    let mut opponent = args.monsters.opponent(subject.request.target(), &subject.rules)?;
    opponent.spell = args.common.character.cast()?.or(opponent.spell);
    opponent.distance = args.distance.or(opponent.distance);
    subject.request.swing = Some(opponent.clone());
    let subject = subject.with_monsters_named()?;
    let name = subject.request.swing.as_ref().unwrap_or(&opponent).to_string();
    args.common.ask(&subject, &args.question, |it| report(&subject, &name, &it.answer))
}

fn report<'a>(subject: &Subject, name: &str, answer: &Answer) -> Report<'a> {
    let mut report = Report::about(subject, &answer.figures.notes);
    let Some(swing) = &answer.swing else { return report };
    report.note(format!("Against: {name}, with {}", describe(swing.target)));
    let [mean, a_turn] = [swing.mean_damage, swing.damage_per_turn].map(|it| Number::new(it, 2));
    report.table(odds_table(&swing.blows, None, &[]));
    let mut totals = Table::new(["Whole attack", "Value"]);
    totals.row(row!["Mean damage", mean]);
    totals.row(row!["Max damage", swing.max_damage]);
    match swing.miscast {
        Some(chance) => totals.row(row!["Miscast", Number::percent(chance)]),
        None => totals
            .row(row!["Delay (aut)", answer.figures.attack_delay.map(|aut| Number::new(aut, 2))]),
    };
    if let Some(power) = answer.spell_power.filter(|_| swing.spell.is_some()) {
        totals.row(row!["Spell power", power]);
    }
    totals.row(row!["Damage a turn (10 aut)", a_turn]);
    report.table(totals);
    report.table(steps(swing));
    if swing.spell.is_none()
        && swing.blows.iter().any(|it| it.odds.blocked + it.odds.dodged + it.odds.hit < 0.999)
    {
        report
            .note("An auxiliary attack is not always made, so its chances sum to less than 100%.");
    }
    report.assuming(&swing.notes)
}

fn steps<'a>(swing: &SwingOdds) -> Table<'a> {
    let mut table = Table::new(["Blow", "Figure", "Step", "Adds", "Mean"]);
    for step in &swing.steps {
        let [amount, mean] = [Number::new(step.amount, 2).signed(), Number::new(step.mean, 2)];
        table.row(row![&step.blow, step.figure, step.label, amount, mean]);
    }
    table.titled("The number that to-hit is rolled on, and the damage of a hit")
}
