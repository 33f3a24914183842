//! A batch's input, in whatever form it was saved, as a stream of bytes.

use std::io::{Cursor, Read};
use std::path::Path;

use defense::input::Request;
use defense::{Error, ErrorCode};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::read_more;
use crate::input::file;

/// How much of the input is looked at, if that much has arrived, to tell its form.
const HEAD: usize = 8 << 10;

pub struct Source {
    pub stream: Box<dyn Read + Send>,
    /// The size of the file, if the input is one.
    pub length: Option<u64>,
    pub line_end: u8,
}

impl Source {
    /// Waits for no more than the first line, so that a caller may wait for its answer.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (stream, length) = file::open(path)?;
        let mut stream =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream);
        let mut head = Vec::new();
        let has_line = |head: &[u8]| head.trim_ascii_start().iter().any(|it| b"\r\n".contains(it));
        while head.len() < HEAD && (length.is_some() || !has_line(&head)) {
            let read = read_more(&mut stream, &mut head, HEAD);
            if read.map_err(|error| file::unreadable(path, &error))? == 0 {
                break;
            }
        }
        if is_document(&head) {
            let bytes = file::read_from(path, Cursor::new(head).chain(stream))?;
            let text =
                defense::morgue::decode(&bytes).map_err(|it| it.context(&file::name(path)))?;
            return Ok(Self { stream: Box::new(Cursor::new(text)), length: None, line_end: b'\n' });
        }
        if length.is_some() {
            refuse_other_kinds(path, &head)?;
        }
        let line_end = line_end(&head, length.is_some());
        Ok(Self { stream: Box::new(Cursor::new(head).chain(stream)), length, line_end })
    }
}

/// Old Macs end lines in a bare CR. In a pipe, a CR at the very end may yet be followed by LF.
fn line_end(head: &[u8], is_file: bool) -> u8 {
    let settled = if is_file { head } else { head.trim_ascii_end() };
    let has_bare_returns = !head.contains(&b'\n') && settled.windows(2).any(|pair| pair == b"}\r");
    if has_bare_returns { b'\r' } else { b'\n' }
}

/// Whether the lines are wrapped in a web page, RTF or a forum's tags.
fn is_document(head: &[u8]) -> bool {
    let opening = String::from_utf8_lossy(head).to_lowercase().replace('\0', "");
    let opening = opening.trim_start();
    let marks = "<!doctype <!-- <?xml <html <head <meta <body <pre mime-version: {\\rtf [spoiler";
    marks.split(' ').chain(["from: <saved by", "[code]{"]).any(|mark| opening.starts_with(mark))
}

/// A morgue or an image deserves one clear error, not one for each of its lines.
fn refuse_other_kinds(path: &Path, head: &[u8]) -> Result<(), Error> {
    let decoded = defense::text::to_unicode(head);
    let text = decoded.as_deref().map_or_else(|_| String::from_utf8_lossy(head), Into::into);
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let kind = if lines.next() == Some("[") {
        "is a JSON array"
    } else if lines.next().is_some() && Request::from_text("", &text).is_ok() {
        "is one character over several lines, which `defense calc` reads"
    } else if ["\"character\"", "\"morgue\"", "\"ask\""].iter().any(|key| text.contains(key)) {
        return Ok(());
    } else if defense::morgue::is_morgue(&text) {
        "is a morgue, which `defense calc` reads"
    } else if decoded.is_err() {
        "is not text"
    } else {
        return Ok(());
    };
    let message = format!("{} {kind}; a batch has one JSON request a line", file::name(path));
    Err(Error::new(ErrorCode::Unsupported, message))
}
