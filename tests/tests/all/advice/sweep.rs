use defense::advice::{Axis, Sweep, SweepTable, Value};
use defense::{Character, Error, ErrorCode, Ruleset, Skill, Spell};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{ask, gore, try_ask};

fn sweep(
    releases: &[&str],
    hero: &Character,
    axis: &str,
    figure: &str,
) -> Result<SweepTable, Error> {
    try_ask::<Sweep>(
        "0.34",
        hero,
        json!({"rulesets": releases, "vary": [axis], "figures": [figure]}),
    )
}

fn column(release: &str, hero: &Character, axis: &str, figure: &str) -> Vec<f64> {
    let rows = sweep(&[release], hero, axis, figure).unwrap().rows;
    rows.iter().map(|row| row.values[0].unwrap()).collect()
}

#[test]
fn a_range_includes_both_ends_exactly() {
    let numbers = |text: &str| text.parse::<Axis>().unwrap().values().to_vec();
    assert_eq!(numbers("shields=0..0.3:0.1"), [0.0, 0.1, 0.2, 0.3].map(Value::Number));
    assert_eq!(numbers("shields=0..27:10"), [0.0, 10.0, 20.0, 27.0].map(Value::Number));
    assert_eq!(numbers("plus=-1..=1"), [-1.0, 0.0, 1.0].map(Value::Number));
    assert_eq!(numbers("Str=15, 10"), [15.0, 10.0].map(Value::Number));
    assert_eq!(numbers("xl"), numbers("level=1..27"));
}

#[test]
fn a_bad_axis_names_its_fault() {
    for (text, fault) in [
        ("sheilds=0..27", "did you mean `shields`"),
        ("shields=0..28", "from 0 to 27"),
        ("shields=27..0", "must rise"),
        ("shields=0..27:0", "above 0"),
        ("shields=0..27:-1", "above 0"),
        ("shields=0..27:0.00001", "four decimals"),
        ("shields=0..nan", "not a number"),
        ("shields=", "not a number"),
        ("str=1..9:0.5", "whole numbers"),
        ("xl=0..5", "from 1 to 27"),
        ("species", "a list of values"),
    ] {
        let error = text.parse::<Axis>().unwrap_err();
        assert!(error.message().contains(fault), "{text}: {error}");
    }
}

#[test]
fn every_cell_is_what_the_character_at_that_position_has() {
    let releases: Vec<&str> = Ruleset::releases().collect();
    let figures = ["damage", "blocked", "ev", "attack_delay"];
    let keys =
        json!({"vary": ["shields=0..27:9", "str=8,20"], "figures": figures, "rulesets": releases});
    let rows = ask::<Sweep>("0.34", &reference(), keys).rows;
    assert_eq!(rows.len(), 4 * 2 * releases.len());
    for row in rows {
        let &[Value::Number(shields), Value::Number(strength)] = &*row.at else { panic!() };
        let hero = reference().skill(Skill::Shields, shields).strength(strength as i64);
        let own = answer(releases[row.series], &hero, json!({"attack": gore()})).unwrap().values();
        for (cell, figure) in row.values.iter().zip(figures) {
            assert_close(cell.unwrap(), own[figure.parse().unwrap()].unwrap());
        }
    }
}

#[test]
fn damage_follows_the_level_where_only_the_level_changes_it() {
    let dwarf = Character::new("Deep Dwarf");
    let swept = column("0.27", &dwarf, "xl=1,27", "damage");
    for (cell, xl) in swept.into_iter().zip([1, 27]) {
        assert_close(cell, damage("0.27", &dwarf.clone().xl(xl), gore()));
    }
}

