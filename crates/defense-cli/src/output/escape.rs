//! Keeping text as text: no terminal escape, spreadsheet formula or markup gets through.

use std::borrow::Cow;

use defense_core::escape::rewrite;
pub use defense_core::escape::{is_control, plain};

/// JSON, where a control character can only be in a string.
pub fn json(text: Cow<'_, str>) -> Cow<'_, str> {
    rewrite(text, |_, c, _| (c > '~' && is_control(c)).then(|| format!("\\u{:04x}", u32::from(c))))
}

/// A TOML document. A string in single quotes can hold no escape, so it is written as JSON's are.
pub fn toml(text: &str) -> String {
    let escaped = |token: toml_parser::lexer::Token| {
        let written = &text[token.span().start()..token.span().end()];
        if !written.contains(|c| c > '~' && is_control(c)) {
            return written.into();
        }
        match written.parse() {
            Ok(toml::Value::String(text)) => json(serde_json::Value::from(text).to_string().into()),
            _ => plain(written),
        }
    };
    toml_parser::Source::new(text).lex().map(escaped).collect()
}

/// One CSV field. A leading apostrophe tells a spreadsheet that what follows is not a formula.
pub fn csv(text: &str) -> Cow<'_, str> {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    // A spreadsheet on Windows reads CSV in its own code page, so our signs are spelt in ASCII.
    const SIGNS: [(char, &str); 4] = [('–', "-"), ('→', "->"), ('×', "x"), ('…', "...")];
    let field = rewrite(plain(text), |_, c, _| Some(SIGNS.iter().find(|it| it.0 == c)?.1.into()));
    // Where the comma is the decimal mark, spreadsheets start a new cell at a semicolon, and drop
    // the quotation marks that open it.
    let field = rewrite(field, |before, c, _| {
        let starts_cell = || {
            let before = before.trim_end_matches(|c: char| c.is_whitespace() || c == '"');
            before.is_empty() || before.ends_with(';')
        };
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
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => Some(format!("\\{c}")),
        // Addresses are found after escapes are undone, so only a comment keeps them apart.
        '@' => Some("\\@<!-- -->".into()),
        ':' if after.starts_with("//") => Some("\\:<!-- -->".into()),
        '.' if before.trim_end_matches(['w', 'W']).len() + 3 <= before.len() => {
            Some("\\.<!-- -->".into())
        }
        _ => None,
    })
}

/// Inline MediaWiki text.
pub fn wiki(text: &str) -> Cow<'_, str> {
    rewrite(plain(text), |before, c, after| {
        let is_markup = match c {
            '<' | '>' | '&' | '[' | ']' | '{' | '}' | '|' => true,
            '\'' | '_' | '~' | '!' => before.ends_with(c) || after.starts_with(c),
            // Each wiki has its own list of the schemes that make a link: `news:`, `mailto:`.
            ':' => before.ends_with(char::is_alphabetic) && after.starts_with(|c| c != ' '),
            // An ISBN, RFC or PMID becomes a link by itself.
            'I' => after.starts_with("SBN"),
            'R' => after.starts_with("FC"),
            'P' => after.starts_with("MID"),
            _ => false,
        };
        is_markup.then(|| format!("&#{};", u32::from(c)))
    })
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
        assert_eq!(csv(r#"x;"=1+1;y"#), r#""x;""'=1+1;y""#);
        assert_eq!(csv("rF+ Str-2"), "rF+ Str-2");
    }

    #[test]
    fn markdown_loses_its_tags_links_and_bars() {
        assert_eq!(markdown("<b>[x](http://y)|*"), r"&lt;b&gt;\[x\](http\:<!-- -->//y)\|\*");
    }

    #[test]
    fn no_address_becomes_a_link() {
        assert_eq!(markdown("bob@WWW.x.org"), r"bob\@<!-- -->WWW\.<!-- -->x.org");
        assert_eq!(wiki("news:a MAILTO:b note: c"), "news&#58;a MAILTO&#58;b note: c");
        assert_eq!(wiki("ISBN 0306406152, RFC 1"), "&#73;SBN 0306406152, &#82;FC 1");
    }

    #[test]
    fn wiki_text_loses_its_templates_but_keeps_an_apostrophe() {
        assert_eq!(wiki("{{x}}''"), "&#123;&#123;x&#125;&#125;&#39;&#39;");
        assert_eq!(wiki("Lear's hauberk"), "Lear's hauberk");
    }
}
