//! The character's own blows, and whole fights.

use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::*;
use serde_json::json;

fn fighter(species: &str) -> Character {
    let hero = Character::new(species).xl(14).strength(20).dexterity(12).wear("+0 plate armour");
    let hero =
        hero.skill(Skill::Fighting, 12).skill(Skill::Axes, 14).skill(Skill::UnarmedCombat, 14);
    hero.skill(Skill::Armour, 10).skill(Skill::Shields, 10)
}

#[test]
fn swings_at_a_yak_are_those_worked_out_from_the_games_rules() {
    let heroes = [
        fighter("Human").wear("+3 broad axe").wear("+0 kite shield"),
        fighter("Human").wear("+3 battleaxe of flaming"),
        fighter("Minotaur"),
    ];
    let worked = [
        ("0.13", [(0.78532, 7.97141), (0.77348, 11.89355), (0.78532, 8.89812)]),
        ("0.16", [(0.76836, 8.01898), (0.75810, 11.92246), (0.77184, 8.97388)]),
        ("0.22", [(0.76147, 8.33064), (0.75047, 12.29882), (0.77184, 9.89400)]),
        ("0.27", [(0.77024, 8.42388), (0.75868, 12.16921), (0.77854, 10.10874)]),
        ("0.29", [(0.77958, 8.52600), (0.76696, 12.30201), (0.78532, 10.70768)]),
        ("0.34", [(0.77958, 8.63747), (0.76696, 12.81487), (0.80518, 11.38957)]),
    ];
    for (release, figures) in worked {
        for (hero, (hit, damage)) in heroes.iter().zip(figures) {
            let it =
                answer(release, hero, json!({"swing": monster("yak")})).unwrap().swing.unwrap();
            let off = (it.hit - hit).abs().max((it.mean_damage - damage).abs());
            assert!(off < 1e-5, "{release} {hero:?}: {it:?}");
        }
    }
}

#[test]
fn every_fight_is_won_lost_or_undecided_and_the_costs_have_the_mean_loss() {
    let hero = fighter("Human").wear("+3 broad axe");
    let it = duel("0.34", &hero, json!({"monster": "stone giant", "regeneration": false}));
    let (death, hp_lost) = (it.death.unwrap(), it.hp_lost.unwrap());
    let won: f64 = it.cost_chances.iter().sum();
    assert!(death > 0.01 && (won + death - 1.0).abs() < 1e-6);
    let cost: f64 =
        it.cost_chances.iter().enumerate().map(|(lost, chance)| lost as f64 * chance).sum();
    assert!((cost + death * it.hp as f64 - hp_lost).abs() < 1e-4);
    assert!(it.hp_per_kill > it.hp_lost);
}

#[test]
fn a_pack_costs_less_in_a_corridor() {
    let hero = fighter("Human").wear("+9 eveningstar").wear("kite shield");
    let pack = json!({"monster": "yak", "count": 4, "simulate": 400});
    let cost =
        |corridor| duel("0.34", &hero, with(pack.clone(), "corridor", corridor)).hp_lost.unwrap();
    assert!(cost(false) > 1.5 * cost(true));
}

#[test]
fn several_monsters_are_a_crowd_and_cost_more_than_both_alone() {
    let hero = fighter("Human").wear("+3 broad axe");
    let cost = |opponent| duel("0.34", &hero, with(opponent, "simulate", 1000)).hp_lost.unwrap();
    let crowd = json!({"attackers": [monster("yak"), monster("wolf")]});
    // The second strikes while the first is being killed.
    assert!(cost(crowd) > cost(monster("yak")) + cost(monster("wolf")));
}

#[test]
fn the_same_input_gives_the_same_duel_and_another_seed_another() {
    let yak = |seed| json!({"monster": "yak", "simulate": 400, "seed": seed});
    let play = |seed| duel("0.34", &fighter("Human"), yak(seed));
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).hp_lost, play(2).hp_lost);
}

#[test]
fn a_change_of_armour_leaves_the_characters_own_rolls_as_they_were() {
    let yak = json!({"monster": "yak", "hp": 2000, "simulate": 400});
    let [plain, better] = ["+0 plate armour", "+9 plate armour"]
        .map(|armour| duel("0.34", &human().wear("+3 mace").wear(armour), yak.clone()));
    assert_eq!((plain.death, plain.swings), (Some(0.0), better.swings));
    assert!(better.hp_lost < plain.hp_lost);
}

#[test]
fn a_hydra_grows_heads_unless_the_blade_is_flaming_and_a_mace_cuts_none() {
    let with = |weapon| {
        duel("0.34", &fighter("Human").wear(weapon), json!({"monster": "hydra", "simulate": 400}))
    };
    let (plain, flaming) = (with("+3 broad axe"), with("+3 broad axe of flaming"));
    assert!(plain.hp_lost > flaming.hp_lost.map(|it| 2.0 * it));
    // With its heads as they were, each action does the damage of the exact odds.
    let mace = fighter("Human").wear("+3 mace");
    let bites = json!({"monster": "hydra", "hp": 2000, "simulate": 400});
    let it = duel("0.34", &mace, bites);
    let each = damage("0.34", &mace, monster("hydra"));
    assert!((it.hp_lost.unwrap() / it.monster_attacks / each - 1.0).abs() < 0.03, "{it:?}");
}

#[test]
fn a_fight_that_neither_side_can_win_is_undecided() {
    let hero = Character::new("Human").strength(1).wear("-99 dagger");
    let it = duel("0.34", &hero, json!({"monster": "plant", "simulate": 100}));
    assert_eq!((it.undecided, it.death, it.hp_per_kill), (1.0, Some(0.0), None));
}

#[test]
fn usual_gear_counts_unless_it_is_left_off() {
    let knight = |gear| json!({"swing": {"monster": "orc knight", "gear": gear}});
    let ac = |gear| answer("0.34", &human(), knight(gear)).unwrap().swing.unwrap().target.ac;
    assert!(ac(None) >= ac(Some(false)) + 6);
}

#[test]
fn shots_before_0_15_and_sizes_past_the_limits_are_refused() {
    let shot = answer("0.14", &human().wear("longbow"), json!({"swing": monster("yak")}));
    assert_eq!(shot.unwrap_err().code(), ErrorCode::Unsupported);
    for (key, value) in [("count", 21), ("hp", 2001), ("simulate", 1_000_001)] {
        let keys = json!({"duel": {"monster": "yak", key: value}});
        let error = answer("0.34", &fighter("Human"), keys).unwrap_err();
        assert_eq!(error.code(), ErrorCode::TooLarge);
        assert_eq!(error.field(), Some(&*format!("duel.{key}")));
    }
}
