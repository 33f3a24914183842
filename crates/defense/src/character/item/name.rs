//! Taking an item's name apart, before anything in it is looked up.

use std::borrow::Cow;

use defense_core::{Error, ErrorCode, names};

/// The longest name, in characters. The game's are well under 200.
const LONGEST: usize = 1000;
/// The largest enchantment or property, either way.
pub(super) const LARGEST_NUMBER: i64 = 99;

/// Plus, and minus as keyboards and word processors write it.
pub(super) const SIGNS: [char; 4] = ['+', '-', '−', '–'];

/// Words that can stand before or after the plus, and say nothing of what the item is.
const LEAD_INS: [&str; 10] =
    ["a", "an", "the", "chaotic", "cursed", "uncursed", "melded", "glowing", "runed", "shiny"];

#[derive(Debug, Clone, Default)]
pub(super) struct Name<'t> {
    /// The enchantment. Of a weapon's two, the first.
    pub plus: Option<i64>,
    /// The second of two, which is for damage.
    pub damage_plus: Option<i64>,
    /// The name proper, folded.
    pub words: String,
    /// How much of `words` comes before a name in quotes, if there is one.
    pub before_quote: Option<usize>,
    /// Whether it starts with `the`, as only an artefact does.
    pub definite: bool,
    /// Whether it is called `cursed`.
    pub cursed: bool,
    /// What each pair of braces holds.
    pub braces: Vec<&'t str>,
    /// Whether the last brace is never closed.
    pub cut_off: bool,
}

impl<'t> Name<'t> {
    pub fn split(text: &'t str) -> Result<Self, Error> {
        if text.len() > LONGEST && text.chars().count() > LONGEST {
            let message = format!("an item's name may have {LONGEST} characters at most");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let mut name = Self::default();
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default();
        name.braces.extend(properties_in_brackets(first));
        let mut proper = without_marks(first);
        for part in parts {
            let (inside, after) = part.split_once('}').unwrap_or((part, ""));
            name.cut_off = inside.len() == part.len();
            name.braces.push(inside);
            proper += without_marks(after);
        }
        let proper = with_signs_joined(without_letter(&proper));
        let mut rest = name.read_lead_in(&proper)?;
        // Other games put the plus last.
        if name.plus.is_none()
            && let Some((before, last)) = rest.rsplit_once(' ')
            && let Some(plus) = read_signed(last)
        {
            (name.plus, rest) = (Some(plus?), before);
        }
        name.words = names::fold(rest);
        name.before_quote = rest.find(['"', '“']).map(|quote| names::fold(&rest[..quote]).len());
        if name.words.is_empty() {
            let message = format!("`{}` names no item; try `+1 kite shield`", names::clip(text));
            return Err(Error::new(ErrorCode::Syntax, message));
        }
        Ok(name)
    }

    /// The whole name again, with other words for the item itself.
    pub fn written_with(&self, words: &str) -> String {
        let lead_in = [(self.definite, "the "), (self.cursed, "cursed ")];
        let mut text: String = lead_in.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        match (self.plus, self.damage_plus) {
            (Some(plus), Some(second)) => text += &format!("{plus:+},{second:+} "),
            (Some(plus), None) => text += &format!("{plus:+} "),
            (None, _) => {}
        }
        self.braces.iter().fold(text + words, |text, inside| format!("{text} {{{inside}}}"))
    }

    /// Reads an article and the plus, and gives what follows.
    fn read_lead_in<'p>(&mut self, proper: &'p str) -> Result<&'p str, Error> {
        let mut rest = proper.trim();
        loop {
            let word = rest.split(char::is_whitespace).next().unwrap_or_default();
            if word.starts_with(SIGNS) {
                let plus = read_plus(word)?;
                self.plus.get_or_insert(plus);
                if let Some(second) = word.split(',').nth(1).and_then(read_signed) {
                    self.damage_plus.get_or_insert(second?);
                }
            } else if LEAD_INS.iter().any(|lead_in| word.eq_ignore_ascii_case(lead_in)) {
                self.definite |= word.eq_ignore_ascii_case("the");
                self.cursed |= word.eq_ignore_ascii_case("cursed");
            } else {
                return Ok(rest);
            }
            rest = rest[word.len()..].trim_start();
        }
    }
}

/// `text` less the `a - ` of an inventory.
fn without_letter(text: &str) -> &str {
    let text = text.trim();
    match text.as_bytes() {
        [letter, b' ', b'-', b' ', ..] if letter.is_ascii_alphabetic() => &text[4..],
        _ => text,
    }
}

/// `text` less any space between a sign and its digits: `+ 2 robe` is `+2 robe`.
fn with_signs_joined(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let is_stray = |at: &usize| {
        bytes[*at] == b' ' && bytes[at + 1].is_ascii_digit() && text[..*at].ends_with(SIGNS)
    };
    let mut joined = Cow::Borrowed(text);
    for at in (0..bytes.len().saturating_sub(1)).rev().filter(is_stray) {
        joined.to_mut().remove(at);
    }
    joined
}

/// `text` less marks such as `(worn)`.
fn without_marks(text: &str) -> Cow<'_, str> {
    let mut parts = text.split('(');
    let mut kept = Cow::from(parts.next().unwrap_or_default());
    parts.for_each(|part| kept += part.split_once(')').map_or("", |(_, after)| after));
    kept
}

/// What is in round brackets and is no mark, since it has a word such as `EV+3` or `rF-`.
fn properties_in_brackets(text: &str) -> impl Iterator<Item = &str> {
    let is_property = |word: &str| {
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
        stem.starts_with(char::is_alphabetic) && stem.ends_with(SIGNS)
    };
    let bracketed = text.split('(').skip(1).filter_map(|part| part.split(')').next());
    bracketed.filter(move |inside| inside.split(' ').any(is_property))
}

/// `+2`, or the first of `+2,+3`.
fn read_plus(word: &str) -> Result<i64, Error> {
    let first = word.split(',').next().unwrap_or_default();
    if first == "+∞" {
        return Ok(LARGEST_NUMBER);
    }
    read_signed(first).unwrap_or_else(|| {
        let word = names::clip(word);
        let message = format!("`{word}` is not an enchantment; write it as in `+2 robe`");
        Err(Error::new(ErrorCode::Syntax, message))
    })
}

/// A sign and digits as a number, `None` if `text` is anything else.
pub(super) fn read_signed(text: &str) -> Option<Result<i64, Error>> {
    let digits = text.strip_prefix(SIGNS)?;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let size = digits.parse::<i64>().ok().filter(|size| *size <= LARGEST_NUMBER);
    Some(size.map(|size| if text.starts_with('+') { size } else { -size }).ok_or_else(|| {
        let (text, most) = (names::clip(text), LARGEST_NUMBER);
        Error::new(ErrorCode::OutOfRange, format!("{text} is out of range: -{most} to +{most}"))
    }))
}
