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
mod place;
mod pool;
mod rulesets;
mod sweep;
mod swing;
mod train;

use clap::{Parser, Subcommand};
use defense::{Question, RulesetArg, Subject};

use crate::failure::{Result, with_flags};
use crate::input::CharacterArgs;
use crate::output::{FormatArg, Report, print_with};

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

/// A command that has `Args` takes its help from their doc comment.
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
    /// Print a script that completes commands and flags in your shell
    #[command(after_help = manual::COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = manual::MAN_EXAMPLES)]
    Man,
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
            Command::Completions { shell } => manual::completions(shell),
            Command::Man => print_with(manual::write_man),
        }
    }
}

/// The flags of each command that is about one character under one rule set.
#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = None)]
struct Common {
    #[command(flatten)]
    ruleset: RulesetArg,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    character: CharacterArgs,
}

impl Common {
    fn load(&self) -> Result<Subject> {
        Ok(self.character.load(&self.ruleset)?)
    }

    /// Prints the answer to `question`. Its report ends with what was assumed of the character.
    fn ask<Q: Question>(
        &self,
        subject: &Subject,
        question: &Q,
        report: impl FnOnce(&Q::Answer) -> Report<'static>,
    ) -> Result {
        let answer = subject.ask(question).map_err(with_flags)?;
        self.print(subject, question, &answer, || {
            report(&answer).assuming(&subject.notes_for_fights())
        })
    }

    fn print<'a, Q: Question>(
        &self,
        subject: &Subject,
        question: &Q,
        answer: &Q::Answer,
        report: impl FnOnce() -> Report<'a>,
    ) -> Result {
        self.format.print(answer, || report().with_line(question.line(subject, answer)))
    }
}
