//! Any text, as a line of a batch.

#![no_main]

use defense::Ruleset;
use defense::input::Request;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(mut request) = Request::from_json(line) else { return };
    // Many fights would find no more than a few do.
    request.duel.iter_mut().for_each(|duel| duel.simulate = Some(2));
    let _ = request.answer(&Ruleset::latest());
});
