//! Keeping a user's text as text, wherever it is printed.

use std::borrow::Cow;

/// Whether `c` can steer a terminal, break a line or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line, with control characters spelt out: `\u{1b}`.
pub fn plain(text: &str) -> Cow<'_, str> {
    rewrite(text.into(), |_, c, _| is_control(c).then(|| c.escape_default().to_string()))
}

/// A part of a line of chat, which calls on nobody: `@everyone` gets a wide `＠`.
pub fn chat(text: &str) -> Cow<'_, str> {
    rewrite(plain(text), |_, c, _| (c == '@').then(|| "＠".into()))
}

/// Replaces each character for which `replacement(text before, character, text after)` has one.
pub fn rewrite<'a>(
    text: Cow<'a, str>,
    replacement: impl Fn(&str, char, &str) -> Option<String>,
) -> Cow<'a, str> {
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (start, c) in text.char_indices() {
        let end = start + c.len_utf8();
        if let Some(replacement) = replacement(&text[..start], c, &text[end..]) {
            rewritten.extend([&text[copied..start], &replacement]);
            copied = end;
        }
    }
    if copied == 0 { text } else { (rewritten + &text[copied..]).into() }
}
