//! Changes of gear and training, as the game would make them.

use serde_json::Value;

use crate::dump::{Dump, HUMAN};
use crate::run::{json_of, row_of};

fn trials(line: &str) -> Vec<Value> {
    json_of(&format!("compare {line}"))["trials"].as_array().unwrap().clone()
}

#[test]
fn an_unlisted_skill_is_cross_trained() {
    let inventory = "Hand Weapons\n a - a +0 broad axe (weapon)\n b - a +0 eveningstar";
    let trial =
        &Dump { inventory, skills: "+ Level 18.0 Axes", ..HUMAN }.json("compare ")["trials"][0];
    assert_eq!(trial["standing"]["attack_delay"], 9.15);
}

#[test]
fn scroll_form_raises_untrained_schools() {
    let skills = "+ Level 5.0 Spellcasting\n+ Level 7.0 Shapeshifting";
    let scroll = Dump { stats: [10, 12, 10], statuses: "scroll-form", skills, ..HUMAN };
    assert_eq!(scroll.json("calc --spell Blink")["spell_failure"], 6);
}

#[test]
fn a_talisman_and_its_form_come_and_go_together() {
    let inventory = "Armour\n a - a +2 leather armour (worn)\n\
                     Talismans\n b - the granite talisman \"Alpha\" {Dex+5}";
    let skills = "+ Level 20.0 Dodging\n+ Level 25.0 Shapeshifting";
    let dump = Dump { stats: [14, 10, 20], inventory, skills, ..HUMAN };
    let standing = &dump.json("compare --try b")["trials"][0]["standing"];
    assert_eq!([&standing["ac"], &standing["ev"]], [38, 24]);
    assert_eq!(standing["attack_delay"], 15.0);

    let inventory = "Talismans\n b - the granite talisman \"Alpha\" (worn) {Str+6}";
    let statue = Dump { inventory, statuses: "statue-form", ..HUMAN };
    for line in ["calc --form none", "calc --remove talisman"] {
        let character = &statue.json(line)["character"];
        assert_eq!((&character["str"], character.get("form")), (&7.into(), None), "{line}");
    }
    assert!(trials("--species Mummy --try 'granite talisman'")[0]["error"].is_object());
}

#[test]
fn a_coglin_gives_up_one_weapon_of_its_choice() {
    let trials = trials(
        "--species Coglin --xl 14 --str 16 --dex 14 --wear 'the +3 trident \"Alpha\" {AC+5}' \
         --wear '+0 dagger' --try '+0 spear'",
    );
    let figures =
        |it: &Value| (it["standing"]["ac"].as_i64(), it["standing"]["attack_delay"].as_f64());
    let figures: Vec<_> = trials.iter().map(figures).collect();
    assert_eq!(figures, [(Some(5), Some(12.0)), (Some(0), Some(10.5))]);
}

#[test]
fn gear_moves_skills_as_it_moves_stats() {
    let inventory = "Jewellery\n a - an amulet of wildshape (worn)\n b - an amulet of regeneration\n\
                     Talismans\n c - a granite talisman (worn)";
    let skills = "+ Level 20.0(25.0) Shapeshifting";
    let comparison = Dump { inventory, skills, statuses: "statue-form", ..HUMAN }.json("compare ");
    assert_eq!(comparison["current"]["ac"], 38);
    assert_eq!(comparison["trials"][0]["standing"]["ac"], 31);
}

#[test]
fn a_full_slot_gives_a_row_for_each_thing_that_could_come_off() {
    let worn = "--wear cloak --wear hat --wear gloves --wear boots --wear scarf --wear helmet";
    assert_eq!(trials(&format!("--species Poltergeist {worn} --try '+2 helmet'")).len(), 6);
    let two_hander = &trials("--wear mace --wear buckler --try battleaxe")[0];
    assert_eq!(two_hander["takes_off"], serde_json::json!(["mace", "buckler"]));
}

#[test]
fn a_one_handed_weapon_of_the_pack_also_comes_with_its_best_shield() {
    let inventory = "Hand Weapons\n a - a +0 battleaxe (weapon)\n b - a +0 war axe\n\
                     Armour\n c - a +0 buckler\n d - a +5 kite shield";
    let comparison = Dump { inventory, skills: "+ Level 20.0 Shields", ..HUMAN }.json("compare ");
    let both = row_of(&comparison["trials"], "option", "+0 war axe; +5 kite shield");
    assert!(both["standing"]["sh"].as_i64() > Some(10));
}

#[test]
fn what_the_game_refuses_is_unusable_with_the_reason() {
    let horned = Dump { traits: "horns 3", inventory: "Armour\n a - a +2 hat", ..HUMAN };
    let reason = |trial: &Value| trial["error"]["message"].as_str().unwrap_or_default().to_owned();
    assert!(reason(&horned.json("compare ")["trials"][0]).contains("horns 3"));
    for (line, words) in [
        ("--species Kobold --try javelin", "too large"),
        ("--species Tengu --try \"Lear's hauberk\"", "boots slot"),
        ("--species Mummy --ruleset 0.31 --try 'mace of holy wrath'", "holy"),
        ("--god Zin --ruleset trunk --try 'demon whip'", "Zin forbids"),
        ("--form statue --try gloves", "statue form melds"),
    ] {
        assert!(reason(&trials(line)[0]).contains(words), "{line}");
    }
}

