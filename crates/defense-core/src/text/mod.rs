//! From plain text as it was saved or pasted to the text that was meant. Lines keep their numbers.

mod encoding;
mod forum;

pub use encoding::{code_page, to_unicode};

/// Undoes what editors and forums do to text. `is_content` tells whether the text before a code
/// fence is already the thing to be read, so that the fence is a part of it.
pub fn clean(text: &str, is_content: fn(&str) -> bool) -> String {
    forum::unwrap(tidy(text), is_content)
}

/// Leaves one kind of line end, one kind of space and one kind of quotation mark.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    // Between straight quotation marks, curly ones are part of a string and must stay.
    let mut in_string = false;
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        in_string &= c != '\n' && c != '\r';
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
            '\\' => {
                tidied.extend([Some(c), chars.next_if(|c| "\\\"".contains(*c))].iter().flatten())
            }
            '"' => {
                in_string = !in_string;
                tidied.push(c);
            }
            '“' | '”' if !in_string => tidied.push('"'),
            '\u{2212}' | '\u{2011}' => tidied.push('-'),
            '\n' | '\t' => tidied.push(c),
            '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            _ if c.is_whitespace() => tidied.push(' '),
            _ => tidied.push(c),
        }
    }
    tidied
}
