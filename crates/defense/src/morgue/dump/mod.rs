//! Reading the parts of a dump. None of it depends on columns or indentation, which pasting spoils.

mod build;
mod form;
mod gear;
mod god;
mod mutations;
mod panel;
mod place;
mod power;
mod sections;
mod skills;
mod species;
mod spells;
mod statuses;

use crate::{Character, Error, ErrorCode, Ruleset, Spell};

pub use self::build::Build;
use self::build::Header;
use self::gear::Gear;
use self::panel::Panel;
use self::sections::Sections;
pub use self::spells::Memorised;
use crate::morgue::gaps::Gaps;
use crate::morgue::{Morgue, fit};

/// Whether `text` is a morgue or a character dump, or the top of one, rather than TOML or JSON.
pub fn is_morgue(text: &str) -> bool {
    text.lines().any(|line| Header::parse(line).is_some() || panel::is_first_row(line))
}

/// A dump, taken apart.
struct Dump<'a> {
    sections: Sections<'a>,
    panel: Panel<'a>,
    /// The entries of the `@:` line.
    statuses: Vec<String>,
    /// The entries of the `A:` line.
    traits: Vec<String>,
    spells: Vec<Memorised>,
    /// The `27` of 0.27: the release whose wording and formulas are expected.
    minor: u32,
    rules: Ruleset,
}

impl Dump<'_> {
    fn has_status(&self, wordings: &[impl AsRef<str>]) -> bool {
        let mut shown = self.statuses.iter().map(|entry| statuses::name_of(entry));
        shown.any(|name| wordings.iter().any(|it| it.as_ref() == name))
    }

    /// The game prints `glowing` for a corona, for contamination and for any halo.
    fn is_lit_by_more_than_a_halo(&self) -> bool {
        let glows = |entry: &String| entry.contains("contaminated") && !entry.contains("lightly");
        self.has_status(&["lit by a corona"]) || self.statuses.iter().any(glows)
    }

    /// Reads the character in the terms of that build's release.
    fn under(&mut self, build: Build, mut gaps: Gaps) -> Result<Morgue, Error> {
        self.minor = build.minor();
        let rules: Ruleset = build.nearest.parse()?;
        self.rules = rules.clone();
        let (mut character, gear) = character(self, &mut gaps);
        let uninscribed = |item: &String| fit::without_inscription(item, &rules);
        character.equipment = character.equipment.iter().map(uninscribed).collect();
        let spells = self.spells.iter().map(|it| it.name.clone());
        character.spells = spells.filter(|it| Spell::named(it).is_known(&rules)).collect();
        fit::fit(&mut character, &rules, &mut gaps);
        gear.melded().for_each(|item| fit::keep_melded(&mut character, &uninscribed(item), &rules));
        skills::complete(&mut character, &rules);
        fit::drop_lent_statuses(&mut character, &rules);
        fit::drop_own_glow(&mut character, self.is_lit_by_more_than_a_halo(), &rules);
        let hp_difference = self
            .panel
            .max_hp
            .and_then(|it| fit::take_max_hp(&mut character, it, &rules, &mut gaps));
        self.panel
            .magic()
            .into_iter()
            .for_each(|(left, _)| fit::take_magic(&mut character, left, &rules));
        let packed = gear.pack.iter().filter_map(|(letter, item)| {
            Some((*letter, fit::packed(&uninscribed(item), &rules, &mut gaps)?))
        });
        let pack = packed.collect();
        Ok(Morgue {
            character,
            title: species::title(&self.sections.top).unwrap_or_default().to_owned(),
            version: build.version.clone(),
            printed: self.panel.printed,
            assumed: build.note().into_iter().chain(gaps.assumed).collect(),
            missing: gaps.missing,
            ending: self.sections.ending(),
            ends_in_skills: self.sections.ends_in_skills,
            spells: self.spells.clone(),
            printed_resists: self.panel.resists(),
            printed_willpower: self.panel.willpower(self.minor),
            printed_regeneration: self.panel.regeneration(),
            hp_difference,
            remarks: gaps.remarks,
            unread: gaps.unread,
            pack,
            build,
            assumptions: gaps.assumptions,
        })
    }
}

pub fn read(text: &str) -> Result<Morgue, Error> {
    let mut gaps = Gaps::default();
    let sections = Sections::of(text, &mut gaps);
    let header = sections.top.iter().find_map(|line| Header::parse(line));
    let Some(panel) = Panel::find(&sections.top) else {
        return Err(no_panel(header));
    };
    let build = Build::of(header, &panel, &mut gaps);
    let spells = spells::read(&sections.spells, &mut gaps);
    let mut list = |label, part| {
        panel.list(label).unwrap_or_else(|| {
            gaps.miss(part, "the character is taken to have none");
            Vec::new()
        })
    };
    let mut dump = Dump {
        statuses: list("@:", "statuses"),
        traits: list("A:", "mutations"),
        spells,
        minor: build.minor(),
        rules: build.nearest.parse()?,
        sections,
        panel,
    };
    let mut morgue = dump.under(build.clone(), gaps.clone())?;
    // A trunk build may already have the new release's species, or still have the old one's.
    if morgue.uncounted().next().is_some()
        && let Some(other) = build.other_neighbour()
    {
        let other = dump.under(other, gaps)?;
        if other.uncounted().count() < morgue.uncounted().count() {
            morgue = other;
        }
    }
    Ok(morgue)
}

/// The order matters: each step may use what the earlier ones found.
fn character(dump: &Dump, gaps: &mut Gaps) -> (Character, Gear) {
    let panel = &dump.panel;
    let mut character = Character::new(species::read(dump, gaps))
        .xl(panel.xl)
        .strength(panel.strength)
        .intelligence(panel.intelligence)
        .dexterity(panel.dexterity);
    character.hp = panel.hp;
    character.form = form::read(&dump.statuses);
    character.god = god::read(dump, gaps);
    (character.place, character.orb) = (place::read(dump), place::orb(dump));
    let gear = Gear::read(dump, &character, gaps);
    character.equipment = gear.equipment(&character);
    skills::read(dump, &mut character, gaps);
    character.mutations = mutations::read(dump, &character, gaps);
    character.form_power = form::power(dump, &character, gaps);
    character.statuses = statuses::read(dump, &character, &gear, gaps);
    (character, gear)
}

fn no_panel(header: Option<Header>) -> Error {
    if let Some(refusal) = header.and_then(|header| header.refusal()) {
        return Error::new(
            ErrorCode::Unsupported,
            format!("{refusal}, and its stats cannot be read"),
        );
    }
    let message = "the text lacks the three rows of a dump that give AC, EV, SH, Str, Int and Dex; \
        paste at least that much";
    Error::new(ErrorCode::Syntax, message)
}

/// The whole number that `text` starts with, sign and all.
fn leading_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - rest.len()].parse::<i32>().ok().map(i64::from)
}

/// The letter and the rest of a line such as `a - a +0 robe`.
fn lettered(line: &str) -> Option<(char, &str)> {
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    Some((letter, line[1..].strip_prefix(" - ")?.trim_start()))
}
