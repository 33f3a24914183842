//! `defense duel`.

use defense::NoteKind;
use defense::calc::Answer;
use defense::duel::Duel;
use defense::fight::{DuelOutcome, Estimate, Opponent, PlayedDuels};

use super::Common;
use crate::commands::odds::histogram;
use crate::commands::odds::report::{fine_percent, not_computed_gist, slim_chance};
use crate::failure::Result;
use crate::input::{MonsterArgs, Subject};
use crate::output::{Cell, Number, Report, Table, row};

/// A fight to the death: the chance of dying, what a kill costs, and how long it takes
///
/// With no --monster, it is one that suits the character's level. Several are fought together, and
/// killed in the order given.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("monster", |it| it.alias("against")))]
pub struct Args {
    /// The character starts with this many hit points [default: its maximum]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hp: Option<i64>,
    /// Neither side heals
    #[arg(long, alias = "no-regen")]
    no_regeneration: bool,
    /// Only one monster can reach the character at a time
    #[arg(long)]
    corridor: bool,
    /// Play this many fights [default: 10000]
    #[arg(long, value_name = "N")]
    simulate: Option<u64>,
    /// The seed of the dice [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    monsters: MonsterArgs,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = r#"Examples:
  defense duel morgue.txt --monster "death yak"
  defense duel morgue.txt --monster yak:4 --corridor --hp 60
  defense duel morgue.txt --monster "orc knight" --monster orc:3"#;

pub fn run(args: Args) -> Result {
    let mut subject = args.common.load()?;
    let otherwise = subject.request.duel.take().unwrap_or_else(|| subject.request.usual_opponent());
    let mut opponent = args.monsters.opponent(otherwise, &subject.rules)?;
    opponent.hp = args.hp.or(opponent.hp);
    opponent.regeneration = args.no_regeneration.then_some(false).or(opponent.regeneration);
    opponent.corridor |= args.corridor;
    opponent.simulate = args.simulate.or(opponent.simulate);
    opponent.seed = args.seed.unwrap_or(opponent.seed);
    subject.request.duel = Some(opponent.clone());
    args.common.ask(&subject, &Duel {}, |it| report(&subject, &opponent, &it.answer))
}

fn report<'a>(subject: &Subject, opponent: &Opponent, answer: &Answer) -> Report<'a> {
    let mut report = Report::about(subject, &answer.figures.notes);
    let duel = answer.duel.as_ref().expect("the request has a duel");
    let is_alone = opponent.attackers.is_empty() && opponent.count.unwrap_or(1) == 1;
    let (each, place) = match (is_alone, opponent.corridor) {
        (true, _) => ("", ""),
        (false, true) => (" each", ", in a corridor"),
        (false, false) => (" each", ", in the open"),
    };
    let (hp, monster_hp) = (duel.hp, Number::new(duel.monster_hp, 0));
    report.note(format!(
        "With {hp} hit points, against: {opponent} (about {monster_hp} hit points{each}){place}"
    ));
    let [lost, aut] = [duel.hp_lost, duel.aut].map(|mean| Number::new(mean, 1));
    let (death, not_computed) = (fine_percent(duel.death), duel.notes.of(NoteKind::NotComputed));
    let gist =
        format!("against {opponent}{place}: death {death}, {lost} of {hp} HP lost, {aut} aut");
    report.gist(not_computed_gist(&not_computed).iter().fold(gist, |gist, it| gist + "; " + it));
    report.table(figures(duel));
    if duel.cost_chances.len() > 1 {
        report.drawing(histogram::draw("Hit points down after a win", &duel.cost_chances));
    }
    let PlayedDuels { fights, seed, .. } = duel.simulated;
    report.note(format!("{fights} fights were played with dice, from seed {seed}."));
    if !not_computed.is_empty() {
        report.notes(slim_chance(duel.death, &not_computed));
    } else if duel.death == 0.0 {
        report.note("The character died in none of them, which does not show that it cannot.");
    }
    report.assuming(&duel.notes)
}

fn figures<'a>(DuelOutcome { simulated: played, undecided, .. }: &DuelOutcome) -> Table<'a> {
    let mut table = Table::new(["Figure", "Value", "Standard error"]);
    let row = |name: &str, it: Option<Estimate>, show: fn(f64) -> Number| {
        row![name, it.map(|it| show(it.mean)), it.map(|it| show(it.standard_error))]
    };
    let mean = |value| Number::new(value, 2);
    table.row(row("Chance of dying", Some(played.death), fine_percent));
    if !fine_percent(*undecided).is_zero() {
        table.row(row!["Chance that neither dies", fine_percent(*undecided), Cell::default()]);
    }
    table.row(row("Hit points lost", Some(played.hp_lost), mean));
    table.row(row("Hit points per kill", played.hp_per_kill, mean));
    table.row(row("Attacks made", Some(played.swings), mean));
    table.row(row("Time (aut)", Some(played.aut), mean));
    table.row(row("Monster actions", Some(played.monster_attacks), mean));
    table
}
