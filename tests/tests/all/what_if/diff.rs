//! Differences between rule sets, and their attribution to named changes.

use defense::Figure::{AttackDelay, Blocked, Damage, ExactSh, Hit};
use defense::NoteKind::Carried;
use defense::diff::{Changes, Diff, DiffResult, History, roster};
use defense::input::Request;
use defense::{Character, Ruleset, Skill, Subject};
use defense_tests::by_hand::*;
use defense_tests::measured::cases;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::what_if;

/// Like every use of [`diff`], this checks that the steps sum to the whole.
fn between(from: &Ruleset, to: &Ruleset) -> DiffResult {
    diff(from, to, Request::new(reference())).unwrap()
}

fn ids(diff: &DiffResult) -> Vec<&str> {
    diff.changes.iter().map(|step| step.change.id.as_str()).collect()
}

#[test]
fn the_steps_sum_to_the_total_for_random_characters_and_pairs_of_rule_sets() {
    let mut rng = Pcg64::seed_from_u64(5);
    let ends: Vec<&str> = Ruleset::builtins().collect();
    for release in Ruleset::releases() {
        let cases = cases("characters", release);
        for _ in 0..9 {
            let case = cases.choose(&mut rng).unwrap();
            let end = rules(ends.choose(&mut rng).unwrap());
            diff(&case.rules, &end, case.request.clone()).expect(&case.place);
        }
    }
}

#[test]
fn backwards_the_same_changes_are_undone_in_reverse() {
    let (old, new) = (rules("0.13"), rules("0.34"));
    let (forward, backward) = (between(&old, &new), between(&new, &old));
    assert_eq!(forward.changes.len(), backward.changes.len());
    for (done, undone) in forward.changes.iter().zip(backward.changes.iter().rev()) {
        assert_eq!(done.change.id, undone.change.id);
        assert_eq!(done.delta.or_zero(ExactSh), -undone.delta.or_zero(ExactSh));
        assert!(undone.change.undone && !done.change.undone);
    }
}

#[test]
fn a_change_of_display_never_moves_the_odds() {
    let mut seen = Vec::new();
    for entrant in roster() {
        let diff = diff(&rules("0.13"), &rules("0.34"), entrant.request).unwrap();
        for step in diff.changes.into_iter().filter(|step| step.change.display_only) {
            let moved = [Blocked, Hit, Damage, AttackDelay].map(|it| step.delta.or_zero(it));
            assert_eq!(moved, [0.0; 4], "{}", step.change.id);
            seen.push(step.change.ruleset);
        }
    }
    assert!(["0.15", "0.32"].iter().all(|release| seen.contains(&release.to_string())));
}

#[test]
fn without_borrowing_the_releases_that_lack_the_form_are_one_labelled_step() {
    let mut request = Request::new(reference().form("spider"));
    request.borrow = Some(false);
    let diff = diff(&rules("0.30"), &rules("0.33"), request).unwrap();
    assert_eq!(ids(&diff).iter().filter(|id| **id == "gap").count(), 1);
}

#[test]
fn the_shield_penalty_of_0_30_works_on_0_27() {
    let text = what_if("0.27", "rules.shield_penalty.quadratic-by-strength = {}");
    let penalty = |rules: Ruleset| rules.evaluate(&reference()).unwrap().shield_penalty;
    assert_eq!(penalty(Ruleset::from_toml(&text).unwrap()), penalty(rules("0.30")));
}

#[test]
fn two_what_ifs_are_compared_through_their_common_ancestor() {
    let load = |release, body| Ruleset::from_toml(&what_if(release, body)).unwrap();
    let from = load("0.29", "armour.'plate armour'.ac = 12");
    let diff = between(&from, &load("0.30", "armour.'kite shield'.sh = 10"));
    assert_eq!(ids(&diff), ["trial", "shield-penalty-by-strength", "trial"]);
}

#[test]
fn a_printed_rule_set_that_was_edited_is_one_step_from_its_release() {
    let printed = rules("0.30").to_toml();
    let unedited = Ruleset::from_toml(&printed).unwrap();
    let since = Changes(read::<Diff>(json!({"from": "0.30"})));
    assert_eq!(Subject::from(unedited).ask(&since).unwrap().changes, []);

    let edited =
        printed.replace("per_square = 2, per_strength = 5", "per_square = 2, per_strength = 9");
    let edited = Ruleset::from_toml(&edited).unwrap();
    let diff = between(&rules("0.29"), &edited);
    assert_eq!(ids(&diff), ["shield-penalty-by-strength", "whole-rule-set"]);
    let key = "in rules.shield_penalty.quadratic-by-strength.per_strength.";
    assert!(diff.changes[1].change.summary.ends_with(key));
    between(&edited, &rules("0.13"));
}

#[test]
fn history_has_a_result_for_every_release_and_says_which_borrow() {
    let centaur = subject("0.25", &Character::new("Centaur"), json!({}));
    let history = centaur.ask(&History { brief: true, trunk: false }).unwrap();
    let borrows =
        history.iter().map(|it| !it.answer().unwrap().figures.notes.of(Carried).is_empty());
    assert!(borrows.eq(Ruleset::releases().map(|release| release > "0.25")));
}

fn carried(release: &str, hero: Character) -> Value {
    let keys = json!({"request": {"character": hero}, "rules": release}).to_string();
    serde_json::from_str(&defense::ask::ask("carry", &keys).unwrap()).unwrap()
}

#[test]
fn carrying_leaves_out_only_what_cannot_matter() {
    let it = carried("0.13", human().skill(Skill::Shapeshifting, 5.0).wear("scarf"));
    assert!(it["notes"][0].to_string().contains("Shapeshifting"));
    assert_eq!(read::<Character>(&it["character"]), human().wear("scarf"));
}

#[test]
fn carrying_a_statue_to_talismans_says_that_it_needs_shapeshifting() {
    let notes = |release| carried(release, human().form("statue"))["notes"].to_string();
    assert!(notes("0.30") == "[]" && notes("0.31").contains("Shapeshifting 16"));
}
