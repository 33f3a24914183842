//! Names, flags and files mean what was typed.

use serde_json::{Value, json};

use crate::run::{MORGUE, Sandbox, assert_has, dead, defense, json_of};

fn batch(line: &Value) -> Value {
    Sandbox::new().stdin(line.to_string()).run("batch").json_lines().remove(0)
}

#[test]
fn another_word_for_an_ego_is_that_ego_and_is_written_as_the_game_does() {
    for (typed, meant) in [
        ("ring of fire resistance", "ring of protection from fire"),
        ("ring of cold resistance", "ring of protection from cold"),
        ("ring of corrosion resistance", "ring of resist corrosion"),
        ("+1 cloak of protection from fire", "+1 cloak of fire resistance"),
        ("+3 war axe of fire", "+3 war axe of flaming"),
        ("+3 war axe of ice {Str+2}", "+3 war axe of freezing {Str+2}"),
        ("+3 baxe of poison", "+3 battleaxe of venom"),
    ] {
        let [typed, meant] =
            [typed, meant].map(|it| json_of(&format!("swing -m yak --wear '{it}'")));
        assert_eq!(typed, meant);
    }
}

#[test]
fn an_ego_of_another_class_of_item_is_refused() {
    for item in [
        "amulet of fire resistance",
        "ring of flaming",
        "ring of light {Str+1}",
        "cloak of electrocution",
        "war axe of see invisible",
    ] {
        assert_has(defense(&format!("calc --wear '{item}'")).error(1), &["unknown item"]);
    }
    let refusal = defense("calc --wear 'ring of electricity resistance'");
    assert!(!refusal.error(1).contains("fire resistance"), "{}", refusal.stderr);
}

#[test]
fn a_part_of_a_name_starts_at_a_word_and_loses_to_a_slip() {
    for (typed, meant) in [
        ("Eria", "`Erica`"),
        ("abt", "`bat`"),
        ("hund", "`hound`"),
        ("Gum", "`Grum`"),
        ("fan", "`faun`"),
        ("lion", "`hellion`"),
        ("owl", "did you mean"),
    ] {
        assert_has(defense(&format!("duel -m {typed}")).error(1), &[meant]);
    }
    for name in ["'pandemonium lord'", "'player ghost'"] {
        assert_has(defense(&format!("duel -m {name}")).error(1), &["no fixed numbers", "--hd"]);
    }
}

#[test]
fn headings_json_and_saved_files_give_the_full_name() {
    let sandbox = Sandbox::new();
    let typed = "--species Demon --xl 20 --god oka --wear '+1 kite' --wear salamander";
    let printed = sandbox.run(&format!("duel -m catob --simulate 10 {typed} --save full.toml"));
    let names = ["Demonspawn", "Okawaru", "+1 kite shield", "salamander hide armour"];
    assert_has(printed.text(), &[&names[..], &["against: catoblepas"]].concat());
    assert_has(&sandbox.read("full.toml"), &names);
    assert_has(defense("calc --species Demo").error(1), &["`Demonspawn` or `Deep Elf`"]);
    assert_eq!(json_of("calc --species DEMo")["character"]["species"], "Deep Elf");
    let compared = json_of("compare reference.toml -m catob --try tower");
    assert_eq!(compared["opponents"], json!(["catoblepas"]));
    assert_eq!(compared["trials"][0]["option"], "tower shield");
}

#[test]
fn a_flag_or_a_key_that_would_be_dropped_or_turned_round_is_refused() {
    for (line, status, named) in [
        ("odds -m yak --to-hit 30", 2, "--to-hit"),
        ("odds -m yak --accuracy 30", 2, "--accuracy"),
        ("odds -m yak --spell Fireball", 2, "--cast"),
        ("odds -m 'eight-headed hydra' --heads 3", 1, "gives 8"),
        ("swing -m yak:4", 1, "one monster"),
        ("duel -m yak --spell Shock --spell Freeze", 2, "one --spell"),
        ("compare morgue.txt --plus 5", 1, "--all"),
        ("compare reference.toml --try buckler --plus 5", 1, "--all"),
        ("diff --from 0.30 --to 0.31 -m hydra", 2, "--roster"),
        ("diff --from 0.30 --to 0.31 --unseen", 2, "--roster"),
        ("calc --explain --format line", 2, "--explain"),
        ("calc signed.toml", 1, "ac_adjustment"),
    ] {
        let outcome = Sandbox::new().file("signed.toml", "ac = '+5'").run(line);
        assert_has(outcome.error(status), &[named]);
    }
    let turned = batch(&json!({"character": {}, "attack": {"monster": "yak", "to_hit": 30}}));
    assert_eq!(turned["error"]["field"], "attack.to_hit");
}

