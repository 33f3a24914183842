//! The `defense` command: arguments in, tables out. Every number comes from the library.

mod command_line;
mod commands;
mod failure;
mod input;
mod output;
mod plot;

use std::process::ExitCode;

use crate::commands::Cli;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    match command_line::parse(&words).and_then(Cli::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&words),
    }
}
