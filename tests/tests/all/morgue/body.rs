//! Hit points, resistances and boosted skills.

use defense::{Edit, Ruleset, Skill};

use crate::morgue::fixture::{BARE, Dump, REFERENCE, read};

#[test]
fn the_files_maximum_hit_points_are_used() {
    // The rules give a Human of level 10 with no Fighting 55 + 8.
    let morgue = read(BARE.text().replace("71/80", "-3/50 (63)"));
    assert_eq!(Ruleset::latest().evaluate(&morgue.character).unwrap().max_hp, 50);
    assert!(morgue.is_death() && morgue.hp_difference.is_none());
    assert!(morgue.remarks[0].contains("drained"));
    assert_eq!(BARE.read().hp_difference, Some((63, 80)));
}

#[test]
fn printed_resistances_are_checked() {
    let disagreement = |dump: Dump| dump.read().check().unwrap().resist_disagreement;
    assert_eq!(disagreement(REFERENCE), None);
    let mutated = Dump { traits: "fire resistance 2", ..REFERENCE };
    assert!(disagreement(mutated).unwrap().contains("rF is 2, but the file prints 0"));
    assert_eq!(disagreement(Dump { overview: "rFire   + + .   SeeInvis .", ..mutated }), None);
}

#[test]
fn the_glow_of_a_characters_own_halo_is_no_corona() {
    let glowing = Dump { version: "0.34.1", statuses: "glowing", ..BARE };
    assert_eq!(glowing.read().character.statuses, ["corona"]);
    let helmed = Dump { inventory: "Armour\n a - a +0 helmet of light (worn)", ..glowing };
    for haloed in [helmed, Dump { god: "the Shining One [***...]", ..glowing }] {
        assert!(haloed.read().character.statuses.is_empty());
    }
}

#[test]
fn an_unknown_artefact_keeps_the_base_that_its_name_holds() {
    let inventory = "Armour\n a - the +6 storm dragon herald's scales (worn) {rElec}";
    let morgue = Dump { inventory, ..BARE }.read();
    assert_eq!(morgue.check().unwrap().computed.ac, 10 + 10 * 10 / 22 + 6);
}

#[test]
fn an_inscription_on_a_coglins_weapon_is_the_players() {
    let inventory = "Hand Weapons\n a - a +0 dagger \"Tovrin\" (weapon) {keep this one}";
    let morgue = Dump { version: "0.34.1", who: "Coglin Fighter", inventory, ..BARE }.read();
    assert_eq!(morgue.character.equipment, ["+0 dagger \"Tovrin\""]);
}

#[test]
fn ashenzaris_boost_ends_with_the_cursed_item() {
    // Armour 10 is 2775 points. One curse at five stars adds 25 × 6 × 100 / 10 = 1500 more, and
    // 4275 is three tenths of the way from level 12 (4050) to 13 (4800).
    let inventory = "Armour\n a - the cursed +0 cloak \"Ash\" (worn) {Fort, Self}";
    let skills = "+ Level 10.0(12.3) Armour";
    let hero = Dump { god: "Ashenzari [*****.]", inventory, skills, ..BARE }.read().character;
    let rules: Ruleset = "0.28".parse().unwrap();
    let mut trained_only = hero.clone();
    trained_only.skills.clear();
    assert_eq!(rules.resolve(&trained_only).unwrap().skill(Skill::Armour), 12.3);
    let bare = rules.edit(&hero, &[Edit::Remove("cloak".into())]).unwrap().character;
    assert_eq!(bare.skills[&Skill::Armour], 10.0);
}

#[test]
fn flight_that_a_form_gives_is_no_status_of_its_own() {
    let statuses =
        |statuses| Dump { version: "0.34.1", statuses, ..BARE }.read().character.statuses;
    assert_eq!(statuses("flying"), ["flying"]);
    assert!(statuses("storm-form, flying").is_empty());
}

#[test]
fn printed_willpower_and_see_invisible_are_checked() {
    let disagreement = |dump: Dump| dump.read().check().unwrap().resist_disagreement;
    let dump = Dump { overview: "rFire   . . .   SeeInvis +\nWill    +....", ..BARE };
    let sentence = disagreement(dump).unwrap();
    assert!(sentence.contains("SInv is 0, but the file prints 1"), "{sentence}");
    assert!(sentence.contains("willpower is 30, but the file shows 40 to 79"), "{sentence}");
    let mutated = Dump { traits: "see invisible, strong-willed 1", ..dump };
    assert_eq!(disagreement(mutated), None);
    assert!(disagreement(Dump { statuses: "weak-willed", ..mutated }).unwrap().contains("is 35"));

    let statuses = "regenerating, very resistant to hostile enchantments";
    let old = Dump { version: "0.13.1", statuses, ..BARE };
    assert!(disagreement(old).unwrap().contains("willpower is 30, but the file shows 90 to 119"));
    assert_eq!(disagreement(Dump { god: "Trog [***...]", ..old }), None);
}
