//! TOML, JSON and batch files as people save them, and files that are none of these.

use serde_json::json;

use crate::run::{MORGUE, Sandbox, assert_has, defense};

const TOML: &str = "# Zoë\nstr = 11\nequipment = [\"+0 plate armour\"]\n";
const JSON: &str =
    "{\"id\": \"Zoe\", \"character\": {\"str\": 11, \"equipment\": [\"+0 plate armour\"]}}\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The forms that a batch may have too.
fn as_plain_lines(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("no last line end", text.trim_end().into()),
        ("BOM", marked.clone().into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("indented", format!("\n\u{a0}\n    {}\n\n", text.replace('\n', "\n    ")).into()),
    ]
}

fn as_saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let pasted = vec![
        ("CR", text.replace('\n', "\r").into()),
        ("Windows-1252", text.replace(' ', "\u{a0}").chars().map(|c| c as u8).collect()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("fenced", format!("```json\n{text}```\n").into()),
        ("forum, in line", format!("[code]{}[/code]", text.trim_end()).into()),
        ("curly quotes", text.replacen('"', "“", 1).replacen('"', "”", 1).into()),
        ("forum", format!("[code]\n{text}[/code]\n").into()),
        (
            "browser",
            format!("<html><body><pre>{}</pre></body></html>", text.replace('"', "&quot;")).into(),
        ),
    ];
    [as_plain_lines(text), pasted].concat()
}

#[test]
fn a_file_gives_the_same_answer_however_it_was_saved() {
    for (command, text, forms) in [
        ("calc --format json", TOML, as_saved(TOML)),
        ("calc --format json", JSON, as_saved(JSON)),
        ("batch", JSON, as_plain_lines(JSON)),
    ] {
        let run = |bytes: &[u8]| Sandbox::new().file("file", bytes).run(&format!("{command} file"));
        let clean = run(text.as_bytes()).json();
        assert_eq!(clean["exact"]["ev"], 0.89);
        for (form, bytes) in forms {
            assert_eq!(run(&bytes).json(), clean, "{command}: {form}");
        }
    }
}

#[test]
fn a_what_if_gives_the_same_answer_however_it_was_saved() {
    let text = "extends = \"0.34\"\n[[change]]\nid = \"Zoë\"\nArmor.\"Plate Armor\".ac = 20\n";
    for (form, bytes) in as_saved(text).into_iter().filter(|(form, _)| *form != "browser") {
        let sandbox = Sandbox::new().file("hero", TOML).file("if.toml", bytes);
        assert_eq!(sandbox.json("calc hero --ruleset if.toml")["ac"], 20, "{form}");
    }
}

#[test]
fn a_batch_refuses_each_line_that_is_not_json() {
    for (text, summary) in [
        (TOML.to_owned(), "3 of 3 requests failed"),
        (format!("```json\n{JSON}```\n"), "2 of 3 requests failed"),
        (format!("<html><pre>{}</pre></html>", JSON.trim_end()), "1 of 1 requests failed"),
    ] {
        let outcome = Sandbox::new().file("file", text).run("batch file");
        assert_eq!(outcome.status, Some(1));
        assert_has(&outcome.stdout, &["not valid JSON"]);
        assert_has(&outcome.stderr, &[summary]);
    }
    let blank = Sandbox::new().stdin("\n \n").run("batch");
    assert!(blank.text().is_empty() && blank.stderr.contains("no requests"));
}

#[test]
fn a_mistake_is_shown_at_its_line_and_column() {
    for (text, place) in [
        ("xl = 3\nequipment = [\n  'robe',\n  'bukler',\n]", "hero:4:4: "),
        ("xl = 3\nspecies = Human", "hero:2:11: "),
        ("{\n \"xl\": 3,\n}", "hero:3:1: "),
        ("\nruleset = '0.99'", "hero:2:1: "),
    ] {
        assert_has(Sandbox::new().file("hero", text).run("calc hero").error(1), &[place]);
    }
}

#[test]
fn a_file_of_another_kind_gets_one_line() {
    let image = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0";
    let sandbox =
        Sandbox::new().file("image", image).file("empty", "").file("prose", "Dear Xom,\nwhy?");
    for args in ["calc image", "calc empty", "calc prose", "batch ."] {
        let outcome = sandbox.run(args);
        assert_has(outcome.error(1), &[args.rsplit(' ').next().unwrap()]);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
    }
}

#[test]
fn a_file_over_16_mb_is_refused() {
    let sandbox = Sandbox::new().stdin(vec![b' '; (16 << 20) + 1]);
    assert_has(sandbox.run("calc -").error(1), &["16 MB"]);
}

#[test]
fn an_id_stays_intact_while_names_are_tidied() {
    let id = "Zoë\u{a0}\u{2212}1";
    let line = json!({"id": id, "character": {"equipment": ["\u{2011}1\u{a0}chain mail"]}});
    for command in ["calc - --format json", "batch"] {
        let answer = Sandbox::new().stdin(line.to_string()).run(command).json();
        assert_eq!((&answer["id"], &answer["ac"]), (&json!(id), &json!(7)));
    }
}

#[test]
fn a_saved_name_has_its_control_characters_escaped() {
    let item = "the +0 robe \"a\u{9b}\u{202e}\" {AC+1}";
    let sandbox = Sandbox::new();
    sandbox.run(&format!("calc --wear '{item}' --save hero.toml")).text();
    let saved = sandbox.read("hero.toml");
    assert!(saved.is_ascii(), "{saved:?}");
    assert_eq!(toml::from_str::<defense::Character>(&saved).unwrap().equipment, [item]);
}

#[cfg(unix)]
#[test]
fn force_writes_through_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let long = "a".repeat(253);
    let sandbox = Sandbox::new().file(&long, "").file("in/old", "");
    std::fs::set_permissions(sandbox.path("in/old"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("old", sandbox.path("in/link")).unwrap();
    symlink("new", sandbox.path("in/dangling")).unwrap();
    for (name, written) in [(&*long, &*long), ("in/link", "in/old"), ("in/dangling", "in/new")] {
        assert_has(sandbox.run(&format!("calc --save {name}")).error(1), &["--force"]);
        sandbox.run(&format!("calc --xl 9 --save {name} --force")).text();
        assert_has(&sandbox.read(written), &["xl = 9"]);
    }
    let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("in/old"), mode("in/new")], [0o640, mode(&long)]);
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_no_part_of_the_file() {
    let sandbox = Sandbox::new();
    for args in ["calc --save out.svg", "sweep --vary str=1..9 --plot out.svg"] {
        let script = format!("ulimit -f 0; exec \"$0\" {args}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_defense")]).current_dir(sandbox.path(""));
        assert!(!shell.output().unwrap().status.success());
        sandbox.run(args).text();
        std::fs::remove_file(sandbox.path("out.svg")).unwrap();
    }
}

#[test]
fn a_printed_rule_set_loads_again() {
    let sandbox = Sandbox::new().file("mine.toml", defense("rulesets 0.13").text());
    let answer = sandbox.json("calc reference.toml --ruleset mine.toml");
    assert_eq!([&answer["ac"], &answer["ev"], &answer["sh"]], [14, 5, 24]);
}

#[test]
fn a_morgue_is_never_replaced() {
    let sandbox = Sandbox::new().file("m.txt", MORGUE);
    for line in ["calc m.txt --save m.txt --force", "sweep --vary str=5,6 --plot m.txt --force"] {
        assert_has(sandbox.run(line).error(1), &["m.txt is a morgue"]);
        assert_eq!(sandbox.read("m.txt"), MORGUE);
    }
}
