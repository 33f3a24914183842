//! "Shields", an unmarked copy that is closest to 0.25: penalties and SH.

use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::*;

use crate::wiki::SHIELDS;

/// A figure for each shield that the species can wear.
fn by_shield(species: &str, figure: impl Fn(&Character) -> f64) -> [Option<f64>; 3] {
    SHIELDS.map(|(shield, _)| {
        let hero = Character::new(species).wear(shield);
        match rules("0.25").resolve(&hero) {
            Err(error) if error.code() == ErrorCode::CannotUse => None,
            _ => Some(figure(&hero)),
        }
    })
}

#[test]
fn ev_penalties_are_0_8_3_and_5() {
    assert_eq!(by_shield("Human", |it| at("0.25", it).shield_penalty), [0.8, 3.0, 5.0].map(Some));
}

#[test]
fn shields_lower_accuracy_and_take_the_off_hand_punch_but_not_damage() {
    let brawler = human().strength(25).dexterity(25).skill(Skill::UnarmedCombat, 20);
    assert_close(at("0.25", &brawler).offhand_punch.unwrap(), 1.0 / 3.0);
    let shielded = at("0.25", &brawler.wear("kite shield"));
    assert_eq!(shielded.offhand_punch, Some(0.0));
    assert_close(shielded.to_hit_penalty.shield, 61.0 / 40.0);
}

#[test]
fn the_skill_that_negates_the_penalty_goes_by_size() {
    let table: [(&[&str], _); 5] = [
        (&["Spriggan"], [Some(7.2), None, None]),
        (&["Kobold", "Halfling"], [Some(5.6), Some(21.0), None]),
        (&["Human", "Octopode"], [Some(4.0), Some(15.0), Some(25.0)]),
        (&["Centaur", "Naga", "Formicid"], [Some(2.4), Some(9.0), Some(15.0)]),
        (&["Ogre", "Troll"], [None, Some(9.0), Some(15.0)]),
    ];
    for (group, levels) in table {
        for species in group {
            let ends_at = |hero: &Character| at("0.25", hero).shield_penalty_ends_at.unwrap();
            assert_eq!(by_shield(species, ends_at), levels, "{species}");
        }
    }
}

#[test]
fn the_penalty_falls_by_skill_over_5_plus_the_size_factor() {
    for (species, size_factor) in [("Spriggan", 4), ("Kobold", 2), ("Human", 0), ("Formicid", -2)] {
        let half_a_point = f64::from(5 + size_factor) / 2.0;
        let hero = Character::new(species).skill(Skill::Shields, half_a_point).wear("buckler");
        assert_close(at("0.25", &hero).shield_penalty, 0.8 - 0.5);
    }
    let ogre = Character::new("Ogre").skill(Skill::Shields, 6).wear("tower shield");
    assert_close(at("0.25", &ogre).shield_penalty, 5.0 - 2.0);
}

#[test]
fn the_smaller_of_two_dice_that_is_added_to_delay_has_20_sides_for_each_point_of_penalty() {
    // The smaller of two dice of n sides has a mean of (n + 1)(2n + 1) / 6n.
    assert_close(delay("0.25", &human().wear("kite shield")), 10.0 + 61.0 * 121.0 / 360.0 / 20.0);
}

#[test]
fn block_is_multiplied_by_a_half_plus_a_fortieth_of_skill_not_one_plus() {
    let hero = human().skill(Skill::Shields, 20).wear("kite shield");
    let block = |release| {
        let of = |label| term(release, &hero, "sh", label);
        of("the shield's base") + of("Shields skill, by the shield's base")
    };
    assert_close(block("0.25"), 8.0 * (0.5 + 20.0 / 40.0));
    assert_close(block("0.14"), 8.0 * (1.0 + 20.0 / 20.0));
}

#[test]
fn skill_adds_the_lesser_of_0_38_a_level_and_0_57_plus_0_19_a_level() {
    for skill in [0.0_f64, 1.0, 3.0, 8.0, 27.0] {
        let hero = human().skill(Skill::Shields, skill).wear("buckler");
        let flat = term("0.25", &hero, "sh", "Shields skill, with any shield");
        assert_close(flat, (0.38 * skill).min(0.57 + 0.19 * skill));
    }
}

