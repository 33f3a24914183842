//! Every rule set's outputs, pinned. These detect a change; the measured cases judge it.

use std::panic::catch_unwind;

use defense::Ruleset;
use defense_tests::review::{self, Texts};
use defense_tests::snapshots::{self, Snapshot};

#[test]
fn rules_and_figures_are_as_last_reviewed() {
    // Going on after a mismatch leaves a pending snapshot for every release that is touched.
    let differs = |Snapshot { name, text }: &&Snapshot| {
        let assert = || {
            insta::with_settings!({
                snapshot_path => "../../snapshots",
                prepend_module_to_snapshot => false,
                omit_expression => true,
            }, { insta::assert_snapshot!(name.as_str(), text) });
        };
        catch_unwind(assert).is_err()
    };
    let all = snapshots::all();
    let stale: Vec<&str> = all.iter().filter(differs).map(|it| it.name.as_str()).collect();
    assert!(stale.is_empty(), "run `cargo xtask review`, then `cargo insta review`: {stale:?}");
}

/// The snapshots of a copy of the release files, in which `from` is replaced by `to` in one.
fn snapshots_of_a_copy(altered: &str, from: &str, to: &str) -> Texts {
    let folder = tempfile::tempdir().unwrap();
    let mut texts = Texts::new();
    let mut parent = "";
    for file in
        defense_rulesets::BUILTINS.iter().filter(|it| it.kind == defense_rulesets::Kind::Stable)
    {
        let extends = |parent: &str| format!("extends = \"{parent}\"");
        let mut text = file.text.replace(&extends(parent), &extends(&format!("{parent}.toml")));
        if file.name == altered {
            assert!(text.contains(from));
            text = text.replacen(from, to, 1);
        }
        let path = folder.path().join(format!("{}.toml", file.name));
        std::fs::write(&path, text).unwrap();
        let rules = Ruleset::from_path(path).unwrap();
        texts.extend(snapshots::of(file.name, &rules).map(|it| (it.name, it.text)));
        parent = file.name;
    }
    texts
}

#[test]
fn one_altered_constant_is_reported_where_it_is_inherited_and_nowhere_else() {
    // 0.26 sets this cap, and 0.33 sets it again.
    let (from, to) = ("score_cap = 210", "score_cap = 60");
    let rows = review::compare(
        &snapshots_of_a_copy("0.26", from, from),
        &snapshots_of_a_copy("0.26", from, to),
    );

    let heirs = ["0.26", "0.27", "0.28", "0.29", "0.30", "0.31", "0.32"];
    assert!(rows.iter().flat_map(|row| &row.rulesets).all(|name| heirs.contains(&name.as_str())));
    assert!(rows.iter().any(|row| row.figure == "hopeless spell" && row.before.contains("100%")));
    let report = review::report(&rows);
    let cause =
        "| 0.26 to 0.32 | rules | failure_curve | cubic.score_cap = 210 | cubic.score_cap = 60 |";
    assert!(report.contains("Changed in 0.26 to 0.32.") && report.contains(cause), "{report}");
}
