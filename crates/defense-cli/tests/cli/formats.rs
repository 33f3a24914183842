//! Users' text stays text in every format, and the terminal is treated kindly.

use std::io::{BufRead, BufReader};

use crate::run::{MORGUE, Sandbox, assert_has, defense};

const HOSTILE: &str = "=1+<b>[[x]]|''\x1b[31m\u{9b}.toml";

/// A what-if file's name reaches the heading, the last CSV column and the wiki's stamp.
fn with_hostile_name(format: &str) -> String {
    let sandbox = Sandbox::new().file(HOSTILE, "extends = '0.34'");
    let outcome = sandbox.run(&format!(
        "calc --ruleset \"{HOSTILE}\" --wear \"robe {{{HOSTILE}}}\" --format {format}"
    ));
    let printed = format!("{}{}", outcome.text(), outcome.stderr);
    assert!(!printed.contains(['\x1b', '\u{9b}']), "{printed:?}");
    outcome.stdout
}

#[cfg(unix)]
#[test]
fn no_escape_formula_or_markup_gets_through() {
    assert_has(&with_hostile_name("table"), &[r"\u{1b}[31m"]);
    assert_has(&with_hostile_name("json"), &[r"\u001b[31m\u009b"]);
    assert_has(&with_hostile_name("csv"), &[",'=1+"]);
    assert_has(&with_hostile_name("markdown"), &[r"=1+&lt;b&gt;\[\[x\]\]\|"]);
    assert_has(
        &with_hostile_name("wiki"),
        &["=1+&#60;b&#62;&#91;&#91;x&#93;&#93;&#124;&#39;&#39;"],
    );
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let forced = Sandbox::new().env("CLICOLOR_FORCE", "1");
    assert!(forced.run("calc").text().contains('\x1b'));
    assert!(!forced.env("NO_COLOR", "1").run("calc").text().contains('\x1b'));
    assert!(!defense("calc").text().contains('\x1b'));
}

#[test]
fn a_narrow_terminal_is_not_overrun() {
    for (line, widths) in [
        ("calc reference.toml --explain", &[24, 40, 60, 80][..]),
        ("odds --monster ettin:3", &[36]),
        ("sweep reference.toml --vary shields --all shields --figure damage", &[20, 41, 80]),
        ("sweep reference.toml --vary shields --vary str=5..25 --figure damage", &[20, 41, 80]),
    ] {
        for &width in widths {
            let outcome = Sandbox::new().env("COLUMNS", &width.to_string()).run(line);
            let mut lines = outcome.text().lines();
            assert!(lines.clone().all(|it| it.chars().count() <= width), "{}", outcome.stdout);
            let is_marked = lines.any(|it| it.contains(['│', '┤']) && it.contains('@'));
            assert_eq!(is_marked, line.starts_with("sweep"), "a plot marks the character");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let sandbox = Sandbox::new().file("many", "{\"character\": {}}\n".repeat(20_000));
    let mut child = sandbox.command("batch many").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn our_own_csv_is_ascii() {
    let history = "history --wear orb --format csv";
    let odds = "odds --monster yak:4 --format csv";
    for line in
        [history, odds, "lookup 'statue form' --format csv", "diff --from 0.27 --format csv"]
    {
        assert!(defense(line).text().is_ascii(), "{line}");
    }
}

#[test]
fn a_line_is_one_short_line_that_commands_and_calls_nobody() {
    let morgue = MORGUE;
    let name = Sandbox::new().stdin(morgue).json("calc -")["name"].clone();
    let hostile = morgue.replace(name.as_str().unwrap(), "/quit @everyone\u{202e}");
    for command in ["calc -", "odds - -m yak", "compare - --all armour", "train -", "history -"] {
        let outcome = Sandbox::new().stdin(&hostile).run(&format!("{command} --format line"));
        let line = outcome.text();
        assert!(
            line.starts_with("[0.") && line.lines().count() == 1 && line.len() <= 401,
            "{line}"
        );
        assert!(line.contains("everyone") && !line.contains(['@', '\u{202e}']), "{line}");
    }
}

#[test]
fn lua_is_the_json_as_one_line_of_ascii() {
    let request =
        r#"{"id": [null, {"a": null}, "\"]]\n}é1"], "character": {"equipment": ["robe"]}}"#;
    let outcome = Sandbox::new().stdin(request).run("calc - --ruleset 0.34 --format lua");
    let opening =
        r#"return {["id"]={false,{["a"]=nil},"\034]]\010}\195\1691"},["ruleset"]="0.34",["ac"]=2,"#;
    assert!(outcome.text().starts_with(opening), "{}", outcome.text());
    assert!(outcome.text().is_ascii() && outcome.text().lines().count() == 1);
}

#[test]
fn under_json_an_error_is_json_too() {
    let fork = MORGUE.replace("Dungeon Crawl Stone Soup", "Bloatcrawl 2");
    for (line, status, code) in [
        ("calc - --format json", 1, "unsupported"),
        ("calc missing.txt --format=JSON", 1, "io"),
        ("odds --format json -m yakk", 1, "unknown_name"),
        ("odds --format json", 2, "syntax"),
        ("calc --nonsense --format json", 2, "syntax"),
    ] {
        let outcome = Sandbox::new().stdin(&fork).run(line);
        let error = &outcome.json_lines()[0]["error"];
        assert_eq!((outcome.status, error["code"].as_str()), (Some(status), Some(code)), "{line}");
        assert_has(&outcome.stderr, &[error["message"].as_str().unwrap()]);
    }
}

#[test]
fn a_what_if_s_summary_is_no_formula_and_no_link() {
    let summary = r#"x;"=1+1;y bob@example.com news:foo ISBN 0306406152"#;
    let what_if = format!(
        "extends = '0.34'\n[[change]]\nid = 'a'\nsummary = '{summary}'\narmour.robe.ac = 3"
    );
    let sandbox = Sandbox::new().file("w.toml", what_if);
    let printed = |format| sandbox.run(&format!("diff --to w.toml --format {format}")).stdout;
    let csv = printed("csv");
    assert!(
        csv.contains("=1+1")
            && csv.split(';').all(|it| !it.trim_start_matches('"').starts_with('='))
    );
    assert_has(&printed("markdown"), &[r"bob\@<!-- -->example.com"]);
    assert_has(&printed("wiki"), &["news&#58;foo", "&#73;SBN"]);
}
