//! Any text, as a rule set. One that loads must be safe to compute with.

#![no_main]

use defense::{Character, Ruleset, Skill};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = Ruleset::from_toml(text) else { return };
    let hero = Character::new("Human").skill(Skill::Shields, 9.7).skill(Skill::Dodging, 27);
    let _ = rules.evaluate(&hero);
    let _ = rules.evaluate(&hero.strength(1).wear("+2 plate armour").wear("buckler").wear("flail"));
});
