//! `defense duel`.

use defense::RulesetArg;
use defense::odds::{Duel, Estimate, Opponent, PlayedDuels, Weapon};

use super::OpponentArgs;
use crate::commands::odds::histogram;
use crate::commands::odds::report::{fine_percent, not_computed_gist, slim_chance};
use crate::failure::{Result, with_flags};
use crate::input::{CharacterArgs, Subject};
use crate::output::{Cell, FormatArg, Number, Report, Screen, Table};

/// A fight to the death: the chance of dying, what a kill costs, and how long it takes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The character starts with this many hit points [default: its maximum]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hp: Option<i64>,
    /// Neither side heals
    #[arg(long, alias = "no-regen")]
    no_regeneration: bool,
    /// Only one of a pack can reach the character at a time
    #[arg(long)]
    corridor: bool,
    /// Play this many fights with dice [default: 10000 for a pack or heads to cut, else none]
    #[arg(long, value_name = "N")]
    simulate: Option<u64>,
    /// The seed of those dice [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    // Last, because these open headings of their own in the help.
    #[command(flatten)]
    opponent: OpponentArgs,
    /// Its weapon in place of the usual one: "+2 halberd", none
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true)]
    weapon: Option<String>,
    /// A hydra's heads
    #[arg(long, value_name = "N")]
    heads: Option<i64>,
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = r#"Examples:
  defense duel morgue.txt --monster "death yak"
  defense duel morgue.txt --monster yak:4 --corridor --hp 60"#;

pub fn run(args: Args) -> Result {
    let mut subject = args.character.load(&args.ruleset)?;
    let mut opponent = args.opponent.opponent(subject.request.duel.as_ref(), &subject)?;
    opponent.hp = args.hp.or(opponent.hp);
    opponent.regeneration = args.no_regeneration.then_some(false).or(opponent.regeneration);
    opponent.corridor |= args.corridor;
    opponent.simulate = args.simulate.or(opponent.simulate);
    opponent.seed = args.seed.unwrap_or(opponent.seed);
    opponent.weapon = args.weapon.map(Weapon::named).or(opponent.weapon);
    opponent.heads = args.heads.or(opponent.heads);
    subject.request.duel = Some(opponent.clone());
    let calculation = subject.ask(&defense::ask::Duel {}).map_err(with_flags)?;
    let duel = calculation.answer.duel.as_ref().expect("the request has a duel");
    args.format.print(&calculation, || report(&subject, &opponent, duel))
}

fn report<'a>(subject: &Subject, opponent: &Opponent, duel: &Duel) -> Report<'a> {
    let mut report = Report::about(subject);
    let pack = match opponent.count {
        Some(count @ 2..) => {
            format!(" × {count}, in {}", if opponent.corridor { "a corridor" } else { "the open" })
        }
        _ => String::new(),
    };
    let (name, hp) = (&opponent.monster, Number::new(duel.monster_hp, 0));
    report.note(format!(
        "With {} hit points, against: {name} (about {hp} hit points){pack}",
        duel.hp
    ));
    let [lost, aut] = [duel.hp_lost, duel.aut].map(|mean| Number::new(mean, 1));
    let death = fine_percent(duel.death);
    let gist =
        format!("against {name}{pack}: death {death}, {lost} of {} HP lost, {aut} aut", duel.hp);
    report
        .gist(not_computed_gist(&duel.not_computed).iter().fold(gist, |gist, it| gist + "; " + it));
    report.table(figures(duel));
    if duel.cost_chances.len() > 1 {
        report.drawing(histogram::draw(
            "Hit points down after a win",
            &duel.cost_chances,
            Screen::detect(),
        ));
    }
    if let Some(PlayedDuels { fights, seed, .. }) = &duel.simulated {
        report.note(format!("{fights} fights were played with dice, from seed {seed}."));
    }
    if !duel.not_computed.is_empty() || (duel.exact && duel.death > 0.0) {
        report.notes(slim_chance(duel.death, &duel.not_computed));
    }
    report.notes(&duel.assumed);
    report.notes(subject.notes());
    report
}

fn figures<'a>(duel: &Duel) -> Table<'a> {
    let headers = match (&duel.simulated, duel.exact) {
        (None, _) => &["Figure", "Value"][..],
        (Some(_), true) => &["Figure", "Computed", "Simulated", "Standard error"],
        (Some(_), false) => &["Figure", "Simulated", "Standard error"],
    };
    let mut table = Table::new(headers.iter().copied());
    let mut row =
        |name: &str, value: Option<f64>, played: Option<Estimate>, show: fn(f64) -> Number| {
            let mut cells = vec![name.into(), Cell::from(value.map(show))];
            cells.extend(played.filter(|_| duel.exact).map(|it| show(it.mean).into()));
            cells.extend(played.map(|it| show(it.standard_error).into()));
            cells.resize(headers.len(), Cell::default());
            table.row(cells);
        };
    let (played, mean) = (duel.simulated.as_ref(), |value| Number::new(value, 2));
    row("Chance of dying", Some(duel.death), played.map(|it| it.death), fine_percent);
    if !fine_percent(duel.undecided).is_zero() {
        row("Chance that neither dies", Some(duel.undecided), None, fine_percent);
    }
    row("Hit points lost", Some(duel.hp_lost), played.map(|it| it.hp_lost), mean);
    row("Hit points per kill", duel.hp_per_kill, None, mean);
    row("Attacks made", Some(duel.swings), played.map(|it| it.swings), mean);
    row("Time (aut)", Some(duel.aut), played.map(|it| it.aut), mean);
    row("Monster actions", Some(duel.monster_attacks), played.map(|it| it.monster_attacks), mean);
    table
}
