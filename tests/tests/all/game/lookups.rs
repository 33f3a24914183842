//! `Ruleset::lookup` and `Ruleset::names`.

use defense::lookup::{Found, Kind, Value};
use defense::{Character, ErrorCode, Ruleset, Slot};
use defense_tests::by_hand::*;

#[test]
fn every_listed_name_is_found_under_its_kind_with_its_own_release() {
    for release in ["0.13", "0.24", "0.34"] {
        let rules = rules(release);
        for kind in Kind::all() {
            let names = rules.names(kind);
            assert!(!names.is_empty(), "{release} has no {}", kind.plural());
            for listed in names {
                let found = Found::of(&rules, &listed.name, Some(kind));
                let entry = &found.unwrap_or_else(|error| panic!("{error}")).entries[0];
                assert!(entry.releases.contains(&release), "{entry:?}");
                assert!(!entry.facts.is_empty(), "{entry:?}");
            }
        }
    }
}

#[test]
fn every_listed_name_is_one_that_a_character_can_have() {
    type With = fn(&str) -> Character;
    let kinds: [(Kind, With); 5] = [
        (Kind::Species, |name| Character::new(name)),
        (Kind::Form, |name| human().form(name)),
        (Kind::Mutation, |name| human().mutation(name, 1)),
        (Kind::Status, |name| human().status(name)),
        (Kind::God, |name| human().god(name, 100)),
    ];
    for rules in Ruleset::releases().map(rules) {
        for (kind, with) in kinds {
            rules.names(kind).iter().for_each(|it| drop(rules.evaluate(&with(&it.name)).unwrap()));
        }
        for item in rules.names(Kind::Item).into_iter().chain(rules.names(Kind::Artefact)) {
            assert_eq!(item.slot, Some(rules.item(&item.name).unwrap().slot));
        }
    }
}

#[test]
fn a_listing_says_what_a_form_needs_to_ask_for() {
    let listed = |kind, name: &str| {
        rules("0.20").names(kind).into_iter().find(|it| it.name == name).unwrap()
    };
    assert_eq!(listed(Kind::Item, "large shield").slot, Some(Slot::Offhand));
    assert_eq!(listed(Kind::Mutation, "large bone plates").levels, Some(3));
    assert_eq!(listed(Kind::Status, "corpse armour").numbers, ["count", "power"]);
    assert_eq!(listed(Kind::Form, "statue").numbers, ["power"]);
}

#[test]
fn an_entry_gives_the_releases_that_have_it_with_any_gap() {
    assert_eq!(
        rules("0.34").lookup("spider form").unwrap()[0].span(),
        "0.13 to 0.30 and 0.33 to 0.34"
    );
}

#[test]
fn an_unknown_name_is_an_error_that_gives_the_nearest() {
    let error = rules("0.34").lookup("kite sheild").unwrap_err();
    assert_eq!((error.code(), error.field()), (ErrorCode::UnknownName, Some("name")));
    assert!(error.message().contains("`kite shield`"), "{error}");
}

#[test]
fn nonsense_is_an_error_and_no_panic() {
    for name in ["", " ", ":", "+", "é", "form", "{", "\0", &"x".repeat(100_000)] {
        assert!(rules("0.34").lookup(name).is_err(), "{name:?}");
    }
}

#[test]
fn a_name_can_be_written_as_in_a_character() {
    let names = |text| rules("0.34").lookup(text).unwrap().into_iter().map(|it| it.name);
    assert!(names("MiFi").eq(["Minotaur"]));
    assert!(names("corrosion:2").eq(["corrosion"]));
    assert!(names("+2 buckler of reflection").eq(["buckler", "reflection"]));
}

#[test]
fn the_ego_chances_of_0_34_differ_by_shield() {
    let reflection = |shield| fact("0.34", shield, "chance of reflection");
    let expected = [18.0, 27.66, 19.57].map(|percent| Some(percent.into()));
    assert_eq!(["buckler", "kite shield", "tower shield"].map(reflection), expected);
    assert_eq!(fact("0.34", "ponderousness", "chance on tower shield"), Some(10.87.into()));
}

#[test]
fn a_what_if_file_changes_the_numbers_and_the_verdicts() {
    let rules = Ruleset::from_toml(
        r#"extends = "0.34"
        [[change]]
        id = "sturdy"
        armour.buckler.sh = 4
        combat.blocks_penetrating_missiles = true"#,
    );
    let rules = rules.unwrap();
    assert_eq!(rules.lookup("buckler").unwrap()[0].fact("base SH"), Some(&Value::Whole(4)));
    assert_eq!(rules.lookup("javelin").unwrap()[0].fact("can be blocked"), Some(&true.into()));
}

#[test]
fn every_kind_of_attack_has_a_verdict_and_a_reason_in_every_release() {
    for rules in Ruleset::releases().map(rules) {
        for kind in rules.names(Kind::Attack) {
            let found = Found::of(&rules, &kind.name, Some(Kind::Attack)).unwrap();
            let facts = ["can be blocked", "because"].map(|it| found.entries[0].fact(it).is_some());
            assert_eq!(facts, [true, true], "{} in {rules}", kind.name);
        }
    }
}
