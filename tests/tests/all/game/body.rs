//! Hit points and resistances.

use std::fs;

use defense::{Character, Resists, Ruleset, Skill};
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

/// How many cases the release has, and those that `rules` gets wrong.
fn judge(release: &str, rules: &Ruleset) -> (usize, Vec<String>) {
    let text = fs::read_to_string(defense_tests::measured(&format!("resists/{release}.jsonl")));
    let text = text.unwrap();
    let wrong = text.lines().filter_map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        let ours = rules.evaluate(&case.character);
        let ours = ours.map(|it| Expected { max_hp: it.max_hp, resists: it.resists });
        (ours.as_ref() != Ok(&case.expect)).then(|| format!("{line}\n  gives {ours:?}"))
    });
    (text.lines().count(), wrong.collect())
}

#[test]
fn measured_characters_have_the_games_hit_points_and_resistances() {
    let (counts, wrong): (Vec<_>, Vec<_>) =
        Ruleset::releases_and_trunk().map(|it| judge(it, &it.parse().unwrap())).unzip();
    assert_eq!(counts.iter().sum::<usize>(), 2300);
    let wrong = wrong.concat();
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn rule_sets_printed_before_resistances_gain_their_releases() {
    for release in ["0.13", "0.20", "0.27", "0.31", "0.34"] {
        let path = format!("{}/stored/0.1/printed-{release}.toml", env!("CARGO_MANIFEST_DIR"));
        let stored = Ruleset::from_path(path).unwrap();
        assert_eq!(judge(release, &stored), (100, Vec::new()));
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
    let crab = |rules: &str, armour: &str| {
        let hero = (Character::new("Human").strength(20).dexterity(15).form("fortress crab"))
            .skill(Skill::Armour, 10)
            .skill(Skill::Dodging, 10)
            .skill(Skill::Shapeshifting, 20);
        let figures = rules.parse::<Ruleset>().unwrap().evaluate(&hero.wear(armour)).unwrap();
        [figures.ac, figures.ev, figures.sh]
    };
    assert_eq!(crab("0.34", "+0 plate armour"), [39, 9, 0]);
    assert_eq!(crab("0.34", "+0 plate armour {AC+3 EV+2 SH+4}"), [45, 13, 8]);
    assert_eq!(crab("0.34", "+0 plate armour of protection")[0], 42);
    assert_eq!(crab("0.33", "+0 plate armour {SH+4}")[2], 4);
}

#[test]
fn an_artefacts_braces_take_the_place_of_its_bases_resistances() {
    let resists = |item: &str| {
        let it = Ruleset::latest().evaluate(&Character::new("Human").wear(item)).unwrap().resists;
        (it.fire, it.cold)
    };
    assert_eq!(resists("+0 fire dragon scales {Str+2}"), (2, -1));
    assert_eq!(resists("the +0 fire dragon scales \"Foo\" {rF++ Str+2}"), (2, 0));
    assert_eq!(resists("+0 robe of resistance {rC+ rF+}"), (1, 1));
    assert_eq!(resists("the shield of Resistance"), (2, 2));
}

#[test]
fn a_kind_of_ring_that_the_release_lacks_is_a_plain_ring_with_a_warning() {
    let figures =
        Ruleset::latest().evaluate(&Character::new("Human").wear("ring of fire")).unwrap();
    assert_eq!(figures.resists.fire, 0);
    assert!(figures.warnings[0].contains("ring of fire"), "{:?}", figures.warnings);
}
