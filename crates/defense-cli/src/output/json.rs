//! JSON: one line for programs, indented for a terminal.

use std::cell::Cell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::escape;

pub fn write(out: &mut dyn Write, value: &impl Serialize, is_indented: bool) -> io::Result<()> {
    let mut out = Escaping(out);
    if is_indented {
        serde_json::to_writer_pretty(&mut out, value)?;
    } else {
        serde_json::to_writer(&mut out, value)?;
    }
    out.write_all(b"\n")
}

/// Escapes the control characters that JSON allows in a string, but that a terminal would obey.
pub fn escaped(json: Vec<u8>) -> Vec<u8> {
    if is_plain(&json) {
        json
    } else {
        escape::json(String::from_utf8_lossy(&json)).bytes().collect()
    }
}

fn is_plain(json: &[u8]) -> bool {
    json.is_ascii() && memchr::memchr(0x7f, json).is_none()
}

/// As [`escaped`]. Each write must hold whole characters, as serde_json's do.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        if is_plain(json) {
            self.0.write_all(json)?;
        } else {
            self.0.write_all(escape::json(String::from_utf8_lossy(json)).as_bytes())?;
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A list whose items are computed as they are printed, which happens once.
pub struct Streamed<I>(Cell<Option<I>>);

impl<I> Streamed<I> {
    pub fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}
