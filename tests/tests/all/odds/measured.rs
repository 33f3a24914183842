//! The attacks that were counted in the game.

use defense::Ruleset;
use defense_tests::attacks::{Case, cases};

#[test]
fn all_787_counted_attacks_agree_within_four_and_a_half_standard_errors() {
    let cases: Vec<Case> = Ruleset::releases_and_trunk().flat_map(cases).collect();
    assert_eq!(cases.len(), 787);
    let faults: Vec<String> = cases.iter().filter_map(Case::fault).collect();
    assert!(faults.is_empty(), "{} disagree:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_counts_tell_one_release_from_another() {
    let under_later_rules = |mut case: Case| {
        case.ruleset = "0.31".to_owned();
        case.worst_gap().is_ok() && case.fault().is_some()
    };
    assert!(cases("0.30").into_iter().any(under_later_rules));
}
