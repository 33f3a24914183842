//! What is worn and wielded. The inventory has whole names; the overview fills in for it.

use crate::Character;
use defense_core::names;

use super::{Dump, lettered};
use crate::morgue::gaps::{Assumption, Gaps};

/// The inventory's headings over things that can be equipped, in lower case.
const GEAR: [&str; 7] =
    ["hand weapons", "armour", "jewellery", "magical staves", "rods", "talismans", "gizmo"];

/// Its other headings.
const NOT_GEAR: [&str; 13] = [
    "missiles",
    "magical devices",
    "wands",
    "scrolls",
    "potions",
    "books",
    "comestibles",
    "carrion",
    "miscellaneous",
    "orbs of power",
    "runes of zot",
    "ancient gems",
    "baubles",
];

/// How the marks of an equipped item start. Rings are on a `left hand` or a `right paw`.
const MARKS: [&str; 11] = [
    "worn",
    "melded",
    "weapon",
    "offhand",
    "haunted",
    "installed",
    "active",
    "around ",
    "on ",
    "left ",
    "right ",
];

/// Forms that take the place of a talisman's, and switch its properties off.
const FORCED: [&str; 9] =
    ["bat", "bat swarm", "fungus", "jelly", "pig", "shadow", "slaughter", "tree", "wisp"];

/// The most items that a character may have on.
const MOST_EQUIPPED: usize = 64;
/// The most items of the pack that are read: several times what the game allows.
const MOST_PACKED: usize = 500;

struct Equipped {
    letter: char,
    name: String,
    is_melded: bool,
    is_offhand: bool,
}

#[derive(Default)]
pub struct Gear {
    equipped: Vec<Equipped>,
    /// Each item that is not in use, with its letter.
    pub pack: Vec<(char, String)>,
    /// Whether the god makes curses count.
    keeps_curses: bool,
    /// Whether ordinary weapons have names, as a Coglin's do.
    names_weapons: bool,
    /// How many items were past the limits.
    surplus: usize,
    /// The letters of all that the inventory lists.
    letters: Vec<char>,
}

impl Gear {
    pub fn read(dump: &Dump, character: &Character, gaps: &mut Gaps) -> Self {
        let keeps_curses = character.god.as_ref().is_some_and(|god| god.name == "Ashenzari");
        let names_weapons = character.species == "Coglin";
        let mut gear = Self { keeps_curses, names_weapons, ..Self::default() };
        gear.read_inventory(&dump.sections.inventory);
        if dump.sections.inventory.is_empty() {
            gaps.miss("inventory", "equipment is read from the overview, where names are short");
        }
        for (letter, text) in dump.panel.gear_rows().filter_map(overview_item) {
            gear.read_overview(letter, text, gaps);
        }
        if gear.surplus > 0 {
            gaps.unread.push(format!(
                "{} items are left out: {MOST_EQUIPPED} in use and {MOST_PACKED} in the pack are \
                 read at most",
                gear.surplus
            ));
        }
        gear
    }

    /// The items for the character. Melded ones come last: if a form has no room for every ring or
    /// hat, the rules count the first ones.
    pub fn equipment(&self, character: &Character) -> Vec<String> {
        let is_forced = character.form.as_deref().is_none_or(|form| FORCED.contains(&form));
        let is_idle =
            |item: &Equipped| item.name.contains("talisman") && (item.is_melded || is_forced);
        let mut items: Vec<&Equipped> = self.equipped.iter().filter(|it| !is_idle(it)).collect();
        items.sort_by_key(|item| (item.is_melded, item.is_offhand));
        items.into_iter().map(|item| item.name.clone()).collect()
    }

    pub fn melded(&self) -> impl Iterator<Item = &String> {
        self.equipped.iter().filter(|item| item.is_melded).map(|item| &item.name)
    }

    pub fn has_melded_boots(&self) -> bool {
        self.equipped.iter().any(|item| item.is_melded && item.name.contains("boots"))
    }

    fn read_inventory(&mut self, lines: &[&str]) {
        let mut heading = None;
        for line in lines {
            let folded = names::fold(line);
            heading = GEAR.into_iter().chain(NOT_GEAR).find(|it| *it == folded).or(heading);
            let Some((letter, text)) = lettered(line) else { continue };
            if !self.letters.contains(&letter) {
                self.letters.push(letter);
            }

            if let Some(heading) = heading.filter(|heading| GEAR.contains(heading)) {
                self.read_item(letter, text, heading);
            }
        }
    }

    fn read_item(&mut self, letter: char, text: &str, heading: &str) {
        let (name, braces) = text.split_at(text.find('{').unwrap_or(text.len()));
        let marks = || name.split('(').skip(1);
        let is_cursed = name.split_whitespace().take(2).any(|word| word == "cursed");
        let name = plain(name.split('(').next().unwrap_or(name));
        let is_only_named =
            self.names_weapons && heading == "hand weapons" && !name.starts_with("the ");
        let name = match heading {
            "gizmo" => format!("gizmo {braces}"),
            // On anything else the braces hold only the player's own inscription.
            _ if is_artefact(&name) && !is_only_named => definite(format!("{name} {braces}")),
            _ => name,
        };
        let name = self.marked(name.trim_end(), is_cursed);
        let has = |start: &str| marks().any(|mark| mark.starts_with(start));
        match MARKS.into_iter().any(has) {
            true if self.equipped.len() < MOST_EQUIPPED => {
                let (is_melded, is_offhand) = (has("melded"), has("offhand"));
                self.equipped.push(Equipped { letter, name, is_melded, is_offhand });
            }
            false if self.pack.len() < MOST_PACKED => self.pack.push((letter, name)),
            _ => self.surplus += 1,
        }
    }

