//! Differences between rule sets, and their attribution to named changes.

use defense::diff::{self, Delta, Diff, Outcome};
use defense::input::Request;
use defense::{Character, Ruleset};
use defense_tests::characters::{TIERS, cases};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::what_if::{reference, rules, what_if};

fn between(from: &Ruleset, to: &Ruleset, hero: Character) -> Diff {
    diff::diff(from, to, &Request::new(hero)).unwrap()
}

fn ids(diff: &Diff) -> Vec<&str> {
    diff.changes.iter().map(|step| step.change.id.as_str()).collect()
}

#[track_caller]
fn assert_steps_sum_to_the_whole(diff: &Diff, place: &str) {
    let json = |delta: Delta| serde_json::to_value(delta).unwrap();
    let whole = json(Delta::between(&diff.from, &diff.to));
    for (figure, total) in whole.as_object().unwrap() {
        let steps = diff.changes.iter().map(|step| json(step.delta)[figure].as_f64().unwrap());
        let gap = steps.sum::<f64>() - total.as_f64().unwrap();
        assert!(gap.abs() < 1e-7, "{place} to {}: {figure} is {gap} out", diff.to.ruleset);
    }
    let shown: i64 = diff.changes.iter().map(|step| step.shown.ev).sum();
    assert_eq!(shown, diff.to.figures.ev - diff.from.figures.ev, "{place}");
}

#[test]
fn the_steps_sum_to_the_total_for_random_characters_and_pairs_of_rule_sets() {
    let mut rng = Pcg64::seed_from_u64(5);
    let ends: Vec<&str> = Ruleset::builtins().collect();
    for (release, tier) in Ruleset::releases().flat_map(|release| TIERS.map(|it| (release, it))) {
        let cases = cases(release, tier);
        for _ in 0..3 {
            let case = cases.choose(&mut rng).unwrap();
            let mut request = Request::new(case.character.clone());
            request.spell.clone_from(&case.spell);
            let diff = diff::diff(&case.rules(), &rules(ends.choose(&mut rng).unwrap()), &request);
            assert_steps_sum_to_the_whole(&diff.expect(&case.place), &case.place);
        }
    }
}

#[test]
fn backwards_the_same_changes_are_undone_in_reverse() {
    let (old, new) = (rules("0.13"), rules("0.34"));
    let (forward, backward) = (between(&old, &new, reference()), between(&new, &old, reference()));
    assert_eq!(forward.changes.len(), backward.changes.len());
    for (done, undone) in forward.changes.iter().zip(backward.changes.iter().rev()) {
        assert_eq!((&done.change.id, done.delta.sh), (&undone.change.id, -undone.delta.sh));
        assert!(undone.change.undone && !done.change.undone);
    }
}

#[test]
fn a_change_of_display_never_moves_the_odds() {
    let mut seen = Vec::new();
    for entrant in diff::roster() {
        let diff = diff::diff(&rules("0.13"), &rules("0.34"), &entrant.request).unwrap();
        for step in diff.changes.into_iter().filter(|step| step.change.display_only) {
            let Delta { blocked, hit, mean_damage, attack_delay, .. } = step.delta;
            assert_eq!([blocked, hit, mean_damage, attack_delay], [0.0; 4], "{}", step.change.id);
            seen.push(step.change.ruleset);
        }
    }
    assert!(["0.15", "0.32"].iter().all(|release| seen.contains(&release.to_string())));
}

#[test]
fn without_borrowing_the_releases_that_lack_the_form_are_one_labelled_step() {
    let mut request = Request::new(reference().form("spider"));
    request.borrow = Some(false);
    let diff = diff::diff(&rules("0.30"), &rules("0.33"), &request).unwrap();
    assert_eq!(ids(&diff).iter().filter(|id| **id == "gap").count(), 1);
    assert_steps_sum_to_the_whole(&diff, "spider form");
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
    let diff = between(&from, &load("0.30", "armour.'kite shield'.sh = 10"), reference());
    assert_eq!(ids(&diff), ["trial", "shield-penalty-by-strength", "trial"]);
    assert_steps_sum_to_the_whole(&diff, "what-ifs");
}

#[test]
fn a_printed_rule_set_that_was_edited_is_one_step_from_its_release() {
    let printed = rules("0.30").to_toml();
    let unedited = Ruleset::from_toml(&printed).unwrap();
    assert_eq!(diff::changes(&rules("0.30"), &unedited), []);

    let edited = Ruleset::from_toml(
        &printed.replace("per_square = 2, per_strength = 5", "per_square = 2, per_strength = 9"),
    )
    .unwrap();
    let diff = between(&rules("0.29"), &edited, reference());
    assert_eq!(ids(&diff), ["shield-penalty-by-strength", "whole-rule-set"]);
    assert!(
        diff.changes[1]
            .change
            .summary
            .ends_with("in rules.shield_penalty.quadratic-by-strength.per_strength.")
    );
    assert_steps_sum_to_the_whole(&between(&edited, &rules("0.13"), reference()), "edited");
}

#[test]
fn history_has_a_result_or_a_cause_for_every_release() {
    let eras = diff::history(&Request::new(Character::new("Centaur")));
    let exists = eras.iter().map(|era| matches!(era.outcome, Outcome::Answer(_)));
    let releases: Vec<&str> =
        Ruleset::releases().zip(exists).filter(|it| it.1).map(|it| it.0).collect();
    assert_eq!((eras.len(), releases.last()), (22, Some(&"0.25")));
}

#[test]
fn carrying_leaves_out_only_what_cannot_matter() {
    let hero = Character::new("Human").skill(defense::Skill::Shapeshifting, 5.0).wear("scarf");
    let carried = rules("0.13").carry(&hero);
    assert!(carried.character.skills.is_empty() && carried.notes[0].contains("Shapeshifting"));
    assert_eq!(carried.character.equipment, ["scarf"]);
}

#[test]
fn carrying_a_statue_to_talismans_says_that_it_needs_shapeshifting() {
    let statue = Character::new("Human").form("statue");
    assert!(rules("0.30").carry(&statue).notes.is_empty());
    assert!(rules("0.31").carry(&statue).notes[0].contains("Shapeshifting 16"));
}
