//! `defense duel`.

use defense::calc::Answer;
use defense::duel::Duel;
use defense::fight::{DuelOutcome, Estimate, Opponent, PlayedDuels};

use super::{Common, place};
use crate::commands::odds::histogram;
use crate::failure::Result;
use crate::input::{MonsterArgs, Subject};
use crate::output::{Cell, Number, Report, Table, row};

/// A fight to the death: the chance of dying, what a kill costs, and how long it takes
///
/// With no --monster, it fights each monster of a place, and says what would help there. Several
/// monsters are fought together, and killed in the order given. With no --spell, the character uses whichever of its weapon and its
/// memorised spells does best.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("monster", |it| it.alias("against")))]
pub struct Args {
    /// Fight each monster of this level or branch: Lair:3, Zot [default: where the character is, or
    /// the typical place for its level]
    #[arg(long, conflicts_with = "monster")]
    place: Option<String>,
    /// The character starts with this many hit points [default: its own if it is alive, else its maximum]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hp: Option<i64>,
    /// The squares between them at the start; 1 is adjacent [default: 6 if either can strike from afar]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    distance: Option<i64>,
    /// The character casts none of its memorised spells
    #[arg(long, conflicts_with = "spell")]
    no_spells: bool,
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
    question: Duel,
    #[command(flatten)]
    monsters: MonsterArgs,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = r#"Examples:
  defense duel morgue.txt --place Swamp
  defense duel morgue.txt --monster "death yak"
  defense duel morgue.txt --monster yak:4 --corridor --hp 60
  defense duel morgue.txt --monster "orc knight" --monster orc:3"#;

pub fn run(args: Args) -> Result {
    let mut subject = args.common.load()?;
    let otherwise = match &args.place {
        Some(place) => Opponent { place: Some(place.clone()), ..Opponent::default() },
        None => subject.request.enemy(),
    };
    let mut opponent = args.monsters.opponent(otherwise, &subject.rules)?;
    let named = args.common.character.cast()?;
    opponent.spell = args.no_spells.then(|| "none".to_owned()).or(named).or(opponent.spell);
    opponent.hp = args.hp.or(opponent.hp);
    opponent.regeneration = args.no_regeneration.then_some(false).or(opponent.regeneration);
    opponent.distance = args.distance.or(opponent.distance);
    opponent.corridor |= args.corridor;
    opponent.simulate = args.simulate.or(opponent.simulate);
    opponent.seed = args.seed.unwrap_or(opponent.seed);
    subject.request.duel = Some(opponent.clone());
    let subject = subject.with_monsters_named()?;
    let opponent = subject.request.duel.clone().unwrap_or(opponent);
    args.common.ask(&subject, &args.question, |it| match &it.answer.duel {
        Some(duel) if duel.place.is_some() => {
            place::report(&subject, duel, &it.answer.figures.notes, args.common.format.format)
        }
        _ => report(&subject, &opponent, &it.answer),
    })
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
    let apart =
        if duel.distance > 1 { format!(", from {} squares", duel.distance) } else { String::new() };
    report.note(format!(
        "With {hp} hit points, against: {opponent} (about {monster_hp} hit points{each}){place}{apart}"
    ));
    report.notes(duel.spell.iter().map(|it| format!("It casts {it} while its magic lasts.")));
    report.notes(duel.notes.why_no_chance());
    report.table(figures(duel));
    report.table(sources(duel));
    if duel.cost_chances.len() > 1 {
        report.drawing(histogram::draw("Hit points down after a win", &duel.cost_chances));
    }
    let PlayedDuels { fights, seed, .. } = duel.simulated;
    report.note(format!("{fights} fights were played with dice, from seed {seed}."));
    if duel.death == Some(0.0) {
        report.note("The character died in none of them, which does not show that it cannot.");
    }
    report.assuming(&duel.notes)
}

fn figures<'a>(duel: &DuelOutcome) -> Table<'a> {
    let (played, mut table) = (&duel.simulated, Table::new(["Figure", "Value", "Standard error"]));
    let row = |name: &str, it: Option<Estimate>, show: fn(f64) -> Number| {
        row![name, it.map(|it| show(it.mean)), it.map(|it| show(it.standard_error))]
    };
    let (mean, at_most) =
        (|value| Number::new(value, 2), if duel.bound.is_some() { ", at most" } else { "" });
    if duel.death.is_some() {
        table.row(row(&format!("Chance of dying{at_most}"), played.death, Number::fine_percent));
        for (name, chance) in
            [("Chance of banishment", duel.banished), ("Chance that neither dies", duel.undecided)]
        {
            if !Number::fine_percent(chance).is_zero() {
                table.row(row![name, Number::fine_percent(chance), Cell::default()]);
            }
        }
        table.row(row(&format!("Hit points lost{at_most}"), played.hp_lost, mean));
        table.row(match played.hp_per_kill {
            None => row!["Hit points per kill", Cell::from("none: it may never kill").dim()],
            cost => row(&format!("Hit points per kill{at_most}"), cost, mean),
        });
    }
    if duel.spell.is_some() {
        table.row(row("Spells cast", Some(played.casts), mean));
    }
    table.row(row("Attacks made", Some(played.swings), mean));
    table.row(row("Time (aut)", Some(played.aut), mean));
    table.row(row("Monsters' rounds of melee", Some(played.monster_attacks), mean));
    table
}

/// It has no rows where melee is all that there is.
fn sources<'a>(duel: &DuelOutcome) -> Table<'a> {
    let mut table = Table::new(["Damage from", "Hit points", "Share"]);
    if let Some(all) = duel.hp_lost.filter(|_| duel.sources.iter().any(|it| it.name != "melee")) {
        for source in &duel.sources {
            table.row(row![
                source.name.as_str(),
                Number::new(source.hp_lost, 2),
                Number::percent(source.hp_lost / all)
            ]);
        }
    }
    table
}
