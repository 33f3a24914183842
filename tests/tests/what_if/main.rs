//! Rule sets as files, and the differences between them.

mod builtin;
mod diff;
mod extremes;
mod mistakes;
mod stored;

use defense::{Character, Ruleset, Skill};

fn rules(name: &str) -> Ruleset {
    name.parse().unwrap()
}

/// The text of a what-if with one change.
fn what_if(release: &str, body: &str) -> String {
    format!("extends = \"{release}\"\n[[change]]\nid = \"trial\"\n{body}\n")
}

fn reference() -> Character {
    let skills = [Skill::Armour, Skill::Dodging, Skill::Shields];
    let hero = Character::new("Human").strength(20).dexterity(15);
    let hero = skills.into_iter().fold(hero, |hero, skill| hero.skill(skill, 10.0));
    hero.wear("+0 plate armour").wear("+0 kite shield")
}
