//! "Shields", an unmarked copy that is closest to 0.25: penalties and SH.

use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::*;

use crate::wiki::SHIELDS;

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
            let ends_at = |(shield, _)| {
                let figures = rules("0.25").evaluate(&Character::new(*species).wear(shield));
                figures.ok()?.shield_penalty_ends_at
            };
            assert_eq!(SHIELDS.map(ends_at), levels, "{species}");
        }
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
fn divine_shield_is_based_on_invocations_from_0_16() {
    let devout = human().skill(Skill::Invocations, 15).status("divine shield");
    assert_close(at("0.25", &devout).exact.sh, (12.0 + 12.0) / 2.0);
    // Strength 3, for no Shields skill.
    assert_close(at("0.15", &devout).exact.sh, 3.0 * 450.0 / 200.0);
}
