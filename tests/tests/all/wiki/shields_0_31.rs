//! "Shields", marked 0.31: hands, delay, spells and egos.

use defense::lookup::Value;
use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::*;

use crate::wiki::SHIELDS;

#[test]
fn a_shield_prevents_two_handed_weapons_except_for_formicids_and_early_launchers() {
    let with = |hero: Character, weapon| hero.wear("buckler").wear(weapon);
    assert_eq!(refusal("0.31", &with(human(), "great sword")).code(), ErrorCode::CannotUse);
    assert_eq!(refusal("0.15", &with(human(), "longbow")).code(), ErrorCode::CannotUse);
    assert!(at("0.14", &with(human(), "longbow")).sh > 0);
    assert!(at("0.31", &with(Character::new("Formicid"), "great sword")).sh > 0);
}

#[test]
fn orbs_occupy_the_off_hand_but_provide_no_shielding() {
    let holder = human().skill(Skill::Shields, 20).wear("orb of light");
    assert_eq!((at("0.31", &holder).sh, at("0.31", &holder).shield_penalty), (0, 0.0));
    assert_eq!(refusal("0.31", &holder.wear("buckler")).code(), ErrorCode::CannotUse);
}

#[test]
fn the_attack_penalty_applies_to_unarmed_melee_ranged_and_thrown_attacks() {
    // The penalty of 2.66 is 53 whole twentieths.
    let hero = human().wear("kite shield");
    assert_close(delay("0.31", &hero), 10.0 + 2.65);
    assert_close(delay("0.31", &hero.clone().wear("mace")), 14.0 + 2.65);
    assert_close(delay("0.31", &hero.clone().wear("sling")), 14.0 + 2.65);
    assert_close(at("0.31", &hero.wear("stone")).throw_delay.unwrap(), 11.0 + 2.65);
}

#[test]
fn twelve_spell_failure_is_a_level_in_every_school_and_15_with_spellcasting() {
    let of_skills = |school, casting| {
        let hero = human().skill(Skill::Conjurations, school).skill(Skill::Spellcasting, casting);
        term("0.31", &hero, "spell_failure", "skills")
    };
    assert_close(of_skills(10, 10) - of_skills(11, 10), 12.0);
    assert_close(of_skills(10, 10) - of_skills(11, 11), 15.0);
}

#[test]
fn shield_egos_come_3_10_10_10_10_19_and_39_times_in_100_until_0_34() {
    let resistances =
        ["fire resistance", "cold resistance", "poison resistance", "positive energy"];
    let others = [("resistance", 3.23), ("reflection", 19.35), ("protection", 38.71)];
    for (ego, percent) in resistances.map(|ego| (ego, 9.68)).into_iter().chain(others) {
        for (release, (shield, _)) in ["0.13", "0.31", "0.33"].into_iter().zip(SHIELDS) {
            assert_eq!(fact(release, shield, &format!("chance of {ego}")), Some(percent.into()));
        }
    }
    assert_eq!(fact("0.34", "buckler", "chance of protection"), Some(Value::Whole(28)));
}

#[test]
fn every_orb_has_an_ego() {
    for ego in ["light", "wrath", "mayhem", "guile", "energy"] {
        assert_eq!(fact("0.31", "orb", &format!("chance of {ego}")), Some(Value::Whole(20)));
    }
}
