//! Any bytes, as a character file.

#![no_main]

use defense_morgue::CharacterFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(CharacterFile { morgue: Some(morgue), .. }) = CharacterFile::from_bytes("input", bytes)
    else {
        return;
    };
    if let Ok(check) = morgue.check() {
        assert_eq!(check.disagreement.is_none(), check.computed == morgue.printed);
    }
});
