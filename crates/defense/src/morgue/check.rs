//! Computed figures against printed ones, and why they differ when they do.
//!
//! A cause is found by trying each thing that the file leaves open. What is found is only
//! reported: it never changes the character.

use std::ops::RangeInclusive;

use crate::{Character, Error, Ruleset};

use crate::morgue::Printed;
use crate::morgue::fit::with_finer_skills;
use crate::morgue::gaps::Assumption;
use crate::morgue::{Morgue, SpellCheck};

/// Statuses that change a figure but that a dump does not list, each with the releases that omit it.
const UNLISTED: [(&str, &str, RangeInclusive<u32>); 8] = [
    ("vertigo", "vertigo", 18..=22),
    ("condensation shield", "Condensation Shield", 13..=14),
    ("divine shield", "Divine Shield", 13..=14),
    ("icemail depleted", "melted icemail", 13..=34),
    ("in water", "standing in water", 13..=26),
    ("unattuned", "an amulet that is not yet attuned", 22..=25),
    ("dazed", "being dazed", 34..=34),
    ("passwall", "Passwall's armour", 31..=34),
];

/// The figures computed for a morgue's character under its own release, beside the printed ones.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Check {
    /// The rule set used: the file's own release, or the nearest.
    pub ruleset: Ruleset,
    /// The figures that the game should print, computed from the character alone.
    pub computed: Printed,
    /// If they are not the printed ones: which differ, and the likely cause.
    pub disagreement: Option<String>,
    /// If that cause is something that no dump tells: a sentence to add to [`Morgue::assumed`].
    pub assumed: Vec<String>,
    /// If resistances, willpower or see invisible are not as printed: which, and the likely cause.
    pub resist_disagreement: Option<String>,
    /// Each memorised spell whose failure the file prints.
    pub spells: Vec<SpellCheck>,
}

impl Check {
    /// Both kinds of disagreement, if there is any.
    pub(crate) fn disagreements(&self) -> Option<String> {
        let sentences = self.disagreement.iter().chain(&self.resist_disagreement).cloned();
        sentences.reduce(|first, second| format!("{first} {second}"))
    }
}

/// The character as it would be if one thing that the file leaves open were otherwise.
type Guess = (String, Character);

impl Morgue {
    /// Computes AC, EV, SH, resistances and spell failure, and compares them with those that the file prints.
    ///
    /// # Errors
    ///
    /// If the file's release cannot have the character at all, as with the species of a fork.
    pub fn check(&self) -> Result<Check, Error> {
        let ruleset: Ruleset = self.build.nearest.parse()?;
        let computed = figures(&ruleset, &self.character)?;
        let (resist_disagreement, spells) =
            (self.check_resists(&ruleset)?, self.check_spells(&ruleset)?);
        let (disagreement, assumed) = Default::default();
        let mut check =
            Check { ruleset, computed, disagreement, assumed, resist_disagreement, spells };
        if computed != self.printed {
            let (cause, unshown) = self.cause(&check.ruleset, computed);
            let differences = self.differences(computed);
            check.disagreement = Some(format!("Computed {differences}. Likely cause: {cause}."));
            let sentence = |cause| format!("Not counted, though it would fit: {cause}.");
            check.assumed = unshown.into_iter().map(sentence).collect();
        }
        Ok(check)
    }

    fn differences(&self, computed: Printed) -> String {
        let pairs = named(computed).into_iter().zip(named(self.printed));
        let differing: Vec<String> = pairs
            .filter(|(ours, theirs)| ours != theirs)
            .map(|((name, ours), (_, theirs))| {
                format!("{name} is {ours}, but the file prints {theirs}")
            })
            .collect();
        differing.join("; ")
    }

