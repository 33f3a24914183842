//! `defense odds`.

mod histogram;
mod report;

use defense::RulesetArg;
use defense::odds::{Deaths, Fight, Simulated};

use crate::failure::{Failure, Result};
use crate::input::{AttackArgs, CharacterArgs, Subject, attack};
use crate::output::{FormatArg, Progress};

const MOST_ROUNDS: u64 = 1_000_000_000;

/// Chances to block, dodge and be hit, and the damage taken
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    /// Give the chance of dying from this many hit points [default: the character's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    hp: Option<i64>,
    /// Give the chance of dying within this many turns [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turns: Option<i64>,
    /// Also play the fight out this many times with dice
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_ROUNDS))]
    simulate: Option<u64>,
    /// The seed of those dice
    #[arg(long, value_name = "S", default_value_t = 0, requires = "simulate")]
    seed: u64,
    // Last, because these open headings of their own in the help.
    #[command(flatten)]
    attack: AttackArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

const EXAMPLES: &str = "\
Examples:
  defense odds morgue.txt --monster \"orc knight\" --weapon \"+2 halberd\"
  defense odds morgue.txt --monster yak:4 --monster \"death yak\" --hp 60 --turns 3
  defense odds morgue.txt --to-hit 20 --damage 3d12 --bolt
  defense odds --against \"orc knight\" --monster-shield \"kite shield\" --accuracy 25";

pub fn run(args: Args) -> Result {
    args.character.load(&args.ruleset)?.run(|subject| answer(&args, subject))
}

fn answer(args: &Args, subject: &Subject) -> Result {
    let mut character = subject.character.clone();
    character.hp = args.hp.filter(|hp| *hp > 0).or(character.hp);
    let resolved = subject.rules.resolve(&character)?;
    let fight = args.attack.fight(&resolved, subject.attack.as_ref())?;

    let mut outlook = fight.outlook()?;
    if args.hp.is_some() || args.turns.is_some() {
        let hp = args.hp.or(character.hp).ok_or_else(|| {
            Failure::usage("odds", "--turns needs --hp, as the character has no hit points")
        })?;
        outlook.deaths = Some(fight.deaths(hp, args.turns.unwrap_or(1)).map_err(attack::reworded)?);
    }
    if let Some(rounds) = args.simulate {
        outlook.simulated = Some(simulate(&fight, rounds, args.seed, outlook.deaths.as_ref())?);
    }
    args.format.print(&outlook, || report::of(&outlook, subject, resolved.defences()))
}

fn simulate(fight: &Fight, rounds: u64, seed: u64, deaths: Option<&Deaths>) -> Result<Simulated> {
    const AT_A_TIME: u64 = 1000;
    let mut simulation = match deaths {
        Some(deaths) => fight.simulation_to_death(seed, deaths.hp, deaths.chances.len() as i64)?,
        None => fight.simulation(seed),
    };
    let progress = Progress::new(rounds, "fights");
    for _ in 0..rounds / AT_A_TIME {
        progress.set(simulation.play(AT_A_TIME).rounds);
    }
    Ok(simulation.play(rounds % AT_A_TIME))
}
