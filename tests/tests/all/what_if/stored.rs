//! Rule sets as users store them. `tests/stored/` is never edited: what loaded once loads for ever.

use std::path::Path;

use defense::{Character, Ruleset};
use defense_tests::by_hand::*;
use serde_json::json;

fn load(path: &str) -> Ruleset {
    Ruleset::from_path(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn a_release_printed_by_0_1_gives_the_games_figures() {
    let figures = load("stored/0.1/printed-0.31.toml").evaluate(&reference()).unwrap();
    assert_eq!([figures.ac, figures.ev, figures.sh], [14, 9, 11]);
}

#[test]
fn a_what_if_of_0_1_keeps_every_kind_of_edit() {
    let rules = load("stored/0.1/what-if.toml");
    let figures = |hero: Character| rules.evaluate(&hero).unwrap();
    assert_eq!(figures(human().wear("gown")).ac, 3);
    assert_eq!(figures(human().wear("pavise")).max_blocks, Some(5));
    assert_eq!(figures(human().xl(10).status("braced")).ac, 7);
    assert_eq!(figures(human().wear("buckler")).shield_penalty, 0.8);
    assert!(rules.evaluate(&Character::new("Felid")).is_err());
    assert!(rules.changes()[1].display_only);
}

#[test]
fn the_example_files_load() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/rulesets");
    let loaded = folder.read_dir().unwrap().map(|file| Ruleset::from_path(file.unwrap().path()));
    assert!(loaded.map(|rules| rules.unwrap().changes().len()).sum::<usize>() >= 3);
}

#[test]
fn a_what_if_of_0_1_1_keeps_its_monsters_and_its_history() {
    let rules = load("stored/0.1.1/monsters.toml");
    let frozen = rules.monster("frozen yak").unwrap();
    assert_eq!((frozen.speed, frozen.attacks[0].damage), (5, 10));
    let zombie = rules.lookup("yak zombie").unwrap().remove(0);
    assert_eq!(zombie.fact("mean hit points").unwrap().to_string(), "70");
    let change = rules.changes().remove(0);
    assert_eq!(change.before.unwrap(), "zombies were frailer");
    assert_eq!(change.topics, ["undead"]);
}

#[test]
fn a_release_printed_by_0_1_1_keeps_its_figures_and_its_fights() {
    let request = subject("0.31", &reference(), json!({"duel": monster("yak")})).request;
    let it = request.answer(&load("stored/0.1.1/printed-0.31.toml")).unwrap();
    let (figures, duel) = (it.figures, it.duel.unwrap());
    assert_eq!([figures.ac, figures.ev, figures.sh, figures.max_hp], [14, 9, 11, 13]);
    // 0.1.1 computed the cost exactly, and it rounded to 278.
    let cost = duel.simulated.hp_per_kill.unwrap();
    assert!((cost.mean - 278.0).abs() < 0.5 + 4.5 * cost.standard_error, "{cost:?}");
    assert_eq!(duel.monster_hp, 38.45);
}