    /// The likely cause, and those parts of it that no dump shows.
    fn cause(&self, rules: &Ruleset, computed: Printed) -> (String, Vec<String>) {
        if self.missing.iter().any(|part| part != "version line") {
            return (format!("the file has no {}", self.missing.join(", no ")), Vec::new());
        }
        let assumed: Vec<Guess> = self
            .assumptions
            .iter()
            .flat_map(|assumption| others(assumption, &self.character))
            .collect();
        let (mut causes, is_explained) = self.by_trial(rules, computed, &assumed);
        if is_explained {
            return (causes.join("; "), Vec::new());
        }
        // A guess that the file gives no hint of is named only if it explains every figure.
        let (all, is_explained) =
            self.by_trial(rules, computed, &[assumed, self.unshown()].concat());
        if is_explained {
            return (all.join("; "), all[causes.len()..].to_vec());
        }
        causes.extend(self.uncounted().chain(self.build.caveat()));
        if causes.is_empty() {
            causes.push("an effect that dumps do not show, or one that is not modelled".to_owned());
        }
        (causes.join("; "), Vec::new())
    }

    /// The guesses that each make a wrong figure right and no right figure wrong, and whether
    /// together they make all three right.
    fn by_trial(
        &self,
        rules: &Ruleset,
        computed: Printed,
        guesses: &[Guess],
    ) -> (Vec<String>, bool) {
        let agreeing =
            |figures: Printed| [0, 1, 2].map(|i| named(figures)[i] == named(self.printed)[i]);
        let at_first = agreeing(computed);
        let (mut mended, mut causes) = (at_first, Vec::new());
        for (cause, character) in guesses {
            let Ok(now) = figures(rules, character).map(agreeing) else { continue };
            let spoils = (0..3).any(|i| at_first[i] && !now[i]);
            if !spoils && (0..3).any(|i| now[i] && !mended[i]) {
                mended = [0, 1, 2].map(|i| mended[i] || now[i]);
                causes.push(cause.clone());
            }
        }
        (causes, mended == [true; 3])
    }

    /// Guesses at things that a dump never shows, the likeliest first.
    fn unshown(&self) -> Vec<Guess> {
        let character = &self.character;
        let mut guesses = vec![(FINER_SKILLS.to_owned(), with_finer_skills(character))];
        let unlisted = UNLISTED.iter().filter(|(.., when)| when.contains(&self.build.minor()));
        guesses.extend(unlisted.map(|(status, what, _)| {
            (format!("{what}, which this dump would not show"), character.clone().status(*status))
        }));
        guesses
    }
}

fn named(Printed { ac, ev, sh }: Printed) -> [(&'static str, i64); 3] {
    [("AC", ac), ("EV", ev), ("SH", sh)]
}

fn figures(rules: &Ruleset, character: &Character) -> Result<Printed, Error> {
    let figures = rules.evaluate(character)?;
    Ok(Printed { ac: figures.ac, ev: figures.ev, sh: figures.sh })
}

/// The character with each other value of an assumed fact.
fn others(assumption: &Assumption, character: &Character) -> Vec<Guess> {
    let fitting = |what: &str, value: i64| {
        format!("{what}, which the file does not give ({value} would fit)")
    };
    match assumption {
        Assumption::StatusNumber { status, what, range } => {
            let with = |number| without(character, status).status(format!("{status}:{number}"));
            range.clone().map(|number| (fitting(what, number), with(number))).collect()
        }
        Assumption::FormPower(cap) => {
            let with = |power| character.clone().form_power(power);
            (0..=*cap)
                .map(|power| (fitting("the form's spell power", power), with(power)))
                .collect()
        }
        Assumption::Piety(god, range) => {
            let with = |piety| character.clone().god(god, piety);
            range.clone().map(|piety| (fitting("exact piety", piety), with(piety))).collect()
        }
        Assumption::Held => {
            let cause = "`held` meaning a constrictor's hold, not a net".to_owned();
            vec![(cause, without(character, "netted").status("constricted"))]
        }
        Assumption::Uncounted(_) => Vec::new(),
    }
}

fn without(character: &Character, status: &str) -> Character {
    let mut character = character.clone();
    character.statuses.retain(|had| had.split(':').next() != Some(status));
    character
}

pub(crate) const FINER_SKILLS: &str = "skill beyond the one decimal that the file gives";
