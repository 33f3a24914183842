//! Requests as people type them, and as they mistype them.

use serde::Deserialize;

use super::*;
use crate::Skill;
use crate::calc::Refusal;
use crate::fight::{Kind, Opponent, Weapon};

fn hero() -> Character {
    let hero = Character::new("MiFi").xl(14).strength(21).wear("+2 plate armour");
    hero.skill(Skill::Armour, 11.3).skill(Skill::MacesAndFlails, 8)
}

fn fault(text: &str) -> Error {
    Request::from_text("hero", text).unwrap_err()
}

#[test]
fn case_spaces_spelling_and_quoted_numbers_do_not_matter() {
    let json = r#"{"Character": {" Species ": " MiFi", "XL": "14", "Strength": 21.0, "god": null,
        "skills": {"Armor": "11,3", "Maces & Flails": " 8 "}, "equipment": "+2 plate armour"}}"#;
    let toml = "Species = 'MiFi'\nlevel = 14\nSTR = '+21'\nequipment = ['+2 plate armour']\n\
        form = ''\n[Skills]\n  armor = 11.3\nMaces & Flails = 8";
    for text in [json, toml] {
        assert_eq!(Request::from_text("hero", text).unwrap().character, hero());
    }
}

#[test]
fn every_field_of_a_character_survives_saving() {
    let full = hero().intelligence(3).dexterity(4).hp(50).mutation("tough skin", 2);
    let full = full.form("statue").form_power(60).god("Qazlal", 120).status("corrosion:2");
    let toml = toml::to_string(&Request::new(full.clone())).unwrap();
    assert_eq!(Request::from_text("saved", &toml).unwrap().character, full);
}

