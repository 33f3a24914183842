//! Willpower, seeing invisible and regeneration.

use defense::lookup::Kind;
use defense::{Character, Ruleset};
use defense_tests::by_hand::*;

fn will(release: &str, hero: &Character) -> i64 {
    at(release, hero).willpower
}

#[test]
fn each_level_gives_the_species_own_points_in_any_form() {
    for (release, species, expected) in [
        ("0.13", "Human", 30),
        ("0.13", "Spriggan", 70),
        ("0.14", "Vine Stalker", 50),
        ("0.31", "Purple Draconian", 60),
        ("0.32", "Purple Draconian", 30 + 40),
        ("trunk", "Oni", 40),
    ] {
        let hero = Character::new(species).xl(10);
        assert_eq!(will(release, &hero), expected, "{species} in {release}");
        assert_eq!(will(release, &hero.form("pig")), expected, "{species} in {release}");
    }
}

#[test]
fn sources_have_their_own_numbers_in_0_13_and_whole_pips_from_0_15() {
    for (hero, expected) in [
        (human().wear("ring of willpower"), [40, 40, 40]),
        (human().wear("cloak of magic resistance"), [30, 40, 40]),
        (human().mutation("strong-willed", 2), [60, 80, 80]),
        (human().form("lich"), [50, 50, 40]),
        (human().status("Trog's Hand"), [70, 70, 80]),
        (human().wear("amulet of the Four Winds"), [100, 120, 120]),
    ] {
        assert_eq!(["0.13", "0.14", "0.15"].map(|it| will(it, &hero) - 3), expected, "{hero:?}");
    }
}

#[test]
fn the_limit_of_0_30_comes_before_halving() {
    let hero = human().xl(27).wear("the +0 cloak \"Ish\" {Will+++}").wear("ring of willpower");
    assert_eq!([will("0.29", &hero), will("0.30", &hero)], [241, 200]);
    let halved = hero.status("halved willpower");
    assert_eq!([will("0.29", &halved), will("0.30", &halved)], [120, 100]);
    assert_eq!(term("0.30", &halved, "willpower", "the upper limit"), -41.0);
}

#[test]
fn willpower_can_be_lost_but_is_never_below_0() {
    let fool = human().xl(27).wear("robe of Folly").wear("ring of willpower");
    assert_eq!([will("0.26", &fool), will("0.27", &fool)], [41, 0]);
    assert_eq!(will("0.34", &human().xl(27).wear("orb of guile")), 1);
    assert_eq!(will("0.34", &human().mutation("weak-willed", 1)), 0);
}

#[test]
fn shadow_and_slaughter_form_are_immune_to_hexes() {
    for (release, form) in [("0.14", "shadow"), ("0.31", "shadow"), ("0.32", "slaughter")] {
        let hero = human().form(form).status("halved willpower");
        assert!(at(release, &hero).is_immune_to_hexes(), "{release}");
    }
}

#[test]
fn every_kind_of_source_sees_invisible() {
    let (naga, formicid) = (Character::new("Naga"), Character::new("Formicid"));
    for (release, hero, sees) in [
        ("0.34", human(), false),
        ("0.13", naga.clone(), true),
        ("0.26", naga.clone().mutation("blurry vision", 1), false),
        ("0.26", naga.mutation("blurry vision", 1).wear("ring of see invisible"), true),
        ("0.20", formicid.clone(), true),
        ("0.20", formicid.form("dragon"), false),
        ("0.34", human().mutation("eyeballs", 2), false),
        ("0.34", human().mutation("eyeballs", 3), true),
        ("0.34", human().wear("obsidian axe"), true),
        ("0.26", human().god("Ashenzari", 50), false),
        ("0.27", human().god("Ashenzari", 50), true),
        ("0.33", human().form("sphinx"), false),
        ("0.34", human().form("sphinx"), true),
        ("0.34", human().god("the Shining One", 100), true),
    ] {
        assert_eq!(at(release, &hero).sees_invisible, sees, "{hero:?} in {release}");
    }
}

#[test]
fn regeneration_is_in_hit_points_a_turn() {
    // A third of 13 hit points is 4 hundredths, and Trog adds a whole point.
    assert_eq!(at("0.20", &human()).regeneration, 0.04);
    assert_eq!(at("0.20", &human().status("Trog's Hand")).regeneration, 1.04);
}

#[test]
fn each_name_of_willpower_is_looked_up_and_its_items_open_in_every_release() {
    for release in Ruleset::releases().chain(["trunk"]) {
        for name in ["willpower", "Will", "MR", "magic resistance"] {
            let found = rules(release).lookup(name).unwrap();
            assert!(found.iter().any(|it| it.kind == Kind::Term && it.name == "willpower"));
        }
        let hero = human().wear("ring of protection from magic").wear("ring of willpower");
        for amulet in ["amulet of clarity", "amulet of stasis"] {
            assert_eq!(will(release, &hero.clone().wear(amulet)), 83, "{release}");
        }
    }
}
