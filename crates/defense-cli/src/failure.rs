//! The ways in which a command ends early, and the exit status of each.

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap::error::ErrorKind;
use defense::calc::Refusal;
use defense::{Error, ErrorCode};
use defense_core::Remedy;

use crate::command_line;
use crate::commands::Cli;
use crate::output::{Format, FormatArg, messages};

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// A character, rule set or file that cannot be used.
    Input(Error),
    /// Flags that make no sense, or a request for help.
    Usage(clap::Error),
    /// A misuse of the command's flags that clap cannot see for itself.
    Misuse(String),
    /// Some of many inputs failed, and the output says why. This sums them up.
    Partly(String),
    /// Standard output would take no more.
    Output(io::Error),
}

impl Failure {
    pub fn input(code: ErrorCode, message: impl Into<String>) -> Self {
        Self::Input(Error::new(code, message))
    }

    pub fn misuse(message: impl ToString) -> Self {
        Self::Misuse(message.to_string())
    }

    /// Tells the user who typed these `words`, and gives the exit status.
    pub fn report(self, words: &[OsString]) -> ExitCode {
        let format = command_line::format(words);
        match self {
            Self::Misuse(message) => {
                let mut cli = Cli::command();
                cli.build();
                let mut command = cli.find_subcommand(&words[0]).unwrap_or(&cli).clone();
                return Self::Usage(command.error(ErrorKind::ArgumentConflict, message))
                    .report(words);
            }
            Self::Input(error) => {
                let error = in_flags(error);
                print_error(format, &error);
                messages::error(error);
            }
            Self::Partly(summary) => messages::error(summary),
            Self::Usage(help) if !help.use_stderr() => {
                return help.print().map_or_else(|e| Self::Output(e).report(&[]), |()| 0.into());
            }
            Self::Usage(error) => {
                let text = error.render().to_string();
                let cause =
                    text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
                print_error(format, &Error::new(ErrorCode::Syntax, cause.trim()));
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

/// The keys of JSON whose flags have other names.
const RENAMED: [(&str, &str); 11] = [
    ("gear", "--no-gear"),
    ("status", "--monster-status"),
    ("ammunition", "--missile"),
    ("spell", "--cast"),
    ("statuses", "--monster-status"),
    ("penetrates", "--bolt"),
    ("power", "--orb"),
    ("shield", "--monster-shield"),
    ("armour", "--monster-armour"),
    ("ev", "--monster-ev"),
    ("count", "--monster NAME:N"),
];

/// The error, with the keys of JSON that it names turned into the flags that stand for them.
pub fn with_flags(error: Error) -> Error {
    error.with_keys_as(|key| {
        let (cli, long) = (Cli::command(), key.replace('_', "-"));
        let mut flags = cli.get_subcommands().flat_map(clap::Command::get_arguments);
        match RENAMED.iter().find(|it| it.0 == key) {
            Some((_, flag)) => Some((*flag).to_owned()),
            None => flags.any(|it| it.get_long() == Some(&long)).then(|| format!("--{long}")),
        }
    })
}

/// The error, with its remedy as a flag.
pub fn in_flags(error: Error) -> Error {
    error.with_remedy_as(as_flag)
}

/// A program that expects JSON or Lua gets the error in it, as `batch` writes one.
fn print_error(format: Option<Format>, error: &Error) {
    if let Some(format @ (Format::Json | Format::Lua)) = format {
        // The message still goes to standard error if this fails.
        let _ = FormatArg { format }.print(&Refusal::new("", error.clone()), || unreachable!());
    }
}

fn as_flag(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Borrow => "to borrow from the nearest release, add --borrow".to_owned(),
        Remedy::EndStatus(name) => format!("to drop it, add --no-status \"{name}\""),
        Remedy::ChooseRuleset(name) => format!("to read it all the same, add --ruleset {name}"),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}
