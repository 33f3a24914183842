//! "Shields", marked 0.31: penalties, egos and SH.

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
fn the_encumbrance_of_shields_is_5_10_and_15() {
    let ratings = SHIELDS.map(|(shield, _)| fact("0.31", shield, "encumbrance"));
    assert_eq!(ratings, [5, 10, 15].map(|rating| Some(Value::Whole(rating))));
}

#[test]
fn the_ev_penalty_is_two_fifths_of_encumbrance_squared_over_strength_plus_5_worn_away_by_27() {
    for ((shield, _), encumbrance) in SHIELDS.into_iter().zip([5.0_f64, 10.0, 15.0]) {
        for (strength, skill) in [(5, 0.0), (10, 9.5), (25, 20.0), (13, 27.0)] {
            let hero = human().strength(strength).skill(Skill::Shields, skill).wear(shield);
            let page = 0.4 * encumbrance.powi(2) / (5 + strength) as f64 * (27.0 - skill) / 27.0;
            for release in releases("0.30", "0.34") {
                assert_close(at(release, &hero).shield_penalty, (100.0 * page).floor() / 100.0);
            }
        }
    }
}

#[test]
fn the_ev_penalty_is_subtracted_directly_from_evasion() {
    assert_close(at("0.31", &human().wear("kite shield")).exact.ev, 10.4 - 2.66);
}

#[test]
fn anyone_can_eliminate_the_penalty_by_maxing_out_shields() {
    for (species, strength) in [("Human", 1), ("Kobold", 8), ("Troll", 40)] {
        let hero = Character::new(species).strength(strength).wear("kite shield");
        assert_eq!(at("0.31", &hero).shield_penalty_ends_at, Some(27.0));
        assert_eq!(at("0.31", &hero.skill(Skill::Shields, 27)).shield_penalty, 0.0);
    }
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
fn one_ev_of_penalty_is_one_aut_and_never_a_twentieth_more() {
    let figures = at("0.31", &human().strength(5).wear("buckler"));
    assert_eq!((figures.shield_penalty, figures.attack_delay), (1.0, Some(11.0)));
}

#[test]
fn a_shield_adds_19_times_its_ev_penalty_to_spell_failure() {
    assert_eq!(at("0.31", &human().strength(5).wear("tower shield")).spell_penalty, 19 * 9);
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

#[test]
fn max_blocks_are_1_2_3_and_4_but_none_with_an_orb() {
    assert_eq!(at("0.31", &human()).max_blocks, Some(1));
    let limits = SHIELDS.map(|(shield, _)| at("0.31", &human().wear(shield)).max_blocks);
    assert_eq!(limits, [2, 3, 4].map(Some));
    let with_orb = |release| at(release, &human().wear("orb of light")).max_blocks;
    assert_eq!(["0.31", "0.33", "0.34"].map(with_orb), [0, 0, 1].map(Some));
}

#[test]
fn base_sh_of_3_8_and_13_counts_for_half() {
    for (shield, base) in SHIELDS {
        assert_close(term("0.31", &human().wear(shield), "sh", "the shield's base"), base / 2.0);
    }
}

#[test]
fn the_skill_bonus_is_a_fortieth_of_the_base_plus_0_19_for_each_level() {
    for (shield, base) in SHIELDS {
        let sh = |skill| at("0.31", &human().skill(Skill::Shields, skill).wear(shield)).exact.sh;
        assert_close(sh(2) - sh(0), (base / 40.0 + 0.19) * 2.0);
        assert_close(sh(20) - sh(0), (base / 40.0 + 0.19) * 20.0);
    }
}

#[test]
fn the_stat_bonus_grows_with_twice_the_base_plus_13() {
    for (shield, base) in SHIELDS {
        let bonus = term("0.31", &human().dexterity(26).wear(shield), "sh", "stats");
        assert_close(bonus, 26.0 * 38.0 * (2.0 * base + 13.0) / 5200.0);
    }
}

#[test]
fn a_point_of_enchantment_is_a_point_of_sh() {
    for release in releases("0.13", "0.34") {
        let sh = |shield| at(release, &human().wear(shield)).exact.sh;
        assert_close(sh("+3 buckler") - sh("+0 buckler"), 3.0);
    }
}

#[test]
fn adding_0_82_is_followed_by_rounding_down_not_to_the_nearest() {
    // Before the 0.82: 1.5 + 1.665 at Dex 12, and 1.5 + 1.805 at Dex 13.
    let sh = |release, dexterity| at(release, &human().dexterity(dexterity).wear("buckler")).sh;
    assert_eq!([sh("0.31", 12), sh("0.31", 13)], [3, 4]);
    assert_eq!(sh("0.32", 13), 3, "from 0.32 only 0.57 is added");
}

#[test]
fn a_tower_shield_at_dex_15_and_shields_15_gives_19_not_24() {
    let hero = human().dexterity(15).skill(Skill::Shields, 15).wear("+0 tower shield");
    assert_eq!(at("0.31", &hero).sh, 19);
}

#[test]
fn other_sources_of_sh_are_flat_bonuses_on_top() {
    let blessed = bearer().wear("amulet of reflection").god("Qazlal", 160);
    assert_close(at("0.31", &blessed).exact.sh, 12.8 + 5.0 + 8.0);
}

#[test]
fn sh_is_0_when_paralysed_petrified_or_at_dexterity_0_and_also_when_confused_held_or_asleep() {
    for status in ["paralysed", "petrified", "confused", "netted", "asleep"] {
        assert_eq!(at("0.31", &bearer().status(status)).sh, 0, "{status}");
    }
    assert_eq!(at("0.31", &bearer().dexterity(0)).sh, 0);
}

#[test]
fn the_shield_class_is_twice_the_displayed_sh_not_half() {
    let figures = at("0.31", &bearer());
    assert_eq!((figures.sh, figures.shield_class), (13, 26));
}
