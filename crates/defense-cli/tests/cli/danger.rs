//! Fights as a player asks about them: nothing that can kill is left out in silence.

use serde_json::Value;

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

const KNIGHT: &str =
    "--xl 22 --str 24 --skill armour=18 --skill fighting=18 --skill axes=18 --wear '+5 broad axe'";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_caster_is_never_called_safe() {
    let line = format!("odds {REFERENCE} -m 'ancient lich' --hp 100 --turns 2");
    let json = defense(&format!("{line} --format json")).json();
    assert_eq!(json["deaths"]["chances"][1], 0.0);
    assert!(number(&json["worst_deaths"]["chances"][1]) > 0.4);
    let outcome = defense(&line);
    assert_has(
        outcome.text(),
        &["at worst (Lehudib's Crystal Spear)", "may be higher", "Not computed"],
    );
    assert!(!outcome.text().contains("cannot do that much"));
}

#[test]
fn fire_resistance_softens_a_fireball() {
    let damage = |gear| {
        number(
            &defense(&format!("odds {gear} -m 'orb of fire' --cast Fireball --format json")).json()
                ["odds"]["mean_damage"],
        )
    };
    let ratio = damage("--wear 'ring {rF+++}'") / damage("");
    assert!((0.18..0.2).contains(&ratio), "{ratio}");
}

#[test]
fn scales_that_lose_fire_resistance_are_worse_against_a_fire_giant() {
    let line = format!(
        "compare {KNIGHT} --wear '+2 fire dragon scales' --try '+8 ice dragon scales' --try 'as worn' -m 'fire giant'"
    );
    assert_has(defense(&line).text(), &["rF-3 rC+3"]);
    let json = defense(&format!("{line} --all armour --format json")).json();
    let options: Vec<&Value> = json["trials"].as_array().unwrap().iter().collect();
    let rank = |name: &str| options.iter().position(|it| it["option"] == name).unwrap();
    assert!(rank("as worn") < rank("+8 ice dragon scales"));
    assert_eq!(options[rank("+8 ice dragon scales")]["change"]["resists"]["fire"], -3);
}

#[test]
fn harm_makes_armour_worse() {
    let line = format!(
        "compare {KNIGHT} --wear '+2 plate armour' --try '+3 plate armour {{Harm}}' --format json"
    );
    assert!(number(&defense(&line).json()["trials"][0]["change"]["damage"]) > 0.0);
}

#[test]
fn a_casters_spells_count_beside_its_melee() {
    let json = defense(&format!(
        "compare {KNIGHT} --try 'tower shield' -m 'deep elf annihilator' --format json"
    ))
    .json();
    assert!(number(&json["current"]["ranged_damage"]) > number(&json["current"]["damage"]));
    assert!(number(&json["trials"][0]["change"]["ranged_damage"]) < 0.0);
    let usual = defense(&format!("compare {KNIGHT} --try buckler --format json")).json();
    assert_eq!(usual["ranged_opponents"], serde_json::json!(["yaktaur", "3d14 bolt"]));
}

#[test]
fn volleys_and_crowds_of_casters_count_each_member() {
    let json = |flags: &str| defense(&format!("odds {flags} --format json")).json();
    for (name, flags) in [("yaktaur", "--launcher arbalest"), ("orb of fire", "")] {
        let [one, four] = [1, 4].map(|count| json(&format!("-m '{name}:{count}' {flags}")));
        assert!(
            (number(&four["odds"]["mean_damage"]) / number(&one["odds"]["mean_damage"]) - 4.0)
                .abs()
                < 1e-9
        );
    }
    assert_has(
        defense("odds -m 'orb of fire:4'").text(),
        &["orb of fire 4: Bolt of Fire", "Fireball"],
    );
}

#[test]
fn a_dead_character_fights_from_its_maximum() {
    let sandbox = Sandbox::new().file("dead.toml", "xl = 10\nhp = -7");
    assert_has(
        sandbox.run("odds dead.toml -m 'stone giant' --turns 3").text(),
        &["from 63 hit points", "is dead"],
    );
}

#[test]
fn a_weapon_can_be_given_to_one_kind_in_a_crowd() {
    let outcome =
        defense(r#"odds -m "orc warlord" -m orc:3 --weapon "orc warlord=executioner's axe""#);
    assert_eq!(outcome.text().matches(": executioner's axe").count(), 1);
    assert_has(defense("odds -m orc --weapon ogre=club").error(2), &["`ogre`"]);
}

#[test]
fn no_chance_passes_1() {
    let json =
        defense("odds --ruleset 0.23 --against Jory --accuracy 25 --always-hits --format json")
            .json();
    assert_eq!([&json["odds"]["hit"], &json["blows"][0]["hit"]], [1.0, 1.0]);
}

#[test]
fn a_simulation_is_limited_by_its_blows_in_all() {
    let outcome = defense("odds -m rat:100 --hp 2000 --turns 200 --simulate 1000000000");
    assert_has(outcome.error(1), &["20000 blows", "--simulate can be 50000 at most"]);
}

#[test]
fn swing_and_duel_give_the_results_of_a_batch() {
    let character = r#""character": {"xl": 10, "equipment": ["+2 war axe"]}"#;
    for command in ["swing", "duel"] {
        let own = defense(&format!(
            "{command} --xl 10 --wear '+2 war axe' -m ogre --no-gear --format json"
        ))
        .json();
        let line = format!(r#"{{{character}, "{command}": {{"monster": "ogre", "gear": false}}}}"#);
        assert!(own[command].is_object());
        assert_eq!(own[command], Sandbox::new().stdin(line).run("batch").json()[command]);
    }
    assert_has(
        defense("swing --wear '+2 war axe of flaming' -m ogre --explain").text(),
        &["the monster's AC", "brand"],
    );
}
