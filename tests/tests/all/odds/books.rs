//! Monsters' books, spells, gear and tricks.

use std::collections::BTreeSet;

use defense::lookup::Value as Fact;
use defense::{ErrorCode, Ruleset};
use defense_tests::by_hand::rules;
use serde_json::{Value, json};

use crate::game::tables::{list, tables};

/// The releases in which the game was asked for each monster's books.
const MEASURED: [&str; 7] = ["0.15", "0.19", "0.23", "0.27", "0.31", "0.34", "trunk"];
const MARKS: [&str; 5] = ["emergency", "near", "far", "breath", "instant"];

fn parsed(text: &str) -> Value {
    json!(text.parse::<toml::Table>().unwrap())
}

fn entries(table: &Value) -> impl Iterator<Item = (&String, &Value)> {
    table.as_object().into_iter().flatten()
}

/// The name and the number of `Blink 12 emergency`.
fn counted(text: &Value) -> (String, i64) {
    let mut words: Vec<&str> = text.as_str().unwrap().split(' ').collect();
    while words.pop_if(|word| MARKS.contains(word)).is_some() {}
    let number = words.pop().unwrap().parse().unwrap();
    (words.join(" "), number)
}

fn names_in(texts: &Value) -> impl Iterator<Item = String> {
    list(texts).iter().map(|text| counted(text).0)
}

fn spells_of(book: &Value) -> &Value {
    book.get("spells").unwrap_or(&book["slots"])
}

/// The shared row with the monster's own keys over it.
fn cast_of(all: &Value, monster: &Value, name: &str) -> Value {
    let shared = entries(&all["cast"]).find(|(it, _)| it.eq_ignore_ascii_case(name));
    let keys = shared.into_iter().flat_map(|it| entries(it.1));
    let keys = keys.chain(entries(&monster["casts"][name]));
    Value::Object(keys.map(|(key, value)| (key.clone(), value.clone())).collect())
}

fn fact(release: &str, name: &str, label: &str) -> String {
    let found = rules(release).lookup(name).unwrap();
    match found.iter().find_map(|entry| entry.fact(label)) {
        Some(Fact::Text(text)) => text.clone(),
        other => panic!("{label} of {name} is {other:?}"),
    }
}

/// What is missing from one spell of a monster, or from those that it picks among.
fn faults_of(rules: &Ruleset, all: &Value, monster: &Value, name: &str) -> Vec<String> {
    let cast = cast_of(all, monster, name);
    let is_whole = match cast["kind"].as_str() {
        None => false,
        Some("bolt") => monster["bolts"].get(name).is_some(),
        Some("orb") => monster.get("orb").is_some(),
        Some("buff") => cast.get("inflicts").is_some(),
        Some("direct") => ["damage", "inflicts", "leaves_out"].iter().any(|it| !cast[it].is_null()),
        Some("random") => !list(&cast["of"]).is_empty(),
        Some("summon") => {
            let total: i64 = list(&cast["monsters"]).iter().map(|it| counted(it).1).sum();
            let is_known = |name: String| rules.monster(&name).is_ok();
            total == 100 && cast.get("count").is_some() && names_in(&cast["monsters"]).all(is_known)
        }
        Some(_) => true,
    };
    let says_how_it_leans = cast.get("leaves_out").is_some() == cast.get("fight").is_some();
    let parts = list(&cast["of"]).iter().filter_map(Value::as_str);
    let mut faults: Vec<_> = parts.flat_map(|it| faults_of(rules, all, monster, it)).collect();
    if !(is_whole && says_how_it_leans) {
        faults.push(format!("{name} is {cast}"));
    }
    faults
}

