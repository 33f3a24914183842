//! The overview, and pastes of nothing more.

use defense::morgue::Morgue;
use defense::{ErrorCode, Skill};

use crate::morgue::fixture::{BARE, Dump, REFERENCE, assumes, read};

const TOP_OF_0_13: &str = "\
Ulm the Shield-Bearer (HOFi)                       Turns: 21317, Time: 01:00:00

HP -3/75 (80)    AC -2     Str 17 (19) XL: 14   Next:  0%
MP  30/30        EV 14     Int -1 (3)  God: the Shining One [***...]
Gold 529         SH 38     Dex 14      Spells:  3 memorised, 20 levels left

Res.Fire  : + . .   See Invis. : .   g - +0,+5 short sword (speed) (curse)
Res.Cold  : x . .   Warding    : .   (no armour)
Life Prot.: . . .   Conserve   : .   a - +0 dwarf large shield
Res.Poison: .       Res.Corr.  : .   b - +2 cloak of Starlight  rElec rC+ EV+4 Stlt
                                     d - cursed ring \"Olt\" {rC+ AC+5 Acc
";

#[test]
fn the_first_of_two_numbers_is_the_one_in_force() {
    let morgue = read(TOP_OF_0_13);
    let hero = &morgue.character;
    assert_eq!((hero.xl, hero.strength, hero.intelligence, hero.dexterity), (14, 17, 0, 14));
    assert_eq!((morgue.printed.ac, morgue.printed.ev, morgue.printed.sh), (-2, 14, 38));
    assert_eq!(morgue.title, "Ulm the Shield-Bearer (HOFi)");
}

#[test]
fn the_dead_keep_the_hit_points_that_they_died_with() {
    assert_eq!(REFERENCE.read().character.hp, Some(71));
    assert_eq!(read(TOP_OF_0_13).character.hp, Some(-3));
}

#[test]
fn a_paste_of_the_top_names_what_is_missing() {
    let morgue = read(TOP_OF_0_13);
    assert_eq!(morgue.missing, ["version line", "statuses", "mutations", "inventory", "skills"]);
    assert_eq!(morgue.release(), Ok("0.13"));
    assert_eq!(morgue.character.equipment.len(), 4);
    assert_eq!(morgue.character.equipment[3], "ring \"Olt\" {rC+ AC+5}");
    assert!(assumes(&morgue, "cut off"));
}

#[test]
fn a_paste_that_stops_before_the_stats_says_what_it_lacks() {
    let text = REFERENCE.text();
    let error = text[..text.find("Health").unwrap()].parse::<Morgue>().unwrap_err();
    assert_eq!(error.code(), ErrorCode::Syntax);
    assert!(error.message().contains("AC, EV, SH"));
}

#[test]
fn sections_may_come_in_any_order() {
    let text = REFERENCE.text();
    let at = |heading| text.find(heading).unwrap();
    let (title, inventory, skills) = (at("Zoë"), at("Inventory"), at("   Skills"));
    let parts = [0..title, skills..text.len(), inventory..skills, title..inventory];
    assert_eq!(read(parts.map(|part| &text[part]).concat()), REFERENCE.read());
}

#[test]
fn of_two_dumps_the_first_is_read() {
    let morgue = read(REFERENCE.text() + &Dump { who: "Naga Monk", ..BARE }.text());
    assert_eq!(morgue.character, REFERENCE.read().character);
    assert!(assumes(&morgue, "more than one dump"));
}

#[test]
fn species_of_two_words_or_two_letters_are_told_from_the_job() {
    for (who, traits, species) in [
        ("Vine Stalker Air Elementalist", "", "Vine Stalker"),
        ("Naga Venom Mage", "", "Naga"),
        ("Pale Draconian Monk", "", "Pale Draconian"),
        ("DsAK", "", "Demonspawn"),
        ("DrSh", "(breathe frost), AC +7", "White Draconian"),
        ("DrSh", "unfitting armour, AC +12", "Grey Draconian"),
    ] {
        assert_eq!(Dump { who, traits, ..BARE }.read().character.species, species);
    }
}

#[test]
fn a_skill_is_its_effective_level() {
    let skills = " + Level 12.0(15.5) Shields\n O Level 27 Maces & Flails\n * Level 22.0(27) Armour\n\
                  - Level 9.7(0.0) Fighting\n   Level 3,5 Dodging";
    let character = Dump { skills, ..BARE }.read().character;
    assert_eq!(character.trained_skills[&Skill::Shields], 12.0);
    // Maces & Flails cross-trains these two, which the list does not show.
    let mut read = character.skills;
    for partner in [Skill::Axes, Skill::Staves] {
        assert_eq!(read.remove(&partner).map(f64::floor), Some(18.0));
    }
    let expected = [
        (Skill::Fighting, 0.0),
        (Skill::MacesAndFlails, 27.0),
        (Skill::Armour, 27.0),
        (Skill::Dodging, 3.5),
        (Skill::Shields, 15.5),
    ];
    assert_eq!(read, expected.into());
}

#[test]
fn heroism_raises_skills_that_are_not_listed() {
    let dump = Dump { statuses: "heroic", skills: " + Level 2.0(7.0) Armour", ..BARE };
    let skills = dump.read().character.skills;
    assert_eq!((skills[&Skill::Armour], skills[&Skill::Dodging]), (7.0, 5.0));
}

#[test]
fn piety_is_the_middle_of_its_stars() {
    let piety = |god, prose| Some(Dump { god, prose, ..BARE }.read().character.god?.piety);
    assert_eq!(piety("Qazlal [***...]", ""), Some(87));
    assert_eq!(piety("Qazlal [******]", ""), Some(160));
    assert_eq!(piety("Qazlal 133 (0)", ""), Some(133));
    assert_eq!(piety("Qazlal [****..]", "Qazlal is demanding penance."), Some(0));
    assert_eq!(piety("No God 0 (0)", ""), None);
    assert!(assumes(&Dump { god: "Qazlal [***...]", ..BARE }.read(), "75 to 99"));
}

#[test]
fn spells_of_the_library_are_not_memorised() {
    let spells = "a - Lehudib's Crystal Sp  Conj/Erth      50%        10d9      2%          8\n\
                  b - Fire Storm            Conj/Fire      45%        8d8       9%          9\n\n\
                  Your spell library contains the following spells:\n\n\
                  a - Blink                 Tloc           18%        N/A       1%          2";
    let morgue = Dump { spells, ..BARE }.read();
    assert_eq!(Vec::from_iter(morgue.spells()), ["Lehudib's Crystal Spear", "Fire Storm"]);
}
