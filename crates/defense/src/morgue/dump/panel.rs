//! The overview at the top of a dump: three rows of numbers, the gear, and the `@:` and `A:` lists.

use std::ops::RangeInclusive;

use super::leading_number;
use crate::morgue::Printed;
use crate::rules::WORDINGS;

/// The most rows that the overview has, with ten rings and long lists.
const MOST_ROWS: usize = 80;

/// The points of willpower in a pip, and the most pips that the overview draws.
const PIP: i64 = 40;
const MOST_PIPS: i64 = 5;

/// Each resistance's key, its labels, and how many signs follow.
const RESISTS: [(&str, &[&str], usize); 7] = [
    ("fire", &["rFire", "Res.Fire"], 3),
    ("cold", &["rCold", "Res.Cold"], 3),
    ("elec", &["rElec", "Res.Elec."], 1),
    ("poison", &["rPois", "Res.Poison"], 1),
    ("negative", &["rNeg", "Life Prot."], 3),
    ("corrosion", &["rCorr", "Res.Corr."], 1),
    ("sees_invisible", &["SeeInvis", "See Invis.", "SInv"], 1),
];

pub struct Panel<'a> {
    pub printed: Printed,
    pub strength: i64,
    pub intelligence: i64,
    pub dexterity: i64,
    pub xl: i64,
    /// Current hit points: 0 or fewer after most deaths.
    pub hp: Option<i64>,
    /// Maximum hit points, and what they would be without drain or rot.
    pub max_hp: Option<(i64, i64)>,
    /// What follows `God:`.
    pub god: &'a str,
    /// Whether the labels are not the game's own, so that the numbers were taken by position.
    pub is_translated: bool,
    /// The overview, from its first row of numbers.
    pub rows: Vec<&'a str>,
}

/// Whether `line` is the row that has hit points, AC and Strength.
pub fn is_first_row(line: &str) -> bool {
    let has = |label| number(line, label).is_some();
    line.contains("AC")
        && !line.contains(['"', '#', '|', '{'])
        && has("AC")
        && has("Str")
        && (has("HP") || has("Health") || has("XL"))
}

