//! What standard output can show.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;

/// Below this, no layout helps.
const NARROWEST: usize = 20;

#[derive(Debug, Clone, Copy)]
pub struct Screen {
    /// `COLUMNS`, else the terminal's width. A file or a pipe has none, and is not wrapped.
    pub width: Option<usize>,
    /// False for a file or a pipe, and with `NO_COLOR`.
    pub has_colour: bool,
    pub is_terminal: bool,
}

impl Screen {
    pub fn detect() -> Self {
        let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(w, _)| w.0.into());
        Self {
            width: columns.filter(|&n| n > 0).or_else(measured).map(|n: usize| n.max(NARROWEST)),
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// `text` in `style`, if there is colour.
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// Standard output. Colour goes through `anstream`, which old Windows consoles need.
    pub(super) fn stdout() -> Box<dyn Write> {
        match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Box::new(io::stdout().lock()),
            choice => Box::new(AutoStream::new(io::stdout().lock(), choice)),
        }
    }
}
