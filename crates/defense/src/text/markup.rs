//! The text of a page saved from a browser, as HTML or MHTML, or of an RTF document, which is what
//! TextEdit and WordPad save unless told otherwise.

use defense_core::{Error, ErrorCode};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use quoted_printable::ParseMode;
use rtf_parser_tt::RtfDocument;

use super::{MHTML_PART, RTF};

/// Elements that end a line.
const BLOCKS: [&[u8]; 9] = [b"p", b"div", b"tr", b"li", b"pre", b"h1", b"h2", b"h3", b"blockquote"];

/// The text of a document in one of those forms.
pub fn to_plain(document: &str, is_content: fn(&str) -> bool) -> Result<String, Error> {
    if !document.starts_with(RTF) {
        return Ok(page_text(unpack_mhtml(document).as_deref().unwrap_or(document), is_content));
    }
    let message = "the input is damaged RTF; save it as plain text";
    let rtf = RtfDocument::try_from(closed(document).as_str());
    rtf.map(|rtf| rtf.get_text()).map_err(|_| Error::new(ErrorCode::Syntax, message))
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
    let text = text.replace('\r', "");
    let (_, part) = text.split_once(MHTML_PART)?;
    let body = part.split_once("\n\n")?.1.split("\n------").next()?;
    let bytes = quoted_printable::decode(body, ParseMode::Robust).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// A forum's page has the paste in an element of its own, among menus and talk.
fn page_text(page: &str, is_content: fn(&str) -> bool) -> String {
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
    let has_content = is_content(&whole);
    let is_paste = |text: &String| !text.trim().is_empty() && is_content(text) == has_content;
    [preformatted, code].into_iter().find(is_paste).unwrap_or(whole)
}
