//! What is worn, what is melded and what lies in the pack.

use crate::morgue::fixture::{BARE, Dump, assumes};

fn equipment(dump: Dump) -> Vec<String> {
    dump.read().character.equipment
}

#[test]
fn every_mark_of_an_equipped_item_is_known() {
    let marks = ["worn", "left hand", "right paw", "on tentacle", "on amulet", "left branch"];
    for mark in marks {
        let inventory = &format!("Jewellery\n a - a +4 ring of evasion ({mark})");
        assert_eq!(equipment(Dump { inventory, ..BARE }), ["+4 ring of evasion"], "{mark}");
    }
}

#[test]
fn the_pack_holds_the_gear_that_is_not_in_use() {
    let inventory = "Hand Weapons\n a - a +0 flail (weapon)\n b - an uncursed +1 whip\n\
                     Missiles\n c - 9 javelins (quivered)\nArmour\n d - a +0 buckler (in hand)\n\
                     Books\n e - a book of Air\n    a - Shock     Conjuration/Air   1";
    let morgue = Dump { inventory, ..BARE }.read();
    assert_eq!(morgue.character.equipment, ["+0 flail"]);
    assert_eq!(Vec::from_iter(morgue.pack()), ["+1 whip", "+0 buckler"]);
}

#[test]
fn a_players_inscription_is_no_property() {
    let inventory = "Armour\n a - a +0 robe of the Archmagi (worn) {was AC+3}\n\
                     b - a +1 cloak {(worn)}\n\
                     c - the cursed +2 hat \"Ish\" (worn) {rF+ EV+2, =f}";
    let expected = ["+0 robe of the Archmagi", "the +2 hat \"Ish\" {rF+ EV+2}"];
    assert_eq!(equipment(Dump { inventory, ..BARE }), expected);
}

#[test]
fn melded_gear_is_kept_for_the_form_to_meld() {
    let overview = "rFire   . . .   b - melded +0 robe";
    let inventory = "Armour\n b - a +0 robe (melded)";
    let dump = Dump { statuses: "dragon-form", overview, inventory, ..BARE };
    assert_eq!(equipment(dump), ["+0 robe"]);
}

#[test]
fn a_talisman_counts_only_in_its_own_form() {
    let inventory = "Talismans\n b - the granite talisman \"Ish\" (worn) {AC+3}";
    let dump = Dump { version: "0.34.0", inventory, ..BARE };
    assert_eq!(equipment(Dump { statuses: "statue-form", ..dump }).len(), 1);
    assert_eq!(equipment(Dump { statuses: "tree-form", ..dump }).len(), 0);
}

#[test]
fn the_overview_fills_in_for_an_inventory_that_is_cut_short() {
    let overview = "rFire   . . .   a - +0 flail\nrCold   . . .   b - +2 cloak {AC+3}";
    let inventory = "Hand Weapons\n a - a +0 flail (weapon)";
    assert_eq!(equipment(Dump { overview, inventory, ..BARE }), ["+0 flail", "+2 cloak {AC+3}"]);
}

#[test]
fn a_merfolk_with_melded_boots_is_in_water() {
    let inventory = "Armour\n a - a +0 pair of boots (melded)";
    let morgue = Dump { who: "Merfolk Gladiator", inventory, ..BARE }.read();
    assert_eq!(morgue.character.statuses, ["in water"]);
}

#[test]
fn what_the_file_has_melded_never_counts() {
    // A dragon keeps two of an Octopode's rings, and they need not be the first in the pack.
    let inventory = "Jewellery\n a - a +6 ring of protection (melded)\n\
                     b - a +1 ring of protection (left foreclaw)\n\
                     c - a +2 ring of protection (right foreclaw)";
    let dragon = Dump { who: "Octopode Monk", statuses: "dragon-form", ..BARE };
    let ac = |dump: Dump| dump.read().check().unwrap().computed.ac;
    assert_eq!(ac(Dump { inventory, ..dragon }), ac(dragon) + 3);

    let inventory = "Armour\n a - a +2 helmet (melded)";
    assert_eq!(ac(Dump { statuses: "blade hands", traits: "[horns 1]", inventory, ..BARE }), 0);
}

#[test]
fn an_ego_that_the_release_lacks_costs_the_item_only_that_ego() {
    let inventory = "Armor\n a - a +2 pair of boots of tomorrow (worn)";
    let morgue = Dump { inventory, ..BARE }.read();
    assert_eq!(morgue.character.equipment, ["+2 pair of boots"]);
    assert!(assumes(&morgue, "boots of tomorrow"));
}

#[test]
fn an_artefact_that_is_not_wholly_known_is_still_an_artefact() {
    let inventory = "Armour\n a - a +1 cloak of Protection (worn) {rF+}";
    assert_eq!(Dump { inventory, ..BARE }.read().check().unwrap().computed.ac, 2);
}
