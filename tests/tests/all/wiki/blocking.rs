//! What the three pages on shields say of blocking: what can be blocked, and the rolls.

use defense_tests::by_hand::*;
use serde_json::{Value, json};

fn blocked(release: &str, attack: Value) -> f64 {
    odds(release, &bearer(), attack).blocked
}

#[track_caller]
fn assert_verdicts(release: &str, names: &[&str], verdict: bool) {
    for name in names {
        assert_eq!(is_blockable(release, name), verdict, "{name} in {release}");
    }
}

#[test]
fn melee_and_reaching_attacks_can_be_blocked_except_for_stabs() {
    assert_verdicts("0.31", &["melee", "reaching attack", "halberd"], true);
    assert_verdicts("0.31", &["stab"], false);
}

#[test]
fn not_all_melee_can_be_blocked_before_0_17_or_from_0_33() {
    assert_eq!(["0.16", "0.17"].map(|it| is_blockable(it, "phantasmal warrior")), [false, true]);
    assert_eq!(["0.32", "0.33"].map(|it| is_blockable(it, "sure-hit blow")), [true, false]);
}

#[test]
fn penetrating_attacks_are_unblockable() {
    let bolts = ["Starburst", "Lightning Bolt", "Bolt of Magma", "Shock", "Searing Ray"];
    for release in ["0.25", "0.30", "0.31"] {
        assert_verdicts(release, &bolts, false);
        assert_verdicts(release, &["javelin", "bolt spells", "penetration"], false);
        assert_eq!(blocked(release, with(beam(), "kind", "bolt")), 0.0);
    }
}

#[test]
fn javelins_can_be_blocked_until_0_24_and_penetrating_missiles_in_0_13() {
    assert_eq!(["0.23", "0.24"].map(|it| is_blockable(it, "javelin")), [true, false]);
    assert_eq!(["0.13", "0.14"].map(|it| is_blockable(it, "penetration")), [true, false]);
}

#[test]
fn explosions_discharges_enchantments_and_what_is_no_beam_are_unblockable() {
    let explosions = ["Fireball", "Damnation", "Fire Storm", "Conjure Ball Lightning"];
    for (release, names) in [
        ("0.25", &explosions[..]),
        ("0.31", &explosions[..2]),
        ("0.25", &["Lee's Rapid Deconstruction", "exploding brand"]),
        ("0.25", &["Static Discharge", "Chain Lightning", "electricity"]),
        ("0.25", &["Agony", "Pain", "Confuse", "Mesmerise"]),
        ("0.31", &["Agony", "Pain", "Confuse", "enchantments"]),
        (
            "0.25",
            &["Shatter", "Tornado", "Airstrike", "Smite", "Ozocubu's Refrigeration", "Freeze"],
        ),
    ] {
        assert_verdicts(release, names, false);
    }
}

#[test]
fn attacks_with_perfect_accuracy_are_unblockable_from_0_15() {
    assert_verdicts("0.25", &["Magic Dart", "Sticky Flame"], false);
    assert_verdicts("0.31", &["Magic Dart", "Smiting", "Chain Lightning", "Shatter"], false);
    assert_verdicts("0.14", &["Magic Dart"], true);
}

#[test]
fn ranged_weapons_and_single_target_projectiles_can_be_blocked() {
    let of_both = ["shortbow", "sling", "Iron Shot", "Poison Arrow", "Sandblast", "ranged weapons"];
    assert_verdicts("0.31", &of_both, true);
    assert_verdicts("0.25", &of_both, true);
    let more = ["Lehudib's Crystal Spear", "Throw Icicle", "Stone Arrow", "Sting", "bows"];
    assert_verdicts("0.25", &more, true);
    assert_verdicts("0.25", &["Throw Flame", "Throw Frost"], true);
}

#[test]
fn orb_of_destruction_ignores_ev_but_can_be_blocked() {
    assert_verdicts("0.31", &["Orb of Destruction"], true);
    let orb = odds("0.31", &bearer(), json!({"power": 120}));
    assert_eq!(orb.dodged, 0.0);
    assert_close(orb.blocked, blocks_blow(26, 15 + 120 / 12));
}

