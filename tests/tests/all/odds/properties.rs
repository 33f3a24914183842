//! What holds for any character and attack, tried on seeded random ones.

use defense::fight::Estimate;
use defense::{Character, Ruleset, Skill};
use defense_tests::by_hand::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::{ask, assert_close};

const MONSTERS: [&str; 7] = ["yak", "troll", "orc knight", "naga", "centaur", "ettin", "jackal"];

/// A release, a character and an attack.
fn trials(count: usize) -> impl Iterator<Item = (&'static str, Character, Value)> {
    let mut rng = Pcg64::seed_from_u64(34);
    let releases = Ruleset::releases().cycle().take(count);
    releases.map(move |release| (release, hero(&mut rng, &rules(release)), attack(&mut rng)))
}

fn hero(rng: &mut Pcg64, rules: &Ruleset) -> Character {
    let armour = ["robe", "ring mail", "plate armour"].choose(rng).unwrap();
    let hero = Character::new("Human")
        .strength(rng.random_range(5..35))
        .dexterity(rng.random_range(5..35))
        .skill(Skill::Armour, rng.random_range(0..=27))
        .skill(Skill::Dodging, rng.random_range(0..=27))
        .skill(Skill::Shields, rng.random_range(0..=27))
        .wear(*armour)
        .wear(*["+0 buckler", "+0 kite shield", "+0 tower shield"].choose(rng).unwrap());
    let statuses = ["divine shield", "netted", "invisible", "corona", "repel missiles", "asleep"];
    let afflicted = hero.clone().status(*statuses.choose(rng).unwrap());
    if rng.random_bool(0.6) && rules.resolve(&afflicted).is_ok() { afflicted } else { hero }
}

fn attack(rng: &mut Pcg64) -> Value {
    let mut monster = || json!({"monster": MONSTERS.choose(rng), "count": rng.random_range(1..3)});
    let crowd = json!({"attackers": [monster(), monster()]});
    let (to_hit, dice) = (rng.random_range(0..45), format!("3d{}", rng.random_range(1..30)));
    let attacks = [
        crowd,
        json!({"hd": rng.random_range(1..28), "damage": rng.random_range(0..70)}),
        json!({"kind": "missile", "monster": "yaktaur"}),
        json!({"kind": "missile", "monster": "merfolk javelineer"}),
        json!({"kind": "projectile", "to_hit": to_hit, "damage": dice}),
        json!({"kind": "bolt", "to_hit": to_hit, "damage": dice, "ac_rule": "half"}),
        json!({"power": rng.random_range(0..200), "damage": dice}),
        json!({"monster": "gnoll", "accuracy": to_hit, "shield": "+2 buckler"}),
        json!({"monster": "gnoll", "to_hit": to_hit, "shield": "buckler", "using": "projectile"}),
    ];
    let mut attack = attacks.choose(rng).unwrap().clone();
    attack["unseen"] = rng.random_bool(0.2).into();
    attack["past_blocks"] = [0, 0, 1, 3].choose(rng).copied().into();
    attack
}

#[test]
fn chances_sum_to_one_and_blows_to_the_whole() {
    for (release, hero, attack) in trials(1100) {
        let outlook = outlook(release, &hero, attack);
        for odds in outlook.blows.iter().map(|blow| &blow.odds).chain([&outlook.odds]) {
            assert!([odds.blocked, odds.dodged, odds.hit].iter().all(|chance| *chance >= 0.0));
            assert_close(odds.blocked + odds.dodged + odds.hit, 1.0);
        }
        if let Some(mean) = outlook.odds.mean_damage {
            assert_close(outlook.damage_chances.iter().sum(), 1.0);
            let by_blow: f64 = outlook.blows.iter().filter_map(|it| it.odds.mean_damage).sum();
            assert!((by_blow - mean).abs() < 1e-9);
            assert!(outlook.damage_chances.last() > Some(&0.0), "the most damage is possible");
        }
    }
}

#[test]
fn more_sh_never_lowers_the_chance_to_block() {
    for (release, mut hero, attack) in trials(1100) {
        let before = odds(release, &hero, &attack).blocked;
        hero.equipment[1] = hero.equipment[1].replace("+0", "+2");
        assert!(odds(release, &hero, &attack).blocked >= before - 1e-12, "{attack}");
    }
}

#[test]
fn more_ac_never_raises_damage() {
    let mut lowered = 0;
    for (release, mut hero, attack) in trials(440) {
        let before = odds(release, &hero, &attack).mean_damage;
        hero.equipment.push("+3 ring of protection".to_owned());
        let Some((before, after)) = before.zip(odds(release, &hero, &attack).mean_damage) else {
            continue;
        };
        assert!(after <= before + 1e-9, "{attack}");
        lowered += usize::from(after < before);
    }
    assert!(lowered > 200, "only {lowered} were lowered");
}

#[test]
fn simulation_agrees_with_computation() {
    const ROUNDS: u64 = 3000;
    for (seed, (release, hero, attack)) in (0..).zip(trials(330)) {
        let mut keys = json!({"simulate": ROUNDS, "seed": seed});
        if odds(release, &hero, &attack).mean_damage.is_some() {
            (keys["hp"], keys["turns"]) = (30.into(), 3.into());
        }
        let it = ask(release, &hero, attack.clone(), keys).unwrap();
        let (odds, deaths, seen) = (it.odds, it.deaths, it.simulated.unwrap());
        let pairs = [
            (Some(seen.blocked), Some(odds.blocked)),
            (Some(seen.dodged), Some(odds.dodged)),
            (Some(seen.hit), Some(odds.hit)),
            (seen.mean_damage, odds.mean_damage),
            (seen.death, deaths.map(|deaths| deaths.chances[2])),
        ];
        // The most that one round can add to each.
        let sizes = [1, 1, 1, odds.max_damage.unwrap_or(1), 1];
        for ((estimate, exact), size) in pairs.into_iter().zip(sizes) {
            assert_eq!(estimate.is_some(), exact.is_some());
            let Some((Estimate { mean, standard_error, .. }, exact)) = estimate.zip(exact) else {
                continue;
            };
            // A rare event that was hardly seen has too small a standard error of its own.
            let allowed = 4.5 * standard_error + 5.0_f64.max(size as f64) / ROUNDS as f64;
            let place = format!("{release} {hero:?} {attack}");
            assert!((mean - exact).abs() <= allowed, "{mean} is not {exact}: {place}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_rounds_on_any_machine() {
    let keys = |seed| json!({"simulate": 1000, "seed": seed});
    let play =
        |seed| ask("0.34", &reference(), monster("troll"), keys(seed)).unwrap().simulated.unwrap();
    // This notices if a dependency or a machine throws other dice.
    insta::assert_snapshot!(play(1).mean_damage.unwrap().mean, @"3.72");
}
