use defense::advice::{Compare, ShieldThreshold};
use defense::{Character, ErrorCode, Figure, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{ask, gore};

fn thresholds(release: &str, hero: &Character, delay: f64) -> Vec<ShieldThreshold> {
    ask::<Compare>(release, hero, json!({"delay": delay})).thresholds.unwrap().shields
}

#[test]
fn the_delay_threshold_follows_the_penalty() {
    // 0.27: the kite shield adds 3 - skill / 5 aut, in twentieths rounded up.
    assert_eq!(thresholds("0.27", &reference(), 0.5)[1].delay_within_at, Some(12.5));
    // 0.34: the tower shield adds 3.6 × (27 - skill) / 27, which is under 1.05 past 19.125.
    assert_eq!(thresholds("0.34", &reference(), 1.0)[2].delay_within_at, Some(19.2));
}

#[test]
fn a_delay_that_is_always_there_is_never_shed() {
    // Up to 0.16, any shield adds 0 or 1 aut to an unarmed blow.
    assert_eq!(thresholds("0.16", &reference(), 0.1)[0].delay_within_at, None);
}

#[test]
fn a_shield_is_worth_it_from_the_level_at_which_the_ranking_turns() {
    let hero = human()
        .xl(12)
        .strength(12)
        .dexterity(22)
        .skill(Skill::Dodging, 14)
        .skill(Skill::LongBlades, 14)
        .wear("+3 long sword");
    for release in ["0.27", "0.34"] {
        let compare =
            |hero: &Character, keys| ask::<Compare>(release, hero, with(keys, "monsters", ["yak"]));
        let from = compare(&hero, json!({"thresholds": true})).thresholds.unwrap().shields[2]
            .worth_it_at
            .unwrap();
        let leads = |level: f64| {
            let tried = json!({"gear": {"try": ["tower shield", "kite shield"]}, "rank": false});
            let trials = compare(&hero.clone().skill(Skill::Shields, level), tried).trials;
            trials[0].standing.unwrap()[Figure::Risk] < trials[1].standing.unwrap()[Figure::Risk]
        };
        assert!(
            from > 3.0 && leads(from) && leads(27.0) && !leads(from - 0.5),
            "{release}: {from}"
        );
    }
}

#[test]
fn a_shield_that_cannot_block_is_never_worth_it() {
    for shield in thresholds("0.34", &reference().status("confused"), 1.0) {
        assert_eq!((shield.worth_it_at, shield.error), (None, None));
    }
}

#[test]
fn a_melded_shield_has_no_thresholds() {
    for shield in thresholds("0.34", &reference().form("dragon"), 1.0) {
        assert!(shield.error.unwrap().message().contains("melded"));
    }
}

#[test]
fn the_smallest_shield_that_fits_is_set_against_none() {
    let shields = thresholds("0.34", &Character::new("Troll"), 1.0);
    assert_eq!(shields[1].smaller.as_deref(), Some("no shield"));
}

#[test]
fn a_delay_must_be_a_number_from_zero_up() {
    for delay in [-1.0, f64::NAN, f64::INFINITY] {
        let question = Compare { delay: Some(delay), ..Compare::default() };
        let error =
            subject("0.34", &reference(), json!({"attack": gore()})).ask(&question).unwrap_err();
        assert_eq!(error.code(), ErrorCode::OutOfRange);
    }
}
