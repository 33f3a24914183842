use defense::advice::{Axis, Choice, Figure, Grid, Sweep, Value};
use defense::odds::Attack;
use defense::{Character, Error, ErrorCode, Ruleset, Skill, Spell};

use crate::advice::{assert_close, damage, reference, rules, yak};

fn grid(axis: &str, figure: Figure) -> Grid {
    Grid::new(axis.parse().unwrap()).figures([figure]).yardstick(yak())
}

fn try_sweep(releases: &[&str], hero: &Character, grid: &Grid) -> Result<Sweep, Error> {
    Sweep::new(&releases.iter().copied().map(rules).collect::<Vec<_>>(), hero, grid)
}

fn column(releases: &[&str], hero: &Character, grid: &Grid) -> Vec<f64> {
    try_sweep(releases, hero, grid).unwrap().rows().map(|row| row.values[0].unwrap()).collect()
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
    let figures = [Figure::Damage, Figure::Blocked, Figure::Ev, Figure::AttackDelay];
    let grid = grid("shields=0..27:9", Figure::Ac).by("str=8,20".parse().unwrap()).figures(figures);
    let releases: Vec<&str> = Ruleset::releases().collect();
    let sweep = try_sweep(&releases, &reference(), &grid).unwrap();
    assert_eq!(sweep.rows().len(), 4 * 2 * releases.len());
    for row in sweep.rows() {
        let &[Value::Number(shields), Value::Number(strength)] = &*row.at else { panic!() };
        let hero = reference().skill(Skill::Shields, shields).strength(strength as i64);
        let rules = rules(releases[row.series]);
        let (odds, it) =
            (rules.odds(&hero, &Attack::monster("yak")).unwrap(), rules.evaluate(&hero).unwrap());
        let expected =
            [odds.mean_damage.unwrap(), odds.blocked, it.ev as f64, it.attack_delay.unwrap()];
        row.values.iter().zip(expected).for_each(|(cell, it)| assert_close(cell.unwrap(), it));
    }
}

#[test]
fn damage_follows_the_level_where_only_the_level_changes_it() {
    let dwarf = Character::new("Deep Dwarf");
    let swept = column(&["0.27"], &dwarf, &grid("xl=1,27", Figure::Damage));
    for (cell, xl) in swept.into_iter().zip([1, 27]) {
        assert_close(cell, damage("0.27", &dwarf.clone().xl(xl), &Attack::monster("yak")));
    }
}

#[test]
fn more_than_ten_million_cells_are_refused() {
    // 100,000 × 100 positions.
    let grid = grid("shields=0..9.9999:0.0001", Figure::Sh).by("str=1..100".parse().unwrap());
    assert_eq!(try_sweep(&["0.34"], &reference(), &grid).unwrap().rows().len(), 10_000_000);
    for larger in [
        try_sweep(&["0.33", "0.34"], &reference(), &grid),
        try_sweep(&["0.34"], &reference(), &grid.clone().figures([Figure::Sh, Figure::Ev])),
        try_sweep(&["0.34"], &reference(), &grid.clone().by("str=0..100".parse().unwrap())),
    ] {
        assert_eq!(larger.unwrap_err().code(), ErrorCode::TooLarge);
    }
}

#[test]
fn an_enchantment_replaces_the_items_own_and_moves_its_stats() {
    let hero = Character::new("Human").wear("a - a +1 robe (worn)").wear("+2 ring of dexterity");
    assert_eq!(column(&["0.34"], &hero, &grid("plus:armour=-1..1", Figure::Ac)), [1.0, 2.0, 3.0]);
    // Dex 10 with the ring at +2; (8 + 10 × Dex × 0.8) / 20 from Dodging 10.
    let hero = hero.skill(Skill::Dodging, 10.0);
    assert_eq!(column(&["0.34"], &hero, &grid("plus:ring=2,7", Figure::ExactEv)), [14.4, 16.4]);
    let unnamed = try_sweep(&["0.34"], &hero, &grid("plus=0..2", Figure::Ac)).unwrap_err();
    assert!(unnamed.message().contains("name the item"));
}

#[test]
fn a_bare_enchantment_is_that_of_what_each_series_puts_on() {
    let grid = grid("plus=0,3", Figure::Sh).choices(["kite shield", "no shield"].map(Choice::from));
    assert_eq!(column(&["0.34"], &reference(), &grid), [11.0, 0.0, 14.0, 0.0]);
}

#[test]
fn a_merged_skill_is_swept_under_either_name() {
    let archer = Character::new("Human").skill(Skill::Bows, 14.0).wear("shortbow");
    let delays = column(&["0.34"], &archer, &grid("ranged=0,4", Figure::AttackDelay));
    assert_eq!(delays[0] - delays[1], 2.0);
}

#[test]
fn a_series_that_cannot_be_has_its_reason_and_the_others_still_run() {
    let (ant, grid) = (Character::new("Formicid"), grid("shields=0..2", Figure::Sh));
    let sweep = try_sweep(&["0.13", "0.14"], &ant, &grid).unwrap();
    assert_eq!(sweep.series()[0].error.as_ref().map(Error::code), Some(ErrorCode::NotInRelease));
    assert_eq!(sweep.rows().map(|row| row.series).collect::<Vec<_>>(), [1; 3]);
    assert_eq!(try_sweep(&["0.13"], &ant, &grid).unwrap_err().code(), ErrorCode::NotInRelease);
}

#[test]
fn a_spell_that_a_release_lacks_costs_only_its_own_figure() {
    let grid = grid("int=10", Figure::Ac).figures([Figure::SpellFailure, Figure::Ac]);
    let grid = grid.yardstick(yak().casting(Spell::named("Starburst")));
    let sweep = try_sweep(&["0.13", "0.34"], &reference(), &grid).unwrap();
    let values: Vec<_> = sweep.rows().map(|row| row.values).collect();
    assert_eq!(values, [[None, Some(14.0)], [Some(100.0), Some(14.0)]]);
}

#[test]
fn a_skill_that_the_species_lacks_is_noted() {
    let sweep =
        try_sweep(&["0.34"], &Character::new("Felid"), &grid("armour", Figure::Ac)).unwrap();
    assert_eq!(sweep.series()[0].notes, ["Armour skill counts as 0: Felid rules it out"]);
}

#[test]
fn the_characters_own_position_is_exact_between_the_steps() {
    let hero = reference().skill(Skill::Shields, 9.7);
    let own = try_sweep(&["0.27"], &hero, &grid("shields", Figure::ShieldPenalty)).unwrap().own();
    assert_eq!((&*own[0].at, own[0].values[0]), (&[Value::Number(9.7)][..], Some(1.06)));
}
