//! Spell failure, by hand.

use defense::{Character, Skill, Spell};
use defense_tests::by_hand::*;

/// The raw rate of a spell of one school: the last step before the dice of a cast.
fn raw_rate(release: &str, hero: &Character, level: i64, school: Skill) -> f64 {
    let spell = Spell::new(level, [school]);
    let explanation = rules(release).explain(hero, Some(&spell)).unwrap();
    let terms = &explanation.of("spell_failure").unwrap().terms;
    terms.iter().filter(|it| !it.label.contains("dice")).map(|it| it.amount).sum()
}

/// At Int 10 and no skill the score is 75: a rate of 75 up to 0.19, and of 62 after.
fn level_3(release: &str, hero: &Character) -> f64 {
    raw_rate(release, hero, 3, Skill::Conjurations)
}

#[test]
fn the_rarer_additions_to_the_rate() {
    assert_eq!([level_3("0.19", &human()), level_3("0.20", &human())], [75.0, 62.0]);
    assert_eq!(level_3("0.17", &human().status("sapped magic:15")), 75.0 + 15.0);
    assert_eq!(level_3("0.27", &human().status("sapped magic:2")), 62.0 + 24.0);
    assert_eq!(level_3("0.26", &human().status("excruciating wounds")), 62.0 + 10.0);
    assert_eq!(level_3("0.19", &human().wear("hat of the High Council")), 75.0 + 7.0);
}

#[test]
fn energy_adds_10_once_and_spares_a_djinni_until_0_34() {
    let djinni = Character::new("Djinni").wear("orb of energy");
    assert_eq!([level_3("0.33", &djinni), level_3("0.34", &djinni)], [62.0, 72.0]);
    assert_eq!(level_3("0.34", &djinni.wear("hat of energy")), 72.0);
    assert_eq!(level_3("0.30", &human().wear("crystal ball of Wucad Mu")), 72.0);
}

#[test]
fn the_third_level_of_big_brain_is_a_source_of_wizardry() {
    let with = |level| level_3("0.26", &human().mutation("big brain", level));
    assert_eq!([2, 3].map(with), [62.0, 46.0]);
}

#[test]
fn the_multiplier_has_a_floor_of_a_half_until_0_31() {
    // Vehumet and two rings leave 100 × 2 / 3 × 6 / 9 = 44.
    let hero = human().god("Vehumet", 75).wear("ring of wizardry").wear("ring of wizardry");
    assert_eq!([level_3("0.30", &hero), level_3("0.31", &hero)], [31.0, 27.0]);
    assert_eq!(level_3("0.31", &human().god("Vehumet", 75).status("penance")), 62.0);
}

#[test]
fn forms_and_egos_ease_their_own_school_only() {
    for (hero, school, rate) in [
        (human().form("rime yak"), Skill::IceMagic, 40.0),
        (human().form("sphinx"), Skill::Hexes, 40.0),
        (human().form("sun scarab"), Skill::FireMagic, 40.0),
        (human().wear("robe of resonance"), Skill::Forgecraft, 40.0),
        (human().wear("robe of death"), Skill::Necromancy, 31.0),
        (human().skill(Skill::Armour, 18).wear("robe of command"), Skill::Summonings, 31.0),
    ] {
        assert_eq!(raw_rate("0.34", &hero, 3, school), rate, "{hero:?}");
        assert_eq!(level_3("0.34", &hero), 62.0);
    }
}

#[test]
fn an_enkindled_spell_ignores_armour_and_takes_three_quarters_less_5() {
    let revenant = Character::new("Revenant").wear("plate armour").status("enkindled");
    assert_eq!(level_3("0.33", &revenant), 46.0 - 5.0);
}

#[test]
fn a_score_from_1143_overflows_to_no_failure_until_0_26() {
    // 60 - 20 + 340, and 19 × 52.9 for the armour.
    let hero = human().strength(1).wear("crystal plate armour");
    let rate = |release| raw_rate(release, &hero, 9, Skill::Conjurations);
    assert_eq!(["0.19", "0.22", "0.25", "0.26"].map(rate), [100.0, 0.0, 0.0, 100.0]);
}

#[test]
fn only_damaging_spells_are_enkindled() {
    let revenant = Character::new("Revenant").wear("plate armour");
    let is_helped = |name| {
        let failure = |hero: &Character| {
            rules("0.33").resolve(hero).unwrap().spell_failure(&Spell::named(name)).unwrap()
        };
        failure(&revenant.clone().status("enkindled")) < failure(&revenant)
    };
    assert_eq!(["Stone Arrow", "Grave Claw"].map(is_helped), [true; 2]);
    assert_eq!(["Blink", "Mephitic Cloud"].map(is_helped), [false; 2]);
}
