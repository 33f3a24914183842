//! Keeping text as text: no terminal escape, spreadsheet formula or markup gets through.

use std::borrow::Cow;

/// Whether `c` can steer a terminal, break a line or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line, with control characters spelt out: `\u{1b}`.
pub fn plain(text: &str) -> Cow<'_, str> {
    rewrite(text.into(), |_, c, _| is_control(c).then(|| c.escape_default().to_string()))
}

/// One line of TOML, where a control character can only be in a string or a comment.
pub fn toml(line: &str) -> Cow<'_, str> {
    rewrite(line.into(), |_, c, _| is_control(c).then(|| format!("\\u{:04x}", u32::from(c))))
}

/// One CSV field. A leading apostrophe tells a spreadsheet that what follows is not a formula.
pub fn csv(text: &str) -> Cow<'_, str> {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    // Where the comma is the decimal mark, spreadsheets start a new cell at a semicolon.
    let field = rewrite(plain(text), |before, c, _| {
        let starts_cell = || matches!(before.trim_end().chars().next_back(), None | Some(';'));
        (FORMULA_STARTS.contains(&c) && starts_cell()).then(|| format!("'{c}"))
    });
    if field.contains([',', ';', '"']) {
        format!("\"{}\"", field.replace('"', "\"\"")).into()
    } else {
        field
    }
}

/// Inline Markdown.
pub fn markdown(text: &str) -> Cow<'_, str> {
    rewrite(plain(text), |before, c, after| match c {
        '<' => Some("&lt;".into()),
        '>' => Some("&gt;".into()),
        '&' => Some("&amp;".into()),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' => Some(format!("\\{c}")),
        ':' if after.starts_with("//") => Some("\\:".into()),
        '.' if before.ends_with("www") => Some("\\.".into()),
        _ => None,
    })
}

/// Inline MediaWiki text.
pub fn wiki(text: &str) -> Cow<'_, str> {
    rewrite(plain(text), |before, c, after| {
        let is_markup = match c {
            '<' | '>' | '&' | '[' | ']' | '{' | '}' | '|' => true,
            '\'' | '_' | '~' | '!' => before.ends_with(c) || after.starts_with(c),
            ':' => after.starts_with("//") || before.ends_with("mailto"),
            _ => false,
        };
        is_markup.then(|| format!("&#{};", u32::from(c)))
    })
}

/// Replaces each character for which `replacement(text before, character, text after)` has one.
pub(super) fn rewrite<'a>(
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(plain("a\x1b[2J\n\u{9b}\u{202e}é"), r"a\u{1b}[2J\n\u{9b}\u{202e}é");
    }

    #[test]
    fn no_csv_field_starts_a_formula() {
        assert_eq!(csv("+2 plate armour"), "'+2 plate armour");
        assert_eq!(csv(" =SUM(1,\"2\")"), "\" '=SUM(1,\"\"2\"\")\"");
        assert_eq!(csv("a;@b"), "\"a;'@b\"");
        assert_eq!(csv("rF+ Str-2"), "rF+ Str-2");
    }

    #[test]
    fn markdown_loses_its_tags_links_and_bars() {
        assert_eq!(markdown("<b>[x](http://y)|*"), r"&lt;b&gt;\[x\](http\://y)\|\*");
    }

    #[test]
    fn wiki_text_loses_its_templates_but_keeps_an_apostrophe() {
        assert_eq!(wiki("{{x}}''"), "&#123;&#123;x&#125;&#125;&#39;&#39;");
        assert_eq!(wiki("Lear's hauberk"), "Lear's hauberk");
    }
}
