//! From a file as it was saved to the text that was meant.

mod encoding;
mod forum;
mod html;
mod rtf;

use defense::{Error, ErrorCode};

/// The size of the largest input that is read: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// Turns the bytes of a morgue, a TOML or a JSON file into clean text.
///
/// It undoes what saving and pasting do: a byte order mark, UTF-16, a Windows code page, CRLF,
/// no-break spaces, a terminal's colours, a forum's code fence or quoting, HTML and RTF. Lines of
/// plain text keep their numbers, so that an error found later points at the right one.
///
/// ```
/// let saved = b"\xEF\xBB\xBF[code]\r\nxl\xC2\xA0= 9\r\n[/code]";
/// assert_eq!(defense_morgue::decode(saved)?.trim(), "xl = 9");
/// # Ok::<(), defense::Error>(())
/// ```
///
/// # Errors
///
/// If the input is empty, is over [`MAX_BYTES`], or is not text (a saved game, an image).
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let mut text = encoding::to_unicode(bytes)?;
    if let Some(plain) = rtf::to_plain(&text).or_else(|| html::to_plain(&text)) {
        text = plain;
    }
    let text = forum::unwrap(tidy(&text));
    if text.trim().is_empty() {
        let message = "the input is empty; expected a morgue, or a character in TOML or JSON";
        return Err(Error::new(ErrorCode::Syntax, message));
    }
    Ok(text)
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        let message = "the input is over 16 MB, the most that is read; a morgue is far smaller";
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    Ok(())
}

/// Leaves one kind of line end, one kind of space and one kind of quotation mark.
fn tidy(text: &str) -> String {
    // Beside straight quotation marks, curly ones are part of a string and must stay.
    let straighten = !text.contains('"');
    let mut tidied = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' => {
                let mut returns = 1;
                while chars.next_if_eq(&'\r').is_some() {
                    returns += 1;
                }
                if chars.peek() != Some(&'\n') {
                    tidied.extend(std::iter::repeat_n('\n', returns));
                }
            }
            '\u{1b}' if chars.next_if_eq(&'[').is_some() => {
                chars.find(|c| !matches!(c, '0'..='9' | ';'));
            }
            // A no-break space whose UTF-8 was read as Windows-1252 and saved again.
            'Â' if chars.peek() == Some(&'\u{a0}') => {}
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            '“' | '”' if straighten => tidied.push('"'),
            '\u{2212}' => tidied.push('-'),
            '\n' | '\t' => tidied.push(c),
            '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            _ if c.is_whitespace() => tidied.push(' '),
            _ => tidied.push(c),
        }
    }
    tidied
}
