//! From plain text as it was saved or pasted to the text that was meant. Lines keep their numbers.

mod forum;
pub(crate) mod markup;

use std::borrow::Cow;

use crate::{Error, ErrorCode};

/// The text of a file. Without a byte order mark it is taken for UTF-8: no figure depends on a
/// character outside ASCII, and ASCII in UTF-16 differs only by its NULs.
///
/// # Errors
///
/// If it is thick with control characters. A dump's map has only a few.
pub fn to_unicode(bytes: &[u8]) -> Result<String, Error> {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // JavaScript decodes first, since the crate's tables would add a tenth to the page's download.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    let text = String::from_utf8_lossy(bytes);
    let text = text.replace('\0', "");
    let is_odd = |c: &char| c.is_ascii_control() && !"\t\n\x0C\r\x1A\x1B".contains(*c);
    if text.chars().filter(is_odd).count() * 20 > text.chars().count() {
        let message = "the input is not text; for a saved game, press # in the game to write a \
            character dump, and unpack an archive first";
        return Err(Error::new(ErrorCode::Unsupported, message));
    }
    Ok(text)
}

/// Whether `text` is JSON or TOML as it stands.
pub fn is_data(text: &str) -> bool {
    crate::input::is_data(text)
}

/// Undoes what editors and forums do to text. JSON or TOML that parses keeps all but its line ends.
/// `is_content` tells whether the text before a code fence is already the thing to be read, so that
/// the fence is a part of it.
pub fn clean(text: &str, is_content: fn(&str) -> bool) -> String {
    let lines = text.trim_start_matches('\u{feff}').split('\n');
    let lines: Vec<_> = lines.map(|line| line.trim_end_matches('\r')).collect();
    let text = lines.join("\n").replace('\r', "\n");
    if is_data(&text) {
        return text;
    }
    let pasted = forum::unwrap(text.clone(), is_content);
    if pasted != text && is_data(&pasted) { pasted } else { forum::unwrap(tidy(&text), is_content) }
}

/// A name or a number, trimmed and with plain spaces and hyphens. Text of several lines is neither,
/// and stays as it is.
pub(crate) fn name(typed: &str) -> Cow<'_, str> {
    let is_plain = typed.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain {
        return typed.trim_ascii().into();
    }
    let trimmed = typed.trim();
    if trimmed.contains(['\n', '\r']) {
        typed.into()
    } else {
        trimmed.chars().filter_map(plain).collect::<String>().trim().to_owned().into()
    }
}

/// The character that was meant, or none for one that cannot be seen.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        '\u{2212}' | '\u{2011}' => Some('-'),
        '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // A no-break space in a code page decodes to the replacement character.
        _ if c == char::REPLACEMENT_CHARACTER || (c.is_whitespace() && c != '\t') => Some(' '),
        _ => Some(c),
    }
}

/// Leaves one kind of space and one kind of quotation mark, and no colours.
fn tidy(text: &str) -> String {
    // A byte order mark and a no-break space, whose UTF-8 was read as Windows-1252 and saved again.
    let text = text.trim_start_matches("ï»¿").replace("Â\u{a0}", " ");
    let mut tidied = String::with_capacity(text.len());
    // Between straight quotation marks, curly ones are part of a string and must stay.
    let mut in_string = false;
    let mut chars = text.chars().filter_map(plain).peekable();
    while let Some(c) = chars.next() {
        in_string = (in_string != (c == '"')) && c != '\n';
        match c {
            '\u{1b}' if chars.next_if_eq(&'[').is_some() => {
                chars.find(|c| !matches!(c, '0'..='9' | ';'));
            }
            '\\' => {
                tidied.extend(Some(c).into_iter().chain(chars.next_if(|c| "\\\"".contains(*c))))
            }
            '“' | '”' if !in_string => tidied.push('"'),
            _ => tidied.push(c),
        }
    }
    tidied
}
