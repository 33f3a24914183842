//! Hit points and resistances.

use defense::{Character, Resists, Ruleset, Skill};
use defense_tests::by_hand::{at, human, reference, rules};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    character: Character,
    expect: Expected,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Expected {
    max_hp: i64,
    resists: Resists,
}

/// Checks `rules` against the hundred characters that were measured in that release.
fn assert_measured(release: &str, rules: &Ruleset) {
    let lines = defense_tests::measured_lines(&format!("resists/{release}.jsonl"));
    assert_eq!(lines.len(), 100, "in {release}");
    for (place, line) in lines {
        let case: Case = serde_json::from_str(&line).expect(&place);
        let ours = rules.evaluate(&case.character).expect(&place);
        assert_eq!(Expected { max_hp: ours.max_hp, resists: ours.resists }, case.expect, "{place}");
    }
}

#[test]
fn measured_characters_have_the_games_hit_points_and_resistances() {
    Ruleset::releases_and_trunk().for_each(|release| assert_measured(release, &rules(release)));
}

#[test]
fn rule_sets_printed_before_resistances_gain_their_releases() {
    for release in ["0.13", "0.20", "0.27", "0.31", "0.34"] {
        let path = format!("{}/stored/0.1/printed-{release}.toml", env!("CARGO_MANIFEST_DIR"));
        let stored = Ruleset::from_path(path).unwrap();
        assert_measured(release, &stored);
        for case in defense_tests::characters::cases(release, "effects") {
            let figures = |rules: &Ruleset| {
                let mut figures = rules.evaluate(&case.character).unwrap();
                figures.warnings.clear();
                figures
            };
            assert_eq!(figures(&stored), figures(&case.rules()), "{}", case.place);
        }
    }
}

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
    assert!(figures.warnings[0].contains("ring of fire"), "{:?}", figures.warnings);
}
