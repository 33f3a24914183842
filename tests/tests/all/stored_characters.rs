//! Characters as `--save` wrote them. `tests/stored/` is never edited: what opened once opens
//! whole for ever.

use std::path::Path;

use defense::input::Request;
use defense::morgue::CharacterFile;
use defense::{Character, Ruleset, Skill, Spell};

/// The file of that name, as TOML and as JSON.
fn stored(name: &str) -> [Request; 2] {
    ["toml", "json"].map(|extension| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("stored").join(name);
        let bytes = std::fs::read(path.with_extension(extension)).unwrap();
        CharacterFile::from_bytes(name, &bytes).unwrap().request
    })
}

#[test]
fn a_character_saved_by_0_1_gives_the_games_figures() {
    let rules: Ruleset = "0.31".parse().unwrap();
    for request in stored("0.1/character") {
        let figures = rules.evaluate(&request.character).unwrap();
        assert_eq!([figures.ac, figures.ev, figures.sh], [14, 9, 11]);
        assert_eq!(request.ruleset, None);
    }
}

#[test]
fn a_request_saved_by_0_1_keeps_every_key() {
    let expected = Character::new("Demonspawn")
        .xl(19)
        .strength(24)
        .intelligence(13)
        .dexterity(17)
        .hp(140)
        .skill(Skill::MacesAndFlails, 8)
        .skill(Skill::Dodging, 11.5)
        .skill(Skill::Shields, 9.7)
        .wear("+2 kite shield of reflection")
        .wear("the +3 cloak \"Ish\" {rF+ EV+2}")
        .wear("+4 ring of protection")
        .wear("+3 war axe of flaming")
        .mutation("large bone plates", 2)
        .form("statue")
        .form_power(60)
        .god("Qazlal", 120)
        .status("corrosion:2")
        .status("hasted");
    for request in stored("0.1/request") {
        assert_eq!(request.character, expected);
        assert_eq!(request.ruleset.as_deref(), Some("0.27"));
        assert_eq!(request.spell, Some(Spell::named("Blink")));
        assert!(request.attack.as_ref().unwrap().to_string().contains("yak"));

        let rules: Ruleset = "0.27".parse().unwrap();
        assert!(rules.resolve(&request.character).unwrap().warnings().is_empty());
        assert!(request.answer(&rules).unwrap().odds.is_some());
    }
}

#[test]
fn a_character_saved_by_0_1_1_keeps_its_trained_levels_and_adjustments() {
    let mut expected = (Character::new("Human").xl(10).hp(-3).status("heroism"))
        .trained(Skill::Armour, 8)
        .skill(Skill::Armour, 13);
    expected.manuals = vec![Skill::Armour];
    (expected.max_hp_adjustment, expected.ev, expected.ac_adjustment) =
        (Some(-13), Some(20), Some(2));
    for request in stored("0.1.1/trained") {
        assert_eq!(request.character, expected);
        let figures = "0.34".parse::<Ruleset>().unwrap().evaluate(&request.character).unwrap();
        assert_eq!([figures.max_hp, figures.ac, figures.ev], [50, 2, 20]);
    }
}

#[test]
fn a_death_saved_by_0_2_keeps_its_pack_its_killer_and_its_pips() {
    for request in stored("0.2/death") {
        assert_eq!(request.pack.as_ref().unwrap(), &["k - +1 tower shield", "+2 cloak"]);
        assert_eq!(request.died_with.as_ref().unwrap(), &["confused"]);
        assert_eq!(request.ending.as_ref().unwrap()[0], "Slain by an orc knight");
        assert_eq!(request.lacks_skills, Some(true));
        assert_eq!(request.character.place.as_deref(), Some("Lair:3"));
        assert_eq!(request.character.spells, ["Blink"]);
        let figures = "0.31".parse::<Ruleset>().unwrap().evaluate(&request.character).unwrap();
        assert_eq!([figures.ac, figures.ev, figures.willpower], [8, 6, 76]);
    }
}
