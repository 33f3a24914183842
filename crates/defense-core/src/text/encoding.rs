//! Telling the encoding, and telling text from other files.

use crate::{Error, ErrorCode};

/// How files that are not text begin, and what to say of each.
const SIGNATURES: [(&[u8], &str); 13] = [
    (b"DCSS\x01", "a saved game; press # in the game to write a character dump"),
    (b"\x89PNG", "a PNG image; give the text, not a picture of it"),
    (b"\xFF\xD8\xFF", "a JPEG image; give the text, not a picture of it"),
    (b"GIF8", "a GIF image; give the text, not a picture of it"),
    (b"RIFF", "an image or a recording; give the text"),
    (b"%PDF-", "a PDF document; save it as plain text"),
    (b"PK\x03\x04", "a zip archive or an office document; unpack it, or save it as plain text"),
    (b"\xD0\xCF\x11\xE0", "an office document; save it as plain text"),
    (b"bplist0", "a web archive; save the page as plain text or as HTML"),
    (b"\x1F\x8B", "compressed with gzip; unpack it first"),
    (b"BZh9", "compressed with bzip2; unpack it first"),
    (b"\xFD7zXZ", "compressed with xz; unpack it first"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd; unpack it first"),
];

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are Unicode's first 256 characters.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// How much of the start of a file is looked at to tell its kind.
const SAMPLE: usize = 4096;

/// The text of a file in UTF-8, UTF-16 or a code page, or an error that says what else it is.
pub fn to_unicode(bytes: &[u8]) -> Result<String, Error> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_text(kind));
    }
    let text = utf16(bytes).unwrap_or_else(|| utf8_or_code_page(bytes));
    // An interrupted write leaves zeros after the text.
    let content = text.trim_end_matches('\0');
    if is_binary(if content.is_empty() { &text } else { content }) {
        return Err(not_text("binary data, not text"));
    }
    Ok(content.trim_start_matches("ï»¿").trim_start_matches('\u{feff}').to_owned())
}

/// The character that a byte stands for in Windows' western code page. The game writes only
/// names and a few symbols outside ASCII, so no figure depends on which code page it really was.
pub fn code_page(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
    // 0xFF is the no-break space of the console's code pages.
    special.unwrap_or(if byte == 0xFF { ' ' } else { byte.into() })
}

fn not_text(kind: &str) -> Error {
    Error::new(ErrorCode::Unsupported, format!("the input is {kind}"))
}

/// Without a byte order mark, UTF-16 shows by the zero in every other byte of ASCII.
fn utf16(bytes: &[u8]) -> Option<String> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let sample = &pairs[..pairs.len().min(SAMPLE)];
    let orders: [fn([u8; 2]) -> u16; 2] = [u16::from_le_bytes, u16::from_be_bytes];
    let unit = orders.into_iter().find(|unit| {
        let ascii = sample.iter().filter(|pair| (1..0x80).contains(&unit(**pair))).count();
        sample.first().is_some_and(|pair| unit(*pair) == 0xFEFF) || ascii * 2 > sample.len()
    })?;
    let chars = char::decode_utf16(pairs.iter().copied().map(unit));
    Some(chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

fn utf8_or_code_page(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(code_page));
    }
    text
}

/// A dump's map may hold a few control characters, but text is never thick with them.
fn is_binary(text: &str) -> bool {
    let is_odd = |c: &char| c.is_ascii_control() && !"\t\n\x0C\r\x1A\x1B".contains(*c);
    let sample = || text.chars().take(SAMPLE);
    sample().filter(is_odd).count() * 20 > sample().count()
}