    /// Adds the word `cursed` to a cursed item, if the god makes curses count.
    fn marked(&self, name: &str, is_cursed: bool) -> String {
        match name.strip_prefix("the ") {
            _ if !(is_cursed && self.keeps_curses) => name.to_owned(),
            Some(rest) => format!("the cursed {rest}"),
            None => format!("cursed {name}"),
        }
    }

    fn read_overview(&mut self, letter: char, text: &str, gaps: &mut Gaps) {
        let is_melded = text.starts_with("melded ");
        if let Some(item) = self.equipped.iter_mut().find(|item| item.letter == letter) {
            item.is_melded |= is_melded;
        } else if !self.letters.contains(&letter) && self.equipped.len() < MOST_EQUIPPED {
            let name = plain(&braced(text.trim_start_matches("melded ")));
            let name = self.marked(&definite(close_braces(name, gaps)), text.contains("(curse)"));
            self.equipped.push(Equipped { letter, name, is_melded, is_offhand: false });
        }
    }
}

/// The `a - +0 robe` at the right of a row of resistances.
fn overview_item(row: &str) -> Option<(char, &str)> {
    let starts = [0].into_iter().chain(row.match_indices([' ', '\t']).map(|(at, _)| at + 1));
    // A vulnerability is an `x`, so the `x - Unarmed` of a row that lost its spaces is no item.
    starts.filter_map(|at| lettered(&row[at..])).find(|(_, text)| !text.starts_with("Unarmed"))
}

/// An overview's name with its brand and properties in braces. The game puts a brand in round
/// brackets, and 0.13 sometimes loses the braces. What follows them is an inscription.
fn braced(text: &str) -> String {
    let text = text.replace("(curse)", "").replace('(', "{").replace(')', "}");
    if let Some(end) = text.rfind('}').filter(|end| !text[*end..].contains('{')) {
        return text[..=end].to_owned();
    }
    // Lost braces leave a wide gap. A forum closes it, so a word such as `MR+` or `ponderous,` tells.
    let is_property =
        |word: &str| word.starts_with(char::is_alphabetic) && word.contains(['+', ',']);
    let mut gaps = text.trim_end().match_indices(' ').map(|(at, _)| at);
    let gap = gaps.find(|at| {
        text[at + 1..].split(' ').next().is_some_and(|it| it.is_empty() || is_property(it))
    });
    match gap.filter(|_| !text.contains('{')) {
        Some(at) => format!("{} {{{}", &text[..at], text[at..].trim()),
        None => text,
    }
}

/// A name with single spaces, and without the words that say nothing of the item.
fn plain(name: &str) -> String {
    // `∞` does not survive every code page.
    let name = name.replace("+?", "+∞").replace("+âˆž", "+∞");
    let mut words = name.split_whitespace().peekable();
    words.next_if(|word| ["a", "an"].contains(word));
    words.filter(|word| !["cursed", "uncursed"].contains(word)).collect::<Vec<_>>().join(" ")
}

fn is_artefact(name: &str) -> bool {
    let proper = name.replace("of the Archmagi", "");
    name.starts_with("the ") || proper.contains(|c: char| c == '"' || c.is_uppercase())
}

/// Puts `the` before an artefact, so that a name such as `of Devotion` is not read as an ego. The
/// overview omits the article, and so does the inventory until all properties are known.
fn definite(item: String) -> String {
    let is_named = |(name, _): (&str, &str)| {
        let tail = name.split_once(" of ").map(|(_, tail)| tail.trim_start_matches("the "));
        tail.is_some_and(|tail| tail.starts_with(char::is_uppercase)) && is_artefact(name)
    };
    let lacks_article = !item.starts_with("the ") && item.split_once('{').is_some_and(is_named);
    if lacks_article { format!("the {item}") } else { item }
}

/// The overview cuts a long name off, perhaps in the middle of a property.
fn close_braces(name: String, gaps: &mut Gaps) -> String {
    let Some((item, properties)) = name.split_once('{').filter(|(_, rest)| !rest.contains('}'))
    else {
        return name;
    };
    let item = item.trim_end();
    gaps.record(
        Assumption::Uncounted(format!("properties of `{item}` that the overview cuts off")),
        format!("The properties of `{item}` are cut off; only those that show are counted."),
    );
    // A word that ends in a digit is whole, or lacks a second digit at most.
    let is_whole = properties.ends_with(|c: char| c.is_ascii_digit());
    let kept =
        if is_whole { properties } else { properties.rsplit_once(' ').unwrap_or_default().0 };
    if kept.is_empty() { item.to_owned() } else { format!("{item} {{{kept}}}") }
}
