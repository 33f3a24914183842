//! The attacks that were counted in the game.

use defense::Ruleset;
use defense_tests::attacks::{Case, cases, flavours};
use defense_tests::fights;

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{} disagree:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn all_787_counted_attacks_agree_within_four_and_a_half_standard_errors() {
    let cases: Vec<Case> = Ruleset::releases_and_trunk().flat_map(cases).collect();
    assert_eq!(cases.len(), 787);
    assert_none(cases.iter().filter_map(Case::fault));
}

#[test]
fn all_506_counted_flavours_agree_in_damage_and_in_poison() {
    let cases: Vec<Case> = Ruleset::releases_and_trunk().flat_map(flavours).collect();
    assert_eq!(cases.len(), 506);
    assert_none(cases.iter().filter_map(Case::fault));
}

#[test]
fn all_760_counted_swings_agree() {
    let cases = fights::cases("swings");
    assert_eq!(cases.len(), 760);
    assert_none(cases.iter().filter_map(fights::Case::fault));
}

#[test]
fn all_272_counted_duels_agree() {
    let cases = fights::cases("duels");
    assert_eq!(cases.len(), 272);
    assert_none(cases.iter().filter_map(fights::Case::fault));
}

#[test]
fn the_counted_swings_tell_one_release_from_another() {
    let (cases, earlier) = (fights::cases("swings"), "0.26".parse().unwrap());
    let mut of_0_29 = cases.iter().filter(|case| case.place.contains("0.29"));
    assert!(of_0_29.any(|case| case.worst_gap(&earlier).is_ok_and(|(_, gap)| gap > 4.5)));
}

#[test]
fn the_counts_tell_one_release_from_another() {
    let under_later_rules = |mut case: Case| {
        case.ruleset = "0.31".to_owned();
        case.worst_gap().is_ok() && case.fault().is_some()
    };
    assert!(cases("0.30").into_iter().any(under_later_rules));
}
