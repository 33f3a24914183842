//! The table of memorised spells.

use super::{leading_number, lettered};
use crate::Spell;
use crate::morgue::gaps::Gaps;

/// The abbreviations of schools, in every release.
const SCHOOLS: [&str; 18] = [
    "Air", "Alch", "Chrm", "Conj", "Erth", "Fire", "Frge", "Hex", "Holy", "Ice", "Necr", "Pois",
    "Summ", "Tloc", "Tmut", "Trmt", "Divn", "Ench",
];

/// A character has at most one spell for each letter.
const MOST_SPELLS: usize = 52;

#[derive(Debug, Clone, PartialEq)]
pub struct Memorised {
    /// The whole name, even if the file cuts it short.
    pub name: String,
    /// Power as a share of the spell's cap. Before 0.26 the table has only a bar.
    pub power_percent: Option<i64>,
    /// The signs of that bar that are filled.
    pub power_bar: Option<usize>,
    /// Its dice, if the file gives plain ones: `3d12`, `2x4d9`.
    pub dice: Option<String>,
    /// The failure in percent.
    pub failure: Option<i64>,
}

pub fn read(section: &[&str], gaps: &mut Gaps) -> Vec<Memorised> {
    let read = |line: &&str| {
        let spell = row(lettered(line)?.1);
        if spell.is_none() {
            gaps.unread(line, "the table of spells");
        }
        spell
    };
    section.iter().filter_map(read).take(MOST_SPELLS).collect()
}

/// `Ring of Fire   Chrm/Fire   ##...`: the schools are the last word before the power.
fn row(text: &str) -> Option<Memorised> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_schools = |word: &&str| word.split('/').next().is_some_and(|s| SCHOOLS.contains(&s));
    let schools = words.iter().rposition(is_schools).filter(|at| *at > 0)?;
    let power = words.get(schools + 1).and_then(|word| word.strip_suffix('%'));
    // The failure stands just before the level.
    let is_failure = |pair: &&[&str]| pair[0].ends_with('%') && pair[1].parse::<u8>().is_ok();
    Some(Memorised {
        failure: words[schools..].windows(2).rfind(is_failure).and_then(|it| leading_number(it[0])),
        name: Spell::named(words[..schools].join(" ")).to_string(),
        power_percent: power.and_then(leading_number),
        power_bar: words
            .get(schools + 1)
            .filter(|it| it.starts_with('#'))
            .map(|it| it.matches('#').count()),
        dice: words.get(schools + 2).filter(|it| is_dice(it)).map(|it| (*it).to_owned()),
    })
}

fn is_dice(word: &str) -> bool {
    word.contains('d') && word.split(['x', 'd']).all(|number| number.parse::<u16>().is_ok())
}
