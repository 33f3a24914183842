//! What a character's effects do to an attacker's aim, by hand.

use defense::{Character, Skill};
use defense_tests::by_hand::*;

/// Its EV is exactly 15 from 0.27. Earlier releases are tried with [`human`], whose EV is 11.
fn dodger() -> Character {
    human().skill(Skill::Dodging, 11.5)
}

/// Its to-hit is 33.
fn hit_by_blow(release: &str, hero: &Character) -> f64 {
    odds(release, hero, blow()).hit
}

fn hit_by_beam(release: &str, hero: &Character) -> f64 {
    odds(release, hero, beam()).hit
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

#[test]
fn light_and_umbra_are_rolled_until_0_26() {
    let lit = mean((2..10).map(|bonus| blow_hits(33 + bonus, 11)));
    assert_close(hit_by_blow("0.25", &human().status("corona")), lit);
    let dim = mean((2..6).map(|loss| beam_hits(20 - loss, 11)));
    assert_close(hit_by_beam("0.25", &human().status("umbra")), dim);
}

#[test]
fn light_and_umbra_are_fixed_from_0_26_and_an_umbra_helps_beams_until_0_32() {
    assert_close(hit_by_blow("0.30", &dodger().status("corona")), blow_hits(33 + 5, 15));
    assert_close(hit_by_blow("0.30", &dodger().status("umbra")), blow_hits(33 - 3, 15));
    assert_close(hit_by_beam("0.30", &dodger().status("corona")), beam_hits(20 + 10, 15));
    assert_close(hit_by_beam("0.31", &dodger().status("umbra")), beam_hits(20 + 6, 15));
    assert_close(hit_by_beam("0.32", &dodger().status("umbra")), beam_hits(20 - 6, 15));
}

#[test]
fn invisibility_takes_35_percent_off_a_blow_and_half_off_a_beam() {
    assert_close(hit_by_blow("0.25", &human().status("invisible")), blow_hits(33 * 65 / 100, 11));
    assert_close(
        hit_by_blow("0.30", &dodger().status("invisible")),
        blow_hits(33 - 33 * 35 / 100, 15),
    );
    assert_close(hit_by_beam("0.30", &dodger().status("invisible")), beam_hits(10, 15));
}

#[test]
fn translucent_skin_hides_only_at_its_third_level_until_0_16() {
    let skin = |level| human().mutation("translucent skin", level);
    assert_close(hit_by_blow("0.15", &skin(2)), blow_hits(33, 11));
    assert_close(hit_by_blow("0.15", &skin(3)), blow_hits(33 - 5, 11));
    assert_close(hit_by_blow("0.16", &skin(2)), blow_hits(33 - 4, 11));
}

#[test]
fn deflection_rolls_a_beams_to_hit_again_below_its_half() {
    let rerolled = mean((0..10).map(|to_hit: i64| beam_hits(to_hit.max(1), 11)));
    assert_close(hit_by_beam("0.24", &human().status("deflect missiles")), rerolled);
}

#[test]
fn every_source_of_repulsion_is_worth_the_same_and_they_do_not_stack() {
    let sources = [
        dodger().god("Qazlal", 100).wear("+0 cloak {SH-5}"),
        dodger().wear("amulet of the Air"),
        dodger().wear("amulet of the Air").wear("scarf of repulsion"),
        dodger().mutation("repulsion field", 3).wear("-4 ring of evasion"),
    ];
    sources.iter().for_each(|hero| assert_close(hit_by_beam("0.32", hero), beam_hits(20, 15 + 15)));
}

#[test]
fn constriction_costs_3_against_beams_only_from_0_17() {
    let held = human().status("constricted");
    assert_close(hit_by_blow("0.16", &held), blow_hits(33, 8));
    assert_close(hit_by_beam("0.16", &held), beam_hits(20, 11));
    assert_close(hit_by_beam("0.17", &held), beam_hits(20, 8));
}

#[test]
fn a_spider_that_has_just_jumped_dodges_everything() {
    let spider = human().form("spider").status("spider jump");
    assert_eq!([hit_by_blow("0.33", &spider), hit_by_beam("0.33", &spider)], [0.0, 0.0]);
}

#[test]
fn shadow_form_is_invisible() {
    assert_close(hit_by_beam("0.14", &human().form("shadow")), beam_hits(10, 11));
    assert_close(hit_by_beam("0.31", &dodger().form("shadow")), beam_hits(10, 15));
}
