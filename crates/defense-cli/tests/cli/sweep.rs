//! `defense sweep`.

use std::io::{BufRead, BufReader};

use crate::run::{Sandbox, assert_has};

const HUGE: &str = "--vary shields=0..27:0.01 --vary dodging=0..27:0.01";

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
fn a_grid_too_wide_for_the_screen_is_a_list() {
    let line = "sweep --vary shields=0,1 --vary dodging --figure ev --no-plot";
    let on = |columns| Sandbox::new().env("COLUMNS", columns).run(line);
    assert_has(on("80").text(), &["Shields skill  Dodging skill  EV\n"]);
    assert_has(on("250").text(), &["EV, by Dodging skill\n"]);
}