#[test]
fn a_key_given_twice_is_ambiguous_however_it_is_spelt() {
    for (text, field) in [
        (r#"{"str": 1, "str": 2}"#, "character.str"),
        ("str = 1\nStrength = 2", "character.str"),
        ("[mutations]\nhorns = 1\nHorns = 2", "character.mutations.horns"),
        ("[skills]\narmour = 1\narmor = 2", "character.skills.armour"),
        (r#"{"spell": {"level": 1, "Level": 2}}"#, "spell.level"),
    ] {
        assert_eq!(fault(text).field(), Some(field));
        assert!(fault(text).message().contains("twice"), "{}", fault(text));
    }
}

#[test]
fn an_unknown_key_is_shown_at_its_place_with_the_nearest() {
    let error = fault("{\n  \"character\": {\n    \"spcies\": \"Human\"\n  }\n}");
    assert!(error.to_string().starts_with("hero:3:6: "), "{error}");
    assert!(error.message().ends_with("did you mean `species`?"), "{error}");
}

#[test]
fn a_rule_set_s_error_is_traced_back_to_the_file() {
    let error = Error::new(ErrorCode::UnknownName, "no").in_field("character.equipment[1]");
    let error = Request::locate(error, "hero", "Equipment = [\n  'robe',\n  'rope',\n]");
    assert_eq!(error.to_string(), "hero:3:4: no");
}

#[test]
fn an_unquoted_release_is_refused_only_where_it_lost_a_zero() {
    assert_eq!(Request::from_text("", "ruleset = 0.27").unwrap().ruleset.unwrap(), "0.27");
    assert!(fault("ruleset = 0.30").message().contains(r#"write "0.30""#));
}

#[test]
fn numbers_that_are_not_whole_or_not_finite_are_refused() {
    for text in ["xl = 1.5", "xl = nan", "xl = '1,000'", "xl = true", "skills.shields = 'inf'"] {
        assert_eq!(fault(text).code(), ErrorCode::Syntax, "{text}");
    }
    assert_eq!(fault("str = 1e30").code(), ErrorCode::OutOfRange);
}

#[test]
fn an_id_comes_back_digit_for_digit_even_from_a_faulty_request() {
    let json = r#"{"character": {"xl": []}, "id": 123456789012345678901234567890}"#;
    let refusal = Refusal::new(json, Request::from_json(json).unwrap_err());
    assert_eq!(refusal.id.unwrap().as_json(), "123456789012345678901234567890");
}

#[test]
fn a_line_needs_a_character_but_may_carry_measurements() {
    assert_eq!(Request::from_json(r#"{"xl": 3}"#).unwrap_err().field(), Some("character"));
    let measured = r#"{"character": {}, "expect": {"ac": 1}, "shown": 2, "observed": [3],
        "target": {"hd": 4}}"#;
    assert_eq!(Request::from_json(measured).unwrap().character, Character::default());
}

#[test]
fn depth_and_size_are_limited() {
    let deep = "[".repeat(5000) + &"]".repeat(5000);
    let crowd = r#"{"attackers": ["#.repeat(5000) + &"]}".repeat(5000);
    let wide = format!("[{}'a']", "'a',".repeat(MAX_VALUES)).replace('\'', "\"");
    for (key, value) in [("attack", &crowd), ("id", &deep), ("id", &wide)] {
        let json = format!(r#"{{"{key}": {value}, "Character": {{}}}}"#);
        assert_eq!(Request::from_json(&json).unwrap_err().code(), ErrorCode::TooLarge);
    }
    assert_eq!(fault(&format!("equipment = {wide}")).code(), ErrorCode::TooLarge);
}

#[test]
fn keys_of_several_words_need_no_quotes_wherever_they_stand() {
    let expected = Character::default().skill(Skill::MacesAndFlails, 8).wear("a, b c = d");
    for skills in ["skills = { Maces & Flails = 8 }", "skills.Maces and Flails=8 # a, b c = d"] {
        let text = format!("equipment = ['a, b c = d']\n{skills}");
        assert_eq!(Request::from_text("hero", &text).unwrap().character, expected);
    }
}

#[test]
fn none_is_no_god_and_no_form() {
    let request = Request::from_text("hero", "god = 'No God'\nform = 'None'").unwrap();
    assert_eq!(request.character, Character::default());
}

#[test]
fn a_common_slip_is_told_how_to_mend_it() {
    for (text, advice) in [
        ("species = Troll", "needs quotes"),
        ("species = ‘Troll’", "straight quotes"),
        ("[skills]\nshields = 9,7", "decimal point"),
        ("[skills]\nshields = 9\nstr = 20", "above `[skills]`"),
        ("shields = 9", "under `skills`"),
        ("god = 'Qazlal'\npiety = 90", "under `god`"),
        ("// mine\n{}", "cannot have comments"),
    ] {
        assert!(fault(text).message().contains(advice), "{}", fault(text));
    }
}

#[test]
fn comments_and_blank_lines_count_against_no_limit_and_move_no_place() {
    let padding = "# é\n\n".repeat(6 * MAX_VALUES);
    let error = fault(&format!("{padding}xl = 9 # level\n  str = 'high'"));
    assert!(error.to_string().starts_with(&format!("hero:{}:3: ", 12 * MAX_VALUES + 2)), "{error}");
    assert_eq!(fault(&format!("xl = {}", "a ".repeat(6 * MAX_VALUES))).code(), ErrorCode::TooLarge);
}

#[test]
fn an_attack_is_read_as_a_character_is() {
    let text = "[attack]\nKind = 'Round'\nMonster = ' yak'\ncount = '4'\nunseen = 'TRUE'\n\
        past blocks = ''\nweapon = 'club'";
    let (kind, weapon) = (Some(Kind::Round), Some(Weapon::named("club")));
    let yaks = Opponent { kind, unseen: true, weapon, .."yak:4".parse().unwrap() };
    assert_eq!(Request::from_text("", text).unwrap().attack, Some(yaks));
    let error = fault("[[attack.attackers]]\n[[attack.attackers]]\n monstr = 'yak'");
    let expected = "hero:3:2: attack.attackers[1].monstr: unknown key `monstr`; did you mean";
    assert_eq!(error.to_string(), format!("{expected} `monster`?"));
}

#[test]
fn a_blank_is_not_given_but_an_id_may_be_blank() {
    let json = r#"{"id": null, "character": {"str": " ", "dex": 3, "god": {"name": "Ru"}}}"#;
    let request = Request::from_json(json).unwrap();
    assert_eq!(["str", "dex", "piety"].map(|key| request.gives(key)), [false, true, false]);
    assert_eq!(request.id.unwrap().as_json(), "null");
}

#[test]
fn a_new_field_needs_no_code_and_long_text_is_kept() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct New {
        trained_skills: std::collections::BTreeMap<Skill, f64>,
        morgue: String,
    }
    let json = r#"{"Trained Skills": {"Armor": "2,5"}, "morgue": " a\u00a0\n b\n"}"#;
    let new =
        New { trained_skills: [(Skill::Armour, 2.5)].into(), morgue: " a\u{a0}\n b\n".into() };
    assert_eq!(parse_line(json).unwrap().read(), Ok(new));
}

#[test]
fn the_fast_path_takes_only_lines_that_the_tree_reads_the_same() {
    let by_tree = |json| Request::from_table(parse_line(json)?);
    let clean = r#"{"id": 7, "spell": {"level": 2, "schools": ["hexes"]},
        "character": {"strength": 3, "equipment": ["robe"],
        "god": {"name": "Ru", "piety": 9}, "skills": {"armor": 2}, "mutations": {"horns": 1}}}"#;
    let (fast, slow) = (plain::request(clean).unwrap(), by_tree(clean).unwrap());
    assert_eq!((&fast.id, &fast.character), (&slow.id, &slow.character));
    assert_eq!(fast.spell, slow.spell);
    for key in ["str", "dex", "xl", "hp", "god", "piety"] {
        assert_eq!(fast.gives(key), slow.gives(key), "{key}");
    }
    for (json, is_valid) in [
        (r#"{"id": null, "character": {}}"#, true),
        (r#"{"id": {"str": 3}, "character": {}}"#, true),
        (r#"{"character": {"form": "", "species": " Troll"}}"#, true),
        (r#"{"character": {"mutations": {"Tough_Skin": 1}}}"#, true),
        (r#"{"character": {"skills": {"armour": 1, "armor": 2}}}"#, false),
        (r#"{"character": {"mutations": {"horns": 1, "horns": 2}}}"#, false),
        (r#"{"character": ["Troll", 9]}"#, false),
        (r#"{"borrow": true}"#, false),
    ] {
        assert!(plain::request(json).is_none(), "{json}");
        assert_eq!(by_tree(json).is_ok(), is_valid, "{json}");
    }
}

#[test]
fn an_id_is_not_tidied_and_an_ignored_key_is_not_read() {
    let json = r#"{"ID": {"B": " a ","b": 1.50}, "expect": {"skills": {"x": 1}}, "xl": 2}"#;
    let toml = "ID = { B = ' a ', b = 1.5 }\nexpect.skills.x = 1";
    for (text, id) in [(json, r#"{"B": " a ","b": 1.50}"#), (toml, r#"{"B":" a ","b":1.5}"#)] {
        assert_eq!(Request::from_text("", text).unwrap().id.unwrap().as_json(), id);
    }
}
