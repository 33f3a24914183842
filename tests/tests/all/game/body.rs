//! Hit points and resistances.

use defense::NoteKind::Warnings;
use defense::{Character, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

#[test]
fn a_fortress_crab_counts_its_armours_properties_twice_from_0_34() {
    let crab = |release, armour: &str| {
        let mut hero = reference().form("fortress crab").skill(Skill::Shapeshifting, 20);
        hero.equipment = vec![armour.to_owned()];
        let figures = at(release, &hero);
        [figures.ac, figures.ev, figures.sh]
    };
    for release in ["0.34", "trunk"] {
        assert_eq!(crab(release, "+0 plate armour"), [39, 9, 0]);
        assert_eq!(crab(release, "+0 plate armour {AC+3 EV+2 SH+4}"), [45, 13, 8]);
    }
    assert_eq!(crab("0.34", "+0 plate armour of protection")[0], 42);
    assert_eq!(crab("0.33", "+0 plate armour {AC+3 EV+2 SH+4}")[2], 4);
}

#[test]
fn an_artefacts_braces_take_the_place_of_its_bases_resistances() {
    let resists = |item: &str| {
        let it = at("0.34", &human().wear(item)).resists;
        (it.fire, it.cold)
    };
    assert_eq!(resists("+0 fire dragon scales {Str+2}"), (2, -1));
    assert_eq!(resists("the +0 fire dragon scales \"Foo\" {rF++ Str+2}"), (2, 0));
    assert_eq!(resists("+0 robe of resistance {rC+ rF+}"), (1, 1));
    assert_eq!(resists("the shield of Resistance"), (2, 2));
}

#[test]
fn a_kind_of_ring_that_the_release_lacks_is_a_plain_ring_with_a_warning() {
    let figures = at("0.34", &human().wear("ring of fire"));
    assert_eq!(figures.resists.fire, 0);
    assert!(figures.notes.of(Warnings)[0].contains("ring of fire"), "{figures:?}");
}

#[test]
fn slots_that_artefacts_give_follow_the_game() {
    let fisted = |species| Character::new(species).xl(12).wear("fungal fisticloak");
    let [bare, gloved] = [fisted("Troll"), fisted("Troll").wear("+2 pair of gloves")];
    assert_eq!(at("0.34", &gloved).ac, at("0.34", &bare).ac + 3);
    let claws = |hero| {
        json!(answer("0.34", hero, json!({"swing": monster("yak")})).unwrap())["swing"]["max_damage"].take()
    };
    assert_eq!(claws(&gloved), claws(&bare));
    let booted = |pairs| (0..pairs).fold(fisted("Poltergeist"), |it, _| it.wear("+0 boots"));
    assert!(rules("0.34").evaluate(&booted(4).wear("+0 gloves")).is_ok());
    for hero in [
        gloved.wear("+0 gloves"),
        booted(5),
        Character::new("Formicid").wear("skull of Zonguldrok").wear("+0 helmet"),
        Character::new("Coglin").wear("justicar's regalia").wear("amulet of reflection"),
    ] {
        assert_eq!(refusal("0.34", &hero).code(), defense::ErrorCode::CannotUse);
    }
}

#[test]
fn a_form_that_suppresses_scales_takes_their_hit_points_from_0_33() {
    let dragon = human()
        .xl(16)
        .skill(Skill::Fighting, 17.4)
        .skill(Skill::Shapeshifting, 22.3)
        .form("dragon");
    assert_eq!(at("0.33", &dragon.mutation("rugged brown scales", 2)).max_hp, 211);
}

#[test]
fn magic_points_follow_level_skill_and_gear() {
    let mage = human().xl(12).skill(Skill::Spellcasting, 10);
    // 12 + 10 + 8 / 2 from 0.17. In 0.16, 12 + 25 + 10 is stepped down to 9 + 9 log2(47 / 9).
    assert_eq!(["0.16", "0.34"].map(|it| at(it, &mage).max_mp), [30, 26]);
    assert_eq!(at("0.34", &mage.clone().wear("ring of magical power")).max_mp, 35);
    assert_eq!(at("0.34", &mage.wear("+0 antimagic mace")).max_mp, 8);
    assert_eq!(at("0.34", &Character::new("Djinni").xl(12)).max_mp, 0);
}
