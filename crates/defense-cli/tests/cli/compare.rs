//! `defense compare`.

use crate::run::{REFERENCE, Sandbox, assert_has, defense};

#[test]
fn options_stand_beside_what_is_worn_with_their_price() {
    let rows = defense(&format!("compare {REFERENCE} --try 'no shield' --format csv")).csv();
    let cell = |row: usize, name: &str| {
        &*rows[row][rows[0].iter().position(|header| header == name).unwrap()]
    };
    assert_eq!(
        [cell(1, "Option"), cell(1, "AC"), cell(1, "EV"), cell(1, "SH")],
        ["as worn", "14", "8", "11"]
    );
    let changes = ["SH change", "Delay (aut) change", "Spell penalty change"];
    assert_eq!(changes.map(|name| cell(2, name)), ["-11", "-1.00", "-19"]);
}

#[test]
fn every_difference_shown_adds_up() {
    let line = format!("compare {REFERENCE} --all armour --spell Blink --format csv");
    let rows = defense(&line).csv();
    let hundredths = |text: &str| (100.0 * text.parse::<f64>().unwrap()).round() as i64;
    let changes: Vec<usize> =
        (0..rows[0].len()).filter(|it| rows[0][*it].contains(" change")).collect();
    assert!(changes.len() == 10 && rows.len() > 20);
    for (row, &column) in rows[2..].iter().flat_map(|row| changes.iter().map(move |it| (row, it))) {
        let (before, after) = (hundredths(&rows[1][column - 1]), hundredths(&row[column - 1]));
        assert_eq!(before + hundredths(&row[column]), after, "{row:?}");
    }
}

#[test]
fn an_unusable_option_is_a_warning_and_a_row() {
    let outcome = defense("compare --species Spriggan --try 'kite shield' --try '-1 buckler'");
    assert_has(outcome.text(), &["unusable: Spriggan cannot wear a kite shield", "-1 buckler"]);
    assert_has(&outcome.stderr, &["warning: Spriggan cannot wear a kite shield"]);
}

#[test]
fn all_shields_come_with_their_thresholds() {
    let json =
        defense("compare --species Formicid --ruleset 0.27 --all shields --format json").json();
    assert_eq!(json["trials"].as_array().unwrap().len(), 4);
    assert_eq!(json["thresholds"]["shields"][0]["penalty_ends_at"], 2.4);
    assert_has(defense("compare --status confused --thresholds").text(), &["never"]);
}

#[test]
fn the_monsters_are_named_and_can_be_stated() {
    assert_has(defense("compare --xl 10 --try robe").text(), &["yak, killer bee or troll"]);
    let json = defense("compare --try robe -m yak:3 -m hydra --format json").json();
    assert_eq!(json["opponents"], serde_json::json!(["yak × 3", "hydra"]));
    assert_has(defense("compare --try robe -m yack").error(1), &["did you mean `yak`"]);
}

#[test]
fn a_morgues_pack_is_tried_with_one_of_its_spells() {
    let morgue = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/morgue.txt"));
    let outcome = Sandbox::new().file("m.txt", morgue.unwrap()).run("compare m.txt --inventory");
    assert_has(outcome.text(), &["+0 tower shield", "+2 fire dragon scales", "Blink failure"]);
    assert_has(defense("compare --inventory").error(1), &["needs a morgue"]);
}

#[test]
fn there_must_be_something_to_compare() {
    assert_has(defense("compare").error(2), &["--try ITEM", "--all shields"]);
    assert_has(defense("compare --try --all shields").error(2), &["an item is needed"]);
}
