//! The text of a page saved from a browser, as HTML or as a single MHTML file.

use quoted_printable::ParseMode;

/// Elements that hold no text for the reader.
const HIDDEN: [&str; 3] = ["script", "style", "title"];

/// Elements that end a line.
const BLOCKS: [&str; 9] = ["p", "div", "tr", "li", "pre", "h1", "h2", "h3", "blockquote"];

/// `None` unless `text` is a web page.
pub fn to_plain(text: &str) -> Option<String> {
    let unpacked = unpack_mhtml(text);
    let page = unpacked.as_deref().unwrap_or(text).trim_start();
    let is_tag =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "!?".contains(c));
    if !page.strip_prefix('<').is_some_and(is_tag) || !page.contains('>') {
        return unpacked;
    }
    let Texts { whole, preformatted, code } = Texts::of(page);
    // A forum's page has the paste in an element of its own, among menus and talk.
    let has_morgue = crate::is_morgue(&whole);
    let is_paste = |text: &String| !text.trim().is_empty() && crate::is_morgue(text) == has_morgue;
    Some([preformatted, code].into_iter().find(is_paste).unwrap_or(whole))
}

/// The first part of an MHTML file, which is the page itself.
fn unpack_mhtml(text: &str) -> Option<String> {
    if !["From:", "MIME-Version:"].iter().any(|header| text.starts_with(header)) {
        return None;
    }
    let text = text.replace('\r', "");
    let (_, part) = text.split_once("Content-Transfer-Encoding: quoted-printable")?;
    let (_, body) = part.split_once("\n\n")?;
    let body = body.split("\n------").next()?;
    let bytes = quoted_printable::decode(body, ParseMode::Robust).ok()?;
    Some(String::from_utf8_lossy(&bytes).replace('\r', ""))
}

#[derive(Default)]
struct Texts {
    whole: String,
    /// What `pre` and `textarea` hold.
    preformatted: String,
    code: String,
}

/// The elements that the text being read is inside.
#[derive(Clone, Copy, Default)]
struct Within {
    pre: bool,
    code: bool,
}

impl Texts {
    fn of(page: &str) -> Self {
        let mut texts = Self::default();
        let (mut rest, mut within) = (page, Within::default());
        let mut hidden_until: Option<&str> = None;
        loop {
            let (text, tag, after) = split_at_tag(rest);
            if hidden_until.is_none() {
                texts.write(&html_escape::decode_html_entities(text), within);
            }
            let Some(tag) = tag else { return texts };
            let closes = tag.starts_with('/');
            let name = tag.trim_start_matches('/').split([' ', '/', '\n', '\r']).next();
            let is = |element: &str| name.is_some_and(|name| name.eq_ignore_ascii_case(element));
            rest = after;
            if let Some(element) = hidden_until {
                hidden_until = Some(element).filter(|element| !(closes && is(element)));
                continue;
            }
            hidden_until = HIDDEN.into_iter().find(|element| !closes && is(element));
            if is("br") || (closes && BLOCKS.into_iter().any(is)) {
                texts.write("\n", within);
                rest = rest.trim_start_matches(['\r', '\n']);
            }
            if is("pre") || is("textarea") {
                within.pre = !closes;
            } else if is("code") {
                within.code = !closes;
            }
        }
    }

    fn write(&mut self, text: &str, within: Within) {
        self.whole.push_str(text);
        if within.pre {
            self.preformatted.push_str(text);
        } else if within.code {
            self.code.push_str(text);
        }
    }
}

/// The text before the next tag or comment, the tag without its brackets, and what follows.
fn split_at_tag(page: &str) -> (&str, Option<&str>, &str) {
    let opens_tag = |at: &usize| {
        page[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c))
    };
    let Some(at) = page.match_indices('<').map(|(at, _)| at).find(opens_tag) else {
        return (page, None, "");
    };
    let (text, rest) = (&page[..at], &page[at + 1..]);
    match rest.split_once(if rest.starts_with("!--") { "-->" } else { ">" }) {
        Some((tag, after)) => (text, Some(tag), after),
        None => (text, None, ""),
    }
}
