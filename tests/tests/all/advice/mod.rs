//! Advice: against the wiki's figures, against hand calculations, and against brute force.

mod castable;
mod compare;
mod offence;
mod split;
mod sweep;
mod thresholds;
mod train;

use defense::advice::{Advisor, Yardstick};
use defense::odds::Attack;
use defense::{Character, Skill};
use defense_tests::by_hand::{assert_close, reference, rules};

const DEFENSIVE: [Skill; 3] = [Skill::Armour, Skill::Dodging, Skill::Shields];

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
