//! A command's JSON as a chunk of Lua 5.1 that returns a table.
//!
//! It is one line of ASCII, since a line of one brace would end an rc file's block of Lua.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CharEscape, Formatter, Serializer};

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    out.write_all(b"return ")?;
    value.serialize(&mut Serializer::with_formatter(&mut *out, Lua::default()))?;
    out.write_all(b"\n")
}

#[derive(Clone, Copy, Default)]
struct Lua {
    /// Whether the next value is an item of a list, which `nil` would end.
    is_item: bool,
}

impl Formatter for Lua {
    fn write_null<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.is_item { b"false" } else { b"nil" })
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"{")
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"}")
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.is_item = true;
        out.write_all(if is_first { b"" } else { b"," })
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        out.write_all(if is_first { b"[" } else { b",[" })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.is_item = false;
        out.write_all(b"]=")
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.bytes().try_for_each(|byte| match byte {
            b' '..=b'~' => out.write_all(&[byte]),
            _ => write!(out, "\\{byte:03}"),
        })
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> io::Result<()> {
        let byte = match escape {
            CharEscape::Quote => b'"',
            CharEscape::ReverseSolidus => b'\\',
            CharEscape::Solidus => b'/',
            CharEscape::Backspace => 0x08,
            CharEscape::FormFeed => 0x0c,
            CharEscape::LineFeed => b'\n',
            CharEscape::CarriageReturn => b'\r',
            CharEscape::Tab => b'\t',
            CharEscape::AsciiControl(byte) => byte,
        };
        write!(out, "\\{byte:03}")
    }

    /// A request's id, which is kept as JSON text.
    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        let value: serde_json::Value = serde_json::from_str(json).unwrap_or_else(|_| json.into());
        Ok(value.serialize(&mut Serializer::with_formatter(out, *self))?)
    }
}
