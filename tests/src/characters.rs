//! The measured characters, and how they are judged: every figure must be the game's.

use std::collections::BTreeMap;
use std::fs;

use defense::{Character, Error, Ruleset, Spell};
use serde::Deserialize;

/// The files of each release.
pub const TIERS: [&str; 3] = ["plain", "effects", "artefacts"];

/// The measured delay has four decimals.
const DELAY_TOLERANCE: f64 = 0.0001;

/// One line of `measured/characters`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// The release.
    pub ruleset: String,
    /// The character.
    pub character: Character,
    /// The spell whose failure was read.
    pub spell: Option<Spell>,
    /// The game's figures.
    pub expect: BTreeMap<String, f64>,
    /// The file and line.
    #[serde(skip)]
    pub place: String,
}

/// One figure of a case, ours beside the game's.
#[derive(Debug)]
pub struct Verdict {
    /// Its key in the measured file.
    pub figure: String,
    /// The game's value.
    pub expected: f64,
    /// Ours, if we give one.
    pub computed: Option<f64>,
}

impl Verdict {
    /// Whether the two agree.
    pub fn matches(&self) -> bool {
        let tolerance = if self.figure == "attack_delay" { DELAY_TOLERANCE } else { 0.0 };
        self.computed.is_some_and(|computed| (computed - self.expected).abs() <= tolerance)
    }
}

/// The cases of one release and tier.
pub fn cases(release: &str, tier: &str) -> Vec<Case> {
    let name = format!("characters/{release}-{tier}.jsonl");
    let text = fs::read_to_string(crate::measured(&name)).expect(&name);
    let read = |(index, line): (usize, &str)| {
        let place = format!("{name}:{}", index + 1);
        let case = serde_json::from_str(line).expect(&place);
        Case { place, ..case }
    };
    text.lines().enumerate().map(read).collect()
}

impl Case {
    /// The rule set of its release.
    pub fn rules(&self) -> Ruleset {
        self.ruleset.parse().expect(&self.place)
    }

    /// A verdict on each figure that was measured.
    pub fn judge(&self) -> Result<Vec<Verdict>, Error> {
        let resolved = self.rules().resolve(&self.character)?;
        let failure = self.spell.as_ref().map(|spell| resolved.spell_failure(spell)).transpose()?;
        let ours = resolved.figures();
        let hundredths = |points: f64| Some((points * 100.0).round());
        let computed = |figure: &str| match figure {
            "ac" => Some(ours.ac as f64),
            "ev" => Some(ours.ev as f64),
            "sh" => Some(ours.sh as f64),
            "ac_x100" => hundredths(ours.exact.ac),
            "ev_x100" => hundredths(ours.exact.ev),
            "shield_class_x100" => hundredths(2.0 * ours.exact.sh),
            "shield_class" => Some(ours.shield_class as f64),
            "gdr" => Some(ours.gdr as f64),
            "max_blocks" => ours.max_blocks.map(|limit| limit as f64),
            "shield_penalty" => hundredths(ours.shield_penalty),
            "armour_penalty" => hundredths(ours.armour_penalty),
            "spell_penalty" => Some(ours.spell_penalty as f64),
            "stealth_penalty" => Some(ours.stealth_penalty as f64),
            "attack_delay" => ours.attack_delay,
            "spell_failure" => failure.map(|percent| percent as f64),
            _ => None,
        };
        let verdict = |(figure, expected): (&String, &f64)| Verdict {
            figure: figure.clone(),
            expected: *expected,
            computed: computed(figure),
        };
        Ok(self.expect.iter().map(verdict).collect())
    }

    /// What is wrong with our figures for this case, a line each.
    pub fn mismatches(&self) -> Vec<String> {
        let describe = |Verdict { figure, expected, computed }: Verdict| {
            let computed = computed.map_or("nothing".to_owned(), |value| value.to_string());
            format!("{}: {figure} is {expected} in the game, {computed} here", self.place)
        };
        match self.judge() {
            Ok(verdicts) => verdicts.into_iter().filter(|it| !it.matches()).map(describe).collect(),
            Err(error) => vec![format!("{}: {error}", self.place)],
        }
    }
}
