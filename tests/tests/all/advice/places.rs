//! Places: who lives where, which place a character is judged by, and the duel with a whole place.

use std::collections::BTreeMap;

use defense::advice::{Compare, Sweep};
use defense::lookup::Kind;
use defense::{Character, ErrorCode, Figure, NoteKind, Ruleset, Skill};
use defense_tests::by_hand::*;
use defense_tests::measured::FOLDER;
use serde_json::{Value, json};

/// A Minotaur with no resistance.
fn fighter(xl: i64) -> Character {
    let skills = [Skill::Fighting, Skill::Axes, Skill::Armour, Skill::Dodging];
    let hero =
        Character::new("Minotaur").xl(xl).strength(24).wear("+3 broad axe").wear("+2 plate armour");
    skills.into_iter().fold(hero, |hero, skill| hero.skill(skill, xl as f64))
}

fn at(place: &str, mut hero: Character) -> Character {
    hero.place = Some(place.to_owned());
    hero
}

/// The place that a duel without a monster takes.
fn place_of(release: &str, hero: &Character) -> String {
    duel(release, hero, json!({"simulate": 1})).place.unwrap()
}

#[test]
fn every_measured_share_is_ours() {
    let mut count = 0;
    for release in Ruleset::releases_and_trunk() {
        let text = std::fs::read_to_string(format!("{FOLDER}/places/{release}.jsonl")).unwrap();
        for line in text.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()) {
            let (place, games) =
                (line["place"].as_str().unwrap(), read::<BTreeMap<String, f64>>(&line["expect"]));
            let mut ours = BTreeMap::<&str, f64>::new();
            for (name, share) in rules(release).population(place).unwrap() {
                // The measured shares are of kinds of raised dead, and ours of three of each kind.
                let kind = match name.starts_with("spectral ") {
                    _ if games.contains_key(name) => name,
                    true => "spectral thing",
                    false => name.rsplit(' ').next().unwrap(),
                };
                *ours.entry(kind).or_default() += share;
            }
            for name in games.keys().map(String::as_str).chain(ours.keys().copied()) {
                let gap = games.get(name).unwrap_or(&0.0) - ours.get(name).unwrap_or(&0.0);
                assert!(gap.abs() <= 1e-4, "{name} in {place} of {release} is {gap} out");
            }
            count += 1;
        }
    }
    assert_eq!(count, 161);
}

#[test]
fn every_monster_of_every_branch_is_known_but_for_the_liches_of_0_16() {
    for release in Ruleset::releases_and_trunk() {
        let rules = rules(release);
        let branches = rules.names(Kind::Place).into_iter();
        for (name, _) in branches.flat_map(|it| rules.population(&it.name).unwrap_or_default()) {
            let is_random = release == "0.16" && name.ends_with("lich");
            assert!(rules.monster(name).is_ok() || is_random, "{name} in {release}");
        }
    }
}

#[test]
fn a_place_is_named_as_players_name_it() {
    let lair = rules("0.34").population("Lair:3").unwrap();
    for name in ["lair:3", " LAIR 3 ", "Lair: 3", "the Lair of Beasts:3"] {
        assert_eq!(rules("0.34").population(name).unwrap(), lair, "{name}");
    }
    assert_eq!(rules("0.34").population("Dungeon:2"), rules("0.34").population("D:2"));
}

#[test]
fn a_place_that_is_not_there_is_a_clear_error() {
    for (release, place, code, words) in [
        ("0.34", "Liar:3", ErrorCode::UnknownName, "did you mean `Lair`"),
        ("0.34", "Lair:8", ErrorCode::OutOfRange, "it has 1 to 5"),
        ("0.34", "Lair:x", ErrorCode::Syntax, "expected a level"),
        ("0.13", "Depths", ErrorCode::NotInRelease, "0.14 to 0.34"),
        ("0.34", "Temple", ErrorCode::Unsupported, "no table of monsters"),
    ] {
        let error = answer(release, &human(), json!({"duel": {"place": place}})).unwrap_err();
        assert_eq!((error.code(), error.field()), (code, Some("duel.place")), "{place}");
        assert!(error.message().contains(words), "{error}");
    }
    let both = answer("0.34", &human(), json!({"duel": {"place": "D:1", "monster": "rat"}}));
    assert_eq!(both.unwrap_err().field(), Some("duel.place"));
    let error = answer("0.34", &at("Liar", human()), json!({"duel": {}})).unwrap_err();
    assert_eq!(error.field(), Some("character.place"));
}

#[test]
fn a_place_is_no_monster_and_can_be_looked_up() {
    assert!(rules("0.34").monster("Lair").unwrap_err().message().contains("is a place"));
    let entry = rules("0.34").lookup("Lair:3").unwrap().remove(0);
    assert_eq!((entry.kind, entry.fact("yak").unwrap().to_string()), (Kind::Place, "20.63".into()));
    assert_eq!(rules("0.34").lookup("Zot").unwrap()[0].kind, Kind::Place);
}

