//! `defense sweep`.

use std::io::{BufRead, BufReader};

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

const HUGE: &str = "--vary shields=0..27:0.01 --vary dodging=0..27:0.01";

#[test]
fn rule_sets_are_series_and_csv_names_each() {
    let line = format!("sweep {REFERENCE} --vary shields=10 --figure ac,ev,sh --ruleset 0.13,0.28");
    let rows = defense(&format!("{line} --ruleset 0.34 --format csv")).csv();
    assert_eq!(
        rows,
        [
            ["Shields skill", "Ruleset", "AC", "EV", "SH"],
            ["10", "0.13", "14", "5", "24"],
            ["10", "0.28", "14", "9", "11"],
            ["10", "0.34", "14", "8", "11"],
        ]
    );
}

#[test]
fn the_wikis_table_of_skill_by_size_is_rebuilt_and_stamped() {
    let line = "sweep --ruleset 0.25 --vary species=Spriggan,Kobold,Troll --try buckler \
                --try 'kite shield' --figure shield-penalty-ends-at --format wiki";
    let rows = ["| Spriggan || 7.2 || -\n", "| Kobold || 5.6 || 21\n", "| Troll || - || 9\n"];
    let outcome = defense(line);
    assert_has(outcome.text(), &rows);
    assert_has(outcome.text(), &["Made for 0.25", &format!("<code>defense {line}</code>")]);
}

#[test]
fn one_figure_on_two_axes_is_a_grid() {
    // 2/5 × 15² / (5 + Str) at skill 0.
    let line = "sweep --wear 'tower shield' --vary shields=0,27 --vary str=10,25";
    let outcome = defense(&format!("{line} --figure shield-penalty --format markdown"));
    assert_has(
        outcome.text(),
        &["| Shields skill | 10 | 25 |", "| 0 | 6.00 | 3.00 |", "| 27 | 0.00 |"],
    );
}

#[test]
fn too_many_cells_are_refused_before_any_row() {
    let error = defense(&format!("sweep {HUGE} --figure ev,sh"));
    assert_has(error.error(1), &["14590802 cells", "ten million"]);
}

#[test]
fn rows_stream_in_every_format() {
    for format in ["table", "json", "csv", "markdown", "wiki"] {
        let sandbox = Sandbox::new();
        let line = format!("sweep {HUGE} --figure ev --no-plot --format {format}");
        let mut child = sandbox.command(&line).spawn().unwrap();
        assert!(!BufReader::new(child.stdout.take().unwrap()).fill_buf().unwrap().is_empty());
        // Seven million rows are not done yet. The closed pipe ends the run.
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_series_that_cannot_be_is_a_warning() {
    let outcome = defense("sweep --species Kobold --vary shields=0,27 --all shields --format json");
    assert_eq!(outcome.json()["rows"].as_array().unwrap().len(), 2 * 3);
    assert_has(&outcome.stderr, &["warning: +0 tower shield: Kobold cannot wear"]);
}

#[test]
fn mistakes_are_named() {
    assert_has(defense("sweep").error(2), &["--vary"]);
    assert_has(defense("sweep --vary str --vary dex --vary xl").error(2), &["twice at most"]);
    assert_has(defense("sweep --vary str --vary strength").error(1), &["on both axes"]);
    assert_has(defense("sweep --vary str --figure damge").error(1), &["did you mean `damage`"]);
    assert_has(defense("sweep --vary int --figure spell-failure").error(1), &["needs a spell"]);
}

#[test]
fn a_grid_too_wide_for_the_screen_is_a_list() {
    let line = "sweep --vary shields=0,1 --vary dodging --figure ev --no-plot";
    let on = |columns| Sandbox::new().env("COLUMNS", columns).run(line);
    assert_has(on("80").text(), &["Shields skill  Dodging skill  EV\n"]);
    assert_has(on("250").text(), &["EV, by Dodging skill\n"]);
}
