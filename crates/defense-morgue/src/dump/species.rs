//! The species, which a long title line shortens to two letters.

use super::Dump;
use crate::notes::Notes;

/// The first words of species that have two.
const FIRST_OF_TWO: [&str; 8] =
    ["Deep", "Gale", "High", "Hill", "Lava", "Mountain", "Sludge", "Vine"];

/// Each colour of Draconian, and the words by which the `A:` line gives it away.
const COLOURS: [(&str, &[&str]); 9] = [
    ("Red", &["breathe fire", "combustion breath"]),
    ("White", &["breathe frost", "glacial breath"]),
    ("Green", &["breathe noxious", "noxious breath"]),
    ("Yellow", &["spit acid", "caustic breath"]),
    ("Black", &["breathe lightning", "galvanic breath"]),
    ("Purple", &["breathe power", "nullifying breath"]),
    ("Mottled", &["breathe sticky"]),
    ("Pale", &["breathe steam", "steam breath"]),
    ("Grey", &["walk through water", "mud breath", "unbreathing", "amphibious"]),
];

/// The level at which a Draconian gets its colour.
const COLOURED_FROM: i64 = 7;

/// `Brakka the Skirmisher (Minotaur Fighter)`.
pub fn title<'a>(top: &[&'a str]) -> Option<&'a str> {
    top.iter().find_map(|line| Some(line.split_once("Turns:")?.0.trim_end()))
}

pub fn read(dump: &Dump, notes: &mut Notes) -> String {
    let top = &dump.sections.top;
    let in_title = title(top).and_then(|title| title.strip_suffix(')')?.rsplit_once('('));
    let in_title = in_title.map(|(_, species_and_job)| species_and_job);
    let began_as = top.iter().find_map(|line| line.strip_prefix("Began as a")?.split_once(' '));
    let in_full = in_title.filter(|text| text.contains(' ')).or(began_as.map(|(_, rest)| rest));
    let Some(species) = in_full.map(without_job).or_else(|| Some(in_title?.get(..2)?.to_owned()))
    else {
        notes.miss("title line", "the species is taken to be Human");
        return "Human".to_owned();
    };
    match species.as_str() {
        "Dr" | "Draconian" => draconian(dump, notes),
        _ => species,
    }
}

fn without_job(species_and_job: &str) -> String {
    let words: Vec<&str> = species_and_job.split_whitespace().take(2).collect();
    match words[..] {
        [first, second] if FIRST_OF_TWO.contains(&first) || second == "Draconian" => {
            words.join(" ")
        }
        _ => words.first().copied().unwrap_or_default().to_owned(),
    }
}

fn draconian(dump: &Dump, notes: &mut Notes) -> String {
    if dump.panel.xl < COLOURED_FROM {
        return "Draconian".to_owned();
    }
    let shows = |clue: &&str| dump.traits.iter().any(|entry| entry.contains(clue));
    let colour = match COLOURS.into_iter().find(|(_, clues)| clues.iter().any(shows)) {
        Some((colour, _)) => colour,
        // For some releases the grey one is told only by its lack of a breath.
        None if !dump.traits.is_empty() => "Grey",
        None => {
            notes.assume("The file does not give the Draconian's colour; red is assumed.");
            "Red"
        }
    };
    format!("{colour} Draconian")
}
