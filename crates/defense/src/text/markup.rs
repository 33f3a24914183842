//! The text of a page saved from a browser, as HTML or MHTML, or of an RTF document, which is what
//! TextEdit and WordPad save unless told otherwise.

use crate::{Error, ErrorCode};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use quoted_printable::ParseMode;
use rtf_parser_tt::RtfDocument;

/// Elements that end a line.
const BLOCKS: [&[u8]; 9] = [b"p", b"div", b"tr", b"li", b"pre", b"h1", b"h2", b"h3", b"blockquote"];

/// `text` without its markup, if it has any.
pub fn to_plain(text: String) -> Result<String, Error> {
    let text = unpack_mhtml(&text).unwrap_or(text);
    let start = text.trim_start();
    let is_tag = |c: char| c.is_ascii_alphabetic() || "!?".contains(c);
    if start.starts_with("{\\rtf") {
        RtfDocument::try_from(closed(start).as_str()).map(|document| document.get_text()).map_err(
            |_| Error::new(ErrorCode::Syntax, "the input is damaged RTF; save it as plain text"),
        )
    } else if start.strip_prefix('<').is_some_and(|it| it.starts_with(is_tag) && it.contains('>')) {
        Ok(page_text(start))
    } else {
        Ok(text)
    }
}

/// RTF that was cut short, with the braces that it lacks.
fn closed(rtf: &str) -> String {
    let rtf = rtf.trim_end().trim_end_matches('\\');
    let unescaped = rtf.replace("\\\\", "");
    let count = |brace: &str| {
        unescaped.matches(brace).count() - unescaped.matches(&format!("\\{brace}")).count()
    };
    rtf.to_owned() + &"}".repeat(count("{").saturating_sub(count("}")))
}

/// The first part of an MHTML file, which is the page itself.
fn unpack_mhtml(text: &str) -> Option<String> {
    if !["From:", "MIME-Version:"].iter().any(|header| text.starts_with(header)) {
        return None;
    }
    let text = text.replace('\r', "");
    let (_, part) = text.split_once("Content-Transfer-Encoding: quoted-printable")?;
    let body = part.split_once("\n\n")?.1.split("\n------").next()?;
    let bytes = quoted_printable::decode(body, ParseMode::Robust).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// A forum's page has the paste in an element of its own, among menus and talk.
fn page_text(page: &str) -> String {
    let [mut whole, mut preformatted, mut code] = [const { String::new() }; 3];
    let [mut in_hidden, mut in_pre, mut in_code, mut after_break] = [false; 4];
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let (name, opens, content): (&[u8], _, &[u8]) = match &token {
            Token::StartTag(tag) => (&tag.name, true, b""),
            Token::EndTag(tag) => (&tag.name, false, b""),
            Token::String(content) if !in_hidden => (b"", false, content),
            _ => continue,
        };
        let content = String::from_utf8_lossy(content);
        let is_break = name == b"br" || (!opens && BLOCKS.contains(&name));
        let text = match (is_break, std::mem::replace(&mut after_break, is_break)) {
            (true, _) => "\n",
            (false, true) => content.trim_start_matches('\n'),
            (false, false) => &content,
        };
        whole.push_str(text);
        if in_pre {
            preformatted.push_str(text);
        } else if in_code {
            code.push_str(text);
        }
        match name {
            b"script" | b"style" | b"title" | b"noscript" | b"iframe" => in_hidden = opens,
            b"pre" | b"textarea" => in_pre = opens,
            b"code" => in_code = opens,
            _ => {}
        }
    }
    let has_morgue = crate::morgue::is_morgue(&whole);
    let is_paste =
        |text: &String| !text.trim().is_empty() && crate::morgue::is_morgue(text) == has_morgue;
    [preformatted, code].into_iter().find(is_paste).unwrap_or(whole)
}
