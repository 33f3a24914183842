//! Everything that is printed.
//!
//! A command describes its result once, as a [`Report`] of [`Table`]s, and [`FormatArg::print`]
//! renders it. Text is escaped here and nowhere else, so commands pass users' text as it is.

mod csv;
pub mod escape;
pub mod figure;
pub mod json;
pub mod line;
mod lua;
mod markdown;
pub mod messages;
mod progress;
mod report;
mod screen;
mod table;
mod terminal;
pub mod wiki;

use std::io::{self, Write};

use serde::Serialize;

pub use defense::Number;
pub use progress::Progress;
pub use report::Report;
pub use screen::Screen;
pub(crate) use table::row;
pub use table::{Cell, Table};

use crate::failure::{Failure, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Wiki,
    WikiMath,
    Line,
    Lua,
}

impl Format {
    pub fn is_wiki(self) -> bool {
        matches!(self, Self::Wiki | Self::WikiMath)
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(about = None, long_about = None)]
pub struct FormatArg {
    /// How to print the result
    #[arg(long, value_enum, ignore_case = true, default_value = "table")]
    pub format: Format,
}

impl FormatArg {
    /// Prints `json` or the `report`, whichever the format calls for.
    pub fn print<'a>(self, json: &impl Serialize, report: impl FnOnce() -> Report<'a>) -> Result {
        let screen = Screen::detect();
        print_with(|out| match self.format {
            Format::Json => json::write(out, json, screen.is_terminal),
            Format::Table => terminal::write(out, report(), screen),
            Format::Lua => lua::write(out, json),
            Format::Line => line::write(out, report()),
            Format::Csv => csv::write(out, report()),
            Format::Markdown => markdown::write(out, report()),
            Format::Wiki | Format::WikiMath => {
                wiki::write(out, report(), self.format, &wiki::command_line())
            }
        })
    }
}

/// Runs `write` on buffered standard output. Nothing is escaped.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    let mut out = io::BufWriter::with_capacity(1 << 16, Screen::stdout());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}

#[cfg(test)]
mod tests;
