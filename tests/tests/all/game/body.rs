//! Hit points and resistances.

use defense::NoteKind::Warnings;
use defense::Skill;
use defense_tests::by_hand::*;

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
