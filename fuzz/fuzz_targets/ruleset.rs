//! Any text, as a rule set. One that loads must be safe to compute with.

#![no_main]

use defense::Ruleset;
use defense::input::Request;

const REQUESTS: [&str; 3] = [
    r#"{"character": {"skills": {"shields": 9.7, "dodging": 27}}}"#,
    r#"{"character": {"str": 1, "equipment": ["+2 plate armour", "buckler", "flail"]},
        "spell": {"level": 5, "schools": ["fire_magic"]}}"#,
    r#"{"character": {"species": "Troll", "xl": 27, "str": 72, "equipment": ["robe", "tower shield"],
        "form": "statue", "statuses": ["icy armour"], "mutations": {"tough skin": 3}}}"#,
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = Ruleset::from_toml(text) else { return };
    for request in REQUESTS {
        let _ = Request::from_json(request).expect("a request").answer(&rules);
    }
});
