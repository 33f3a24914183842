//! What is done to TOML before it is parsed.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::MAX_VALUES;
use super::document::over_limit;
use crate::Error;

/// More words, marks and gaps than any one key or value needs.
const TOKENS_PER_VALUE: usize = 10;

/// `text` with spaces in place of its comments and blank lines, and so with the same offsets.
///
/// The parser keeps some 50 bytes for every token, were it only a line end. This bounds them.
pub(super) fn compacted(text: &str) -> Result<String, Error> {
    let mut compact = String::with_capacity(text.len());
    let (mut kept, mut is_line_blank) = (0, true);
    for token in Source::new(text).lex() {
        let written = &text[token.span().start()..token.span().end()];
        match token.kind() {
            TokenKind::Newline | TokenKind::Whitespace if is_line_blank => {}
            TokenKind::Comment => {}
            kind => {
                (kept, is_line_blank) = (kept + 1, kind == TokenKind::Newline);
                compact.extend(std::iter::repeat_n(' ', token.span().start() - compact.len()));
                compact.push_str(written);
            }
        }
        if kept > MAX_VALUES * TOKENS_PER_VALUE {
            return Err(over_limit(&format!("has more than {MAX_VALUES} values")));
        }
    }
    Ok(compact)
}

/// Quotes the keys that TOML wants quoted and people leave bare: `Maces & Flails = 12`.
pub(super) fn with_keys_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // The mark that ends the string or the comment that is being read, if one is.
        let mut open = None;
        for part in line.split_inclusive('=') {
            open = part.chars().fold(open, |open, c| match (open, c) {
                (None, '"' | '\'') => Some(c),
                (None, '#') => Some('\n'),
                _ => open.filter(|end| *end != c),
            });
            match wordy_key(part).filter(|_| open.is_none()) {
                Some((before, key)) => quoted.extend([before, "\"", key, "\"="]),
                None => quoted.push_str(part),
            }
        }
    }
    quoted
}

/// If `part` ends in several words and `=`: what comes before them, and the words.
fn wordy_key(part: &str) -> Option<(&str, &str)> {
    let part = part.strip_suffix('=')?.trim_end();
    let key = part.rsplit(['{', ',', '.']).next()?.trim_start();
    let is_wordy = key.starts_with(char::is_alphabetic)
        && key.contains([' ', '&'])
        && key.chars().all(|c| c.is_alphabetic() || " &_-".contains(c));
    is_wordy.then(|| part.split_at(part.len() - key.len()))
}
