//! Errors, warnings and notes, on standard error.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};

use super::escape;

pub fn error(message: impl Display) {
    say(AnsiColor::Red.on_default().bold(), "error", message);
}

/// Something that the user should check. The command still succeeds.
pub fn warning(message: impl Display) {
    say(AnsiColor::Yellow.on_default().bold(), "warning", message);
}

pub fn note(message: impl Display) {
    say(Style::new().bold(), "note", message);
}

/// Clap repeats the argument at fault, so its colours are kept only if the arguments are plain.
pub fn usage(error: &clap::Error) {
    let is_plain = |arg: std::ffi::OsString| !arg.to_string_lossy().contains(escape::is_control);
    if std::env::args_os().all(is_plain) {
        let _ = error.print();
    } else {
        for line in error.render().to_string().lines() {
            let _ = writeln!(anstream::stderr(), "{}", escape::plain(line));
        }
    }
}

fn say(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", escape::plain(&message));
}
