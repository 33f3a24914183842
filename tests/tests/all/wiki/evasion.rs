//! "Evasion", marked 0.33: the player's EV.

use defense::Character;
use defense_tests::by_hand::*;

/// The EV of [`human`] from 0.27: 10, and 8 / 20 for no Dodging.
const BARE: f64 = 10.4;

fn size_factor(release: &str, hero: &Character) -> f64 {
    term(release, hero, "ev", "size")
}

#[test]
fn some_forms_override_the_size_factor() {
    let listed = [("bat", 6), ("wisp", 6), ("fungus", 6), ("pig", 2), ("serpent", -2)];
    let unlisted = [("spider", 6), ("bat swarm", 6), ("sun scarab", 2), ("rime yak", -2)];
    for (form, factor) in listed.into_iter().chain(unlisted) {
        assert_eq!(size_factor("0.33", &Character::new("Spriggan").form(form)), f64::from(factor));
    }
}

#[test]
fn dragon_form_has_a_size_factor_of_minus_4_from_0_28() {
    let factor = |release| size_factor(release, &human().form("dragon"));
    assert_eq!(["0.14", "0.27", "0.28", "0.33"].map(factor), [-8.0, -6.0, -4.0, -4.0]);
}

#[test]
fn the_disabled_minimum_of_1_ended_with_0_31() {
    let dragon = human().form("dragon").status("paralysed");
    assert_eq!([ev("0.31", &dragon), ev("0.33", &dragon)], [1.0, 0.0]);
}

#[test]
fn rings_of_evasion_give_their_exact_bonus_usually_5() {
    assert_close(ev("0.33", &human().wear("ring of evasion")), BARE + 5.0);
    assert_close(ev("0.29", &human().wear("ring of evasion")), BARE + 4.0);
    assert_close(ev("0.33", &human().wear("-3 ring of evasion")), BARE - 3.0);
}

#[test]
fn tengu_get_4_at_level_7() {
    assert_close(ev("0.33", &Character::new("Tengu").xl(6)), BARE);
    assert_close(ev("0.33", &Character::new("Tengu").xl(7)), BARE + 4.0);
    assert_close(ev("0.30", &Character::new("Tengu").xl(7)), BARE * 1.2);
}

#[test]
fn being_entangled_or_petrifying_takes_half_and_does_not_stack() {
    assert_close(ev("0.33", &human().status("netted")), BARE / 2.0);
    assert_close(ev("0.33", &human().status("petrifying")), BARE / 2.0);
    assert_close(ev("0.33", &human().status("netted").status("petrifying")), BARE / 2.0);
}

#[test]
fn merfolk_in_or_over_water_get_a_quarter_more_and_at_least_2() {
    let swimmer = Character::new("Merfolk").status("in water");
    assert_close(ev("0.33", &swimmer), BARE * 1.25);
    assert_close(ev("0.33", &swimmer.clone().status("flying")), BARE * 1.25);
    assert_close(ev("0.33", &swimmer.wear("-5 ring of evasion")), BARE - 5.0 + 2.0);
}

#[test]
fn an_acrobat_gets_15_after_moving_or_waiting_unless_held() {
    let acrobat = human().wear("amulet of the acrobat");
    assert_close(ev("0.33", &acrobat), BARE);
    assert_close(ev("0.33", &acrobat.clone().status("acrobat")), BARE + 15.0);
    assert_close(ev("0.33", &acrobat.status("acrobat").status("netted")), BARE / 2.0);
}
