//! Help, exit statuses and the handling of the terminal.

use crate::run::{Sandbox, assert_has, defense, in_workspace};

pub fn commands() -> Vec<String> {
    let help = defense("--help");
    let listed = help.text().lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_an_example_in_its_help() {
    assert!(commands().contains(&"sweep".to_owned()));
    for command in commands() {
        let example = format!("Examples:\n  defense {command}");
        assert_has(defense(&format!("{command} --help")).text(), &[&example]);
    }
}

#[test]
fn an_unknown_flag_is_bad_usage_and_is_not_obeyed_by_the_terminal() {
    let outcome = defense("odds '--x\u{9b}2J\x1b]0;title\x07'");
    assert!(!outcome.error(2).contains(['\x1b', '\u{9b}', '\x07']));
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    let (bash, man) = (defense("completions bash"), defense("man"));
    assert!(man.text().contains(".TH defense 1"));
    for command in commands() {
        assert_has(bash.text(), &[&command]);
        assert_has(man.text(), &[&format!(".SS {command}")]);
    }
}

#[test]
fn each_command_in_the_readmes_table_runs() {
    let read = |path| std::fs::read_to_string(in_workspace(path)).unwrap();
    let what_if = "examples/rulesets/lighter-kite-shield.toml";
    let sandbox = Sandbox::new().file(what_if, read(what_if));
    let readme = read("README.md");
    let quoted = readme.lines().filter(|line| line.starts_with('|')).flat_map(|row| row.split('`'));
    let commands: Vec<&str> = quoted.filter_map(|text| text.strip_prefix("defense ")).collect();
    assert!(commands.len() > 8);
    commands.iter().for_each(|line| assert_has(sandbox.run(line).text(), &["rule set"]));
}
