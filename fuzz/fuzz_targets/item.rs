//! Any text, as the name of an item. The first byte picks the release.

#![no_main]

use defense::{Character, Ruleset};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((pick, name)) = bytes.split_first() else { return };
    let rules: Ruleset = format!("0.{}", 13 + pick % 22).parse().expect("a release");
    let name = String::from_utf8_lossy(name);
    if rules.item(&name).is_ok() {
        let _ = rules.evaluate(&Character::default().wear(name));
    }
});
