//! Advice: against the wiki's figures, against hand calculations, and against brute force.

mod compare;
mod split;
mod sweep;
mod thresholds;
mod train;

use defense::advice::{Advisor, Yardstick};
use defense::odds::Attack;
use defense::{Character, Ruleset, Skill};

const DEFENSIVE: [Skill; 3] = [Skill::Armour, Skill::Dodging, Skill::Shields];

fn rules(name: &str) -> Ruleset {
    name.parse().unwrap()
}

/// AC 14, EV 8 and SH 11 in 0.34; EV 9 in 0.28.
fn reference() -> Character {
    let hero = Character::new("Human").strength(20).dexterity(15);
    let hero = DEFENSIVE.into_iter().fold(hero, |hero, skill| hero.skill(skill, 10.0));
    hero.wear("+0 plate armour").wear("+0 kite shield")
}

fn yak() -> Yardstick {
    Yardstick::default().against(Attack::monster("yak"))
}

fn advisor(release: &str, hero: &Character) -> Advisor {
    Advisor::new(&rules(release), hero, &yak()).unwrap()
}

/// By the odds of a whole fight, which take none of the short cuts that advice does.
fn damage(release: &str, hero: &Character, attack: &Attack) -> f64 {
    rules(release).odds(hero, attack).unwrap().mean_damage.unwrap()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-8, "{actual} is not {expected}");
}
