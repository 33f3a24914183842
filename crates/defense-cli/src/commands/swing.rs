//! `defense swing`.

use defense::RulesetArg;
use defense::calc::Answer;
use defense::duel::Swing;
use defense::fight::SwingOdds;

use crate::commands::odds::report::{describe, odds_table};
use crate::failure::{Result, with_flags};
use crate::input::{CharacterArgs, MonsterArgs, Subject};
use crate::output::{FormatArg, Number, Report, Table};

/// The character's own attack on a monster: the chance to hit, and the damage
///
/// With no --monster, it is one that suits the character's level.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("monster", |it| it.alias("against")))]
pub struct Args {
    #[command(flatten)]
    question: Swing,
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    // Last, because these open headings of their own in the help.
    #[command(flatten)]
    monsters: MonsterArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense swing morgue.txt --monster "orc knight" --explain
  defense swing morgue.txt --monster hydra --wear "+3 battleaxe of flaming""#;

pub fn run(args: Args) -> Result {
    let mut subject = args.character.load(&args.ruleset)?;
    let otherwise =
        subject.request.swing.take().unwrap_or_else(|| subject.request.usual_opponent());
    let opponent = args.monsters.opponent(otherwise, &subject.rules)?;
    let name = opponent.to_string();
    subject.request.swing = Some(opponent);
    let calculation = subject.ask(&args.question).map_err(with_flags)?;
    args.format.print(&calculation, || report(&subject, &name, &calculation.answer))
}

fn report<'a>(subject: &Subject, name: &str, answer: &Answer) -> Report<'a> {
    let mut report = Report::about(subject, &answer.figures.notes);
    let Some(swing) = &answer.swing else { return report };
    report.note(format!("Against: {name}, with {}", describe(swing.target)));
    let [mean, a_turn] = [swing.mean_damage, swing.damage_per_turn].map(|it| Number::new(it, 2));
    let (hit, most) = (Number::percent(swing.hit), swing.max_damage);
    report.gist(format!("hits {name} {hit}, damage {mean} (at most {most}), {a_turn} a turn"));
    report.table(odds_table(&swing.blows, None, &[]));
    let mut totals = Table::new(["Whole attack", "Value"]);
    totals.row(["Mean damage".into(), Number::new(swing.mean_damage, 2).into()]);
    totals.row(["Max damage".into(), swing.max_damage.into()]);
    totals.row([
        "Delay (aut)".into(),
        answer.figures.attack_delay.map(|aut| Number::new(aut, 2)).into(),
    ]);
    totals.row(["Damage a turn (10 aut)".into(), Number::new(swing.damage_per_turn, 2).into()]);
    report.table(totals);
    report.table(steps(swing));
    if swing.blows.iter().any(|it| it.odds.blocked + it.odds.dodged + it.odds.hit < 0.999) {
        report
            .note("An auxiliary attack is not always made, so its chances sum to less than 100%.");
    }
    report.assumed(&swing.notes);
    report.assumed(&subject.notes);
    report
}

fn steps<'a>(swing: &SwingOdds) -> Table<'a> {
    let mut table = Table::new(["Blow", "Figure", "Step", "Adds", "Mean"]);
    for step in &swing.steps {
        let [amount, mean] = [Number::new(step.amount, 2).signed(), Number::new(step.mean, 2)];
        table.row([
            step.blow.as_str().into(),
            step.figure.into(),
            step.label.into(),
            amount.into(),
            mean.into(),
        ]);
    }
    table.titled("The number that to-hit is rolled on, and the damage of a hit")
}
