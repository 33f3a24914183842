//! The form, which the `@:` line names.

use crate::Character;

use super::{Dump, power, statuses};
use crate::morgue::gaps::{Assumption, Gaps};

/// What comes before `-form`, where that is not the form's name.
const SHORT_NAMES: [(&str, &str); 8] = [
    ("ice", "ice beast"),
    ("snake", "serpent"),
    ("amphisbaena", "serpent"),
    ("batswarm", "bat swarm"),
    ("yak", "rime yak"),
    ("crab", "fortress crab"),
    ("scarab", "sun scarab"),
    ("scroll", "walking scroll"),
];

/// Forms with a wording of their own, by how it starts: a Felid has `blade paws`.
const PHRASES: [(&str, &str); 4] = [
    ("blade ", "blade hands"),
    ("eel ", "eel hands"),
    ("shadow form", "shadow"),
    ("vessel of slaughter", "slaughter"),
];

pub fn read(statuses: &[String]) -> Option<String> {
    statuses.iter().map(|entry| statuses::name_of(entry)).find_map(|status| {
        let Some(name) = status.strip_suffix("-form") else {
            let (_, form) = PHRASES.iter().find(|(start, _)| status.starts_with(start))?;
            return Some((*form).to_owned());
        };
        let full = SHORT_NAMES.iter().find(|(short, _)| *short == name);
        Some(full.map_or(name, |(_, full)| full).replace(['_', '-'], " "))
    })
}

/// Forms depend on spell power from 0.15 to 0.30. In 0.31, talismans replace their spells.
pub fn power(dump: &Dump, character: &Character, gaps: &mut Gaps) -> Option<i64> {
    if !(15..=30).contains(&dump.minor) {
        return None;
    }
    let spell = match character.form.as_deref()? {
        "statue" => power::STATUE_FORM,
        "ice beast" => power::ICE_FORM,
        "hydra" => power::HYDRA_FORM,
        "storm" => power::STORM_FORM,
        _ => return None,
    };
    let (power, sentence) = spell.power(dump, character);
    gaps.record(Assumption::FormPower(spell.cap), sentence);
    Some(power)
}
