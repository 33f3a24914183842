//! `defense odds` and `defense duel`.

use serde_json::{Value, json};

use crate::run::{Sandbox, assert_has, defense, each, json_of};

fn json(flags: &str) -> Value {
    json_of(&format!("odds reference.toml --ruleset 0.28 {flags}"))
}

#[test]
fn csv_is_the_table_of_attacks() {
    let rows = defense("odds --monster troll --format csv").csv();
    assert_eq!((rows.len(), rows[1][0].as_str()), (5, "troll: bite"));
}

#[test]
fn a_weapon_goes_to_those_of_a_crowd_that_bear_arms() {
    let crowd = json("--monster yak --monster orc --weapon '-1 halberd'");
    assert_eq!(each(&crowd["blows"], "name"), ["yak: gore", "orc: -1 halberd"]);
}

#[test]
fn a_plain_beam_can_be_blocked() {
    assert!(json("--to-hit 20 --damage 3d12")["odds"]["blocked"].as_f64() > Some(0.0));
}

#[test]
fn a_custom_blow_with_a_yaks_numbers_is_a_yak() {
    assert_eq!(json("--hd 7 --damage 18 --unseen")["odds"], json("--monster yak --unseen")["odds"]);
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
fn no_gear_takes_away_the_usual_weapon() {
    let blow = |flags| json(flags)["blows"][0]["name"].take();
    assert_ne!(blow("-m 'orc knight'"), "orc knight: hit");
    assert_eq!(blow("-m 'orc knight' --no-gear"), "orc knight: hit");
}

#[test]
fn a_duel_with_two_monsters_has_both() {
    let duel = |flags| json_of(&format!("duel morgue.txt {flags}"))["duel"]["swings"].as_f64();
    let [yak, ogre, both] =
        ["-m yak", "-m ogre", "-m yak -m ogre --corridor"].map(|it| duel(it).unwrap());
    assert!(both > yak.max(ogre) + 1.0, "{yak}, {ogre}, {both}");
    assert_has(defense("duel -m yak -m ogre --format line").text(), &["yak", "ogre"]);
}

#[test]
fn volleys_and_crowds_of_casters_count_each_member() {
    for flags in ["--launcher arbalest -m yaktaur", "-m 'orb of fire'"] {
        let odds = |count| json_of(&format!("odds {flags}:{count}"));
        let damage = |count| odds(count)["odds"]["mean_damage"].as_f64();
        assert!((damage(4).unwrap() / damage(1).unwrap() - 4.0).abs() < 1e-9, "{flags}");
    }
}