#[test]
fn more_than_ten_million_cells_are_refused() {
    let rows = |strengths: &str, figures: &[&str], releases: &[&str]| {
        let vary = ["shields=0..9.9999:0.0001", strengths];
        let sweep: Sweep = read(json!({"vary": vary, "figures": figures, "rulesets": releases}));
        let prepared = sweep.prepare(&subject("0.34", &reference(), json!({})));
        prepared.map(|it| it.rows().len()).map_err(|error| error.code())
    };
    assert_eq!(rows("str=1..100", &["sh"], &["0.34"]), Ok(10_000_000));
    assert_eq!(rows("str=1..100", &["sh"], &["0.33", "0.34"]), Err(ErrorCode::TooLarge));
    assert_eq!(rows("str=1..100", &["sh", "ev"], &["0.34"]), Err(ErrorCode::TooLarge));
    assert_eq!(rows("str=0..100", &["sh"], &["0.34"]), Err(ErrorCode::TooLarge));
}

#[test]
fn an_enchantment_replaces_the_items_own_and_moves_its_stats() {
    let hero = Character::new("Human").wear("a - a +1 robe (worn)").wear("+2 ring of dexterity");
    assert_eq!(column("0.34", &hero, "plus:armour=-1..1", "ac"), [1.0, 2.0, 3.0]);
    // Dex 10 with the ring at +2; (8 + 10 × Dex × 0.8) / 20 from Dodging 10.
    let hero = hero.skill(Skill::Dodging, 10.0);
    assert_eq!(column("0.34", &hero, "plus:ring=2,7", "exact_ev"), [14.4, 16.4]);
    let unnamed = sweep(&["0.34"], &hero, "plus=0..2", "ac").unwrap_err();
    assert!(unnamed.message().contains("name the item"));
}

#[test]
fn a_bare_enchantment_is_that_of_what_each_series_puts_on() {
    let gear = json!({"try": ["kite shield", "no shield"]});
    let keys = json!({"vary": ["plus=0,3"], "figures": ["sh"], "gear": gear});
    let rows = ask::<Sweep>("0.34", &reference(), keys).rows;
    assert!(rows.iter().map(|row| row.values[0].unwrap()).eq([11.0, 0.0, 14.0, 0.0]));
}

#[test]
fn a_merged_skill_is_swept_under_either_name() {
    let archer = Character::new("Human").skill(Skill::Bows, 14.0).wear("shortbow");
    let delays = column("0.34", &archer, "ranged=0,4", "attack_delay");
    assert_eq!(delays[0] - delays[1], 2.0);
}

#[test]
fn a_series_that_cannot_be_has_its_reason_and_the_others_still_run() {
    let ant = |releases| sweep(releases, &Character::new("Formicid"), "shields=0..2", "sh");
    let table = ant(&["0.13", "0.14"]).unwrap();
    assert_eq!(table.series[0].error.as_ref().map(Error::code), Some(ErrorCode::NotInRelease));
    assert!(table.rows.iter().map(|row| row.series).eq([1; 3]));
    assert_eq!(ant(&["0.13"]).unwrap_err().code(), ErrorCode::NotInRelease);
}

#[test]
fn a_spell_that_a_release_lacks_costs_only_its_own_figure() {
    let keys = json!({"vary": ["int=10"], "figures": ["spell_failure", "ac"], "rulesets": ["0.13", "0.34"]});
    let table = ask::<Sweep>("0.34", &reference(), with(keys, "spell", Spell::named("Starburst")));
    let values: Vec<_> = table.rows.into_iter().map(|row| row.values).collect();
    assert_eq!(values, [[None, Some(14.0)], [Some(100.0), Some(14.0)]]);
}

#[test]
fn a_skill_that_the_species_lacks_is_noted() {
    let sweep = sweep(&["0.34"], &Character::new("Felid"), "armour", "ac").unwrap();
    assert_eq!(sweep.series[0].notes, ["Armour skill counts as 0: Felid rules it out"]);
}

#[test]
fn the_characters_own_position_is_exact_between_the_steps() {
    let hero = reference().skill(Skill::Shields, 9.7);
    let own = sweep(&["0.27"], &hero, "shields", "shield_penalty").unwrap().own;
    assert_eq!((&*own[0].at, own[0].values[0]), (&[Value::Number(9.7)][..], Some(1.06)));
}