#[test]
fn every_spell_of_every_monster_has_all_that_its_kind_needs() {
    let mut faults = Vec::new();
    for release in Ruleset::releases_and_trunk() {
        let rules = rules(release);
        let all = parsed(&rules.monsters_and_spells_to_toml());
        for (name, monster) in entries(&all["monster"]) {
            let in_books = list(&monster["books"]).iter().flat_map(|it| names_in(spells_of(it)));
            let explosion = monster["explodes"].as_str().map(str::to_owned);
            for spell in in_books.chain(names_in(&monster["abilities"])).chain(explosion) {
                let found = faults_of(&rules, &all, monster, &spell);
                faults.extend(found.iter().map(|it| format!("{name} in {release}: {it}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_item_of_a_kit_is_in_its_release() {
    let mut unknown = BTreeSet::new();
    for release in Ruleset::releases_and_trunk() {
        let rows = &parsed(&rules(release).to_toml())["add"];
        let lists: [(&str, &[&str]); 6] = [
            ("weapons", &["weapon", "artefact"]),
            ("launchers", &["weapon"]),
            ("missiles", &["missile"]),
            ("shields", &["armour"]),
            ("brands", &["brand"]),
            ("launcher_brands", &["brand"]),
        ];
        for monster in rules(release).monsters() {
            let kit = &json!(monster)["kit"];
            for (key, sections) in lists {
                for name in names_in(&kit[key]) {
                    let name = name.split(':').next().unwrap();
                    // Antimagic does nothing to a character who does not cast, so it needs no row.
                    let has_row = sections.iter().any(|section| rows[section].get(name).is_some());
                    if !has_row && name != "antimagic" {
                        unknown.insert(format!("{name} in {release}"));
                    }
                }
            }
        }
    }
    assert!(unknown.is_empty(), "{unknown:?}");
}

#[test]
fn books_are_those_that_the_game_gave() {
    for release in MEASURED {
        let rules = rules(release);
        for game in list(&tables(release, "-books")["monsters"]) {
            let monster = json!(*rules.monster(game["name"].as_str().unwrap()).unwrap());
            let games_spell = |it: &Value| {
                let number = it.get("frequency").unwrap_or(&it["slot"]).as_i64().unwrap();
                (it["spell"].as_str().unwrap().to_owned(), number)
            };
            let games_book = |it: &Value| list(&it["spells"]).iter().map(games_spell).collect();
            let our_book = |it: &Value| list(spells_of(it)).iter().map(counted).collect();
            let games: BTreeSet<Vec<_>> = list(&game["books"]).iter().map(games_book).collect();
            let ours: BTreeSet<Vec<_>> = list(&monster["books"]).iter().map(our_book).collect();
            assert_eq!(ours, games, "{} in {release}", game["name"]);
        }
    }
}

#[test]
fn hexes_have_the_power_that_the_game_gave() {
    // These are not computed. The tables give Enfeeble the power of its blinding.
    let others = ["Chaos Breath", "Chaotic Mirror", "Doom Howl", "Enfeeble"];
    let mut faults = Vec::new();
    for release in MEASURED {
        let all = parsed(&rules(release).monsters_and_spells_to_toml());
        for game in list(&tables(release, "-books")["monsters"]) {
            let monster = &all["monster"][game["name"].as_str().unwrap()];
            for (name, spell) in entries(&game["spells"]) {
                let cast = cast_of(&all, monster, name);
                let [flat, per_hd, hd] = [&cast["power"], &cast["power_per_hd"], &monster["hd"]]
                    .map(|it| it.as_i64().unwrap_or(0));
                let is_checked = spell["kind"] == "hex" && !others.contains(&name.as_str());
                if is_checked && flat + per_hd * hd != spell["power"].as_i64().unwrap_or(0) {
                    faults.push(format!("{name} of {} in {release}: {spell}", game["name"]));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn uniques_have_the_brands_and_artefacts_that_the_game_guarantees() {
    for release in Ruleset::releases_and_trunk() {
        let kit = |name: &str, key: &str| -> Vec<String> {
            names_in(&json!(*rules(release).monster(name).unwrap())["kit"][key]).collect()
        };
        assert_eq!(kit("Crazy Yiuf", "brands"), ["chaos"], "{release}");
        assert_eq!(kit("Sonja", "brands"), ["distortion", "venom", "draining"], "{release}");
        assert_eq!(kit("Cerebov", "weapons"), ["sword of Cerebov"], "{release}");
        assert_eq!(kit("Asmodeus", "weapons"), ["sceptre of Asmodeus"], "{release}");
    }
    assert_eq!(fact("0.34", "Nikola", "their brands"), "electrocution (100%)");
    assert_eq!(fact("0.29", "Dispater", "weapons"), "staff of Dispater (100%)");
}

#[test]
fn an_ugly_things_colour_gives_its_flavour_and_its_resistance() {
    for release in Ruleset::releases_and_trunk() {
        let white = rules(release).monster("a white ugly thing").unwrap();
        assert_eq!(white.attacks[0].flavour.as_deref(), Some("cold"));
        assert_eq!(json!(*white)["resists"]["cold"], 1);
        let red = rules(release).monster("red very ugly thing").unwrap();
        assert_eq!(json!(*red)["resists"]["fire"], 2);
        assert!(fact(release, "ugly thing", "flavours of attack 1").contains("elec"));
    }
}

#[test]
fn a_draconian_with_a_job_breathes_and_resists_by_its_colour() {
    let book = |release, name| fact(release, name, "spell book");
    assert_eq!(book("0.34", "red draconian scorcher"), book("0.34", "draconian scorcher"));
    assert!(book("0.27", "white draconian knight").starts_with("Cold Breath (31%, breath)"));
    let white = rules("0.34").monster("white draconian scorcher").unwrap();
    assert!(white.bolts.contains_key("Cold Breath") && !white.bolts.contains_key("Searing Breath"));
    assert_eq!(json!(*white)["resists"]["cold"], 1);
    let gone = rules("0.34").monster("mottled draconian monk").unwrap_err();
    assert_eq!(gone.code(), ErrorCode::NotInRelease);
}

#[test]
fn lookup_names_the_tricks_that_are_not_computed() {
    for name in ["dancing weapon", "orc apostle"] {
        assert!(fact("0.34", name, "not computed, and can hurt").starts_with("numbers"), "{name}");
    }
    assert!(fact("0.34", "rakshasa", "not computed, and can hurt").contains("clones"));
    assert!(fact("0.34", "deep elf elementalist", "Hoarfrost Cannonade").contains("can hurt"));
}

#[test]
fn lookup_says_what_a_monsters_spells_do() {
    assert_eq!(fact("0.34", "basilisk", "spell book"), "Petrify (28%)");
    let petrify = fact("0.34", "basilisk", "Petrify");
    assert_eq!(petrify, "petrifying, power 36 against willpower, range 6");
    assert!(fact("0.34", "Smiting", "from a monster").starts_with("2d6+5"));
    assert!(fact("0.34", "Smiting", "cast by").contains("orc priest"));
}

#[test]
fn a_what_if_changes_a_spell_for_its_casters_and_prints_it() {
    let text = "extends = '0.34'\n[[change]]\nid = 'smite'\ncast.Smiting.damage = '3d6'";
    let changed = Ruleset::from_toml(text).unwrap();
    let priest = &changed.lookup("orc priest").unwrap()[0];
    assert!(matches!(priest.fact("Smiting"), Some(Fact::Text(it)) if it.starts_with("3d6")));
    let printed = changed.to_toml();
    assert_eq!(parsed(&printed)["add"]["cast"]["Smiting"]["damage"], "3d6");
    assert_eq!(Ruleset::from_toml(&printed).unwrap().to_toml(), printed);
}
