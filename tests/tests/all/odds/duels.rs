//! The character's own blows, and whole fights.

use defense::odds::{Duel, Opponent};
use defense::{Character, ErrorCode, Skill};
use defense_tests::by_hand::rules;
use defense_tests::fights;
use serde_json::{Value, json};

fn fighter(species: &str) -> Character {
    let skills = [
        (Skill::Fighting, 12),
        (Skill::Axes, 14),
        (Skill::UnarmedCombat, 14),
        (Skill::Armour, 10),
        (Skill::Shields, 10),
    ];
    let hero = Character::new(species).xl(14).strength(20).dexterity(12).wear("+0 plate armour");
    skills.into_iter().fold(hero, |hero, (skill, level)| hero.skill(skill, level))
}

fn duel(release: &str, hero: &Character, opponent: Value) -> Duel {
    rules(release).resolve(hero).unwrap().duel(&serde_json::from_value(opponent).unwrap()).unwrap()
}

#[track_caller]
fn assert_agrees_with_dice(duel: &Duel, place: &str) {
    let played = duel.simulated.as_ref().unwrap();
    let pairs = [
        (duel.death, played.death),
        (duel.hp_lost, played.hp_lost),
        (duel.swings, played.swings),
        (duel.aut, played.aut),
        (duel.monster_attacks, played.monster_attacks),
    ];
    for (exact, seen) in pairs {
        // A rare event that was hardly seen has too small a standard error of its own.
        let allowed = 4.5 * seen.standard_error + 5.0 / played.fights as f64;
        assert!((exact - seen.mean).abs() <= allowed, "{place}: {exact} against {seen:?}");
    }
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
            let swing =
                rules(release).resolve(hero).unwrap().swing(&Opponent::named("yak")).unwrap();
            let is_close =
                (swing.hit - hit).abs() < 1e-5 && (swing.mean_damage - damage).abs() < 1e-5;
            assert!(
                is_close,
                "{release} {:?}: {}, {}",
                hero.equipment, swing.hit, swing.mean_damage
            );
        }
    }
}

#[test]
fn played_duels_agree_with_computed_ones() {
    for case in fights::cases("duels").into_iter().step_by(17) {
        let mut request = case.request.clone();
        request.duel.as_mut().unwrap().simulate = Some(1500);
        assert_agrees_with_dice(&request.answer(&case.rules()).unwrap().duel.unwrap(), &case.place);
    }
}

#[test]
fn they_agree_with_ripostes_stuns_shields_healing_and_two_weapons() {
    let long_blades = |species| {
        fighter(species).skill(Skill::LongBlades, 14).skill(Skill::Dodging, 20).wear("+2 scimitar")
    };
    let trials = [
        ("0.22", long_blades("Minotaur"), json!({"monster": "two-headed ogre"})),
        ("0.15", fighter("Minotaur").wear("+0 war axe"), json!({"monster": "death yak"})),
        ("0.28", fighter("Troll").xl(5), json!({"monster": "deep troll", "statuses": ["hasted"]})),
        (
            "0.34",
            long_blades("Coglin").wear("+1 war axe of electrocution"),
            json!({"monster": "orc knight", "shield": "tower shield", "hp": 40}),
        ),
    ];
    for (release, mut hero, mut opponent) in trials {
        hero.equipment.retain(|item| hero.species != "Troll" || !item.contains("plate"));
        opponent["simulate"] = 3000.into();
        assert_agrees_with_dice(&duel(release, &hero, opponent), release);
    }
}

#[test]
fn every_fight_is_won_lost_or_undecided_and_the_costs_have_the_mean_loss() {
    let hero = fighter("Human").wear("+3 broad axe");
    let it = duel("0.34", &hero, json!({"monster": "stone giant", "regeneration": false}));
    let won: f64 = it.cost_chances.iter().sum();
    assert!(it.death > 0.01 && (won + it.death - 1.0).abs() < 1e-6);
    let cost: f64 =
        it.cost_chances.iter().enumerate().map(|(lost, chance)| lost as f64 * chance).sum();
    assert!((cost + it.death * it.hp as f64 - it.hp_lost).abs() < 1e-4);
    assert!(it.hp_per_kill > Some(it.hp_lost));
}

#[test]
fn a_pack_costs_less_in_a_corridor_and_is_played_from_its_seed() {
    let hero = fighter("Human").wear("+3 broad axe").wear("kite shield");
    let pack = |corridor, seed| {
        duel(
            "0.34",
            &hero,
            json!({"monster": "yak", "count": 4, "corridor": corridor, "simulate": 400, "seed": seed}),
        )
    };
    let (open, corridor) = (pack(false, 1), pack(true, 1));
    assert!(!open.exact && open.hp_lost > 1.5 * corridor.hp_lost);
    assert_eq!(open, pack(false, 1));
    assert_ne!(open.hp_lost, pack(false, 2).hp_lost);
}

#[test]
fn a_hydra_grows_heads_unless_the_blade_is_flaming_and_a_mace_cuts_none() {
    let with = |weapon| {
        duel("0.34", &fighter("Human").wear(weapon), json!({"monster": "hydra", "simulate": 400}))
    };
    let (plain, flaming, mace) =
        (with("+3 broad axe"), with("+3 broad axe of flaming"), with("+3 mace"));
    assert!(!plain.exact && mace.exact);
    assert!(plain.hp_lost > 2.0 * flaming.hp_lost);
}

#[test]
fn a_fight_that_neither_side_can_win_is_undecided() {
    let hero = Character::new("Human").strength(1).wear("-99 dagger");
    let it = duel("0.34", &hero, json!({"monster": "plant"}));
    assert_eq!((it.undecided, it.death, it.hp_per_kill), (1.0, 0.0, None));
}

#[test]
fn what_a_fight_leaves_out_is_named() {
    let it =
        duel("0.34", &fighter("Human").wear("+0 mace of chaos"), json!({"monster": "orc priest"}));
    let all = it.not_computed.join("; ");
    assert!(all.contains("Smiting") && all.contains("chaos"), "{all}");
    let it = duel("0.34", &fighter("Human").wear("Singing Sword"), json!({"monster": "adder"}));
    assert_eq!(it.not_computed, ["Singing Sword: its own powers", "adder: its poison"]);
}

#[test]
fn usual_gear_counts_unless_it_is_left_off() {
    let hero = rules("0.34").resolve(&fighter("Human").wear("+3 broad axe")).unwrap();
    let mut knight = Opponent::named("orc knight");
    let armoured = hero.swing(&knight).unwrap();
    knight.gear = Some(false);
    assert!(armoured.target.ac >= hero.swing(&knight).unwrap().target.ac + 6);
}

#[test]
fn shots_before_0_29_and_sizes_past_the_limits_are_refused() {
    let archer = rules("0.28").resolve(&Character::new("Human").wear("longbow")).unwrap();
    assert_eq!(archer.swing(&Opponent::named("yak")).unwrap_err().code(), ErrorCode::Unsupported);
    let hero = rules("0.34").resolve(&fighter("Human")).unwrap();
    for (key, value) in [("count", 21), ("hp", 2001), ("simulate", 1_000_001)] {
        let error = hero
            .duel(&serde_json::from_value(json!({"monster": "yak", key: value})).unwrap())
            .unwrap_err();
        assert_eq!(
            (error.code(), error.field()),
            (ErrorCode::TooLarge, Some(&*format!("duel.{key}")))
        );
    }
}
