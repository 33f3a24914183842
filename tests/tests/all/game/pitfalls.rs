//! Kinds of fault that the game or another calculator has had.

use defense::NoteKind::Warnings;
use defense::{Character, Edit, ErrorCode, Skill};
use defense_tests::by_hand::*;

use super::assert_error;

#[test]
fn a_felid_with_any_shield_is_an_error_that_names_the_cause() {
    for release in releases("0.13", "0.34") {
        for shield in ["buckler", "kite shield", "tower shield"] {
            let error = refusal(release, &Character::new("Felid").wear(shield));
            assert!(error.message().contains("Felid"), "{error}");
            assert_error(error, ErrorCode::CannotUse, "no offhand slot");
        }
    }
}

#[test]
fn a_draconians_armour_skill_is_noted_and_not_counted() {
    let figures = at("0.34", &Character::new("Draconian").skill(Skill::Armour, 22).wear("cloak"));
    assert_close(figures.exact.ac, 4.33 + 1.0);
    assert_eq!(figures.notes.of(Warnings), ["Armour skill counts as 0: Draconian rules it out"]);
}

#[test]
fn melded_gear_changes_nothing() {
    let statue = human().form("statue").wear("robe");
    let scaled = rules("0.34").edit(&statue, &[Edit::Wear("+9 golden dragon scales".into())]);
    assert_eq!(at("0.34", &scaled.unwrap().character), at("0.34", &statue));
}

#[test]
fn a_shield_is_named_as_the_cause_of_slower_attacks_with_the_amount() {
    let untrained = reference().skill(Skill::Shields, 0);
    assert_eq!(at("0.28", &untrained).shield_delay, 2.0);
    assert_eq!(term("0.28", &untrained, "attack_delay", "shield"), 2.0);
}

#[test]
fn a_status_form_or_god_that_a_release_lacks_is_an_error_naming_those_that_have_it() {
    let cases = [
        ("0.17", human().status("vertigo"), "0.18 to 0.34"),
        ("0.31", human().form("spider"), "0.13 to 0.30 and 0.33 to 0.34"),
        ("0.14", human().god("Qazlal", 100), "0.15 to 0.34"),
    ];
    for (release, hero, span) in cases {
        let error = refusal(release, &hero);
        assert!(error.code() == ErrorCode::NotInRelease && error.message().ends_with(span));
    }
}

#[test]
fn a_harmless_property_changes_nothing_and_an_unknown_one_is_reported() {
    let with = |item| at("0.34", &human().wear(item));
    assert_eq!(with("+1 cloak {Stlth+}"), with("+1 cloak"));
    assert!(with("+1 cloak {Zork+3}").notes.of(Warnings)[0].contains("Zork+3"));
}
