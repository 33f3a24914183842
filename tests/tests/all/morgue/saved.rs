//! Files as they are really saved give what clean ones give.

use defense::morgue::{CharacterFile, decode, is_morgue};

use crate::morgue::fixture::{Dump, REFERENCE, read};

const TOML: &str =
    "species = \"Minotaur\"\nequipment = [\"+1 cloak {AC+2}\"]\n\n[skills]\nshields = 9.7\n";
const JSON: &str = "{\n  \"species\": \"Minotaur\",\n\n  \"equipment\": [\"+1 cloak {AC+2}\"]\n}\n";

fn each_line(text: &str, prefix: &str) -> String {
    text.lines().flat_map(|line| [prefix, line, "\n"]).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('ë', "&#235;")
}

fn rtf(text: &str) -> String {
    let body = text.replace('{', "\\{").replace('}', "\\}").replace('\n', "\\par\r\n");
    let fonts = r"{\fonttbl{\f0\fmodern Courier;}}{\*\generator Riched20;}";
    format!(r"{{\rtf1\ansi{fonts}\f0\fs22 {}}}", body.replace('ë', r"\u235\'eb"))
}

fn mhtml(text: &str) -> String {
    let page = format!("<html><pre=\r\n>{}</pre></html>", html(text).replace('=', "=3D"));
    let part = "Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable";
    format!("From: <Saved by Blink>\r\n\r\n------B\r\n{part}\r\n\r\n{page}\r\n------B--")
}

fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let (bom, crlf) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    let page = "<!DOCTYPE html><html><head><title>a > b</title><style>p { }</style></head><body>";
    let broken = html(text).replace(' ', "&nbsp;").replace('\n', "<br />\n");
    vec![
        ("BOM", bom.clone().into()),
        ("CRLF", crlf.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into()),
        ("UTF-16 LE", utf16(&bom, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&bom, u16::to_be_bytes)),
        ("Windows-1252", crlf.replace(' ', "\u{a0}").chars().map(|c| c as u8).collect()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("coloured", each_line(text, "\u{1b}[0;37m").into()),
        ("fenced", format!("Any advice?\n```text\n{text}```\nThanks!").into()),
        ("fenced in line", format!("```{}```", text.trim_end()).into()),
        ("fenced after talk", format!("Look: ```\n{text}```").into()),
        ("closing fence only", format!("{text}```\n").into()),
        ("BBCode", format!("[CODE]{}[/CODE]\nHelp", text.trim_end()).into()),
        ("BBCode in a spoiler", format!("[spoiler][code]{text}[/code][/spoiler]").into()),
        ("indented", each_line(text, "    ").into()),
        ("tabbed", each_line(text, "\t").into()),
        ("quoted", format!("You wrote:\n{}", each_line(text, "> > ")).into()),
        ("quoted fence", each_line(&format!("```\n{text}```"), "> ").into()),
        ("page", format!("{page}<p>Menu</p><pre>{}</pre></body></html>", html(text)).into()),
        ("page of breaks", format!("{page}<!-- <pre> --><div>{broken}</div></body>").into()),
        ("page with code", format!("{page}<p>Menu</p><code>{broken}</code>Log in").into()),
        ("page with a box", format!("{page}Menu<textarea>{}</textarea>", html(text)).into()),
        ("MHTML", mhtml(text).into()),
        ("RTF", rtf(text).into()),
    ]
}

#[test]
fn a_morgue_reads_the_same_however_it_was_saved() {
    let dump = Dump {
        statuses: "agile, under a protective\naura",
        traits: "large bone plates\n2, wild magic 1",
        inventory: "Armour\n a - the +0 kite shield \"Ish\" (worn) {EV+2}\n b - a +0 robe (worn)",
        spells: "a - Blink                 Tloc           18%        N/A       9%          2",
        ..REFERENCE
    };
    let text = dump.text();
    let mut forms = saved_forms(&text);
    forms.push(("double-spaced", text.replace('\n', "\n\n").into()));
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    forms.push(("spaces collapsed", text.lines().map(squeeze).collect::<String>().into()));
    for (form, bytes) in forms {
        let mut morgue = read(bytes);
        // A code page loses its letters outside ASCII.
        if form == "Windows-1252" {
            morgue.title = format!("Zoë {}", morgue.title["Zo".len()..].trim_start());
        }
        assert_eq!(morgue, dump.read(), "{form}");
    }
}

#[test]
fn toml_and_json_decode_the_same_however_they_were_saved() {
    let lines = |text: &str| -> Vec<String> {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    };
    for text in [TOML, JSON] {
        for (form, bytes) in saved_forms(text) {
            let decoded = decode(&bytes).unwrap();
            assert_eq!(lines(&decoded), lines(text), "{form}");
            assert!(!is_morgue(&decoded), "{form}");
        }
    }
}

#[test]
fn lines_keep_their_numbers_inside_a_fence() {
    let decoded = decode(b"Hello\r\n```toml\r\nxl = 9\r\n```").unwrap();
    assert_eq!(decoded.lines().position(|line| line == "xl = 9"), Some(2));
}

#[test]
fn curly_quotation_marks_are_straightened_unless_they_are_in_a_string() {
    assert_eq!(decode(r#"{“a”: "\"“"}"#.as_bytes()).unwrap(), r#"{"a": "\"“"}"#);
    assert_eq!(decode("species = “Naga”".as_bytes()).unwrap(), "species = \"Naga\"");
    assert_eq!(decode("id = \"“a”\"".as_bytes()).unwrap(), "id = \"“a”\"");
}

#[test]
fn valid_toml_and_json_are_never_altered() {
    let dump = format!("id = '''\n{}'''\n", REFERENCE.text());
    for text in [
        "species = 'Troll'\nid = '''\n```\nxl = 9\n```\n'''\nstr = 20",
        "equipment = [\n'the +1 cloak of Ish [code] {EV+2}',\n]",
        "{\"id\": \"\u{a0}\u{2212}\"}",
        &dump,
    ] {
        assert_eq!(decode(text.as_bytes()).unwrap(), text);
        assert!(CharacterFile::from_text("", text).unwrap().morgue.is_none());
    }
}

#[test]
fn a_comment_that_quotes_a_dump_does_not_make_toml_a_morgue() {
    let quoted = each_line(&REFERENCE.text(), "# ");
    assert!(!is_morgue(&format!("{quoted}{TOML}")));
}

#[test]
fn other_files_get_one_line() {
    let noise: Vec<u8> = (0..=255).cycle().take(4096).collect();
    let files: [(&[u8], &str); 8] = [
        (b"DCSS\x01\0\0\0\x40\x12\0\0", "a saved game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "not text"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "not text"),
        (b"\x1F\x8B\x08\0", "not text"),
        (&noise, "not text"),
        (&utf16(TOML, u16::to_le_bytes), "not text in UTF-8"),
        (b"", "empty"),
        (b"\xEF\xBB\xBF \r\n", "empty"),
    ];
    for (bytes, kind) in files {
        let message = decode(bytes).unwrap_err().to_string();
        assert!(message.contains(kind) && !message.contains('\n'), "{message}");
    }
}
