//! `defense compare` and `defense train`.

use crate::run::{defense, json_of};

#[test]
fn options_stand_beside_what_is_worn_with_their_price() {
    let rows = defense("compare reference.toml --try 'no shield' --format csv").csv();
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
    let line = "compare reference.toml --all armour --spell Blink --format csv";
    let rows = defense(line).csv();
    let hundredths = |text: &str| (100.0 * text.parse::<f64>().unwrap()).round() as i64;
    let changes: Vec<usize> =
        (0..rows[0].len()).filter(|it| rows[0][*it].contains(" change")).collect();
    assert!(changes.len() == 10 && rows.len() > 20);
    for (row, &column) in rows[2..].iter().flat_map(|row| changes.iter().map(move |it| (row, it))) {
        // A difference that is within the error of played fights is left blank.
        if row[column].is_empty()
            && ["Death change (%)", "HP per kill change"].contains(&&*rows[0][column])
        {
            continue;
        }
        let (before, after) = (hundredths(&rows[1][column - 1]), hundredths(&row[column - 1]));
        assert_eq!(before + hundredths(&row[column]), after, "{row:?}");
    }
}

#[test]
fn a_budget_is_accounted_for_to_the_point() {
    let json = json_of("train reference.toml --points 2000");
    let shares = json["split"]["shares"].as_array().unwrap().iter();
    let spent: i64 = shares.map(|share| share["points"].as_i64().unwrap()).sum();
    assert_eq!(spent + json["split"]["unspent"].as_i64().unwrap(), 2000);
}
