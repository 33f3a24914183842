use defense::advice::{Compare, ShieldThreshold};
use defense::{Character, ErrorCode, Skill};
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
fn a_shield_is_ahead_from_its_threshold_on_and_not_just_before() {
    let hero = Character::new("Human").strength(4).dexterity(30).skill(Skill::Dodging, 12.0);
    for release in ["0.27", "0.34"] {
        let tower = thresholds(release, &hero, 1.0).remove(2);
        let leads = |tenths: i32, counts_delay: bool| {
            let [tower, kite] = ["tower shield", "kite shield"].map(|shield| {
                let hero =
                    hero.clone().wear(shield).skill(Skill::Shields, f64::from(tenths) / 10.0);
                let delay = delay(release, &hero);
                damage(release, &hero, gore()) * if counts_delay { delay } else { 1.0 }
            });
            tower < kite
        };
        for (level, counts_delay) in
            [(tower.overtakes_at, false), (tower.overtakes_per_attack_at, true)]
        {
            let from = (10.0 * level.unwrap()).round() as i32;
            assert!((from..=270).all(|tenths| leads(tenths, counts_delay)));
            assert!(from == 0 || !leads(from - 1, counts_delay));
        }
        assert!(tower.overtakes_per_attack_at > Some(0.0));
    }
}

#[test]
fn a_shield_that_cannot_block_never_overtakes() {
    for shield in thresholds("0.34", &reference().status("confused"), 1.0) {
        assert_eq!((shield.overtakes_at, shield.first_ahead_at, shield.error), (None, None, None));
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
