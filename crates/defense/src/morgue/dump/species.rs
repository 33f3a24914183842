//! The species, which a long title line shortens to two letters.

use super::Dump;
use crate::morgue::gaps::Gaps;
use crate::rules::WORDINGS;

/// The first words of species that have two.
const FIRST_OF_TWO: [&str; 8] =
    ["Deep", "Gale", "High", "Hill", "Lava", "Mountain", "Sludge", "Vine"];

/// The level at which a Draconian gets its colour.
const COLOURED_FROM: i64 = 7;

/// `Brakka the Skirmisher (Minotaur Fighter)`.
pub fn title<'a>(top: &[&'a str]) -> Option<&'a str> {
    top.iter().find_map(|line| Some(line.split_once("Turns:")?.0.trim_end()))
}

pub fn read(dump: &Dump, gaps: &mut Gaps) -> String {
    let top = &dump.sections.top;
    let in_title = title(top).and_then(|title| title.strip_suffix(')')?.rsplit_once('('));
    let in_title = in_title.map(|(_, species_and_job)| species_and_job);
    let began_as = top.iter().find_map(|line| line.strip_prefix("Began as a")?.split_once(' '));
    let in_full = in_title.filter(|text| text.contains(' ')).or(began_as.map(|(_, rest)| rest));
    let Some(species) = in_full.map(without_job).or_else(|| in_title.and_then(unabbreviated))
    else {
        gaps.miss("title line", "the species is taken to be Human");
        return "Human".to_owned();
    };
    if species == "Draconian" { draconian(dump, gaps) } else { species }
}

/// The species of `DsAK`.
fn unabbreviated(species_and_job: &str) -> Option<String> {
    let letters = species_and_job.get(..2)?;
    Some(WORDINGS.species.get(letters).map_or(letters, String::as_str).to_owned())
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

fn draconian(dump: &Dump, gaps: &mut Gaps) -> String {
    if dump.panel.xl < COLOURED_FROM {
        return "Draconian".to_owned();
    }
    let shows = |clue: &String| dump.traits.iter().any(|entry| entry.contains(clue));
    let colour = match WORDINGS.draconians.iter().find(|it| it.clues.iter().any(shows)) {
        Some(found) => &found.colour,
        // For some releases the grey one is told only by its lack of a breath.
        None if !dump.traits.is_empty() => "Grey",
        None => {
            gaps.assume("The file does not give the Draconian's colour; red is assumed.");
            "Red"
        }
    };
    format!("{colour} Draconian")
}
