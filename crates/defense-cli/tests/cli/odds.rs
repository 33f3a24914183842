//! `defense odds`.

use serde_json::{Value, json};

use crate::run::{Outcome, REFERENCE, Sandbox, assert_has, defense};

fn odds(flags: &str) -> Outcome {
    defense(&format!("odds --ruleset 0.28 {REFERENCE} {flags}"))
}

fn json(flags: &str) -> Value {
    odds(&format!("{flags} --format json")).json()
}

fn names(rows: &Value) -> Vec<&str> {
    rows.as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

#[test]
fn a_yak_gets_a_row_and_a_histogram() {
    let outcome = odds("--monster yak");
    assert_has(outcome.text(), &["rule set 0.28", "SH 11", "yak: gore", "37.7%", "43.4%", "█"]);
}

#[test]
fn json_has_the_exact_chances() {
    let blocked = json("--monster yak")["odds"]["blocked"].as_f64().unwrap();
    assert!((blocked - 7747.0 / 20539.0).abs() < 1e-12);
}

#[test]
fn csv_is_the_table_of_attacks() {
    let rows = odds("--monster troll --format csv").csv();
    assert_eq!((rows.len(), rows[1][0].as_str()), (5, "troll: bite"));
}

#[test]
fn a_caster_has_its_spells_in_the_table_and_says_what_is_left_out() {
    let outcome = odds("--monster 'orc wizard'");
    assert_has(
        outcome.text(),
        &["Magic Dart", "Throw Flame", "+0 dagger", "Confuse", "Not computed"],
    );
}

#[test]
fn a_crowd_strikes_in_order_and_can_kill() {
    let crowd = json("--monster yak:2 --monster 'death yak' --hp 40 --turns 3");
    assert_eq!(names(&crowd["blows"]), ["yak 1: gore", "yak 2: gore", "death yak: gore"]);
    let deaths = &crowd["deaths"]["chances"];
    assert!(deaths[0].as_f64() < deaths[2].as_f64());
}

#[test]
fn a_weapon_goes_to_those_of_a_crowd_that_bear_arms() {
    let crowd = json("--monster yak --monster orc --weapon '-1 halberd'");
    assert_eq!(names(&crowd["blows"]), ["yak: gore", "orc: -1 halberd"]);
}

#[test]
fn a_beam_is_a_projectile_unless_it_is_called_a_bolt() {
    assert!(json("--to-hit 20 --damage 3d12")["odds"]["blocked"].as_f64() > Some(0.0));
    assert_eq!(json("--to-hit 20 --damage 3d12 --bolt")["odds"]["blocked"], 0.0);
}

#[test]
fn an_orb_is_never_dodged_and_has_no_damage_without_dice() {
    let orb = &json("--orb 60")["odds"];
    assert_eq!((&orb["dodged"], &orb["mean_damage"]), (&json!(0.0), &Value::Null));
}

#[test]
fn a_custom_blow_with_a_yaks_numbers_is_a_yak() {
    assert_eq!(json("--hd 7 --damage 18 --unseen")["odds"], json("--monster yak --unseen")["odds"]);
}

#[test]
fn the_other_direction_shows_the_monsters_defences() {
    let outcome = odds("--against 'orc knight' --monster-armour 'plate armour' --to-hit 10");
    assert_has(outcome.text(), &["EV 10, SH 0", "97.5%"]);
}

#[test]
fn a_requests_attack_is_used_and_flags_amend_it() {
    let request = json!({
        "character": {"equipment": ["buckler"]}, "attack": {"monster": "rat"}, "ruleset": "0.34"
    });
    let sandbox = Sandbox::new().file("hero.json", request.to_string());
    let blocked = |flags| sandbox.run(&format!("odds hero.json --format json {flags}")).json();
    assert!(blocked("")["odds"]["blocked"].as_f64() > Some(0.0));
    assert_eq!(blocked("--past-blocks 2")["odds"]["blocked"], 0.0);
}

#[test]
fn a_seed_repeats_a_simulation() {
    let played =
        |seed| json(&format!("--monster yak --simulate 2500 --seed {seed}"))["simulated"].take();
    assert_eq!(played(5), played(5));
    assert_ne!(played(5)["hit"], played(6)["hit"]);
    assert_eq!(played(5)["rounds"], 2500);
    assert_has(odds("--monster yak --simulate 10").text(), &["Standard error", "seed 0"]);
}

#[test]
fn the_histogram_fits_a_narrow_terminal() {
    let outcome = Sandbox::new().env("COLUMNS", "36").run("odds --monster ettin:3");
    assert!(outcome.text().lines().all(|line| line.chars().count() <= 36), "{}", outcome.text());
}

#[test]
fn bad_input_names_the_flag_or_the_nearest_monster() {
    assert_has(odds("--monster 'deth yak'").error(1), &["`death yak`"]);
    assert_has(odds("--damage 3d12").error(1), &["--to-hit"]);
    assert_has(odds("--monster yak --hp 60 --turns 9999").error(1), &["--turns", "200"]);
    assert_has(odds("--monster yak:9999").error(1), &["100"]);
    assert_has(odds("--to-hit 5 --damage 9999d9999").error(1), &["5000"]);
}

#[test]
fn flags_that_make_no_sense_are_bad_usage() {
    assert_has(odds("").error(2), &["--monster"]);
    assert_has(odds("--monster yak:many").error(2), &["yak:4"]);
}
