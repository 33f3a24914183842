//! Monsters under the names that the game gives them. The numbers are from its source.

use defense::lookup::Value;
use defense::{ErrorCode, Ruleset};
use defense_tests::by_hand::*;

use super::assert_error;

/// Mean hit points, AC, EV, speed, and the levels of resistance to fire, cold and poison.
fn body(release: &str, name: &str) -> String {
    let labels = [
        "mean hit points",
        "AC",
        "EV",
        "speed",
        "fire resistance",
        "cold resistance",
        "poison resistance",
    ];
    labels.map(|label| fact(release, name, label).unwrap_or(Value::Whole(0)).to_string()).join(" ")
}

fn attacks(release: &str, name: &str) -> Vec<(i64, Option<&'static str>)> {
    let monster = rules(release).monster(name).unwrap();
    let attacks = monster.attacks.iter().cloned();
    attacks.map(|it| (it.damage, it.flavour.map(|flavour| &*flavour.leak()))).collect()
}

#[test]
fn a_hydra_bites_once_for_each_head_in_its_name() {
    let most = |name| odds("0.34", &human(), monster(name)).max_damage.unwrap();
    assert_eq!(
        ["eight-headed hydra", "a 12-headed hydra", "one-headed hydra"].map(most),
        [144, 216, 18]
    );
    assert_eq!(most("hydra"), 6 * 18);
    assert_eq!(outlook("0.34", &human(), with(monster("hydra"), "heads", 8)).blows.len(), 8);
    assert_eq!(outlook("0.34", &human(), monster("Lernaean hydra")).blows.len(), 27);
    assert_eq!(most("five-headed hydra zombie"), 5 * 14);
    assert_eq!(rules("0.34").monster("8-headed hydra").unwrap().name, "eight-headed hydra");
    assert_eq!(rules("0.34").monster("27-headed Lernaean hydra").unwrap().heads, Some([27, 27]));
}

#[test]
fn merged_slime_creatures_add_up() {
    assert_eq!(attacks("0.34", "titanic slime creature"), [(110, None)]);
    assert_eq!(body("0.34", "titanic slime creature"), "302.5 1 4 10 0 0 1");
    assert_eq!(body("0.13", "very large slime creature"), "181.5 1 4 10 0 0 1");
}

#[test]
fn the_undead_have_bodies_of_their_own() {
    // An ettin has 12 HD, AC 9 and EV 4.
    for release in ["0.13", "0.33"] {
        assert_eq!(body(release, "ettin zombie"), "102 7 0 8 0 2 3");
        assert_eq!(body(release, "ettin skeleton"), "84 3 0 8 0 2 3");
        assert_eq!(body(release, "ettin simulacrum"), "36 7 0 8 -1 3 3");
        assert_eq!(body(release, "spectral ettin"), "72 11 0 10 0 1 3");
    }
    assert_eq!(body("0.34", "ettin draugr"), "66 19 0 10 0 2 3");
    assert_eq!(rules("0.34").monster("ettin zombie").unwrap().weapon, None);
    assert!(rules("0.34").monster("fire dragon zombie").unwrap().bolts.is_empty());
}

#[test]
fn the_undead_hit_less_hard_and_with_their_own_flavour() {
    // An ettin's two blows do 45, and from 0.27 40.
    assert_eq!(attacks("0.16", "ettin zombie"), [(41, None); 2]);
    assert_eq!(attacks("0.17", "ettin simulacrum"), [(36, Some("cold")); 2]);
    assert_eq!(attacks("0.34", "spectral ettin"), [(32, Some("drain")); 2]);
    assert_eq!(attacks("0.34", "adder zombie"), [(3, None)]);
    assert_eq!(attacks("0.34", "ettin draugr"), [(16, Some("doom")), (32, None), (32, None)]);
    assert_eq!(attacks("0.27", "anaconda simulacrum")[0].1, Some("cold"));
    assert!(attacks("0.28", "anaconda simulacrum").iter().any(|it| it.1 == Some("crush")));
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (name, code, says) in [
        ("zombie", ErrorCode::UnknownName, "`ogre zombie`"),
        ("lich zombie", ErrorCode::UnknownName, "not alive"),
        ("three-headed yak", ErrorCode::UnknownName, "only a hydra"),
        ("0-headed hydra", ErrorCode::OutOfRange, "1 to 20"),
        ("ettin skeleton", ErrorCode::NotInRelease, "0.13 to 0.33"),
    ] {
        assert_error(Ruleset::latest().monster(name).unwrap_err(), code, says);
    }
}

#[test]
fn a_fire_dragons_breath_has_accuracy_30_in_0_17() {
    let breath = fact("0.17", "fire dragon", "Fire Breath").unwrap().to_string();
    assert!(breath.contains("accuracy 30,"), "{breath}");
}

#[test]
fn only_half_of_a_spectral_things_blows_drain_before_0_28() {
    // Against no AC, a blow that lands does x from 1 to 14. A drain adds (1 + random2(x)) / 2,
    // half of the time.
    let drained = |x: i64| (0..x).map(|roll| (1 + roll) / 2).sum::<i64>() as f64 / x as f64;
    let drain = (1..=14).map(drained).sum::<f64>() / 14.0 / 2.0;
    for (release, share) in [("0.27", 0.5), ("0.28", 1.0)] {
        let odds = odds(release, &human(), monster("spectral yak"));
        assert_close(odds.mean_damage.unwrap() / odds.hit, 7.5 + share * drain);
    }
}

#[test]
fn a_duel_meets_the_hit_points_of_the_name() {
    let hero = human().strength(30).xl(27).wear("+9 triple sword");
    let duel = duel("0.34", &hero, monster("large slime creature"));
    assert!((duel.monster_hp - 121.0).abs() < 0.5, "{}", duel.monster_hp);
}
