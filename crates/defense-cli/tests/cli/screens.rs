//! Advice as a player reads it on a screen of 80 columns.

use crate::dump::{Dump, HUMAN};
use crate::run::{MORGUE, Sandbox, assert_has};

fn screen(sandbox: Sandbox, line: &str) -> String {
    let text = sandbox.env("COLUMNS", "80").run(line).text().to_owned();
    assert!(text.lines().all(|it| it.chars().count() <= 80), "{text}");
    text
}

/// A fighter in a robe, with a full pack.
const PACKED: Dump = Dump {
    inventory: "Hand Weapons\n a - a +3 war axe (weapon)\n b - a +0 dagger\n c - a +0 giant club\n\
                Armour\n d - a +0 robe (worn)\n e - a +3 plate armour\n f - a +0 barding\n\
                g - the +2 cloak \"Long Name of a Cloak\" {*Slow rF+ rC+ Str+3 Int-2 Stlth+}\n\
                Jewellery\n h - the amulet \"A\" (worn) {rPois Will+}\n i - the amulet \"B\" {AC+9 Dex+5 Regen+}",
    skills: "+ Level 14.0 Axes\n+ Level 12.0 Armour\n+ Level 12.0 Fighting",
    ..HUMAN
};

#[test]
fn a_pack_opens_with_a_verdict_and_shows_only_gains_and_near_misses() {
    let text = screen(PACKED.sandbox(), "compare m.txt");
    assert!(
        text.lines().nth(1).unwrap().starts_with("Swap the +0 robe for the +3 plate armour"),
        "{text}"
    );
    assert_has(&text, &["e - +3 plate armour", "set apart:", "*Slow", "rPois", "Will+"]);
    assert!(
        text.lines().count() <= 40
            && !["dagger", "unusable", "AC: "].iter().any(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_line_for_a_chat_is_the_verdict() {
    let line = PACKED.sandbox().run("compare m.txt --format line");
    assert_has(line.text(), &[PACKED.json("compare ")["verdict"].as_str().unwrap()]);
    assert!(!line.stderr.contains("Swap"));
}

#[test]
fn a_wide_table_drops_columns_and_stays_a_table() {
    for line in [
        "compare morgue.txt --all weapons -m yak",
        "train morgue.txt --points 2000 -m yak",
        "diff morgue.txt --from 0.13 --to 0.34",
        "diff --from 0.27 --to 0.28 --roster",
    ] {
        let text = screen(Sandbox::new(), line);
        assert!(
            !["Option: ", "When: ", "Change: ", "Character: "].iter().any(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn a_diff_gives_its_algebra_on_request() {
    let line = "diff morgue.txt --from 0.27 --to 0.28";
    assert!(!screen(Sandbox::new(), line).contains("twentieths"));
    assert_has(&screen(Sandbox::new(), &format!("{line} --formulas")), &["twentieths"]);
}

#[test]
fn a_fight_has_no_note_on_the_build_or_on_manuals() {
    let morgue = MORGUE
        .replace("version 0.29.1", "version 0.30-a0-9-gabcdef")
        .replace("no status effects", "studying 2 skills");
    let text = |line| screen(Sandbox::new().file("m.txt", &morgue), line);
    assert_has(&text("calc m.txt"), &["gabcdef", "manuals"]);
    let duel = text("duel m.txt -m 'orc priest'");
    assert!(!["gabcdef", "manuals", "Cantrip"].iter().any(|it| duel.contains(it)), "{duel}");
    assert_has(&text("train m.txt -m yak"), &["manuals"]);
}

#[test]
fn am_i_ready_lists_a_places_monsters_by_danger() {
    let text = screen(Sandbox::new(), "duel morgue.txt --place Swamp --simulate 500");
    assert_has(&text, &["A fight in Swamp costs", "hydra", "Most damage comes from"]);
    assert_has(
        Sandbox::new().run("duel morgue.txt -m Lair").error(1),
        &["Lair is a place", "--place"],
    );
    assert_eq!(Sandbox::new().json("duel morgue.txt --simulate 20")["place"], "Snake:4");
}

#[test]
fn a_skill_has_one_target() {
    let boosted = Dump {
        skills: "+ Level 10.0(13.0) Short Blades\n+ Level 14.0 Long Blades",
        inventory: "Hand Weapons\n a - a +0 rapier (weapon)",
        ..HUMAN
    };
    let text = screen(boosted.sandbox(), "train m.txt -m yak");
    assert!(text.contains("Short Blades to") && !text.contains("(target"), "{text}");
}

#[test]
fn training_goes_by_the_weapon_that_the_character_is_trained_in() {
    let inventory = "Hand Weapons\n a - a +0 dagger (weapon)\n b - a +0 war axe";
    let training = Dump { inventory, ..PACKED }.json("train -m yak");
    let skills = crate::run::each(&training["skills"], "skill");
    assert!(skills.contains(&"axes") && !skills.contains(&"short_blades"), "{skills:?}");
}

#[test]
fn a_file_without_all_its_skills_gets_no_advice_and_is_told_what_to_paste() {
    let bare = Dump { skills: "", ..PACKED };
    assert_has(
        bare.sandbox().run("train m.txt").error(1),
        &["has no skills", "paste the whole dump"],
    );
    assert!(bare.json("compare ")["best"].is_null());
    assert!(bare.json("train --skill axes=10 -m yak")["skills"].is_array());
    let sandbox = bare.sandbox();
    sandbox.run("calc m.txt --save bare.toml").text();
    assert_has(sandbox.run("train bare.toml").error(1), &["has no skills"]);
    sandbox.run("calc m.txt --skill axes=10 --save mended.toml").text();
    assert!(sandbox.json("train mended.toml -m yak")["skills"].is_array());
    let cut = &MORGUE[..MORGUE.find("Fighting\n").unwrap() + "Fighting\n".len()];
    assert_has(
        Sandbox::new().file("m.txt", cut).run("train m.txt").error(1),
        &["ends in its list of skills"],
    );
}

#[test]
fn the_answer_is_the_same_on_one_core() {
    let on = |threads| PACKED.sandbox().env("RAYON_NUM_THREADS", threads).json("compare m.txt");
    assert_eq!(on("1"), on("3"));
}