#[test]
fn the_helm_card_gives_4_5_and_0_375_a_level_of_evocations_not_invocations() {
    let helmed = human().status("magic shield");
    assert_close(at("0.17", &helmed.clone().skill(Skill::Evocations, 8)).exact.sh, 7.5);
    assert_close(at("0.17", &helmed.clone().skill(Skill::Invocations, 8)).exact.sh, 4.5);
    assert_eq!(refusal("0.25", &helmed).code(), ErrorCode::NotInRelease);
}

#[test]
fn the_helm_card_does_not_stack_with_a_physical_shield() {
    assert_eq!(at("0.17", &bearer().status("magic shield")).shield_class, 27);
}

#[test]
fn divine_shield_qazlal_mutations_the_amulet_and_artefacts_add_on_top() {
    let hero = bearer().status("divine shield:12").god("Qazlal", 100).wear("amulet of reflection");
    let hero = hero.mutation("large bone plates", 1).wear("+0 cloak {SH+3}");
    assert_close(at("0.25", &hero).exact.sh, 13.54 + 6.0 + 5.0 + 5.0 + 4.0 + 3.0);
}

#[test]
fn size_adds_2_1_or_a_half_to_block_and_takes_a_half_from_a_large_torso() {
    let table = [
        ("Spriggan", [Some(2.0), None, None]),
        ("Kobold", [Some(1.0), Some(0.5), None]),
        ("Human", [Some(0.0); 3]),
        ("Naga", [Some(0.0); 3]),
        ("Formicid", [Some(0.0); 3]),
        ("Ogre", [None, Some(-0.5), Some(0.0)]),
    ];
    for (species, changes) in table {
        let blocks = by_shield(species, |it| 2.0 * term("0.25", it, "sh", "the shield's base"));
        let expected = [0, 1, 2].map(|place| changes[place].map(|it| SHIELDS[place].1 + it));
        assert_eq!(blocks, expected, "{species}");
    }
}

#[test]
fn the_stat_bonus_weighs_38_dex_19_and_19_or_26_str_and_12_dex_by_twice_block_plus_13() {
    for ((shield, block), on_strength) in SHIELDS.into_iter().zip([0.0, 19.0, 26.0]) {
        let hero = human().strength(26).dexterity(13).wear(shield);
        let weighted = on_strength * 26.0 + (38.0 - on_strength) * 13.0;
        let raw: f64 = weighted * (2.0 * block + 13.0) / 26.0;
        assert_close(term("0.25", &hero, "sh", "stats"), raw.floor() / 200.0);
    }
}

#[test]
fn divine_shield_is_based_on_invocations_from_0_16() {
    let devout = human().skill(Skill::Invocations, 15).status("divine shield");
    assert_close(at("0.25", &devout).exact.sh, (12.0 + 12.0) / 2.0);
    // Strength 3, for no Shields skill.
    assert_close(at("0.15", &devout).exact.sh, 3.0 * 450.0 / 200.0);
}

#[test]
fn large_bone_plates_give_4_6_or_8_from_0_19() {
    let sh = |release| [1, 2, 3].map(|n| at(release, &human().mutation("large bone plates", n)).sh);
    assert_eq!(["0.14", "0.18", "0.25"].map(sh), [[2, 4, 6], [2, 3, 4], [4, 6, 8]]);
}

#[test]
fn sh_is_rounded_to_the_nearest_only_until_0_15() {
    // Raw 577 is 5.77 on the old screen.
    assert_eq!(at("0.14", &human().wear("buckler")).sh, 6);
    assert_eq!(at("0.25", &human().dexterity(15).wear("buckler")).exact.sh, 3.58);
    assert_eq!(at("0.25", &human().dexterity(15).wear("buckler")).sh, 3);
}

fn example(shield: &str) -> [i64; 4] {
    let hero = human().strength(15).dexterity(15).wear(shield);
    [0, 8, 15, 27].map(|skill| at("0.25", &hero.clone().skill(Skill::Shields, skill)).sh)
}

#[test]
fn a_buckler_at_15_str_and_dex_shows_3_6_8_and_11() {
    assert_eq!(example("buckler"), [3, 6, 8, 11]);
}

#[test]
fn a_large_shield_at_15_str_and_dex_shows_11_15_19_and_25() {
    assert_eq!(example("large shield"), [11, 15, 19, 25]);
}