#[test]
fn training_is_priced_from_trained_levels() {
    let armour = |dump: Dump| row_of(&dump.json("train ")["skills"], "skill", "armour").clone();
    let heroic = armour(Dump { statuses: "heroic", skills: "+ Level 8.0(13.0) Armour", ..HUMAN });
    assert_eq!([&heroic["to"], &heroic["target"]], [9.0, 9.0]);
    assert_eq!(heroic["points"], 2250 - 1800);
    let skills = "+ Level 8.0 Armour";
    assert_eq!(armour(Dump { statuses: "studying Armour", skills, ..HUMAN })["points"], 225);
    assert_eq!(armour(Dump { traits: "unskilled 1", skills, ..HUMAN })["aptitude"], -1);
    let notes = Dump { traits: "missing a hand", ..HUMAN }.json("train ")["notes"].to_string();
    assert!(notes.contains("Shields is left out"), "{notes}");
}

#[test]
fn advice_after_a_death_leaves_out_passing_statuses_and_says_so() {
    let dead = Dump { hp: -4, statuses: "paralysed", ..HUMAN };
    let gain = |it: &Value| row_of(&it["skills"], "skill", "dodging")["avoided"].as_f64().unwrap();
    let training = dead.json("train ");
    assert!(gain(&training) > 0.0);
    assert_eq!(training["left_out"], serde_json::json!(["paralysed"]));
    assert_eq!(gain(&dead.json("train --keep-statuses")), 0.0);
    assert!(dead.sandbox().run("train m.txt").stdout.contains("--keep-statuses"));
    let character = &dead.json("calc ")["character"];
    assert_eq!((&character["hp"], &character["statuses"][0]), (&(-4).into(), &"paralysed".into()));
}

#[test]
fn what_ruins_a_spell_is_ranked_apart() {
    let trials = trials(
        "--species DECj --xl 12 --str 4 --int 27 --skill conj=12 --skill fire=10 --spell Fireball \
         --all armour",
    );
    let first_ruin = trials.iter().position(|it| it.get("ruins").is_some()).unwrap();
    let crystal = trials.iter().position(|it| it["option"] == "+0 crystal plate armour").unwrap();
    assert!(0 < first_ruin && first_ruin <= crystal);
    assert!(trials[first_ruin..].iter().all(|it| it.get("ruins").is_some()));
}

#[test]
fn a_shields_delay_counts_the_slowness_of_statue_form() {
    let level = |flags: &str| {
        let comparison = json_of(&format!("compare --str 20 {flags}"));
        comparison["thresholds"]["shields"][2]["delay_within_at"].as_f64().unwrap()
    };
    assert_eq!(level("--form statue --delay 1.5"), level("--delay 1"));
}

#[test]
fn a_large_pack_fits_a_screen_and_all_of_it_is_read() {
    let rings = [1; 65]
        .into_iter()
        .chain(2..=6)
        .map(|plus| format!(" r - the ring \"R{plus}\" {{AC+{plus}}}\n"));
    let inventory =
        format!("Jewellery\n{}Armour\n z - a +2 robe (worn)", rings.collect::<String>());
    let dump = Dump { inventory: &inventory, ..HUMAN };
    assert_eq!(dump.json("calc ")["ac"], 4);
    let screen = dump.sandbox().env("COLUMNS", "80").run("compare m.txt").stdout;
    assert!(screen.lines().count() <= 30 && screen.contains("R6"), "{screen}");
    assert_eq!(dump.json("compare --slot ring")["trials"].as_array().unwrap().len(), 6);
    assert_eq!(dump.json("compare --try R6")["trials"][0]["standing"]["ac"], 10);
}

#[test]
fn a_printed_failure_stands_beside_ours_with_the_cause() {
    let skills = "+ Level 4.0 Spellcasting\n+ Level 4.0 Air Magic";
    let spells = "a - Airstrike   Air   50%   N/A   26%   4";
    let dump = Dump { stats: [10, 18, 10], skills, spells, ..HUMAN };
    let spell = &dump.json("calc ")["spells"][0];
    assert_eq!([&spell["failure"], &spell["printed"]], [28, 26]);
    assert!(spell["cause"].as_str().unwrap().contains("one decimal"));
}

#[test]
fn an_impossible_plus_gets_a_note_and_a_damaged_line_a_warning() {
    assert!(trials("--try '+9 cloak'")[0]["notes"].to_string().contains("past +2"));
    let damaged = Dump { skills: "+ Level 16.O Axes\n+ Level 2.0 Armour", ..HUMAN };
    assert!(damaged.sandbox().run("calc m.txt").stderr.contains("`+ Level 16.O Axes`"));
}

#[test]
fn a_point_of_ac_can_be_tried() {
    let change = &trials("--ac 10 --try AC+1")[0]["change"];
    assert!(change["ac"] == 1 && change["damage"].as_f64() < Some(0.0));
}

#[test]
fn a_saved_morgue_keeps_trained_and_effective_levels() {
    let dump = Dump { statuses: "heroic", skills: "+ Level 8.0(13.0) Armour", ..HUMAN };
    let sandbox = dump.sandbox();
    sandbox.run("calc m.txt --save hero.toml");
    let armour = |line: &str| sandbox.json(line)["character"]["skills"]["armour"].as_f64();
    assert_eq!(armour("calc hero.toml"), Some(13.0));
    assert_eq!(armour("calc hero.toml --no-status"), Some(8.0));
}

#[test]
fn a_casters_gear_and_training_are_not_ranked_by_its_melee() {
    let inventory = "Jewellery\n a - a +4 ring of slaying\n b - a +4 ring of protection";
    for command in ["compare ", "train "] {
        let ranked_by =
            |skills| Dump { inventory, skills, ..HUMAN }.json(command)["ranked_by"].clone();
        assert_eq!(ranked_by("+ Level 20.0 Conjurations"), "damage");
        assert_eq!(ranked_by("+ Level 20.0 Unarmed Combat"), "risk");
    }
}
