//! The text of an RTF document, which is what TextEdit and WordPad save unless told otherwise.

use defense_core::text::code_page;

/// Groups that hold settings, not text. `*` marks any that a reader may skip.
const SETTINGS: [&str; 6] = ["*", "fonttbl", "colortbl", "stylesheet", "info", "pict"];

/// Control words that stand for a character.
const CHARACTERS: [(&str, char); 15] = [
    ("par", '\n'),
    ("line", '\n'),
    ("\n", '\n'),
    ("\r", '\n'),
    ("tab", '\t'),
    ("~", ' '),
    ("_", '-'),
    ("endash", '-'),
    ("lquote", '\''),
    ("rquote", '\''),
    ("ldblquote", '"'),
    ("rdblquote", '"'),
    ("\\", '\\'),
    ("{", '{'),
    ("}", '}'),
];

/// `None` unless `text` is RTF.
pub fn to_plain(text: &str) -> Option<String> {
    let mut reader = Reader { rest: text.trim_start(), ..Reader::default() };
    if !reader.rest.starts_with("{\\rtf") {
        return None;
    }
    while let Some(c) = reader.next_char() {
        match c {
            '{' => reader.depth += 1,
            '}' => reader.close_group(),
            '\\' => reader.control(),
            '\r' | '\n' => {}
            _ => reader.write(c),
        }
    }
    Some(reader.plain)
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    plain: String,
    depth: usize,
    /// The depth of the group of settings being skipped.
    skipping: Option<usize>,
    /// Whether `\uc0` has said that no stand-in follows a Unicode character.
    no_stand_ins: bool,
    at_stand_in: bool,
}

impl<'a> Reader<'a> {
    fn next_char(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.take(c.len_utf8());
        Some(c)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.ceil_char_boundary(bytes));
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn write(&mut self, c: char) {
        if !std::mem::take(&mut self.at_stand_in) && self.skipping.is_none() {
            self.plain.push(c);
        }
    }

    fn close_group(&mut self) {
        self.skipping = self.skipping.filter(|depth| *depth < self.depth);
        self.depth = self.depth.saturating_sub(1);
    }

    /// A control word with its number, or a control symbol.
    fn word(&mut self) -> (&'a str, Option<i32>) {
        let word = self.take_while(|c| c.is_ascii_alphabetic());
        if word.is_empty() {
            return (self.take(1), None);
        }
        let number = self.take_while(|c| c.is_ascii_digit() || c == '-').parse().ok();
        self.rest = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        (word, number)
    }

    fn control(&mut self) {
        match self.word() {
            ("'", _) => self.write_byte(),
            ("uc", count) => self.no_stand_ins = count == Some(0),
            ("u", Some(unit)) => {
                let c = char::from_u32(unit.rem_euclid(0x1_0000).unsigned_abs());
                self.write(c.unwrap_or(char::REPLACEMENT_CHARACTER));
                self.at_stand_in = !self.no_stand_ins;
            }
            (word, _) if SETTINGS.contains(&word) => {
                self.skipping.get_or_insert(self.depth);
            }
            (word, _) => {
                if let Some((_, c)) = CHARACTERS.iter().find(|(name, _)| *name == word) {
                    self.write(*c);
                }
            }
        }
    }

    fn write_byte(&mut self) {
        if let Ok(byte) = u8::from_str_radix(self.take(2), 16) {
            self.write(code_page(byte));
        }
    }
}
