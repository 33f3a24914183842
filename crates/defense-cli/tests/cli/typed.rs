//! What people type without reading the docs.

use crate::run::{MORGUE, Sandbox, assert_has, defense};

#[test]
fn a_short_form_is_the_command_that_its_note_shows() {
    let sandbox = Sandbox::new().file("m.txt", MORGUE);
    for (typed, meant) in [
        ("m.txt", "calc m.txt"),
        ("m.txt --format json", "calc m.txt --format json"),
        ("MiFi", "calc --species MiFi"),
        ("--xl 3", "calc --xl 3"),
        ("calc --ruleset 0.20 Halfling", "calc --ruleset 0.20 --species Halfling"),
        (
            "calc MiFi kite shield --shields 10",
            "calc --species MiFi --wear 'kite shield' --skill shields=10",
        ),
        ("calc --dodging=4.5 --wear '-1 robe'", "calc --skill dodging=4.5 --wear '-1 robe'"),
        ("odds m.txt hydra", "odds m.txt --monster hydra"),
        ("odds m.txt orc warrior yak:2", "odds m.txt --monster 'orc warrior' --monster yak:2"),
        ("compare m.txt 'tower shield'", "compare m.txt --try 'tower shield'"),
        ("compare m.txt buckler ogre", "compare m.txt --try buckler --monster ogre"),
        ("compare m.txt no shield", "compare m.txt --try 'no shield'"),
    ] {
        let outcome = sandbox.run(typed);
        assert_eq!(outcome.text(), sandbox.run(meant).text(), "{typed}");
        assert_has(&outcome.stderr, &[&format!("taken as: defense {meant}\n")]);
    }
}

#[test]
fn a_file_wins_over_a_species_of_its_name() {
    let outcome = Sandbox::new().file("Troll", "species = 'Naga'").run("calc Troll --format json");
    assert_eq!(outcome.json()["character"]["species"], "Naga");
    assert!(!outcome.stderr.contains("taken as"));
}

#[test]
fn a_mistake_is_still_named() {
    assert_has(defense("missing.txt").error(1), &["cannot read missing.txt"]);
    assert_has(defense("odds Human hydar").error(1), &["`hydra`"]);
}
