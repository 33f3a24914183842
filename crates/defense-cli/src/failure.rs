//! The ways in which a command ends early, and the exit status of each.

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap::error::ErrorKind;
use defense::{Error, ErrorCode};
use defense_core::Remedy;

use crate::commands::Cli;
use crate::output::messages;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// A character, rule set or file that cannot be used.
    Input(Error),
    /// Flags that make no sense, or a request for help.
    Usage(clap::Error),
    /// Standard output would take no more.
    Output(io::Error),
}

impl Failure {
    pub fn input(code: ErrorCode, message: impl Into<String>) -> Self {
        Self::Input(Error::new(code, message))
    }

    /// A misuse of `command`'s flags that clap cannot see for itself.
    pub fn usage(command: &str, message: impl std::fmt::Display) -> Self {
        let mut cli = Cli::command();
        cli.build();
        let mut command = cli.find_subcommand(command).unwrap_or(&cli).clone();
        Self::Usage(command.error(ErrorKind::ArgumentConflict, message))
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Input(error) => messages::error(error.with_remedy_as(as_flag)),
            Self::Usage(help) if !help.use_stderr() => {
                return help.print().map_or_else(|e| Self::Output(e).report(), |()| 0.into());
            }
            Self::Usage(error) => {
                messages::usage(&error);
                return BAD_USAGE.into();
            }
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0.into(),
            Self::Output(error) => messages::error(format!("cannot write the output: {error}")),
        }
        BAD_INPUT.into()
    }
}

fn as_flag(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Borrow => "to borrow from the nearest release, add --borrow".to_owned(),
        Remedy::ChooseRuleset(name) => format!("to read it all the same, add --ruleset {name}"),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}
