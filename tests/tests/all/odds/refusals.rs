//! Attacks that are refused, each with its cause and its place.

use defense::ErrorCode::{self, *};
use defense::Ruleset;
use defense_tests::by_hand::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::{ask, assert_close};

#[track_caller]
fn assert_refused(attack: Value, code: ErrorCode, field: &str, part: &str) {
    let error = answer("0.34", &reference(), json!({"attack": attack})).unwrap_err();
    assert_eq!((error.code(), error.field()), (code, Some(field)), "{error}");
    assert!(error.message().contains(part), "{error}");
}

#[test]
fn a_monster_that_is_unknown_absent_or_harmless_is_refused_as_such() {
    assert_refused(json!({"monster": "deth yak"}), UnknownName, "attack.monster", "`death yak`");
    let crowd = json!({"attackers": [{"monster": "yak"}, {"monster": "ogr"}]});
    assert_refused(crowd, UnknownName, "attack.attackers[1].monster", "`ogre`");
    assert_refused(json!({"monster": "sheep"}), NotInRelease, "attack.monster", "0.13 to 0.18");
    assert_refused(json!({"monster": "plant"}), Unsupported, "attack.monster", "has no attack");
}

#[test]
fn a_key_that_would_be_ignored_is_an_error() {
    let bolt = json!({"kind": "bolt", "to_hit": 9, "damage": "3d4", "hd": 5});
    assert_refused(bolt, Syntax, "attack.hd", "`to_hit`");
    let yak = json!({"monster": "yak", "weapon": {"name": "club"}});
    assert_refused(yak, Syntax, "attack.weapon", "no attack that uses a weapon");
    assert_refused(json!({"monster": "yak", "heads": 3}), Syntax, "attack.heads", "hydra");
}

#[test]
fn what_is_missing_is_named() {
    assert_refused(json!({}), Syntax, "attack", "`monster`");
    assert_refused(json!({"damage": 18}), Syntax, "attack.hd", "`hd`");
    assert_refused(json!({"damage": "3d4"}), Syntax, "attack.to_hit", "`to_hit`");
    assert_refused(json!({"kind": "orb"}), Syntax, "attack.power", "`power`");
}

#[test]
fn bad_dice_are_refused() {
    for dice in ["3d", "0d6", "3d0", "-1d6", "3d6+", "three"] {
        assert_refused(json!({"to_hit": 9, "damage": dice}), Syntax, "attack.damage", "`3d12`");
    }
}

#[test]
fn what_is_too_large_is_refused_with_the_limit() {
    for dice in ["101d2", "1d5001", "99999999999999999999d99999999999999999999"] {
        assert_refused(json!({"to_hit": 9, "damage": dice}), TooLarge, "attack.damage", "5000");
    }
    assert_refused(json!({"monster": "yak", "count": i64::MAX}), TooLarge, "attack.count", "100");
    assert_refused(json!({"monster": "troll", "count": 34}), TooLarge, "attack", "102 blows");
    assert_refused(json!({"hd": 1, "damage": 999, "count": 11}), TooLarge, "attack", "10000");
    assert_refused(json!({"hd": i64::MIN, "damage": 1}), OutOfRange, "attack.hd", "from 1");

    let refusal = |keys| ask("0.34", &reference(), monster("yak"), keys).unwrap_err();
    assert!(refusal(json!({"hp": 60, "turns": 201})).message().contains("1 to 200"));
    assert_eq!(refusal(json!({"hp": 0, "turns": 3})).field(), Some("hp"));
}

#[test]
fn gear_of_the_wrong_kind_is_refused() {
    let archer = json!({"monster": "orc", "weapon": {"name": "longbow"}});
    assert_refused(archer, Syntax, "attack.weapon.name", "launcher");
    let clubber = json!({"monster": "orc", "launcher": {"name": "club"}});
    assert_refused(clubber, CannotUse, "attack.launcher.name", "not a launcher");
    let robed = json!({"monster": "orc", "to_hit": 5, "shield": "robe"});
    assert_refused(robed, CannotUse, "attack.shield", "no shield");
}

#[test]
fn any_mixture_of_keys_gives_odds_or_an_error() {
    let weapons = json!([
        {"name": "-99 club"}, {"name": "longbow"}, {"name": "javelin"}, {"name": ""},
        {"damage": 200, "accuracy": -100, "plus": 99}, {"name": "club", "plus": i64::MIN},
    ]);
    let numbers = json!([i64::MIN, -100, -1, 0, 1, 2, 30, 100, i64::MAX]);
    let choices = json!({
        "kind": ["melee", "round", "missile", "projectile", "bolt", "spell", "orb", "player"],
        "monster": ["orc", "hydra", "lich", "plant", "statue", "oklob plant", ""],
        "attackers": [[{}], [{"monster": "plant"}], [{"monster": "plant"}, {"monster": "rat"}]],
        "damage": [0, -1, 40, [], [0, 9], "1d1", "9d30"],
        "weapon": weapons, "launcher": weapons, "ammunition": weapons,
        "hd": numbers, "to_hit": numbers, "accuracy": numbers, "power": numbers,
        "ev": numbers, "base_ev": numbers, "past_blocks": numbers, "heads": [0, 3],
        "size": ["tiny", "huge"], "shield": ["-99 buckler", "+99 tower shield"],
        "status": ["netted", "confused", "weak", "repel missiles"],
        "using": ["missile", "bolt", "orb"], "spell": ["Orb of Destruction"],
        "unseen": [true], "stab": [true], "always_hits": [true],
    });
    let choices: Vec<(&String, &Value)> = choices.as_object().unwrap().iter().collect();
    let (mut rng, mut answered) = (Pcg64::seed_from_u64(4), 0);
    for release in Ruleset::releases() {
        let mut it = subject(release, &reference(), json!({}));
        for _ in 0..1500 {
            let mut attack = json!({"monster": rng.random_bool(0.6).then_some("orc")});
            for _ in 0..rng.random_range(1..5) {
                let (key, values) = choices.choose(&mut rng).unwrap();
                attack[key] = values.as_array().unwrap().choose(&mut rng).unwrap().clone();
            }
            it.request.attack = Some(read(attack));
            if let Ok(Some(odds)) = it.request.answer(&it.rules).map(|answer| answer.odds) {
                assert_close(odds.blocked + odds.dodged + odds.hit, 1.0);
                answered += 1;
            }
        }
    }
    assert!(answered > 2000, "only {answered} were valid");
}
