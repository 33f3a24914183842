//! "Encumbrance rating", marked 0.13.

use defense::lookup::Value;
use defense::{Character, Skill};
use defense_tests::by_hand::*;

/// Chain mail has a rating of 15, so at Str 12 the adjusted penalty is 2 × 225 / 75: exactly 6.
fn mailed() -> Character {
    human().strength(12).wear("chain mail")
}

#[test]
fn a_shields_penalty_is_separate_and_has_a_name_from_0_28() {
    let figures = at("0.13", &mailed().wear("kite shield"));
    assert_eq!((figures.armour_penalty, figures.shield_penalty), (6.0, 3.0));
    assert_eq!(fact("0.27", "kite shield", "encumbrance"), None);
    assert_eq!(fact("0.28", "kite shield", "encumbrance"), Some(Value::Whole(10)));
}

#[test]
fn a_die_of_the_penalty_reduces_accuracy_but_not_in_0_13_itself() {
    let lost = |release| at(release, &mailed()).to_hit_penalty.armour;
    assert_eq!(["0.13", "0.14", "0.25", "0.28"].map(lost), [0.0, 3.025, 3.025, 0.0]);
}

#[test]
fn the_penalty_makes_the_off_hand_punch_rarer() {
    // At Str 35 leather armour's penalty is 3 twentieths: the roll is at most 1, which is free.
    let brawler = human().strength(35).dexterity(15).skill(Skill::UnarmedCombat, 20);
    let punch = |hero: &Character| at("0.13", hero).offhand_punch.unwrap();
    assert_close(punch(&brawler.clone().wear("leather armour")), 1.0 / 3.0);
    // Chain mail's is 47: the roll is 2 with chance 322 / 940, and 3 with chance 28 / 940.
    let unhindered = 1.0 - 322.0 / 940.0 * (1.0 - 2.0 / 3.0) - 28.0 / 940.0 * (1.0 - 2.0 / 4.0);
    assert_close(punch(&brawler.wear("chain mail")), unhindered / 3.0);
}

#[test]
fn the_ev_penalty_is_subtracted_before_the_stepdown() {
    // 10 + (7 + 27 × 36) / 20 = 58.95, less 6 and a dodging penalty of 10.
    let hero = mailed().dexterity(50).skill(Skill::Dodging, 27);
    let stepped = 10.0 + 20.0 * (1.0 + (42.95_f64 - 10.0) / 20.0).log2();
    assert_close(at("0.13", &hero).exact.ev, (100.0 * stepped).floor() / 100.0);
}

#[test]
fn the_dodging_penalty_is_the_rating_scaled_by_size_less_3_times_10_over_strength() {
    let table: [(&[&str], f64); 4] = [
        (&["Spriggan"], 1.5),
        (&["Kobold", "Halfling"], 1.25),
        (&["Human"], 1.0),
        (&["Troll", "Ogre", "Centaur", "Naga"], 0.75),
    ];
    for (group, scale) in table {
        for species in group {
            let hero = Character::new(*species).strength(25).dexterity(20);
            let hero = hero.skill(Skill::Dodging, 27).wear("fire dragon armour");
            for release in releases("0.13", "0.15") {
                let cut = term(release, &hero, "ev", "body armour's cut");
                assert_close(cut, -(11.0 * scale - 3.0) * 10.0 / 25.0);
            }
        }
    }
}

#[test]
fn the_spell_penalty_is_25_times_both_penalties_less_the_racial_bonus_and_20() {
    let penalty = |species, armour| {
        at("0.13", &Character::new(species).strength(12).wear(armour).wear("shield")).spell_penalty
    };
    let plain = 25 * 6 + 25 * 3 - 20;
    assert_eq!(penalty("Human", "chain mail"), plain);
    assert_eq!(penalty("Human", "elven chain mail"), plain - 25);
    assert_eq!(penalty("High Elf", "elven chain mail"), plain - 40);
    assert_eq!(penalty("Human", "dwarven chain mail"), plain + 15);
    assert_eq!(penalty("High Elf", "elven robe"), 25 * 3 - 20, "the bonus cannot offset a shield");
    assert_eq!(at("0.13", &human().strength(12).wear("leather armour")).spell_penalty, 0);
}

#[test]
fn ratings_were_introduced_in_0_13_so_no_earlier_release_is_offered() {
    assert_eq!(defense::Ruleset::releases().next(), Some("0.13"));
    assert!("0.12".parse::<defense::Ruleset>().is_err());
}
