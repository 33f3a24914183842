//! Abbreviations and parts of names.

use std::collections::BTreeMap;

use defense::ErrorCode::{NotInRelease, UnknownName};
use defense::{Ruleset, Spell};
use defense_tests::by_hand::{at, human, odds, refusal, rules};

use super::assert_error;
use crate::morgue::fixture::{BARE, Dump};

#[test]
fn an_item_answers_to_its_abbreviation_and_to_a_part_that_fits_only_it() {
    for (release, typed, base) in [
        ("0.34", "gda", "golden dragon scales"),
        ("0.17", "+2 GDA", "gold dragon armour"),
        ("0.34", "cpa {rF+}", "crystal plate armour"),
        ("0.34", "+1 fda", "fire dragon scales"),
        ("0.34", "tla", "troll leather armour"),
        ("0.34", "plate", "plate armour"),
        ("0.34", "kite", "kite shield"),
        ("0.34", "+3 tower of protection", "tower shield"),
        ("0.34", "exec axe", "executioner's axe"),
        ("0.34", "+4 ring of ev", "ring of evasion"),
        ("0.34", "maulers", "pair of gloves"),
    ] {
        let item = rules(release).item(typed).unwrap();
        assert_eq!(item.base, base);
    }
    assert_eq!(at("0.34", &human().wear("+3 tower of protection")).ac, 3);
}

#[test]
fn so_do_monsters_spells_gods_and_species() {
    let rules = Ruleset::latest();
    for (typed, name) in
        [("oof", "orb of fire"), ("TRJ", "Royal Jelly"), ("elf annih", "deep elf annihilator")]
    {
        assert_eq!(rules.monster(typed).unwrap().name, name);
    }
    let caster =
        rules.resolve(&human().intelligence(40).skill(defense::Skill::Conjurations, 27)).unwrap();
    for (typed, name) in [
        ("LCS", "Lehudib's Crystal Spear"),
        ("OOD", "Orb of Destruction"),
        ("refrig", "Ozocubu's Refrigeration"),
    ] {
        assert_eq!(Spell::named(typed).to_string(), name);
        assert_eq!(
            caster.spell_failure(&Spell::named(typed)),
            caster.spell_failure(&Spell::named(name))
        );
    }
    assert_eq!(at("0.34", &human().god("qaz", 160)).sh, 8);
    assert_eq!(at("0.34", &defense::Character::new("sprig")).ev, 14);
}

#[test]
fn a_part_that_fits_several_lists_them() {
    let error = refusal("0.34", &human().wear("demon"));
    let says = "more than one item fits `demon`; did you mean `demon blade`, `demon trident` or `demon whip`?";
    assert_eq!((error.code(), error.message()), (UnknownName, says));
    let latest = Ruleset::latest();
    assert_error(
        latest.monster("yakt").unwrap_err(),
        UnknownName,
        "`yaktaur` or `yaktaur captain`",
    );
    assert_error(latest.lookup("summon").unwrap_err(), UnknownName, "more than one name");
}

#[test]
fn a_mistake_after_a_whole_name_is_still_reported() {
    let error = refusal("0.34", &human().wear("ring of evasoin"));
    assert_error(error, UnknownName, "mean `ring of evasion`");
}

#[test]
fn an_abbreviation_of_what_a_release_lacks_says_where_it_is() {
    assert_eq!(refusal("0.13", &human().wear("qda")).code(), NotInRelease);
}

#[test]
fn a_lookup_takes_short_names_of_any_kind_and_terms() {
    for (typed, name) in [
        ("kite", "kite shield"),
        ("qaz", "Qazlal"),
        ("oof", "orb of fire"),
        ("OOD", "Orb of Destruction"),
        ("GrEE", "Gargoyle"),
        ("gdr", "GDR"),
        ("aut", "aut"),
    ] {
        assert_eq!(Ruleset::latest().lookup(typed).unwrap()[0].name, name);
    }
}

#[test]
fn every_abbreviation_stands_for_something() {
    let all: BTreeMap<String, BTreeMap<String, String>> =
        toml::from_str(defense_rulesets::ABBREVIATIONS).unwrap();
    let latest = Ruleset::latest();
    for (short, name) in all.values().flatten() {
        assert_eq!(*short, short.to_lowercase());
        assert!(latest.lookup(name).err().is_none_or(|it| it.code() == NotInRelease), "{name}");
    }
}

#[test]
fn what_the_game_wrote_is_never_completed() {
    let pack = |inventory| Dump { version: "0.13.1", inventory, ..BARE }.read().pack().count();
    assert_eq!(pack("Armour\n a - a pear"), 0);
    assert_eq!(pack("Armour\n a - a +0 pearl dragon armour"), 1);
}

#[test]
fn a_monsters_spell_has_short_names_too() {
    let most = |spell| {
        let cast = serde_json::json!({"kind": "spell", "monster": "alich", "spell": spell});
        odds("0.34", &human(), cast).max_damage
    };
    assert_eq!(most("LCS"), most("spear"));
}
