//! "Evasion", marked 0.33: EV against a particular attack, and monsters' EV.

use defense::{Character, Skill};
use defense_tests::by_hand::*;
use serde_json::{Value, json};

/// Its EV is exactly 15 from 0.27, so that nothing is rounded.
fn dodger() -> Character {
    human().dexterity(10).skill(Skill::Dodging, 11.5)
}

fn hit(hero: &Character, attack: Value) -> f64 {
    odds("0.33", hero, attack).hit
}

fn monster_ev(mut target: Value) -> i64 {
    (target["kind"], target["to_hit"]) = (json!("player"), json!(10));
    outlook("0.33", &human(), target).target.unwrap().ev
}

#[test]
fn a_monsters_roll_to_its_to_hit_must_match_two_averaged_dice_the_second_a_side_larger() {
    assert_eq!(at("0.33", &dodger()).exact.ev, 15.0);
    assert_close(hit(&dodger(), blow()), blow_hits(33, 15));
}

#[test]
fn a_beam_rolls_below_its_to_hit_against_dice_half_as_large() {
    assert_close(hit(&dodger(), beam()), beam_hits(20, 15));
}

#[test]
fn the_players_blow_meets_a_monsters_ev_unrolled() {
    // A yak has EV 7.
    let hits = |roll| hit(&human(), with(with(monster("yak"), "kind", "player"), "to_hit", roll));
    assert_close(hits(6), 0.025);
    assert_close(hits(7), 0.975);
}

#[test]
fn one_attack_in_40_misses_and_one_hits_regardless_but_not_of_beams() {
    let helpless = human().wear("-20 ring of evasion");
    assert_close(hit(&helpless, blow()), 0.975);
    assert_close(hit(&helpless, beam()), 1.0);
    let untouchable = human().wear("+99 ring of evasion");
    assert!(hit(&untouchable, with(blow(), "hd", 1)) > 0.025);
    assert!(hit(&untouchable, with(beam(), "to_hit", 5)) < 0.005);
}

#[test]
fn a_to_hit_of_1500_automatically_hits() {
    assert_close(hit(&dodger(), with(beam(), "to_hit", 1500)), 1.0);
}

#[test]
fn repulsion_gives_15_against_projectiles_and_not_in_melee() {
    let repelling = dodger().wear("scarf of repulsion");
    assert_close(hit(&repelling, shot()), blow_hits(33, 30));
    assert_close(hit(&repelling, beam()), beam_hits(20, 30));
    assert_close(hit(&repelling, blow()), blow_hits(33, 15));
}

#[test]
fn an_unseen_attacker_costs_10_in_melee_and_also_against_missiles() {
    assert_close(hit(&dodger(), with(blow(), "unseen", true)), blow_hits(33, 5));
    assert_close(hit(&dodger(), with(shot(), "unseen", true)), blow_hits(33, 5));
    assert_close(hit(&dodger(), with(beam(), "unseen", true)), beam_hits(20, 15));
}

#[test]
fn repulsion_still_applies_to_the_disabled() {
    let paralysed = dodger().wear("scarf of repulsion").status("paralysed");
    assert_close(hit(&paralysed, beam()), beam_hits(20, 2 + 15));
}

#[test]
fn stairs_have_not_cost_5_since_0_18() {
    assert_close(hit(&dodger().status("stairs"), blow()), blow_hits(33, 15));
    let before = |release| odds(release, &human().status("stairs"), blow()).hit;
    ["0.13", "0.18"].iter().for_each(|it| assert_close(before(it), blow_hits(33, 11 - 5)));
}

#[test]
fn a_monsters_base_ev_is_fixed_by_type_and_modified_by_armour_and_statuses() {
    assert_eq!(monster_ev(json!({"monster": "yak"})), 7);
    assert_eq!(monster_ev(json!({"monster": "yak", "armour": "plate armour"})), 7 - 18 / 6);
    assert_eq!(monster_ev(json!({"monster": "yak", "status": "confused"})), 7 / 2);
}
