//! Users' text stays text in every format, and the terminal is treated kindly.

use std::io::{BufRead, BufReader};

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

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
fn wiki_text_is_stamped_with_a_command_that_can_be_typed_again() {
    let line = "calc --ruleset 0.27 --skill shields=5 --wear '+1 buckler' --format wiki";
    assert_has(defense(line).text(), &["Made for 0.27", &format!("<code>defense {line}</code>")]);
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
    for width in [24, 40, 60, 80] {
        let sandbox = Sandbox::new().env("COLUMNS", &width.to_string());
        let outcome = sandbox.run(&format!("calc {REFERENCE} --explain"));
        assert!(
            outcome.text().lines().all(|line| line.chars().count() <= width),
            "{}",
            outcome.stdout
        );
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
    assert_has(defense(history).text(), &["0.13-0.27"]);
}
