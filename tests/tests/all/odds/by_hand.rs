//! Odds that were worked out by hand from the game's rules.

use defense::advice::Compare;
use defense::{Figure, Ruleset, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

use super::{ask, assert_close, deaths};

#[test]
fn a_yak_hits_less_often_in_0_34_than_the_games_own_estimate_of_48_percent() {
    assert!((odds("0.34", &reference(), monster("yak")).hit - 0.4380).abs() < 0.00005);
}

#[test]
fn an_ev_between_zero_and_one_is_hit_about_96_percent_of_the_time() {
    let weakling = human().strength(11).wear("+0 plate armour");
    let hit = odds("0.34", &weakling, monster("yak")).hit;
    assert!((0.955..0.965).contains(&hit), "{hit}");
}

#[test]
fn first_blocks_follow_the_shield_class_and_its_random_rounding() {
    let expected =
        [("0.13", 0.37303, 0.26315), ("0.28", 0.38888, 0.27593), ("0.32", 0.38254, 0.27082)];
    for (release, melee, ranged) in expected {
        let blocked = |attack| odds(release, &bearer(), attack).blocked;
        assert!((blocked(blow()) - melee).abs() < 1e-5, "{release}");
        assert!((blocked(beam()) - ranged).abs() < 1e-5, "{release}");
    }
}

#[test]
fn gdr_raises_a_low_armour_roll_to_half_of_ac() {
    let hero = human().wear("+0 plate armour");
    let sure = odds("0.26", &hero, json!({"hd": 1, "damage": 20, "stab": true}));
    assert_close(sure.mean_damage.unwrap(), 223.0 / 44.0);
    assert_eq!((sure.hit, sure.max_damage), (1.0, Some(15)));
}

#[test]
fn a_phantasmal_warrior_passes_shields_until_0_17() {
    let blocked = |release| odds(release, &reference(), monster("phantasmal warrior")).blocked;
    assert_eq!(blocked("0.16"), 0.0);
    assert!(blocked("0.17") > 0.3);
}

#[test]
fn a_sure_hit_can_be_blocked_as_a_beam_until_0_15_and_as_a_blow_until_0_33() {
    let dart = json!({"monster": "orc wizard", "spell": "Magic Dart"});
    let blow = json!({"monster": "yak", "always_hits": true});
    for (attack, before, after) in [(dart, "0.14", "0.15"), (blow, "0.32", "0.33")] {
        assert!(odds(before, &reference(), attack.clone()).blocked > 0.0);
        assert_eq!(odds(after, &reference(), attack).hit, 1.0);
    }
}

#[test]
fn the_warlocks_mirror_stops_sure_beams_by_its_shield_class() {
    let hero = human().skill(Skill::Shields, 10.0).wear("Warlock's Mirror");
    for (release, even_odds) in [("0.24", 40), ("0.25", 20)] {
        let class = rules(release).resolve(&hero).unwrap().defences().shield_class;
        let dart = odds(release, &hero, json!({"damage": "3d4", "always_hits": true}));
        assert_close(dart.blocked, class as f64 / (class + even_odds) as f64);
    }
}

#[test]
fn each_ac_rule_takes_off_its_share_of_a_beam() {
    // AC 10 against a sure 100: the rolls average 5, 25/11, 15 and nothing.
    let hero = human().wear("+0 plate armour");
    for (rule, off) in [("normal", 5.0), ("half", 25.0 / 11.0), ("triple", 15.0), ("none", 0.0)] {
        let beam = json!({"damage": "100d1", "always_hits": true, "ac_rule": rule});
        assert_close(damage("0.28", &hero, beam), 100.0 - off);
    }
}

#[test]
fn might_and_sleep_multiply_a_blow() {
    // 1d2 becomes 1 or 3 with might, and then 2 or 7 against a sleeper.
    let blow = json!({"hd": 1, "damage": 2, "stab": true, "status": "might"});
    assert_close(damage("0.30", &human(), blow.clone()), 2.0);
    assert_close(damage("0.30", &human().status("asleep"), blow), 4.5);
}

#[test]
fn a_second_yak_meets_fatigue_as_often_as_the_first_was_blocked() {
    let alone = |n| odds("0.28", &reference(), json!({"monster": "yak", "past_blocks": n})).blocked;
    let pair = outlook("0.28", &reference(), json!({"monster": "yak", "count": 2}));
    assert_eq!(pair.blows[1].name, "yak 2: gore");
    assert_close(pair.blows[1].odds.blocked, alone(0) * alone(1) + (1.0 - alone(0)) * alone(0));
}

#[test]
fn the_block_limit_can_be_tried_on_an_earlier_release() {
    let text = "extends = '0.27'\n[[change]]\nid = 'limit'\nsummary = 'A limit.'\n\
        combat.repeated_blocks.limit = {}";
    let what_if = Ruleset::from_toml(text).unwrap();
    let after = |blocks| {
        let keys = json!({"attack": {"monster": "yak", "past_blocks": blocks}});
        subject("0.27", &reference(), keys).request.answer(&what_if).unwrap().odds.unwrap()
    };
    assert_eq!((after(2).blocked, after(3).blocked), (after(0).blocked, 0.0));
}

#[test]
fn death_comes_when_the_turns_add_up_to_the_hit_points() {
    // A sure 1d2 a turn kills 4 hp by the second turn one time in 4, and the third 7 in 8.
    let blow = json!({"hd": 1, "damage": 2, "stab": true});
    assert_eq!(deaths(&human(), blow, 4, 4), [0.0, 0.25, 0.875, 1.0]);
}

#[test]
fn divine_shields_three_charges_are_not_restored_between_turns() {
    let blow = json!({"hd": 1, "damage": 1, "always_hits": true});
    let shielded =
        ask("0.32", &human().status("divine shield"), blow, json!({"hp": 1, "turns": 4}));
    assert_eq!(shielded.unwrap().deaths.unwrap().chances, [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_monsters_gear_and_statuses_set_its_ev_and_sh() {
    // EV 13, less 3 for plate and 1 for the shield. SH (2 × (8 + 1) + 9 × 4 / 3) / 2.
    let mut attack = json!({
        "monster": "orc knight", "to_hit": 9, "armour": "plate armour", "shield": "+1 kite shield"
    });
    let armed = outlook("0.34", &human(), attack.clone());
    let knight = armed.target.unwrap();
    assert_eq!((knight.ev, knight.sh, knight.max_blocks), (9, 15, Some(3)));
    assert_close(armed.odds.dodged, (1.0 - armed.odds.blocked) / 40.0);
    assert_eq!(armed.odds.mean_damage, None);

    attack["status"] = "netted".into();
    let knight = outlook("0.34", &human(), attack).target.unwrap();
    assert_eq!((knight.ev, knight.sh), (1, 0));
}

#[test]
fn accuracy_is_rolled_against_a_monsters_unrolled_ev() {
    // 13 of the rolls from 0 to 19 reach a yak's EV of 7.
    let hit = odds("0.34", &human(), json!({"monster": "yak", "accuracy": 20})).hit;
    assert_close(hit, 1.0 / 40.0 + 0.95 * 13.0 / 20.0);
}

#[test]
fn a_stab_is_neither_blocked_nor_dodged() {
    let stab = json!({"kind": "player", "monster": "gnoll", "shield": "buckler", "stab": true});
    assert_eq!(odds("0.20", &human(), stab).hit, 1.0);
}

#[test]
fn the_damage_of_a_standing_is_the_mean_of_its_monsters_rounds() {
    let [troll, knight] =
        ["troll", "orc knight"].map(|it| damage("0.29", &reference(), monster(it)));
    let question: Compare = read(json!({"monsters": ["troll", "orc knight"]}));
    let standing = subject("0.29", &reference(), json!({})).ask(&question).unwrap().current;
    assert!((standing.or_zero(Figure::Damage) - troll.midpoint(knight)).abs() < 1e-9);
}

#[test]
fn the_most_damage_is_every_blow_at_its_worst_however_unlikely() {
    let wall = human().dexterity(40).skill(Skill::Shields, 27.0).wear("+8 tower shield");
    let swarm = odds("0.28", &wall, json!({"hd": 1, "damage": 2, "count": 100}));
    assert_eq!(swarm.max_damage, Some(200));
}
