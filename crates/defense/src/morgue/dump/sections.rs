//! Finding the sections of a dump, in whatever order the player has them.

use super::build::Header;
use super::panel;
use crate::morgue::gaps::Gaps;

/// No line that matters is longer than this, in bytes, nor any section in lines. What lies beyond
/// is passed over, which keeps the work and the memory small whatever the input.
const LONGEST_LINE: usize = 1000;
const LONGEST_SECTION: usize = 5000;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Top,
    Inventory,
    Skills,
    Spells,
    Mutations,
    Messages,
    /// The player's notes and the rest. They repeat item names and stats, and so are never read.
    Other,
}

/// How each section's first line starts.
const HEADINGS: [(&str, Part); 16] = [
    ("Inventory:", Part::Inventory),
    ("You aren't carrying anything", Part::Inventory),
    ("Skills:", Part::Skills),
    ("You know the following spells", Part::Spells),
    ("You knew the following spells", Part::Spells),
    ("Your Spells", Part::Spells),
    ("Innate Abilities", Part::Mutations),
    ("Your spell library", Part::Other),
    ("Apostles:", Part::Other),
    ("Dungeon Overview", Part::Other),
    ("Message History", Part::Messages),
    ("Vanquished Creatures", Part::Other),
    ("Turn   |", Part::Other),
    ("Turn |", Part::Other),
    ("Illustrated notes", Part::Other),
    ("Levels and vault maps", Part::Other),
];

/// The trimmed lines of each section, heading included. A section that is absent has none.
#[derive(Default)]
pub struct Sections<'a> {
    /// The header, the score, the overview, and the sentences on place and religion.
    pub top: Vec<&'a str>,
    pub inventory: Vec<&'a str>,
    pub skills: Vec<&'a str>,
    pub spells: Vec<&'a str>,
    pub mutations: Vec<&'a str>,
    /// The last messages. They are read only to count doses of corrosion.
    pub messages: Vec<&'a str>,
    /// The kind of the orbs that guard Zot, if it is told.
    pub orbs: Option<&'a str>,
    /// Whether the text ends in the list of skills, which may then be cut short.
    pub ends_in_skills: bool,
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str, gaps: &mut Gaps) -> Self {
        let mut sections = Self::default();
        let (mut part, mut has_panel, mut previous) = (Part::Top, false, "");
        for line in text.lines().map(str::trim).filter(|line| line.len() <= LONGEST_LINE) {
            let (is_header, is_panel) = (Header::parse(line).is_some(), panel::is_first_row(line));
            if has_panel && (is_header || is_panel) {
                gaps.assume("The text holds more than one dump; the first is read.");
                break;
            }
            if part != Part::Top && !has_panel && (is_header || is_panel) {
                // The overview has been moved down, and the line before it is its title.
                sections.top.push(previous);
                part = Part::Top;
            }
            has_panel |= is_panel;
            let orbs = line.strip_prefix("The Realm of Zot is guarded by orbs of ");
            sections.orbs = sections.orbs.or(orbs);
            let heading = HEADINGS.iter().find(|(start, _)| line.starts_with(start));
            part = heading.map_or(part, |(_, part)| *part);
            sections.push(part, line);
            previous = if line.is_empty() { previous } else { line };
        }
        sections.ends_in_skills = part == Part::Skills;
        sections
    }

    /// The lines of the header between `Began as…` and `The game lasted…`, but for the one on the god.
    pub fn ending(&self) -> Vec<String> {
        const MOST_LINES: usize = 12;
        let lines = self.top.iter().skip_while(|line| !line.starts_with("Began as")).skip(1);
        let lines =
            lines.take_while(|it| !it.starts_with("The game lasted") && !it.contains("Turns:"));
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("Was "));
        lines.take(MOST_LINES).map(|line| (*line).to_owned()).collect()
    }

    fn push(&mut self, part: Part, line: &'a str) {
        let lines = match part {
            Part::Top => &mut self.top,
            Part::Inventory => &mut self.inventory,
            Part::Skills => &mut self.skills,
            Part::Spells => &mut self.spells,
            Part::Mutations => &mut self.mutations,
            Part::Messages => &mut self.messages,
            Part::Other => return,
        };
        let repeats_blank = line.is_empty() && lines.last().is_none_or(|last| last.is_empty());
        if lines.len() < LONGEST_SECTION && !repeats_blank {
            lines.push(line);
        }
    }
}
