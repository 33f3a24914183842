//! Rule sets as files, and the differences between them.

mod borrowing;
mod bounds;
mod builtin;
mod diff;
mod extremes;
mod mistakes;
mod reach;
mod stored;

/// The text of a what-if with one change.
fn what_if(release: &str, body: &str) -> String {
    format!("extends = \"{release}\"\n[[change]]\nid = \"trial\"\n{body}\n")
}
