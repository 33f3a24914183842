//! From a file as it was saved to the text that was meant.

use crate::input::is_data;
use crate::morgue::is_morgue;
use crate::text::{clean, to_unicode, without_markup};
use crate::{Error, ErrorCode};

/// The size of the largest input that is read: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// Turns the bytes of a morgue, a TOML or a JSON file into clean text.
///
/// It reads UTF-8, and UTF-16 that has a byte order mark. A Windows code page loses its letters
/// outside ASCII. It undoes what saving and pasting do: CRLF, no-break spaces, a terminal's
/// colours, a forum's code fence or quoting and, with the feature `markup`, HTML and RTF.
///
/// Valid TOML or JSON keeps all but its line ends. Lines of plain text keep their numbers, so that
/// an error found later points at the right one.
///
/// ```
/// let saved = b"\xEF\xBB\xBF[code]\r\nxl\xC2\xA0= 9\r\n[/code]";
/// assert_eq!(defense::morgue::decode(saved)?.trim(), "xl = 9");
/// # Ok::<(), defense::Error>(())
/// ```
///
/// # Errors
///
/// If the input is empty, is over [`MAX_BYTES`], or is not text (a saved game, an image).
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let text = clean(&without_markup(to_unicode(bytes)?, is_morgue)?, is_data, is_morgue);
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
