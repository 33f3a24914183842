//! The cheapest way to a spell, against brute force.

use defense::{Character, Skill, Spell};
use defense_tests::by_hand::rules;

use super::advisor;

/// Skill points in 0.34 at aptitude 0, for levels 0 to 8.
const TOTALS: [f64; 9] = [0.0, 50.0, 150.0, 300.0, 500.0, 750.0, 1050.0, 1400.0, 1800.0];

fn points(tenths: i64, aptitude: i32) -> i64 {
    let total =
        |level: i64| (TOTALS[level as usize] * 2_f64.powf(-f64::from(aptitude) / 4.0)) as i64;
    let (floor, next) = (total(tenths / 10), total(tenths / 10 + 1));
    floor + ((next - floor) * (tenths % 10) + 9) / 10
}

/// Tries every mix of tenths that costs no more than the plan does.
fn assert_cheapest(hero: &Character, spell: &str, skills: &[(Skill, i32)], drop: i64) {
    let (rules, spell) = (rules("0.34"), Spell::named(spell));
    let failure = |hero: &Character| rules.resolve(hero).unwrap().spell_failure(&spell).unwrap();
    let goal = failure(hero) - drop;
    let plan = advisor("0.34", hero).castable(&spell, goal).unwrap();
    let planned = plan.shares.iter().fold(hero.clone(), |hero, it| hero.skill(it.skill, it.to));
    assert!(failure(&planned) <= goal && failure(&planned) == plan.failure);

    let budget = plan.points.unwrap();
    let mut mixes = vec![(0, hero.clone())];
    for &(skill, aptitude) in skills {
        let from = (hero.skills[&skill] * 10.0) as i64;
        let raise = |(spent, hero): (i64, Character)| {
            let step = move |to| {
                (
                    spent + points(to, aptitude) - points(from, aptitude),
                    hero.clone().skill(skill, to as f64 / 10.0),
                )
            };
            (from..80).map(step).take_while(|(spent, _)| *spent <= budget)
        };
        mixes = mixes.into_iter().flat_map(raise).collect();
    }
    assert!(mixes.len() > 100, "only {} mixes were tried", mixes.len());
    let cheapest = mixes.iter().filter(|(_, hero)| failure(hero) <= goal).map(|(spent, _)| *spent);
    assert_eq!(cheapest.min(), Some(budget));
}

#[test]
fn the_plan_for_a_spell_is_the_cheapest_of_all() {
    let skills = [
        (Skill::Conjurations, 0),
        (Skill::EarthMagic, 0),
        (Skill::Spellcasting, -1),
        (Skill::Armour, 0),
        (Skill::Shields, 0),
    ];
    let levels = [4, 5, 2, 2, 1];
    let human =
        Character::new("Human").intelligence(18).strength(12).wear("ring mail").wear("buckler");
    let hero = skills.iter().zip(levels).fold(human, |hero, (it, level)| hero.skill(it.0, level));
    assert_cheapest(&hero, "Stone Arrow", &skills, 5);
}

#[test]
fn a_spell_out_of_reach_says_what_would_bring_it_in() {
    let hero = Character::new("Human").strength(8).intelligence(20).wear("crystal plate armour");
    let plan = advisor("0.34", &hero).castable(&Spell::named("Shatter"), 10).unwrap();
    assert_eq!(plan.points, None);
    assert!(plan.savings[0].option.contains("robe") && plan.savings[0].points.is_some());
}