#[test]
fn points_that_are_set_and_added_both_count() {
    assert_eq!(json_of("calc reference.toml --ac +1 --ac 20")["ac"], 21);
}

#[test]
fn a_monster_under_any_key_is_the_one_that_is_met() {
    let sandbox = Sandbox::new().file("hydra.toml", "xl = 9\nattack = {monster = 'hydra'}");
    for command in ["duel --simulate 10", "swing"] {
        let line = sandbox.run(&format!("{command} hydra.toml --format line"));
        assert_has(line.text(), &["hydra"]);
    }
    let ask = |question: &str, key: &str| {
        let mut line = json!({"ask": question, "character": {"xl": 9}, key: {"monster": "hydra"}});
        if question == "compare" {
            line["gear"] = json!({"try": ["buckler"]});
        }
        batch(&line)["answer"].take()
    };
    assert_eq!(ask("compare", "duel")["opponents"], json!(["hydra"]));
    assert_eq!(ask("train", "swing")["opponents"], json!(["hydra"]));
    assert_eq!(ask("diff", "duel")["attack"]["monster"], "hydra");
}

#[test]
fn each_spell_is_named_in_a_line_and_has_a_column() {
    let line = defense("calc morgue.txt --spell Fireball --spell Blink --format line");
    assert_has(line.text(), &["Fireball fails 100%", "Blink fails"]);
    let rows =
        defense("calc morgue.txt reference.toml --spell Fireball --spell Blink --format csv").csv();
    let column = rows[0].iter().position(|it| it == "Fireball failure (%)").unwrap();
    assert_eq!((&*rows[0][column + 1], &*rows[1][column]), ("Blink failure (%)", "100"));
}

#[test]
fn a_saved_morgue_gets_the_same_answers() {
    let sandbox = Sandbox::new().file("death.txt", dead("berserking, confused"));
    sandbox.run("calc death.txt --save saved.toml").text();
    for (line, keys) in [
        ("duel -m killer --simulate 100", &["duel", "ac"][..]),
        ("swing", &["swing"]),
        ("odds -m yak --turns 3", &["deaths", "odds"]),
        ("compare -m yak", &["verdict", "trials"]),
        ("train -m yak", &["verdict", "skills"]),
        ("sweep --vary shields=0,9 -m yak", &["rows"]),
        ("diff", &["changes"]),
    ] {
        let [morgue, saved] =
            ["death.txt", "saved.toml"].map(|it| sandbox.json(&format!("{line} {it}")));
        for key in keys {
            assert!(!morgue[key].is_null(), "{line}: {key}");
            assert_eq!(morgue[key], saved[key], "{line}: {key}");
        }
    }
}

#[test]
fn saving_under_a_what_if_says_that_the_file_needs_it() {
    let what_if = "extends = '0.34'\n[[change]]\nid = 'a'\narmour.robe.ac = 3";
    let saved = Sandbox::new().file("a.toml", what_if).run("calc --ruleset a.toml --save b.toml");
    assert_has(&saved.stderr, &["same --ruleset"]);
}

#[test]
fn a_pack_counts_as_its_members_against_the_limits_of_work() {
    let many = json!({"ask": "compare", "morgue": MORGUE, "monsters": vec!["yak:20"; 300]});
    assert_eq!(batch(&many)["error"]["code"], "too_large");
    let sweep = "sweep --vary shields=0..27 --vary str=1..40 --figure death -m 'death yak:20'";
    assert_has(defense(sweep).error(1), &["the limit is 1000"]);
}

