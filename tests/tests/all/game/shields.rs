//! SH, by hand.

use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::*;

fn sh(release: &str, hero: &Character) -> f64 {
    at(release, hero).exact.sh
}

#[test]
fn beogh_multiplies_only_an_orcs_own_make_in_0_13_and_helps_any_shield_to_0_18() {
    let of_craft = |release, shield: &str, status: &[&str]| {
        let mut orc = Character::new("Hill Orc").god("Beogh", 160).wear(shield);
        orc.statuses.extend(status.iter().map(|it| it.to_string()));
        term(release, &orc, "sh", "the shield's make")
    };
    // Raw 16 × g × 10 / 6, for g of 4 + 9, 4, 4 and 10.
    assert_close(of_craft("0.13", "orcish shield", &[]), 3.46);
    assert_close(of_craft("0.13", "dwarven shield", &[]), 1.06);
    assert_close(of_craft("0.13", "orcish shield", &["penance"]), 1.06);
    assert_close(of_craft("0.18", "shield", &[]), 266.0 / 200.0);
    assert_close(of_craft("0.19", "shield", &[]), 0.0);
}

#[test]
fn qazlals_shield_needs_piety_30_and_no_penance_and_stops_growing_at_160() {
    let sh_at = |piety| sh("0.34", &human().god("Qazlal", piety));
    assert_eq!([29, 30, 159, 200].map(sh_at), [0.0, 1.5, 7.5, 8.0]);
    assert_eq!(sh("0.34", &human().god("Qazlal", 160).status("penance")), 0.0);
}

#[test]
fn a_ring_of_flames_stops_condensation_shield_until_0_15() {
    let hero = human().status("condensation shield").status("ring of flames");
    assert_eq!(sh("0.14", &hero), 0.0);
    assert_eq!(sh("0.15", &hero), (800.0 + 15.0 * 50.0) / 200.0);
}

#[test]
fn the_helm_card_of_0_18_steps_evocations_down_to_1_sh() {
    let with = |skill| sh("0.18", &human().skill(Skill::Evocations, skill).status("magic shield"));
    // Raw 75 a level: 150 is stepped down to 100, and 2025 to 268, which is capped.
    assert_eq!([0, 2, 27].map(with), [4.5, 5.0, 5.5]);
}

#[test]
fn each_layer_of_corpse_armour_gives_ac_and_sh_by_spell_power() {
    let figures = at("0.18", &human().status("corpse armour:4:75"));
    assert_eq!((figures.exact.ac, figures.exact.sh), (5.0, 5.0));
}

#[test]
fn the_amulets_of_0_25_give_nothing_until_attuned() {
    let unattuned = human().status("unattuned");
    assert_eq!(sh("0.25", &unattuned.clone().wear("amulet of reflection")), 0.0);
    assert_eq!(sh("0.25", &unattuned.clone().wear("brooch of Shielding")), 8.0);
    let acrobat = unattuned.clone().wear("amulet of the acrobat").status("acrobat");
    assert_eq!(at("0.25", &acrobat).exact.ev, 10.35);
    assert_eq!(refusal("0.26", &unattuned).code(), ErrorCode::NotInRelease);
}

#[test]
fn parrying_gloves_give_8_or_half_that_without_a_free_hand() {
    let fencer = human().wear("pair of gloves of parrying");
    assert_eq!(sh("0.34", &fencer), 0.0);
    let fencer = fencer.status("parrying");
    assert_eq!(sh("0.34", &fencer.clone().wear("great sword")), 8.0);
    assert_eq!(sh("0.34", &fencer.clone().wear("orb of guile")), 4.0);
    assert_eq!(sh("0.34", &fencer.mutation("missing a hand", 1)), 4.0);
}

#[test]
fn each_weapon_of_rebuke_gives_10_while_parrying() {
    let coglin = Character::new("Coglin").wear("mace of rebuke").wear("whip of rebuke");
    assert_eq!(sh("0.34", &coglin.status("parrying")), 20.0);
}

#[test]
fn blade_form_parries_by_shapeshifting_and_by_slaying_from_every_source() {
    let blade = human().form("blade").skill(Skill::Shapeshifting, 21).status("parrying");
    assert_eq!(sh("0.34", &blade), 9.0);
    assert_eq!(sh("0.34", &blade.clone().wear("-4 ring of slaying")), 9.0);
    let slayer = blade.wear("+4 ring of slaying").mutation("sharp scales", 2);
    assert_eq!(sh("0.34", &slayer.status("heavenly storm:5").status("devious:1")), 9.0 + 14.0);
}

#[test]
fn a_dazed_or_vexed_character_neither_blocks_nor_attacks_but_still_dodges() {
    for status in ["dazed", "vexed"] {
        let figures = at("0.34", &bearer().status(status));
        assert_eq!((figures.sh, figures.attack_delay), (0, None));
        assert_eq!(figures.exact.ev, at("0.34", &bearer()).exact.ev);
    }
}

#[test]
fn zero_dexterity_takes_sh_away_until_0_33_with_or_without_its_status_listed() {
    for hero in [bearer().dexterity(0), bearer().dexterity(0).status("stat zero")] {
        assert_eq!([sh("0.32", &hero), sh("0.33", &hero)], [0.0, 10.47]);
    }
}

#[test]
fn a_missing_hand_rules_out_shields_and_orbs() {
    for item in ["buckler", "orb of guile"] {
        let error = refusal("0.34", &human().mutation("missing a hand", 1).wear(item));
        assert!(error.message().contains("missing a hand"), "{error}");
    }
}

#[test]
fn the_to_hit_penalty_of_0_26_is_a_roll_below_a_die_plus_20() {
    // A buckler's penalty is 16 twentieths: after face d, the roll reaches 20 with chance d / (d + 20).
    let mean = (1..=16).map(|face| f64::from(face) / f64::from(face + 20)).sum::<f64>() / 16.0;
    assert_close(at("0.26", &human().wear("buckler")).to_hit_penalty.shield, mean);
    assert_close(at("0.25", &human().wear("buckler")).to_hit_penalty.shield, 17.0 / 40.0);
}
