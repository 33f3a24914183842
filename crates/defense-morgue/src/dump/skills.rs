//! The list of skills.

use std::collections::BTreeMap;

use defense::{Character, Skill};

use super::Dump;
use crate::notes::{Doubt, Notes};

/// The skills that Heroism raises and that enter a figure.
const HEROIC: [Skill; 13] = [
    Skill::Fighting,
    Skill::ShortBlades,
    Skill::LongBlades,
    Skill::Axes,
    Skill::MacesAndFlails,
    Skill::Polearms,
    Skill::Staves,
    Skill::Throwing,
    Skill::Armour,
    Skill::Dodging,
    Skill::Stealth,
    Skill::Shields,
    Skill::UnarmedCombat,
];

pub fn read(dump: &Dump, character: &Character, notes: &mut Notes) -> BTreeMap<Skill, f64> {
    let mut skills: BTreeMap<_, _> = dump.sections.skills.iter().filter_map(|l| row(l)).collect();
    if skills.is_empty() {
        notes.miss("skills", "every skill is taken to be 0");
    } else if dump.sections.ends_in_skills {
        notes.doubt(
            Doubt::Uncounted("skills that the end of the file may have cut off".to_owned()),
            "The file ends in its list of skills; any that are not listed are taken to be 0.",
        );
    }
    for (skill, level) in untrained(dump, character, &skills) {
        skills.entry(skill).or_insert(level);
    }
    skills.retain(|_, level| *level > 0.0);
    skills
}

/// `+ Level 12.0(15.5) Shields` is trained to 12 and in effect 15.5.
fn row(line: &str) -> Option<(Skill, f64)> {
    let (_, rest) = line.split_once("Level ")?;
    let (levels, name) = rest.split_at(rest.find(char::is_alphabetic)?);
    let mut levels = levels.split(['(', ')', ' ']).filter(|level| !level.is_empty());
    // Some locales give the level a decimal comma.
    let effective: f64 = levels.next_back()?.replace(',', ".").parse().ok()?;
    Some((name.parse().ok()?, effective.clamp(0.0, 27.0)))
}

/// The levels of skills that were never trained: the list leaves them out even when boosted.
fn untrained(
    dump: &Dump,
    character: &Character,
    listed: &BTreeMap<Skill, f64>,
) -> BTreeMap<Skill, f64> {
    let wears = |name| character.equipment.iter().any(|item| item.contains(name));
    let mut levels = BTreeMap::new();
    let mut boost = |skills: &[Skill], by: f64| {
        skills.iter().for_each(|skill| *levels.entry(*skill).or_default() += by);
    };
    if dump.has_status(&["heroism", "heroic"]) {
        boost(&HEROIC, 5.0);
    }
    if wears("Charlatan's Orb") && dump.minor >= 32 {
        let evocations = listed.get(&Skill::Evocations).copied().unwrap_or_default();
        boost(&HEROIC, (evocations * 20.0).round() / 100.0);
    }
    if wears("amulet of wildshape") || wears("Wildshape") {
        boost(&[Skill::Shapeshifting], 5.0);
    }
    levels
}
