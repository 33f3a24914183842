//! Every rule set's outputs, pinned. These detect a change; the measured cases judge it.

use std::panic::catch_unwind;

use defense::Ruleset;
use defense_rulesets::{BUILTINS, Kind};
use defense_tests::review;
use defense_tests::snapshots::{self, Texts};

#[test]
fn rules_and_figures_are_as_last_reviewed() {
    // Going on after a mismatch leaves a pending snapshot for every release that is touched.
    let differs = |(name, text): &(&String, &String)| {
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
    let stale: Vec<&str> = all.iter().filter(differs).map(|(name, _)| name.as_str()).collect();
    assert!(stale.is_empty(), "run `cargo xtask review`, then `cargo insta review`: {stale:?}");
}

#[test]
fn snapshots_are_small_enough_to_review() {
    let mut bytes = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|it| it == "snap") {
            let text = std::fs::read_to_string(&path).unwrap();
            let too_long = text.lines().find(|line| line.chars().count() > 200);
            assert_eq!(too_long, None, "in {}", path.display());
            bytes += text.len();
        }
    }
    assert!((1..2_000_000).contains(&bytes), "the snapshots take {bytes} bytes");
}

/// The snapshots of 0.26, 0.27 and 0.33, from a copy of the release files with another cap on the
/// score of a spell. 0.26 sets that cap, and 0.33 sets it again.
fn snapshots_with_cap(cap: i64) -> Texts {
    let folder = tempfile::tempdir().unwrap();
    let mut texts = Texts::new();
    for file in BUILTINS.iter().filter(|it| it.kind == Kind::Stable) {
        let extends = format!("extends = \"{}", file.parent.unwrap_or_default());
        let mut text = file.text.get().replace(&extends, &format!("{extends}.toml"));
        if file.name == "0.26" {
            text = text.replacen("score_cap = 210", &format!("score_cap = {cap}"), 1);
        }
        let path = folder.path().join(format!("{}.toml", file.name));
        std::fs::write(&path, text).unwrap();
        if ["0.26", "0.27", "0.33"].contains(&file.name) {
            texts.extend(snapshots::of(file.name, &Ruleset::from_path(path).unwrap()));
        }
    }
    texts
}

#[test]
fn one_altered_constant_is_reported_where_it_is_inherited_and_nowhere_else() {
    let rows = review::compare(&snapshots_with_cap(210), &snapshots_with_cap(60));
    let heirs = ["0.26", "0.27"];
    assert!(rows.iter().flat_map(|row| &row.rulesets).all(|name| heirs.contains(&name.as_str())));
    assert!(rows.iter().any(|row| row.figure == "hopeless spell" && row.before.contains("100%")));
    let report = review::report(&rows);
    let cause = "| 0.26 to 0.27 | rules | failure_curve.cubic.score_cap | 210 | 60 |";
    assert!(report.contains("Changed in 0.26 to 0.27.") && report.contains(cause), "{report}");
}

#[test]
fn a_removed_row_or_key_is_a_line_and_is_reported() {
    let texts = |change: &str| -> Texts {
        let file = format!("extends = '0.13'\n[[change]]\nid = 'trial'\n{change}");
        let mut texts = snapshots::of("0.13", &"0.13".parse().unwrap());
        texts.extend(snapshots::of("0.14", &Ruleset::from_toml(&file).unwrap()));
        texts
    };
    let after = texts("remove.monster = ['rat']\nmonster.ogre.weapon = 'none'");
    assert_eq!(after["monsters@0.14"], "[monster]\nogre.weapon = removed\nrat = removed\n\n");
    let report = review::report(&review::compare(&texts(""), &after));
    assert!(report.contains("| 0.14 | monster | rat.hd | 1 | – |"), "{report}");
    assert!(report.contains("| ogre.weapon | \"giant club\" | – |"), "{report}");
}

#[test]
fn a_review_says_who_gains_and_who_loses() {
    let texts = |change: &str| {
        let file = format!("extends = '0.34'\n[[change]]\nid = 'trial'\n{change}");
        snapshots::of("0.34", &Ruleset::from_toml(&file).unwrap())
    };
    let after = texts("weapon.'great sword'.damage = 21\nweapon.longbow.damage = 8");
    let report = review::report(&review::compare(&texts(""), &after));
    let verdicts: Vec<_> =
        report.lines().filter_map(|it| it.strip_prefix("- ")?.split(',').next()).collect();
    // The Crypt's monsters wield great swords too.
    let losers = ["Loses: statue-form Octopode", "Loses: archer"];
    assert_eq!(verdicts.split_first(), Some((&"Gains: greatsword fighter", &losers[..])));
}
