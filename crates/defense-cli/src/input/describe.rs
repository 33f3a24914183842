//! A character in words.

use defense::input::Request;
use defense::lookup::Kind;
use defense::{Character, God, NoteKind, Notes, Ruleset, Skill};
use defense_core::names;
use itertools::Itertools;

use super::Subject;
use super::flags::Traits;
use crate::output::Report;

/// The skills that every figure leans on. A morgue's twenty others would bury them.
pub const DEFENSIVE: [Skill; 3] = [Skill::Armour, Skill::Dodging, Skill::Shields];

impl Report<'_> {
    /// A report that opens with who the character is, and what the `notes` say was borrowed for it
    /// or left out.
    pub fn about(subject: &Subject, notes: &Notes) -> Self {
        Self::about_under(subject, [subject.rules.name()]).adapted(subject, notes)
    }

    /// A report that opens with the answer in a sentence. It describes the character only if that
    /// is not a morgue's as it stood.
    pub fn with_verdict(subject: &Subject, notes: &Notes, verdict: String) -> Self {
        let mut report = Self::new(subject.title(), [subject.rules.name()]);
        report.note(verdict);
        report.notes(particulars(subject).into_iter().filter(|_| !subject.is_as_played()));
        report.adapted(subject, notes)
    }

    fn adapted(mut self, subject: &Subject, notes: &Notes) -> Self {
        self.notes(notes.of(NoteKind::Carried).iter().map(|it| as_sentence(it)));
        self.notes(left_out_note(subject, notes));
        self.left_out = notes.of(NoteKind::LeftOut);
        self
    }

    /// Adds what is taken for granted and what is not computed, but not of a status that is left out.
    pub fn assuming(mut self, notes: &Notes) -> Self {
        let mut notes = notes.of(NoteKind::Assumed);
        notes.retain(|note| {
            !self.left_out.iter().any(|status| note.contains(&format!(" of {status};")))
        });
        self.notes(notes);
        self
    }

    /// As [`Self::about`], naming other rule sets.
    pub fn about_under(
        subject: &Subject,
        rulesets: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let mut report = Self::new(subject.title(), rulesets);
        report.notes(particulars(subject));
        report
    }
}

/// What a morgue's character is judged without.
pub fn left_out_note(subject: &Subject, notes: &Notes) -> Option<String> {
    let left_out = notes.of(NoteKind::LeftOut);
    let names = left_out.iter().map(|name| status(name, &subject.rules)).join(", ");
    let note = format!("Left out, as passing with the death: {names}. --keep-statuses keeps them.");
    (!names.is_empty()).then_some(note)
}

/// A note with its capital and its full stop.
pub fn as_sentence(note: &str) -> String {
    let (first, rest) = note.split_at(note.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}

/// A line of stats and skills, then one each for gear and for all else, if there is any.
pub fn particulars(subject: &Subject) -> Vec<String> {
    let Subject { request: Request { character, .. }, rules, .. } = subject;
    let Character { strength, intelligence, dexterity, .. } = character;
    let derived = if character.trained_skills.is_empty() { None } else { subject.resolve().ok() };
    let skill = |skill: Skill| {
        // The game's screen cuts a level to a tenth.
        let shown = derived.as_ref().map(|it| (it.skill(skill) * 10.0 + 1e-6).floor() / 10.0);
        let level = shown.or(character.skills.get(&skill).copied()).unwrap_or(0.0);
        format!("{} {level}", skill.title())
    };
    let skills = DEFENSIVE.map(skill).join(", ");
    let mut lines = vec![format!("Str {strength}, Int {intelligence}, Dex {dexterity}; {skills}")];

    let form = character.form.iter().map(|form| format!("{} form", form.trim_end_matches(" form")));
    let god = character.god.iter().map(|god| match piety(god) {
        Some(piety) => format!("{} ({piety})", god.name),
        None => god.name.clone(),
    });
    let statuses = character.statuses.iter().map(|it| status(it, rules));
    let mutations = character.mutations.iter().map(|(name, level)| format!("{name} {level}"));
    let Character { ac, ev, sh, ac_adjustment, ev_adjustment, sh_adjustment, .. } = *character;
    let stated = [("AC", ac, ac_adjustment), ("EV", ev, ev_adjustment), ("SH", sh, sh_adjustment)];
    let points = stated.into_iter().flat_map(|(name, set, added)| {
        let set = set.map(|points| format!("{name} set to {points}"));
        set.into_iter().chain(added.map(|points| format!("{name} {points:+}")))
    });
    let pips = character.pips.iter().map(|pip| format!("{pip} added"));
    let state: Vec<_> =
        form.chain(god).chain(mutations).chain(statuses).chain(points).chain(pips).collect();
    for (label, list) in [("Gear", &character.equipment), ("Also", &state)] {
        lines.extend((!list.is_empty()).then(|| format!("{label}: {}", list.join(", "))));
    }
    lines
}

/// Gozag takes gold, and the game shows no piety for him.
fn piety(god: &God) -> Option<String> {
    (!names::fold(&god.name).starts_with("gozag")).then(|| format!("piety {}", god.piety))
}

/// `icy armour:60` is `icy armour (power 60)`, and `corrosion:2` is `corrosion (level 2)`.
pub fn status(text: &str, rules: &Ruleset) -> String {
    let Some((name, numbers)) = text.split_once(':') else {
        let element = match text {
            "qazlal ac" => "physical damage",
            "qazlal elec" => "electricity",
            _ if let Some(element) = text.strip_prefix("qazlal ") => element,
            _ => return text.to_owned(),
        };
        return format!("protected from {element}");
    };
    let mut listed = rules.names(Kind::Status).into_iter();
    let takes = listed.find(|it| names::fold(&it.name) == names::fold(name)).map(|it| it.numbers);
    let numbered = numbers.split(':').enumerate().map(|(index, number)| {
        let is_power = takes.as_ref().is_some_and(|takes| takes.get(index) == Some(&"power"));
        format!("{} {}", if is_power { "power" } else { "level" }, number.trim())
    });
    format!("{name} ({})", numbered.collect::<Vec<_>>().join(", "))
}

/// What neither the file nor the flags gave.
pub(super) fn defaults(asked: &Request, flags: &Traits) -> Option<String> {
    let piety = asked.character.god.as_ref().and_then(piety);
    let fallback = Character::default();
    let candidates = [
        ("species", flags.species.is_some(), Some(fallback.species)),
        ("xl", flags.xl.is_some(), Some(format!("level {}", fallback.xl))),
        ("str", flags.strength.is_some(), Some(format!("Str {}", fallback.strength))),
        ("int", flags.intelligence.is_some(), Some(format!("Int {}", fallback.intelligence))),
        ("dex", flags.dexterity.is_some(), Some(format!("Dex {}", fallback.dexterity))),
        ("piety", flags.piety.is_some(), piety),
        (
            "skills",
            !flags.skill.is_empty() || !asked.character.trained_skills.is_empty(),
            Some("no skills".to_owned()),
        ),
        ("equipment", !flags.wear.is_empty(), Some("no gear".to_owned())),
    ];
    let left_out =
        candidates.into_iter().filter(|(key, is_flagged, _)| !is_flagged && !asked.gives(key));
    let defaults: Vec<String> = left_out.filter_map(|(.., default)| default).collect();
    (!defaults.is_empty())
        .then(|| format!("Not given, so taken by default: {}.", defaults.join(", ")))
}
