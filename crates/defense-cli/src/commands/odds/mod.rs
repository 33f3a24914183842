//! `defense odds`.

pub mod histogram;
pub mod report;

use defense::odds::Odds;

use super::Common;
use crate::failure::{Failure, Result, with_flags};
use crate::input::AttackArgs;
use crate::output::Progress;

/// Chances to block, dodge and be hit, and the damage taken
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    question: Odds,
    #[command(flatten)]
    attack: AttackArgs,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  defense odds morgue.txt --monster \"orc knight\" --weapon \"+2 halberd\"
  defense odds morgue.txt --monster yak:4 --monster \"death yak\" --hp 60 --turns 3
  defense odds morgue.txt --to-hit 20 --damage 3d12 --bolt
  defense odds --against \"orc knight\" --monster-shield \"kite shield\" --accuracy 25";

pub fn run(args: Args) -> Result {
    if !args.common.character.spells()?.is_empty() {
        let message = "--spell is the character's, for calc, swing or duel; a monster's is --cast";
        return Err(Failure::misuse(message));
    }
    let mut subject = args.common.load()?;
    subject.request.attack = Some(args.attack.required(&subject)?);
    let progress = args.question.simulate.map(|rounds| Progress::new(rounds, "fights"));
    let played = |rounds| progress.iter().for_each(|progress| progress.set(rounds));
    let outlook = args.question.answer_reporting(&subject, &played);
    drop(progress);
    let outlook = outlook.map_err(with_flags)?;
    let defences = subject.rested(args.question.keep_statuses)?.resolve()?.defences();
    args.common
        .print(&subject, &args.question, &outlook, || report::of(&outlook, &subject, defences))
}