#[test]
fn any_sh_above_0_can_block_unless_an_orb_is_held() {
    let sources = [
        human().wear("amulet of reflection"),
        human().god("Qazlal", 100),
        human().status("divine shield:10"),
        human().mutation("large bone plates", 1).wear("+0 cloak {SH+1}"),
    ];
    for hero in sources {
        assert_close(odds("0.25", &hero, beam()).blocked, blocks_beam(10, 26));
        assert_close(odds("0.31", &hero, blow()).blocked, blocks_blow(10, 21));
        assert_eq!(odds("0.31", &hero.wear("orb of light"), blow()).blocked, 0.0);
    }
}

#[test]
fn no_shield_helps_while_confused() {
    assert_eq!(odds("0.25", &bearer().status("confused"), blow()).blocked, 0.0);
}

#[test]
fn blocking_comes_before_ev_and_ac_and_does_not_benefit_from_repulsion() {
    let agile = bearer().wear("+9 ring of evasion").wear("scarf of repulsion").wear("+9 robe");
    for (release, class) in [("0.25", 27), ("0.31", 26)] {
        assert_close(odds(release, &agile, beam()).blocked, blocks_beam(class, 26));
        assert_close(odds(release, &agile, shot()).blocked, blocks_blow(class, 21));
    }
}

#[test]
fn a_monsters_melee_pierce_goes_by_its_hit_dice_not_half_its_to_hit() {
    for attack in [
        blow(),
        with(blow(), "fighter", true),
        with(blow(), "weapon", json!({"name": "+9 dagger"})),
    ] {
        assert_close(blocked("0.31", attack), blocks_blow(26, 15 + 10 * 2 / 3));
    }
}

#[test]
fn ranged_pierce_is_1_3_times_to_hit_only_for_beams() {
    assert_close(blocked("0.31", beam()), blocks_beam(26, 26));
    assert_close(blocked("0.31", shot()), blocked("0.31", blow()));
}

#[test]
fn a_tie_blocks_a_blow_but_not_a_beam() {
    // Both pierce dice have 26 faces.
    assert_close(blocked("0.31", with(blow(), "hd", 17)), blocks_blow(26, 26));
    assert!(blocked("0.31", with(blow(), "hd", 17)) > blocked("0.31", beam()) + 0.03);
}

#[test]
fn the_block_dice_have_about_4_sides_for_each_point_of_sh_from_0_15_not_2() {
    for (release, sh, faces) in [("0.14", 25, 50), ("0.25", 13, 54), ("0.30", 13, 52)] {
        assert_eq!(at(release, &bearer()).sh, sh);
        assert_close(blocked(release, blow()), blocks_blow(faces / 2, 21));
    }
}

#[test]
fn the_block_value_is_divided_by_3_against_invisible_opponents_but_not_their_beams() {
    assert_close(blocked("0.31", with(blow(), "unseen", true)), blocks_unseen_blow(26, 21));
    assert_close(blocked("0.31", with(shot(), "unseen", true)), blocks_unseen_blow(26, 21));
    assert_close(blocked("0.31", with(beam(), "unseen", true)), blocks_beam(26, 26));
}

#[test]
fn past_blocks_add_5_times_their_square_to_pierce_until_0_31() {
    assert_close(blocked("0.30", with(blow(), "past_blocks", 2)), blocks_blow(26, 21 + 20));
    assert_close(blocked("0.25", with(beam(), "past_blocks", 3)), blocks_beam(27, 26 + 45));
}

#[test]
fn there_is_a_hard_limit_on_blocks_in_a_turn() {
    assert_close(blocked("0.31", with(blow(), "past_blocks", 2)), blocks_blow(26, 21));
    assert_eq!(blocked("0.31", with(blow(), "past_blocks", 3)), 0.0);
}

#[test]
fn sh_is_not_always_less_effective_per_point_than_ev() {
    let hit = |item| odds("0.30", &bearer().wear(item), blow()).hit;
    assert_close(hit("+0 cloak {SH+3}"), (1.0 - blocks_blow(32, 21)) * blow_hits(33, 10));
    assert_close(hit("+0 cloak {EV+3}"), (1.0 - blocks_blow(26, 21)) * blow_hits(33, 13));
    assert!(hit("+0 cloak {SH+3}") < hit("+0 cloak {EV+3}"));
}
