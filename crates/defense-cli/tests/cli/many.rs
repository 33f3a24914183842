//! `calc` for several files and folders.

use serde_json::json;

use crate::run::{MORGUE, Sandbox, assert_has};

fn with_files() -> Sandbox {
    Sandbox::new()
        .file("all/a.txt", MORGUE)
        .file("all/b.png", [0x89, 1, 2, 3])
        .file("all/deep/c.toml", "species = 'Troll'\nxl = 9\nskills.axes = 4.5")
        .file("all/.hidden/d.toml", "xl = 2")
        .file("e.json", r#"{"equipment": ["+3 robe"]}"#)
}

#[test]
fn each_file_gets_a_line_in_order_and_a_bad_one_costs_only_its_own() {
    let sandbox = with_files();
    let outcome = sandbox.run("calc all e.json missing.txt --format json");
    let rows = outcome.json_lines();
    let files: Vec<_> =
        rows.iter().map(|row| row["file"].as_str().unwrap().replace('\\', "/")).collect();
    assert_eq!(files, ["all/a.txt", "all/b.png", "all/deep/c.toml", "e.json", "missing.txt"]);
    let mut alone = sandbox.json("calc all/a.txt");
    alone["file"] = rows[0]["file"].clone();
    assert_eq!(rows[0], alone);
    assert!(MORGUE.contains(&format!("{} the ", rows[0]["name"].as_str().unwrap())));
    assert_eq!(rows[2]["character"]["skills"], json!({"axes": 4.5}));
    assert_eq!((&rows[3]["ac"], &rows[4]["error"]["code"]), (&json!(5), &json!("io")));
    assert_eq!(outcome.status, Some(1));
    assert_has(&outcome.stderr, &["2 of 5 files"]);
}

#[test]
fn a_row_names_the_character_and_flags_apply_to_every_one() {
    let rows = with_files().run("calc all/deep e.json --ruleset 0.27 --str 17 --format csv").csv();
    let column = |name: &str| {
        let at = rows[0].iter().position(|header| header == name).expect(name);
        [rows[1][at].as_str(), rows[2][at].as_str()]
    };
    assert_eq!([column("Species"), column("XL")], [["Troll", "Human"], ["9", "1"]]);
    assert_eq!([column("Ruleset"), column("Str")], [["0.27"; 2], ["17"; 2]]);
    assert_eq!([column("Other skills"), column("Gear")], [["Axes 4.5", ""], ["", "'+3 robe"]]);
}

#[test]
fn every_format_has_the_good_rows_and_the_bad() {
    for format in ["table", "csv", "markdown", "wiki", "line", "lua"] {
        let outcome =
            with_files().env("COLUMNS", "100").run(&format!("calc all --format {format}"));
        assert_has(&outcome.stdout, &["b.png", "error", "c.toml"]);
        assert_eq!(outcome.status, Some(1), "{format}");
    }
}

#[test]
fn a_folder_of_hidden_files_is_refused() {
    assert_has(Sandbox::new().file("a/.b", "").run("calc a").error(1), &["no file"]);
}
