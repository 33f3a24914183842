//! The commands: one module each, with its `Args` and its `run`.

mod advice;
mod batch;
mod calc;
mod compare;
mod diff;
mod duel;
mod lookup;
mod manual;
mod odds;
mod pack;
mod pool;
mod rulesets;
mod sweep;
mod swing;
mod train;

use clap::{Parser, Subcommand};

use crate::failure::Result;

/// How well defended is this Dungeon Crawl Stone Soup character, and why? For 0.13 to 0.34.
#[derive(Parser)]
#[command(name = "defense", bin_name = "defense", version, max_term_width = 100)]
#[command(args_override_self = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  defense calc morgue.txt
  defense calc --species Minotaur --str 21 --skill shields=9.7 --wear \"+1 kite shield\"
  defense diff morgue.txt --from 0.27 --to 0.31";

/// Each command's help is the doc comment of its `Args`.
#[derive(Subcommand)]
#[command(about = None, long_about = None)]
enum Command {
    Calc(Box<calc::Args>),
    Odds(Box<odds::Args>),
    Swing(Box<swing::Args>),
    Duel(Box<duel::Args>),
    Diff(Box<diff::Args>),
    History(Box<diff::history::Args>),
    Compare(Box<compare::Args>),
    Train(Box<train::Args>),
    Sweep(Box<sweep::Args>),
    Rulesets(rulesets::Args),
    Lookup(lookup::Args),
    Batch(batch::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    pub fn run(self) -> Result {
        match self.command {
            Command::Calc(args) => calc::run(*args),
            Command::Odds(args) => odds::run(*args),
            Command::Swing(args) => swing::run(*args),
            Command::Duel(args) => duel::run(*args),
            Command::Diff(args) => diff::run(*args),
            Command::History(args) => diff::history::run(*args),
            Command::Compare(args) => compare::run(*args),
            Command::Train(args) => train::run(*args),
            Command::Sweep(args) => sweep::run(*args),
            Command::Rulesets(args) => rulesets::run(args),
            Command::Lookup(args) => lookup::run(args),
            Command::Batch(args) => batch::run(args),
            Command::Completions(args) => manual::completions(args),
            Command::Man(args) => manual::man(args),
        }
    }
}
