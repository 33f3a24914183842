//! Which rule set a file calls for.

use defense::ErrorCode;

use crate::morgue::fixture::{BARE, Dump, assumes, read};

#[test]
fn a_point_release_or_a_later_commit_is_its_release() {
    for version in ["0.24.0", "0.24.1", "0.24.0-123-gd5b16e6", "0.24"] {
        let morgue = Dump { version, ..BARE }.read();
        assert_eq!(morgue.release(), Ok("0.24"));
        assert_eq!(morgue.version.as_deref(), Some(version));
        assert!(morgue.assumed.is_empty(), "{:?}", morgue.assumed);
    }
}

#[test]
fn trunk_takes_the_nearest_release_and_says_so() {
    for (version, nearest) in [
        ("0.30-a0", "0.30"),
        ("0.30-b1", "0.30"),
        ("0.30-a0-1028-gf613fa2", "0.30"),
        ("0.30-a0-8-g0de29c1", "0.29"),
        ("0.13-a0-8-g0de29c1", "0.13"),
        ("0.34-a0-900-g0de29c1", "0.34"),
    ] {
        let morgue = Dump { version, ..BARE }.read();
        assert_eq!(morgue.release(), Ok(nearest), "{version}");
        assert!(assumes(&morgue, "trunk") && assumes(&morgue, version));
    }
}

#[test]
fn a_build_after_the_newest_release_takes_trunk_and_says_how_it_stands() {
    for (version, age) in [
        ("0.35-a0-8-g0de29c1", "an earlier build"),
        ("0.35-a0-9000-g0de29c1", "a later build"),
        ("0.35-b1", "a later build"),
        ("0.35.0", "a later build"),
        ("0.36-a0-8-g0de29c1", "a later build"),
        ("0.35-a0", "may be another build"),
    ] {
        let morgue = Dump { version, ..BARE }.read();
        assert_eq!(morgue.release(), Ok("trunk"), "{version}");
        assert!(assumes(&morgue, age) && assumes(&morgue, version), "{:?}", morgue.assumed);
    }
    let same = Dump { version: defense::Ruleset::trunk_build(), ..BARE }.read();
    assert_eq!((same.release(), same.assumed.len()), (Ok("trunk"), 0));
}

#[test]
fn an_earlier_builds_armataur_stays_one_in_trunk() {
    let who = "Armataur Fighter";
    let morgue = Dump { version: "0.35-a0-40-g0de29c1", who, ..BARE }.read();
    assert_eq!((morgue.release(), &*morgue.character.species), (Ok("trunk"), "Armataur"));
}

#[test]
fn sprint_and_seeded_games_are_no_forks() {
    for game in ["Dungeon Sprint DCSS", "Seeded DCSS"] {
        assert_eq!(
            read(BARE.text().replace("Dungeon Crawl Stone Soup", game)).release(),
            Ok("0.28")
        );
    }
}

#[test]
fn old_versions_and_forks_are_refused_by_name_but_still_read() {
    let text = BARE.text();
    let translated = text.replace("AC:", "CA:").replace("Str:", "Fue:").replace("SH:", "ER:");
    for (text, name) in [
        (text.replace("0.28.0", "0.5.1"), "0.5.1"),
        (text.replace("0.28.0", "0.12-a0-1616-ge3ef79a"), "0.12-a0"),
        (text.replace("0.28.0", "2.3.0"), "2.3.0"),
        (text.replace("Dungeon Crawl Stone Soup", "Otter Crawl"), "Otter Crawl"),
        (translated, "translation"),
    ] {
        let morgue = read(text);
        let error = morgue.release().unwrap_err();
        assert_eq!(error.code(), ErrorCode::Unsupported);
        assert!(error.message().contains(name), "{error}");
        assert_eq!((morgue.character.strength, morgue.printed.sh), (20, 11));
    }
}

#[test]
fn a_fork_may_give_its_name_only_in_the_version() {
    let morgue = Dump { version: "0.23.1-kimchi-1.3", ..BARE }.read();
    assert!(morgue.release().unwrap_err().message().contains("kimchi-1.3, a fork"));
}
