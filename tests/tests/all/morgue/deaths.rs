//! The statuses of a death, and the hit points that a fight starts from.

use defense_tests::by_hand::{monster, with};
use serde_json::{Value, json};

use crate::morgue::fixture::{Dump, REFERENCE, ask};

fn died(statuses: &str) -> String {
    Dump { statuses, ..REFERENCE }.ended("Slain by a yak (9 damage)")
}

/// Each question, its keys, and where its result has a figure of the fight.
fn fights() -> [(&'static str, Value, &'static str); 6] {
    let duel = json!({"duel": {"monster": "yak", "simulate": 200}});
    let advice = json!({"monsters": ["yak"], "gear": {"try": ["buckler"]}});
    [
        ("duel", duel.clone(), "/duel/hp_lost"),
        ("calc", duel, "/duel/hp_lost"),
        ("swing", json!({"swing": monster("yak")}), "/swing/mean_damage"),
        ("odds", json!({"attack": monster("yak")}), "/odds/mean_damage"),
        ("calc", json!({"attack": monster("yak")}), "/odds/mean_damage"),
        ("compare", advice, "/current/damage"),
    ]
}

#[test]
fn every_fight_leaves_out_the_statuses_of_a_death_unless_they_are_kept() {
    let (netted_bat, plain) = (died("bat-form, held"), died("no status effects"));
    for (question, keys, place) in fights() {
        let figure = |result: &Value| result.pointer(place).unwrap().as_f64().unwrap();
        let rested = ask(question, &netted_bat, keys.clone()).unwrap();
        assert_eq!(rested["left_out"], json!(["netted", "bat form"]), "{question}");
        let kept = ask(question, &netted_bat, with(keys.clone(), "keep_statuses", true)).unwrap();
        assert!(kept.get("left_out").is_none() && figure(&kept) != figure(&rested), "{question}");

        let netted = ask(question, &died("held"), keys.clone()).unwrap();
        assert_eq!(figure(&netted), figure(&ask(question, &plain, keys).unwrap()), "{question}");
    }
}

#[test]
fn calc_keeps_the_statuses_for_its_own_figures() {
    let result = ask("calc", &died("paralysed"), json!({"swing": monster("yak")})).unwrap();
    assert_eq!((&result["sh"], &result["attack_delay"]), (&json!(0), &Value::Null));
    assert!(result["swing"]["mean_damage"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_character_that_cannot_act_is_told_which_status_to_drop() {
    let error = ask("duel", &died("paralysed"), json!({"keep_statuses": true})).unwrap_err();
    let text = error.to_string();
    assert!(text.contains("status `paralysed`") && text.contains("to drop it"), "{text}");
}

#[test]
fn every_fight_starts_from_the_present_hit_points_or_after_a_death_the_maximum() {
    let hurt = REFERENCE.text().replace("71/80", "2/80");
    for (morgue, expected) in [(&hurt, 2), (&died("no status effects"), 80)] {
        let duel = |opponent| ask("duel", morgue, json!({"duel": opponent})).unwrap();
        let yak = json!({"monster": "yak", "simulate": 10});
        assert_eq!(duel(yak.clone())["duel"]["hp"], expected);
        assert_eq!(duel(with(yak, "hp", 30))["duel"]["hp"], 30);
        let odds = ask("odds", morgue, json!({"attack": monster("yak"), "turns": 1})).unwrap();
        assert_eq!(odds["deaths"]["hp"], expected);
    }
    // A hound's bite can take 2 hit points, but hardly 80 in one fight.
    let death = |morgue: &str| {
        let keys = json!({"monsters": ["hound"], "gear": {"try": ["buckler"]}});
        ask("compare", morgue, keys).unwrap()["current"]["death"].as_f64().unwrap()
    };
    assert!(death(&hurt) > 0.2 && death(&died("no status effects")) < 0.02);
}

#[test]
fn one_who_died_empty_handed_is_advised_with_the_weapon_that_it_knows_best() {
    let inventory = "Hand Weapons\n a - a +0 dagger\n b - a +2 eveningstar";
    let skills = " + Level 21.2 Maces & Flails\n + Level 3.0 Short Blades";
    let morgue =
        Dump { inventory, skills, overview: "", ..REFERENCE }.ended("Slain by a yak (9 damage)");
    let training = ask("train", &morgue, json!({"monsters": ["yak"]})).unwrap();
    assert!(
        training["left_out"].to_string().contains("+2 eveningstar"),
        "{}",
        training["left_out"]
    );
    let skills = training["skills"].to_string();
    assert!(skills.contains("maces_and_flails") && !skills.contains("unarmed_combat"));
}
