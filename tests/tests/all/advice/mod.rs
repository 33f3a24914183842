//! Advice: against the wiki's figures, against hand calculations, and against brute force.

mod compare;
mod offence;
mod places;
mod plans;
mod sweep;
mod thresholds;
mod train;
mod verdicts;

use defense::{Character, Error, Question, Skill};
use defense_tests::by_hand::{read, subject};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const DEFENSIVE: [Skill; 3] = [Skill::Armour, Skill::Dodging, Skill::Shields];

/// A yak's one blow. It is no whole monster, so advice plays no duels against it.
fn gore() -> Value {
    json!({"monster": "yak", "kind": "melee"})
}

/// A question in JSON, judged by [`gore`] unless it names its monsters. A `spell` goes to the request.
fn try_ask<Q>(release: &str, hero: &Character, mut keys: Value) -> Result<Q::Answer, Error>
where
    Q: Question + DeserializeOwned,
{
    let spell = keys.as_object_mut().unwrap().remove("spell");
    subject(release, hero, json!({"attack": gore(), "spell": spell})).ask(&read::<Q>(keys))
}

#[track_caller]
fn ask<Q: Question + DeserializeOwned>(release: &str, hero: &Character, keys: Value) -> Q::Answer {
    try_ask::<Q>(release, hero, keys).unwrap()
}

/// The game's skill points for a level below 9, in tenths. They are the same in every release.
fn points(tenths: usize, aptitude: i32) -> i64 {
    const TOTALS: [i64; 10] = [0, 50, 150, 300, 500, 750, 1050, 1400, 1800, 2250];
    let total =
        |level: usize| (TOTALS[level] as f64 / 2_f64.powf(f64::from(aptitude) / 4.0)) as i64;
    let (floor, next) = (total(tenths / 10), total(tenths / 10 + 1));
    floor + ((next - floor) * (tenths % 10) as i64 + 9) / 10
}

/// Every way to train some skills, each with its aptitude, within a budget, and what each costs.
fn mixes(hero: &Character, skills: &[(Skill, i32)], budget: i64) -> Vec<(i64, Character)> {
    let mut mixes = vec![(0, hero.clone())];
    for &(skill, aptitude) in skills {
        let from = (hero.skills[&skill] * 10.0) as usize;
        let raise = |(spent, hero): (i64, Character)| {
            let cost = move |to| spent + points(to, aptitude) - points(from, aptitude);
            let targets = (from..90).take_while(move |to| cost(*to) <= budget);
            targets.map(move |to| (cost(to), hero.clone().skill(skill, to as f64 / 10.0)))
        };
        mixes = mixes.into_iter().flat_map(raise).collect();
    }
    mixes
}
