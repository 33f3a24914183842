//! Rule sets as users store them. `tests/stored/` is never edited: what loaded once loads for ever.

use std::path::Path;

use defense::{Character, Ruleset};
use defense_tests::by_hand::*;
use serde_json::json;

fn load(path: &str) -> Ruleset {
    Ruleset::from_path(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn a_release_printed_by_0_1_gives_the_games_figures() {
    let figures = load("stored/0.1/printed-0.31.toml").evaluate(&reference()).unwrap();
    assert_eq!([figures.ac, figures.ev, figures.sh], [14, 9, 11]);
}

#[test]
fn a_what_if_of_0_1_keeps_every_kind_of_edit() {
    let rules = load("stored/0.1/what-if.toml");
    let figures = |hero: Character| rules.evaluate(&hero).unwrap();
    assert_eq!(figures(human().wear("gown")).ac, 3);
    assert_eq!(figures(human().wear("pavise")).max_blocks, Some(5));
    assert_eq!(figures(human().xl(10).status("braced")).ac, 7);
    assert_eq!(figures(human().wear("buckler")).shield_penalty, 0.8);
    assert!(rules.evaluate(&Character::new("Felid")).is_err());
    assert!(rules.changes()[1].display_only);
}

#[test]
fn the_example_files_load() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/rulesets");
    let loaded = folder.read_dir().unwrap().map(|file| Ruleset::from_path(file.unwrap().path()));
    assert!(loaded.map(|rules| rules.unwrap().changes().len()).sum::<usize>() >= 3);
}

#[test]
fn a_what_if_of_0_1_1_keeps_its_monsters_and_its_history() {
    let rules = load("stored/0.1.1/monsters.toml");
    let frozen = rules.monster("frozen yak").unwrap();
    assert_eq!((frozen.speed, frozen.attacks[0].damage), (5, 10));
    let zombie = rules.lookup("yak zombie").unwrap().remove(0);
    assert_eq!(zombie.fact("mean hit points").unwrap().to_string(), "70");
    let change = rules.changes().remove(0);
    assert_eq!(change.before.unwrap(), "zombies were frailer");
    assert_eq!(change.topics, ["undead"]);
}

#[test]
fn a_release_printed_by_0_1_1_keeps_its_figures_and_its_fights() {
    let request = subject("0.31", &reference(), json!({"duel": monster("yak")})).request;
    let it = request.answer(&load("stored/0.1.1/printed-0.31.toml")).unwrap();
    let (figures, duel) = (it.figures, it.duel.unwrap());
    assert_eq!([figures.ac, figures.ev, figures.sh, figures.max_hp], [14, 9, 11, 13]);
    // 0.1.1 computed the cost exactly, and it rounded to 278.
    let cost = duel.simulated.hp_per_kill.unwrap();
    assert!((cost.mean - 278.0).abs() < 0.5 + 4.5 * cost.standard_error, "{cost:?}");
    assert_eq!(duel.monster_hp, 38.45);
}

/// A printed rule set of format 2, with each pair of texts replaced.
fn edited_format_2(release: &str, edits: &[(&str, &str)]) -> Ruleset {
    let path = format!("{}/stored/0.1.1/printed-{release}.toml", env!("CARGO_MANIFEST_DIR"));
    let text = edits.iter().fold(std::fs::read_to_string(path).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    Ruleset::from_toml(&text).unwrap()
}

fn printed(rules: &Ruleset) -> toml::Value {
    toml::from_str(&rules.to_toml()).unwrap()
}

#[test]
fn a_release_printed_in_format_2_takes_all_later_mechanics_and_entries() {
    for release in ["0.13", "0.31", "0.34"] {
        let [old, today] = [edited_format_2(release, &[]), rules(release)].map(|it| printed(&it));
        assert_eq!(old["rules"], today["rules"], "{release}");
        assert_eq!(old["combat"], today["combat"], "{release}");
        assert_eq!(old["add"]["brand"], today["add"]["brand"], "{release}");
    }
}

#[test]
fn a_release_printed_in_either_old_format_gains_willpower_and_its_sources() {
    let hero = Character::new("Spriggan").xl(27).wear("ring of willpower");
    for path in ["stored/0.1/printed-0.34.toml", "stored/0.1.1/printed-0.34.toml"] {
        let old = load(path);
        let figures = |hero: Character| old.evaluate(&hero).unwrap();
        assert_eq!(figures(hero.clone().status("halved willpower")).willpower, 100);
        assert_eq!(figures(human().wear("amulet of the Four Winds")).willpower, 123);
        assert!(figures(human().wear("obsidian axe")).sees_invisible);
        assert!(figures(human().god("Ashenzari", 50)).sees_invisible);
        assert!(figures(human().form("slaughter")).is_immune_to_hexes());
    }
}

#[test]
fn a_release_printed_in_format_2_keeps_what_its_author_changed_or_removed() {
    let edits = [
        ("luck = 40", "luck = 30"),
        (r#"bolas = { leaves_out = "being bound" }, "#, ""),
        (
            r#"acid = { leaves_out = "corrosion", splash = 3 }"#,
            r#"acid = { leaves_out = "corrosion", splash = 9 }"#,
        ),
        (r#"crush = { leaves_out = "constriction" }"#, r#"crush = { leaves_out = "my own" }"#),
        ("\nFelid = ", "\nCat = "),
    ];
    let (own, mut expected) = (printed(&edited_format_2("0.34", &edits)), printed(&rules("0.34")));
    let combat = &mut expected["combat"];
    combat["hit_rolls"]["luck"] = 30.into();
    combat["elements"].as_table_mut().unwrap().remove("bolas");
    combat["flavours"]["acid"].as_table_mut().unwrap().insert("splash".into(), 9.into());
    combat["flavours"]["crush"]
        .as_table_mut()
        .unwrap()
        .insert("leaves_out".into(), "my own".into());
    assert_eq!(own["combat"], expected["combat"]);
    assert!(own["add"]["species"].get("Felid").is_none());
}

#[test]
fn a_what_if_of_format_2_may_add_what_is_now_built_in() {
    let own = load("stored/0.1.1/own-willpower.toml");
    let figures = own.evaluate(&human().wear("ring of willpower")).unwrap();
    assert_eq!((figures.ac, figures.willpower), (2, 43));
    assert_eq!(own.evaluate(&human().status("Trog's Hand")).unwrap().regeneration, 2.04);
    assert_eq!(own.monster("dancing weapon").unwrap().ac, 11);

    let today = "format = 3\nextends = '0.34'\n[[change]]\nid = 'a'\nadd.status.enlightened = {}";
    assert!(Ruleset::from_toml(today).unwrap_err().message().contains("is there already"));
}

#[test]
fn a_release_printed_by_0_2_keeps_its_figures_and_its_monsters_spells() {
    let stored = load("stored/0.2/printed-0.31.toml");
    let figures = stored.evaluate(&reference()).unwrap();
    assert_eq!([figures.ac, figures.ev, figures.sh], [14, 9, 11]);
    assert_eq!(smiting(&stored), Some(17));
}

#[test]
fn a_what_if_of_0_2_keeps_its_cast_and_its_trigger() {
    let stored = load("stored/0.2/thorns.toml");
    assert_eq!(smiting(&stored), Some(6));
    let robe = &printed(&stored)["add"]["armour"]["robe"];
    assert_eq!(robe["triggers"][0]["on"].as_str(), Some("is-hit"));
}

/// The most that an orc priest's Smiting does.
fn smiting(rules: &Ruleset) -> Option<i64> {
    let attack = json!({"attack": {"monster": "orc priest", "spell": "Smiting"}});
    subject("0.31", &human(), attack).request.answer(rules).unwrap().odds.unwrap().max_damage
}
