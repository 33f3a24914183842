//! Monsters' speed, and the honest chance of dying.

use defense_tests::by_hand::*;
use serde_json::{Value, json};

use super::{ask, assert_close, deaths};

/// The actions in a turn. With no shield, each does the same damage.
fn actions(attack: Value) -> f64 {
    let outlook = outlook("0.34", &human().xl(20), attack);
    outlook.damage_per_turn.unwrap() / outlook.odds.mean_damage.unwrap()
}

#[test]
fn a_monster_acts_as_often_as_its_speed_and_energy_allow() {
    let rates = [
        (monster("yak"), 1.0),
        (monster("killer bee"), 2.0),
        (json!({"monster": "yak", "status": "hasted"}), 1.5),
        (json!({"monster": "yak", "status": "slowed"}), 2.0 / 3.0),
        (monster("juggernaut"), 15.0 / 45.0),
        (json!({"monster": "orc", "weapon": {"name": "heavy club"}}), 10.0 / 15.0),
        (json!({"monster": "ogre", "weapon": {"name": "heavy giant club"}}), 10.0 / 22.5),
    ];
    for (attack, rate) in rates {
        assert!((actions(attack.clone()) - rate).abs() < 0.01, "{attack}");
    }
}

#[test]
fn a_monster_of_double_speed_kills_in_one_turn_as_in_two_actions() {
    let bee = deaths(&human().xl(20), monster("killer bee"), 12, 1);
    let pair = outlook("0.34", &human().xl(20), json!({"monster": "killer bee", "count": 2}));
    assert_close(bee[0], pair.damage_chances[12..].iter().sum());
}

#[test]
fn the_worst_attack_is_a_casters_spell_and_a_yak_has_none() {
    let two_turns =
        |name| ask("0.34", &human().xl(20), monster(name), json!({"hp": 100, "turns": 2}));
    let lich = two_turns("ancient lich").unwrap();
    assert_eq!(lich.deaths.unwrap().chances, [0.0, 0.0]);
    assert!(lich.worst_deaths.unwrap().chances[1] > 0.5);
    assert_eq!(two_turns("yak").unwrap().worst_deaths, None);
}

#[test]
fn a_crowd_can_shoot_cast_and_strike_in_one_round() {
    let members = [
        json!({"monster": "yaktaur", "launcher": {"name": "arbalest"}, "count": 2}),
        json!({"monster": "orb of fire", "spell": "Fireball"}),
        monster("yak"),
    ];
    let apart: f64 = members.iter().map(|it| damage("0.34", &human().xl(20), it)).sum();
    assert_close(damage("0.34", &human().xl(20), json!({"attackers": members})), apart);
}

#[test]
fn a_beam_takes_its_element_by_name() {
    let beam = |flavour| json!({"always_hits": true, "damage": "30d1", "flavour": flavour});
    let hero = human().xl(20).wear("ring of protection from fire");
    let damage = |flavour| damage("0.34", &hero, beam(flavour));
    assert_eq!([damage("fire"), damage("lava"), damage("cold")], [15.0, 22.0, 30.0]);
}
