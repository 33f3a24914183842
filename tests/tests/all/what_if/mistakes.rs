//! A mistake in a rule set file is refused on loading, at its place.

use std::fs;

use defense::{Error, Ruleset};

use crate::what_if::what_if;

#[track_caller]
fn assert_refused(text: &str, line: usize, column: usize, says: &str) {
    let error = Ruleset::from_toml(text).unwrap_err();
    let place = error.location().map(|place| (place.line, place.column));
    assert_eq!(place, Some((line, column)), "{error}");
    assert!(error.message().contains(says), "{error}");
}

/// Loads the first of these files.
fn load(files: &[(String, String)]) -> Result<Ruleset, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("below")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Ruleset::from_path(folder.path().join(&files[0].0))
}

fn extending(name: &str, parent: &str) -> (String, String) {
    (name.to_owned(), format!("extends = \"{parent}\"\n"))
}

#[test]
fn a_misspelt_name_gets_the_nearest_one() {
    for (body, column, nearest) in [
        ("amour.robe.ac = 3", 1, "`armour`"),
        ("armour.\"kite sheild\".encumbrance = 9", 8, "`kite shield`"),
        ("armour.\"kite shield\".encumberance = 9", 22, "`encumbrance`"),
        ("rules.sheild_penalty.linear = {}", 7, "`shield_penalty`"),
        ("rules.shield_penalty.quadratic-by-strenth = {}", 22, "`quadratic-by-strength`"),
        ("rules.gdr.by-total-ac.per_rot = 3", 23, "`per_root`"),
    ] {
        assert_refused(&what_if("0.34", body), 4, column, nearest);
    }
}

#[test]
fn zero_divisors_and_absurd_constants_are_refused() {
    for (body, column) in [
        ("rules.fractions.raw_per_sh = 0", 30),
        ("rules.dodge_bonus.base = 9223372036854775807", 26),
        ("armour.robe.encumbrance = -1", 27),
        ("status.netted.effects.ac = nan", 28),
        ("status.netted.effects.ac = 1e9", 28),
    ] {
        assert_refused(&what_if("0.34", body), 4, column, "out of range");
    }
}

#[test]
fn an_unquoted_release_is_refused_because_it_would_lose_its_zero() {
    assert_refused("extends = 0.30", 1, 11, "quotes");
}

#[test]
fn a_change_needs_its_heading_and_an_id_of_its_own() {
    assert_refused("extends = '0.34'\narmour.robe.ac = 3", 2, 1, "[[change]]");
    assert_refused("extends = '0.34'\n[[change]]\narmour.robe.ac = 3", 2, 1, "id");
    assert_refused(&what_if("0.34", "[[change]]\nid = 'trial'"), 4, 1, "two changes");
}

#[test]
fn a_cycle_is_refused() {
    let error = load(&[extending("a.toml", "b.toml"), extending("b.toml", "a.toml")]).unwrap_err();
    assert!(error.message().contains("cycle"), "{error}");
}

#[test]
fn a_path_is_relative_to_its_file_and_a_fault_is_placed_in_the_file_that_has_it() {
    let below = ("below/c.toml".to_owned(), what_if("0.34", "armour.robe.acc = 3"));
    let files = [extending("a.toml", "below/b.toml"), extending("below/b.toml", "c.toml"), below];
    let error = load(&files).unwrap_err().to_string();
    assert!(error.contains("c.toml:4:13: "), "{error}");
}

#[test]
fn text_cannot_reach_for_a_file() {
    assert!(
        Ruleset::from_toml("extends = 'Cargo.toml'").unwrap_err().message().contains("built-in")
    );
}

#[test]
fn thirty_two_files_may_stand_on_a_release_and_no_more() {
    let chain = |length: usize| {
        let link = |at: usize| extending(&format!("f{at}.toml"), &format!("f{}.toml", at + 1));
        let last = extending(&format!("f{length}.toml"), "0.34");
        load(&(1..length).map(link).chain([last]).collect::<Vec<_>>())
    };
    assert_eq!(chain(32).unwrap().release(), "0.34");
    assert!(chain(33).unwrap_err().message().contains("32"));
}

#[test]
fn a_file_too_large_in_any_way_is_refused_with_the_limit() {
    let repeated = |times, each: fn(usize) -> String| (0..times).map(each).collect::<String>();
    for (body, limit) in [
        (repeated(60_000, |_| "# padding\n".to_owned()), "512"),
        (repeated(1000, |at| format!("[[change]]\nid = 'c{at}'\n")), "1000"),
        (repeated(2000, |at| format!("add.status.s{at} = {{}}\n")), "2000"),
        (format!("mutation.icemail.effects.ac = [{}]", "1, ".repeat(2000)), "2000"),
        (format!("add.status.{} = {{}}", "x".repeat(101)), "100"),
    ] {
        let error = Ruleset::from_toml(&what_if("0.34", &body)).unwrap_err();
        assert!(error.message().contains(limit), "{error}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let body = format!("status.netted.effects.ac = {}1{}", "[".repeat(50_000), "]".repeat(50_000));
    assert!(Ruleset::from_toml(&what_if("0.34", &body)).unwrap_err().location().is_some());
}
