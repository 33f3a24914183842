//! "Encumbrance rating", marked 0.13.

use defense::lookup::Value;
use defense::{Character, Skill, Spell};
use defense_tests::by_hand::*;

/// Chain mail has a rating of 15, so at Str 12 the adjusted penalty is 2 × 225 / 75: exactly 6.
fn mailed() -> Character {
    human().strength(12).wear("chain mail")
}

#[test]
fn almost_all_body_armour_has_a_rating_and_heavier_armour_a_greater_one() {
    let armours =
        ["robe", "leather armour", "ring mail", "scale mail", "chain mail", "plate armour"];
    let ratings = armours.map(|armour| fact("0.13", armour, "encumbrance"));
    assert_eq!(ratings, [0, 4, 7, 11, 15, 19].map(|rating| Some(Value::Whole(rating))));
}

#[test]
fn a_barding_has_no_rating_to_stack_but_a_flat_2_ev() {
    let naga = Character::new("Naga").strength(12).skill(Skill::Armour, 9).wear("chain mail");
    let (without, with) = (at("0.13", &naga), at("0.13", &naga.clone().wear("naga barding")));
    assert_close(with.exact.ev, without.exact.ev - 2.0);
    assert_eq!(with.armour_penalty, without.armour_penalty);
    assert_eq!(with.spell_penalty, without.spell_penalty);
    assert_eq!(with.stealth_penalty, without.stealth_penalty);
}

#[test]
fn a_shields_penalty_is_separate_and_has_a_name_from_0_28() {
    let figures = at("0.13", &mailed().wear("kite shield"));
    assert_eq!((figures.armour_penalty, figures.shield_penalty), (6.0, 3.0));
    assert_eq!(fact("0.27", "kite shield", "encumbrance"), None);
    assert_eq!(fact("0.28", "kite shield", "encumbrance"), Some(Value::Whole(10)));
}

#[test]
fn the_adjusted_penalty_falls_with_strength_and_armour_skill_alike_in_every_release() {
    for release in releases("0.13", "0.34") {
        let penalty = |strength, skill| {
            let hero = human().strength(strength).skill(Skill::Armour, skill).wear("ring mail");
            at(release, &hero).armour_penalty
        };
        // 2/5 × 49 / (Str + 3) × (45 - skill) / 45, with no threshold at Str 7.
        assert_eq!([4, 7, 11, 25].map(|strength| penalty(strength, 0)), [2.8, 1.96, 1.4, 0.7]);
        assert_eq!([9, 27].map(|skill| penalty(4, skill)), [2.24, 1.12]);
    }
}

#[test]
fn the_adjusted_penalty_is_subtracted_from_ev_directly_and_not_rounded_at_random() {
    let hero = human().strength(7).wear("ring mail");
    assert_close(term("0.13", &hero, "ev", "body armour penalty"), -1.96);
}

#[test]
fn unarmed_delay_gains_1d10_and_two_dice_of_the_penalty_less_10_where_that_is_positive() {
    // The dice have 20 sides for each point, and their sum is rounded at random over 20.
    let excess =
        |aut: i32| f64::from((1..=10).map(|d10| (d10 + aut - 10).max(0)).sum::<i32>()) / 10.0;
    let of_sum = |sum: i32| {
        let fraction = f64::from(sum % 20) / 20.0;
        (1.0 - fraction) * excess(sum / 20) + fraction * excess(sum / 20 + 1)
    };
    let sums = (1..=120).flat_map(|first| (1..=120).map(move |second| first + second));
    let mean = sums.map(of_sum).sum::<f64>() / (120.0 * 120.0);
    for release in releases("0.13", "0.15") {
        assert_close(delay(release, &mailed()), 10.0 + mean);
    }
    assert_eq!([delay("0.16", &mailed()), delay("0.17", &mailed())], [13.0, 10.0]);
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
fn the_dodging_penalty_does_cost_the_untrained_their_0_35() {
    assert_close(term("0.13", &mailed(), "ev", "body armour's cut"), -0.35);
    assert_eq!(at("0.13", &mailed()).ev, 4, "not 4.35, which would show as 5");
}

#[test]
fn stealth_loses_two_thirds_of_the_rating_squared_whatever_the_strength_or_skill() {
    assert_eq!(at("0.13", &mailed()).stealth_penalty, 150);
    assert_eq!(at("0.13", &mailed().strength(40).skill(Skill::Armour, 27)).stealth_penalty, 150);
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
fn the_spell_penalty_is_added_to_a_score_not_to_the_chance_of_failure() {
    // A buckler's 5 takes the score from 43 to 48, and so the raw rate from 45 to 48.
    let failure = |hero: Character| {
        let spell = Spell::new(1, [Skill::Conjurations]);
        rules("0.13").resolve(&hero).unwrap().spell_failure(&spell).unwrap()
    };
    assert_eq!(at("0.13", &human().wear("buckler")).spell_penalty, 5);
    assert_eq!([failure(human()), failure(human().wear("buckler"))], [38, 45]);
}

#[test]
fn ratings_were_introduced_in_0_13_so_no_earlier_release_is_offered() {
    assert_eq!(defense::Ruleset::releases().next(), Some("0.13"));
    assert!("0.12".parse::<defense::Ruleset>().is_err());
}
