//! What trunk changes, from its description.

use defense::NoteKind::Warnings;
use defense::{Character, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

#[test]
fn a_gale_centaur_has_no_ac_of_its_own_and_an_old_armataur_keeps_its_skin() {
    let ac = |species| at("trunk", &Character::new(species).xl(27)).ac;
    assert_eq!([ac("Gale Centaur"), ac("Armataur")], [0, 3]);
}

#[test]
fn archery_leaves_a_third_of_the_rating_and_a_ninth_for_a_crab() {
    let archer =
        human().strength(20).skill(Skill::Armour, 10).skill(Skill::Bows, 10).wear("longbow");
    assert_close(delay("trunk", &archer.clone().wear("plate armour")), 16.35);
    let archer = archer.wear("plate armour of archery");
    let crab = archer.clone().form("fortress crab").skill(Skill::Shapeshifting, 20);
    assert_close(delay("0.34", &archer), 13.05);
    assert_close(delay("0.34", &crab), 13.05);
    assert_close(delay("trunk", &archer), 12.45);
    assert_close(delay("trunk", &crab), 12.05);
}

#[test]
fn the_occultists_scales_are_fire_dragon_scales() {
    let figures = at(
        "trunk",
        &human().wear("the +6 fire dragon occultist's scales (worn) {FireExpos FireWiz}"),
    );
    assert_eq!((figures.ac, figures.ev, figures.notes.of(Warnings)), (14, 7, vec![]));
}

#[test]
fn an_unknown_artefact_whose_name_holds_its_base_keeps_that_base() {
    for (future, plain) in [
        ("the +6 storm dragon tamer's scales {EV+2}", "+6 storm dragon scales {EV+2}"),
        ("the +2 Bertha's tower shield {AC+1}", "+2 tower shield {AC+1}"),
        ("the +1 weeping crystal plate armour of the Long Sword", "+1 crystal plate armour"),
        ("the +2 pair of dancer's boots {Dex+1}", "+2 pair of boots"),
    ] {
        let (future, plain) =
            (at("trunk", &human().wear(future)), at("trunk", &human().wear(plain)));
        assert_eq!(future.exact, plain.exact);
        assert!(
            future.notes.of(Warnings).iter().any(|it| it.contains("no known artefact")),
            "{future:?}"
        );
    }
}

#[test]
fn monsters_gain_phase_shift_exposure_and_protection() {
    let bolt = json!({"kind": "player", "using": "bolt", "monster": "orc warrior", "to_hit": 5});
    let under = |release, key, value| outlook(release, &human(), with(bolt.clone(), key, value));
    let plain = outlook("trunk", &human(), bolt.clone()).target.unwrap();
    assert_eq!(under("trunk", "status", "phase shift").target.unwrap().ev, plain.ev + 15);
    let truer = odds("trunk", &human(), with(bolt.clone(), "to_hit", 10));
    assert_eq!(under("trunk", "status", "exposed").odds.hit, truer.hit);
    let ac = |release| under(release, "shield", "buckler of protection").target.unwrap().ac;
    assert_eq!([ac("0.34"), ac("trunk")], [plain.ac, plain.ac + 3]);
    assert!(answer("0.34", &human(), json!({"attack": with(bolt, "status", "exposed")})).is_err());
}
