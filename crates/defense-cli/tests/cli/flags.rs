//! The flags that build and edit a character, seen through what `--save` writes.

use serde_json::{Value, json};

use crate::run::{Sandbox, assert_has};

const HERO: &str = "str = 14\nequipment = ['+0 robe {Str+4}', '+1 kite shield']\n\
    statuses = ['netted', 'corrosion:1']\nmutations.'tough skin' = 2\ngod = {name = 'Qazlal', piety = 90}";

fn with_hero() -> Sandbox {
    Sandbox::new().file("hero.toml", HERO)
}

fn saved(args: &str) -> Value {
    let sandbox = with_hero();
    sandbox.run(&format!("calc {args} --save out.json")).text();
    serde_json::from_str(&sandbox.read("out.json")).unwrap()
}

#[test]
fn editing_a_file_s_gear_moves_its_stats_and_says_so() {
    let swapped = saved("hero.toml --wear 'ring mail'");
    assert_eq!(swapped["equipment"], json!(["ring mail", "+1 kite shield"]));
    assert_eq!(swapped["str"], 10);
    assert_has(
        &with_hero().run("calc hero.toml --remove armour").stderr,
        &["Str goes from 14 to 10"],
    );
    assert_eq!(saved("hero.toml --remove robe --str 20")["str"], 20);
}

#[test]
fn gear_comes_off_before_the_species_changes() {
    let spriggan = saved("hero.toml --species Spriggan --remove shield");
    assert_eq!(spriggan["equipment"], json!(["+0 robe {Str+4}"]));
}

#[test]
fn an_item_that_makes_a_file_s_character_impossible_can_be_removed() {
    let sandbox = Sandbox::new().file("cat", "species = 'Felid'\nequipment = ['buckler']");
    assert_eq!(sandbox.json("calc cat --remove buckler")["sh"], 0);
}

#[test]
fn statuses_mutations_and_gods_are_replaced_not_repeated() {
    let edited = saved(
        "hero.toml --no-status Netted --status corrosion:2 --mutation 'Tough Skin=0' --piety 120",
    );
    assert_eq!(edited["statuses"], json!(["corrosion:2"]));
    assert_eq!(edited["god"], json!({"name": "Qazlal", "piety": 120}));
    assert_eq!(edited.get("mutations"), None);
    assert_eq!(saved("hero.toml --no-status --god none").get("statuses"), None);
    assert_has(with_hero().run("calc hero.toml --no-status agile").error(1), &["netted"]);
}

#[test]
fn a_saved_character_gives_the_same_answer() {
    let sandbox = with_hero();
    let first =
        sandbox.run("calc hero.toml --ruleset 0.30 --spell blink --save out.toml --format json");
    assert_eq!(sandbox.json("calc out.toml"), first.json());
}

#[test]
fn save_replaces_a_file_only_with_force_and_only_for_a_possible_character() {
    let sandbox = with_hero();
    assert_has(sandbox.run("calc --save hero.toml").error(1), &["exists", "--force"]);
    sandbox.run("calc --xl 99 --save hero.toml --force").error(1);
    assert_eq!(sandbox.read("hero.toml"), HERO);
    sandbox.run("calc hero.toml --xl 9 --save hero.toml --force").text();
    assert_has(&sandbox.read("hero.toml"), &["xl = 9", "kite shield"]);
}

#[test]
fn a_limit_is_the_one_that_is_stated() {
    let inscribed =
        |length| Sandbox::new().run(&format!("calc --wear 'robe {{{}}}'", "é".repeat(length)));
    assert_eq!(inscribed(600).status, Some(0));
    assert_has(inscribed(1000).error(1), &["1000 characters"]);
}
