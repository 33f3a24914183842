//! Any bytes, as a character file.

#![no_main]

use defense::Ruleset;
use defense::morgue::CharacterFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = CharacterFile::from_bytes("input", bytes) else { return };
    let _ = file.request.answer(&Ruleset::latest());
    let Some(morgue) = file.morgue else { return };
    if let Ok(check) = morgue.check() {
        assert_eq!(check.disagreement.is_none(), check.computed == morgue.printed);
    }
});
