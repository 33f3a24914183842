//! Morgues as the character of a command.

use serde_json::json;

use crate::dump::{Dump, HUMAN};
use crate::run::{Sandbox, assert_has};

/// The top of a dump of a level 1 Human in a +1 robe, whose AC is 3 and whose EV is 11.
pub fn dump(version: &str, printed_ac: i64) -> Sandbox {
    Sandbox::new().stdin(format!(
        " Dungeon Crawl Stone Soup version {version} (tiles) character file.

Brakka the Skirmisher (Human Fighter)             Turns: 310, Time: 00:01:02

Health: 19/19      AC:  {printed_ac}    Str: 10    XL:     1   Next: 40%
Magic:  1/1        EV: 11    Int: 10    God:
Gold:   0          SH:  0    Dex: 10    Spells: 0/0 levels left

rFire   . . .      SeeInvis .   a - +1 robe
"
    ))
}

#[test]
fn a_morgue_is_computed_under_its_own_release_beside_what_it_prints() {
    let outcome = dump("0.27.1", 3).env("DEFENSE_RULESET", "0.20").run("calc - --format json");
    let answer = outcome.json();
    assert_eq!((&answer["ruleset"], &answer["ac"]), (&json!("0.27"), &json!(3)));
    assert_eq!(answer["printed"], json!({"ac": 3, "ev": 11, "sh": 0}));
    assert_has(&answer["assumed"].to_string(), &["skills"]);
    assert_eq!(outcome.stderr, "");
}

#[test]
fn a_disagreement_is_a_warning_and_the_computed_figure_stands() {
    let outcome = dump("0.27.1", 9).run("calc - --format json");
    assert_eq!([&outcome.json()["ac"], &outcome.json()["printed"]["ac"]], [3, 9]);
    assert_has(&outcome.stderr, &["warning: Computed AC is 3", "prints 9"]);
    assert_has(&dump("0.27.1", 9).run("calc - --wear helmet").stderr, &["as played, under 0.27"]);
}

#[test]
fn an_edit_or_another_release_is_no_disagreement() {
    let outcome = dump("0.27.1", 3).run("calc - --ruleset 0.34 --wear helmet");
    assert_has(
        outcome.text(),
        &["Brakka", "rule set 0.34", "Printed", "as it was played, in 0.27.1"],
    );
    assert_eq!(outcome.stderr, "");
}

#[test]
fn a_version_before_0_13_needs_a_rule_set() {
    assert_has(dump("0.10.3", 3).run("calc -").error(1), &["0.10", "--ruleset"]);
    assert_eq!(dump("0.10.3", 3).json("calc - --ruleset 0.13")["ac"], 3);
}

#[test]
fn a_pipe_without_its_hyphen_is_pointed_out() {
    assert_has(&dump("0.27.1", 3).run("calc").stderr, &["standard input, add -"]);
}

#[test]
fn every_command_takes_a_pasted_morgue() {
    for command in [
        "odds - --monster yak",
        "diff - --from 0.27 --to 0.34",
        "history -",
        "compare - --try buckler",
        "train - --skill dodging=1",
        "sweep - --vary dodging=0..2",
    ] {
        assert_has(dump("0.27.1", 3).run(command).text(), &["Brakka", "0.27"]);
    }
}

#[test]
fn fights_name_the_killer_and_say_which_statuses_of_the_death_they_leave_out() {
    let dump = Dump { hp: -4, statuses: "paralysed", ..HUMAN };
    let header = "Began as a Human Fighter.\nSlain by a yak (9 damage)\nIda the Sample";
    let morgue = dump.sandbox().read("m.txt").replace("Ida the Sample", header);
    let sandbox = Sandbox::new().file("m.txt", morgue);
    for command in ["duel --simulate 10", "swing", "odds"] {
        let outcome = sandbox.run(&format!("{command} m.txt -m killer"));
        assert_has(outcome.text(), &["yak", "passing with the death: paralysed"]);
    }
    let kept = sandbox.run("duel m.txt -m killer --keep-statuses");
    assert_has(kept.error(1), &["--no-status \"paralysed\""]);
    let figures = ["Willpower", "Sees invisible", "Regeneration (HP a turn)"];
    assert_has(sandbox.run("calc m.txt").text(), &figures);
}
