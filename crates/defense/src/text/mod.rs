//! From plain text as it was saved or pasted to the text that was meant. Lines keep their numbers.

mod forum;
#[cfg(feature = "markup")]
mod markup;

use std::borrow::Cow;

use defense_core::{Error, ErrorCode};

/// How an RTF document starts.
const RTF: &str = "{\\rtf";
/// The header of the part of an MHTML file that holds the page.
const MHTML_PART: &str = "Content-Transfer-Encoding: quoted-printable";

#[cfg(not(feature = "markup"))]
mod markup {
    use super::{Error, ErrorCode};

    pub fn to_plain(_: &str, _: fn(&str) -> bool) -> Result<String, Error> {
        let message = "the input is HTML or RTF, but this program was built without the feature \
            `markup`; save it as plain text";
        Err(Error::new(ErrorCode::Unsupported, message))
    }
}

/// The text of a file: UTF-8, or UTF-16 if a byte order mark says so. A code page loses its
/// characters outside ASCII, on which no figure depends.
///
/// # Errors
///
/// If it has a NUL, which no text has.
pub fn to_unicode(bytes: &[u8]) -> Result<String, Error> {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // JavaScript decodes first, since the crate's tables would add a tenth to the page's download.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    let text = String::from_utf8_lossy(bytes);
    if text.contains('\0') {
        let message = "the input is not text in UTF-8; for a saved game, press # in the game to \
            write a character dump, and unpack an archive first";
        return Err(Error::new(ErrorCode::Unsupported, message));
    }
    Ok(text.into_owned())
}

/// The text of a saved web page or of an RTF document. Other text stays as it is.
/// `is_content` recognises the part of a page that is wanted.
pub fn without_markup(text: String, is_content: fn(&str) -> bool) -> Result<String, Error> {
    let start = text.trim_start();
    let is_tag = |c: char| c.is_ascii_alphabetic() || "!?".contains(c);
    let is_html =
        start.strip_prefix('<').is_some_and(|it| it.starts_with(is_tag) && it.contains('>'));
    let is_mhtml = ["From:", "MIME-Version:"].iter().any(|header| start.starts_with(header))
        && start.contains(MHTML_PART);
    if is_html || is_mhtml || start.starts_with(RTF) {
        markup::to_plain(start, is_content)
    } else {
        Ok(text)
    }
}

/// Undoes what editors and forums do to text. Text that `is_valid` keeps all but its line ends.
/// `is_content` tells whether the text before a code fence is already the thing to be read, so that
/// the fence is a part of it.
pub fn clean(text: &str, is_valid: fn(&str) -> bool, is_content: fn(&str) -> bool) -> String {
    let lines = text.trim_start_matches('\u{feff}').split('\n');
    let lines: Vec<_> = lines.map(|line| line.trim_end_matches('\r')).collect();
    let text = lines.join("\n").replace('\r', "\n");
    if is_valid(&text) { text } else { forum::unwrap(tidy(&text), is_content) }
}

/// A name or a number, trimmed and with plain spaces and hyphens. Text of several lines is neither,
/// and stays as it is.
pub fn name(typed: &str) -> Cow<'_, str> {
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