#[test]
fn a_character_is_judged_where_it_is_unless_that_says_little() {
    for (release, hero, place) in [
        ("0.34", fighter(1), "D:1"),
        ("0.34", fighter(13), "Lair:3"),
        ("0.34", fighter(17), "Swamp:3, Shoals:3, Snake:3, Spider:3"),
        ("0.13", fighter(23), "D:24"),
        ("0.34", at("Orc:2", fighter(13)), "Orc:2"),
        ("0.34", at("Temple", fighter(13)), "Lair:3"),
        ("0.34", at("Abyss:1", fighter(13)), "Lair:3"),
        ("0.34", at("D:1", fighter(27)), "Zot"),
        ("0.34", at("Lair:8", fighter(13)), "Lair:3"),
    ] {
        assert_eq!(place_of(release, &hero), place);
    }
}

#[test]
fn the_duel_of_a_place_is_the_mean_of_its_monsters_by_share() {
    let hero = fighter(9);
    let whole = duel("0.34", &hero, json!({"place": "Lair:3", "simulate": 3000}));
    let known =
        || whole.by_monster.iter().filter_map(|it| Some((it.share, it.death?, it.hp_lost?)));
    let mean = known().map(|it| it.0 * it.2).sum::<f64>() / known().map(|it| it.0).sum::<f64>();
    assert!((whole.hp_lost.unwrap() - mean).abs() < 1e-6);
    assert!((whole.by_monster.iter().map(|it| it.share).sum::<f64>() - 1.0).abs() < 1e-6);
    assert!(
        known().is_sorted_by(|a, b| a.1 >= b.1 - 0.01) && whole.by_monster[0].death > Some(0.2)
    );

    let yak = whole.by_monster.iter().find(|it| it.monster == "yak").unwrap();
    let alone = duel("0.34", &hero, monster("yak")).hp_lost.unwrap();
    assert!((yak.hp_lost.unwrap() / alone - 1.0).abs() < 0.15);
    let advice = subject("0.34", &hero, json!({}))
        .ask(&read::<Compare>(json!({"place": "Lair:3"})))
        .unwrap();
    assert!((advice.current.or_zero(Figure::Risk) / whole.risk.unwrap() - 1.0).abs() < 0.1);
}

#[test]
fn a_monster_that_is_not_computed_is_listed_with_its_share_and_left_out() {
    let elf = duel("0.34", &fighter(20), json!({"place": "Elf:2", "simulate": 20}));
    let weapon = elf.by_monster.iter().find(|it| it.monster == "dancing weapon").unwrap();
    assert!(weapon.death.is_none() && (weapon.share - 0.116).abs() < 0.001 && elf.death.is_some());
    assert!(elf.notes.of(NoteKind::Assumed).iter().any(|it| it.contains("dancing weapon 12%")));
}

#[test]
fn a_monster_with_no_attack_costs_nothing() {
    for (release, place) in
        [("0.13", "Lair"), ("0.19", "Slime"), ("0.27", "Abyss"), ("trunk", "Crypt")]
    {
        assert!(duel(release, &fighter(20), json!({"place": place, "simulate": 2})).risk.is_some());
    }
}

#[test]
fn the_resistance_that_helps_most_is_the_one_that_the_place_tests() {
    let best =
        |place| duel("0.34", &fighter(16), json!({"place": place, "simulate": 200})).helps[0].pip;
    assert_eq!(
        ["Spider:2", "Volcano", "IceCv"].map(best),
        [defense::Pip::Poison, defense::Pip::Fire, defense::Pip::Cold]
    );
}

#[test]
fn a_game_has_one_kind_of_orb_in_zot() {
    let mut hero = fighter(27);
    let orbs = |hero: &Character| {
        let all = duel("0.34", hero, json!({"place": "Zot:4", "simulate": 1})).by_monster;
        all.into_iter()
            .filter(|it| it.monster.starts_with("orb of"))
            .map(|it| (it.monster, it.share))
            .collect::<Vec<_>>()
    };
    let third = orbs(&hero)[0].1;
    hero.orb = Some("orb of winter".to_owned());
    let [(name, share)] = &orbs(&hero)[..] else { panic!("there are several") };
    assert!(name == "orb of winter" && (share - 3.0 * third).abs() < 1e-6);
}

#[test]
fn risk_is_the_share_of_hit_points_lost_and_a_death_counts_as_all() {
    let easy = duel("0.34", &fighter(15), monster("yak"));
    assert!((easy.risk.unwrap() * easy.hp as f64 / easy.hp_lost.unwrap() - 1.0).abs() < 0.05);
    assert_eq!(
        duel("0.34", &human(), json!({"monster": "iron golem", "simulate": 50})).risk,
        Some(1.0)
    );
}

#[test]
fn a_small_sweep_gives_the_risk_in_the_place() {
    let sweep = read::<Sweep>(json!({"vary": ["armour=0,27"], "place": "D:12"}));
    let table = subject("0.34", &fighter(12), json!({})).ask(&sweep).unwrap();
    assert_eq!((table.place.as_deref(), table.figures.last()), (Some("D:12"), Some(&Figure::Risk)));
    assert!(table.rows[1].values.last() < table.rows[0].values.last());
}
