//! The `defense` command: arguments in, tables out. Every number comes from the library.

mod commands;
mod failure;
mod input;
mod output;
mod plot;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::failure::Failure;

fn main() -> ExitCode {
    let outcome = Cli::try_parse().map_err(Failure::Usage).and_then(Cli::run);
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
