//! Where a morgue's character is.

use super::fixture::{Dump, REFERENCE, read};

fn place(text: String) -> Option<String> {
    read(text).character.place
}

#[test]
fn the_sentence_below_the_overview_gives_the_place() {
    for (prose, expected) in [
        ("You are on level 9 of the Dungeon.", Some("D:9")),
        ("You were on level 3 of the Lair of Beasts.", Some("Lair:3")),
        ("You were in an ice cave.", Some("IceCv")),
        ("You are in lich-form.\nYou are in Pandemonium.", Some("Pan")),
        ("You were in vampire bat-form.", None),
        ("You escaped.", None),
    ] {
        assert_eq!(place(Dump { prose, ..REFERENCE }.text()).as_deref(), expected, "{prose}");
    }
}

#[test]
fn without_that_the_header_does_and_a_winner_is_in_zot() {
    for (header, expected) in [
        ("Slain by an orc | ... on Level 2 of the Orcish Mines (some_vault).", "Orc:2"),
        ("Quit the game in a sewer on May 1, 2022.", "Sewer"),
        ("Escaped with the Orb | ... and 3 runes!", "Zot"),
    ] {
        assert_eq!(place(Dump { prose: "", ..REFERENCE }.ended(header)).as_deref(), Some(expected));
    }
}

#[test]
fn the_place_of_a_sprint_is_none() {
    assert_eq!(place(REFERENCE.text().replace("Crawl Stone Soup", "Sprint DCSS")), None);
}

#[test]
fn the_orbs_that_guard_zot_are_read() {
    let text = Dump { version: "0.34.1", ..REFERENCE }.text()
        + "\nThe Realm of Zot is guarded by orbs of winter.\n";
    assert_eq!(read(text).character.orb.as_deref(), Some("orb of winter"));
}