impl<'a> Panel<'a> {
    pub fn find(top: &[&'a str]) -> Option<Self> {
        let labelled = top.iter().position(|line| is_first_row(line));
        let start =
            labelled.or_else(|| Some(top.iter().position(|l| l.contains("Turns:"))? + 1))?;
        let rows = single_spaced(&top[start..]);
        let is_translated = labelled.is_none();
        let get = |row: usize, column: usize, label: &str| match is_translated {
            true => labelled_numbers(rows.get(row)?).nth(column).map(|(_, number)| number),
            false => number(rows.get(row)?, label),
        };
        let god = rows.get(1)?.rsplit_once(':').map_or("", |(_, god)| god.trim());
        Some(Self {
            printed: Printed { ac: get(0, 1, "AC")?, ev: get(1, 1, "EV")?, sh: get(2, 1, "SH")? },
            // The game counts a negative stat as 0.
            strength: get(0, 2, "Str")?.max(0),
            intelligence: get(1, 2, "Int")?.max(0),
            dexterity: get(2, 2, "Dex")?.max(0),
            xl: get(0, 3, "XL").or_else(|| get(0, 3, "Exp")).or_else(|| get(0, 3, "Level"))?,
            hp: get(0, 0, "Health").or_else(|| get(0, 0, "HP")).filter(|hp| hp.abs() < 10_000),
            max_hp: max_hp(rows.first()?),
            god,
            is_translated,
            rows,
        })
    }

    /// The rows that have resistances on the left and gear on the right.
    pub fn gear_rows(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().skip(3).take_while(|row| !starts_list(row)).copied()
    }

    /// The level of each resistance that the overview shows, by the figure's key.
    pub fn resists(&self) -> Vec<(&'static str, i64)> {
        let level = |labels: &[&str], places: usize| {
            let after = |row: &'a str| Some(labels.iter().find_map(|it| row.split_once(it))?.1);
            // A label that is further right is a word of an item's name.
            let signs = self.gear_rows().find_map(|row| after(row.split(" - ").next()?))?;
            let signs = signs.split([' ', '\t', ':']).filter(|it| !it.is_empty()).take(places);
            let value = |sign| match sign {
                "+" => Some(1),
                "." => Some(0),
                "x" => Some(-1),
                "∞" => Some(3),
                _ => None,
            };
            signs.map(value).collect::<Option<Vec<i64>>>().filter(|it| it.len() == places)
        };
        let shown = RESISTS.iter().filter_map(|(key, labels, places)| {
            Some((*key, level(labels, *places)?.into_iter().sum()))
        });
        shown.collect()
    }

    /// The points of willpower that the overview's pips stand for, or the words of 0.13.
    pub fn willpower(&self, minor: u32) -> Option<RangeInclusive<i64>> {
        if minor == 13 {
            let statuses = self.list("@:")?;
            let word = statuses.iter().find_map(|it| Some(it.split_once(" resistant to ")?.0))?;
            let mut steps = WORDINGS.magic_resistance.iter().skip_while(|(it, _)| it != word);
            let (_, least) = steps.next()?;
            return Some(*least..=steps.next().map_or(i64::MAX, |(_, next)| next - 1));
        }
        let after = |row: &'a str| row.strip_prefix("MR ").or(row.strip_prefix("Will "));
        let pips = match self.gear_rows().find_map(after)?.split_whitespace().next()? {
            "∞" => MOST_PIPS,
            signs if signs.starts_with(['+', '.']) => signs.matches('+').count() as i64,
            _ => return None,
        };
        Some(pips * PIP..=if pips >= MOST_PIPS { i64::MAX } else { (pips + 1) * PIP - 1 })
    }

    /// The magic points that are left, and their maximum.
    pub fn magic(&self) -> Option<(i64, i64)> {
        let row = self.rows.get(1)?;
        Some((number(row, "MP").or(number(row, "Magic"))?, max_hp(row)?.0))
    }

    /// The hundredths of a hit point that are regained in a turn.
    pub fn regeneration(&self) -> Option<i64> {
        let (_, after) = self.gear_rows().find_map(|row| row.split_once("HPRegen"))?;
        Some((100.0 * after.split_once('/')?.0.trim().parse::<f64>().ok()?).round() as i64)
    }

    /// The entries of the list that starts with `label`, which may wrap at any space.
    pub fn list(&self, label: &str) -> Option<Vec<String>> {
        let mut rows = self.rows.iter().skip_while(|row| !row.starts_with(label));
        let first = rows.next()?;
        let rest = rows.take_while(|row| !row.is_empty() && !starts_list(row));
        let words: Vec<&str> = [&first[label.len()..]]
            .into_iter()
            .chain(rest.copied())
            .flat_map(str::split_whitespace)
            .collect();
        Some(words.join(" ").split(',').map(|entry| entry.trim().to_lowercase()).collect())
    }
}

/// The 38 and the 44 of `HP -10/38 (44)`.
fn max_hp(row: &str) -> Option<(i64, i64)> {
    let mut words = row.split_once('/')?.1.split_whitespace();
    let most = leading_number(words.next()?).filter(|most| (1..10_000).contains(most))?;
    let undrained = words.next().and_then(|word| leading_number(word.strip_prefix('(')?));
    Some((most, undrained.unwrap_or(most)))
}

/// Some ways of pasting put a blank line after every line.
fn single_spaced<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let lines = || lines.iter().copied().skip_while(|line| line.is_empty());
    let is_double = lines().nth(1) == Some("");
    lines().filter(|line| !(is_double && line.is_empty())).take(MOST_ROWS).collect()
}

/// Lists are labelled with one character: `%:`, `@:`, `A:`, `a:`, `0:`, `}:`.
fn starts_list(row: &str) -> bool {
    row.chars().nth(1) == Some(':')
}

fn number(row: &str, label: &str) -> Option<i64> {
    labelled_numbers(row).find(|(found, _)| *found == label).map(|(_, number)| number)
}

/// Each word that a number follows, with that number: `Str: 26 (29)` gives Str and 26.
fn labelled_numbers(row: &str) -> impl Iterator<Item = (&str, i64)> {
    let words = || row.split([' ', '\t', ':']).filter(|word| !word.is_empty());
    words().zip(words().skip(1)).filter_map(|(label, value)| {
        label.ends_with(char::is_alphabetic).then_some((label, leading_number(value)?))
    })
}
