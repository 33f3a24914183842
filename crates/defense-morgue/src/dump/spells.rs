//! The table of memorised spells.

use super::{leading_number, lettered};

/// The abbreviations of schools, in every release.
const SCHOOLS: [&str; 18] = [
    "Air", "Alch", "Chrm", "Conj", "Erth", "Fire", "Frge", "Hex", "Holy", "Ice", "Necr", "Pois",
    "Summ", "Tloc", "Tmut", "Trmt", "Divn", "Ench",
];

/// One for each letter.
const MOST_SPELLS: usize = 52;

pub struct Memorised {
    pub name: String,
    /// Power as a share of the spell's cap. Before 0.26 the table has only a bar.
    pub power_percent: Option<i64>,
}

pub fn read(section: &[&str]) -> Vec<Memorised> {
    section.iter().filter_map(|line| row(lettered(line)?.1)).take(MOST_SPELLS).collect()
}

/// `Ring of Fire   Chrm/Fire   ##...`: the schools are the last word before the power.
fn row(text: &str) -> Option<Memorised> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_schools = |word: &&str| word.split('/').next().is_some_and(|s| SCHOOLS.contains(&s));
    let schools = words.iter().rposition(is_schools).filter(|at| *at > 0)?;
    let power = words.get(schools + 1).and_then(|word| word.strip_suffix('%'));
    Some(Memorised {
        name: words[..schools].join(" "),
        power_percent: power.and_then(leading_number),
    })
}