#[test]
fn a_batch_gives_the_line_that_the_command_does() {
    for (command, mut line) in [
        ("calc morgue.txt", json!({})),
        ("odds morgue.txt -m hydra", json!({"ask": "odds", "attack": {"monster": "hydra"}})),
        ("swing morgue.txt -m catob", json!({"ask": "swing", "swing": {"monster": "catob"}})),
        ("duel morgue.txt -m yak", json!({"ask": "duel", "duel": {"monster": "yak"}})),
        ("compare morgue.txt -m yak", json!({"ask": "compare", "monsters": ["yak"]})),
        ("train morgue.txt -m yak", json!({"ask": "train", "monsters": ["yak"]})),
        ("diff morgue.txt", json!({"ask": "diff"})),
        ("lookup hydra", json!({"ask": "lookup", "name": "hydra"})),
    ] {
        line["format"] = "line".into();
        if command.contains("morgue") {
            line["morgue"] = MORGUE.into();
        }
        let printed = defense(&format!("{command} --format line"));
        assert_eq!(batch(&line)["answer"], printed.text().trim_end(), "{command}");
    }
}

#[test]
fn what_is_read_from_a_morgue_keeps_its_pack() {
    let read = defense::ask::read("morgue.txt", MORGUE.as_bytes()).unwrap();
    let request = serde_json::from_str::<Value>(&read).unwrap()["request"].take();
    let asked = batch(&json!({"ask": "compare", "request": request, "monsters": ["yak"]}));
    assert_eq!(asked["answer"]["trials"], json_of("compare morgue.txt -m yak")["trials"]);
}

#[test]
fn a_pip_can_be_tried_and_properties_can_be_in_round_brackets() {
    let tried =
        json_of("compare reference.toml -m 'fire giant' --try rf+ --try 'cloak (EV+3 rC-)'");
    let change = |option| &crate::run::row_of(&tried["trials"], "option", option)["change"];
    assert_eq!(change("rf+")["resists"]["fire"], 1);
    assert!(change("rf+")["ranged_damage"].as_f64() < Some(-1.0));
    let cloak = change("cloak (EV+3 rC-)");
    assert_eq!((&cloak["ev"], &cloak["resists"]["cold"]), (&json!(3), &json!(-1)));
}

#[test]
fn no_training_is_offered_for_a_spell_that_gear_forbids() {
    let line = "train reference.toml --wear 'gloves {-Cast}' --spell Blink --to 10% -m rat";
    assert_has(defense(line).error(1), &["cannot be cast", "-Cast"]);
}

#[test]
fn an_overview_whose_spaces_a_forum_closed_keeps_its_gear() {
    let panel = "HP 50/50 AC 5 Str 10 XL: 9\nMP 5/5 EV 9 Int 10 God:\nGold 1 SH 0 Dex 10 Spells: 0\n\n\
        Res.Fire : . . . See Invis. : . a - +8 demon trident (distort) my inscription\n\
        Res.Cold : . . . Warding : . s - +3 hat of Pondering ponderous, MR+ MP+10\n";
    let morgue = format!(
        "Dungeon Crawl Stone Soup version 0.13.0 character file.\n\nAsh the Covered (Human Fighter) Turns: 1, Time: 00:00:01\n\n{panel}"
    );
    let worn =
        Sandbox::new().file("pasted.txt", morgue).json("calc pasted.txt")["character"]["equipment"]
            .to_string();
    assert_has(&worn, &["+8 demon trident", "hat of Pondering"]);
}

#[test]
fn the_crowd_of_a_files_duel_is_what_odds_takes() {
    let file = r#"{"character": {"xl": 10},
        "duel": {"attackers": [{"monster": "ogre"}, {"monster": "jackal", "count": 2}]}}"#;
    let sandbox = Sandbox::new().file("crowd.json", file);
    let [of_file, of_flags] =
        ["", "-m ogre -m jackal:2"].map(|flags| sandbox.json(&format!("odds crowd.json {flags}")));
    assert_eq!(of_file["blows"].as_array().unwrap().len(), 3);
    assert_eq!(of_file["blows"], of_flags["blows"]);
}
