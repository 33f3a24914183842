//! Judging computed swings and duels against those that were counted in the game.

use std::collections::BTreeMap;

use defense::fight::{DuelOutcome, SwingOdds};
use defense::input::Request;
use defense::{Error, Ruleset};
use serde::Deserialize;

use crate::attacks::{TOLERANCE, gap};

/// One line of `measured/swings/` or `measured/duels/`.
#[derive(Debug)]
pub struct Case {
    /// The file and line.
    pub place: String,
    /// The line, as `batch` reads it.
    pub request: Request,
    observed: BTreeMap<String, f64>,
}

/// The cases of every release and of trunk, in the folder `swings` or `duels`.
pub fn cases(folder: &str) -> Vec<Case> {
    #[derive(Deserialize)]
    struct Line {
        observed: BTreeMap<String, f64>,
    }

    let case = |(place, line): (String, String)| {
        let Line { observed } = serde_json::from_str(&line).expect(&place);
        Case { request: Request::from_json(&line).expect(&place), observed, place }
    };
    let lines = |release| crate::measured_lines(&format!("{folder}/{release}.jsonl"));
    Ruleset::releases_and_trunk().flat_map(lines).map(case).collect()
}

impl Case {
    /// The rule set that it was counted under.
    pub fn rules(&self) -> Ruleset {
        self.request.ruleset.as_deref().and_then(|name| name.parse().ok()).expect(&self.place)
    }

    /// The count that lies furthest from what `rules` compute, and by how many standard errors.
    pub fn worst_gap(&self, rules: &Ruleset) -> Result<(&'static str, f64), Error> {
        let answer = self.request.answer(rules)?;
        let swings = answer.swing.iter().flat_map(|swing| self.swing_gaps(swing));
        let gaps = swings.chain(answer.duel.iter().flat_map(|duel| self.duel_gaps(duel)));
        Ok(gaps.max_by(|a, b| a.1.total_cmp(&b.1)).expect("it has a swing or a duel"))
    }

    /// What is wrong with this case, if it does not agree with the game.
    pub fn fault(&self) -> Option<String> {
        match self.worst_gap(&self.rules()) {
            Ok((_, gap)) if gap <= TOLERANCE => None,
            Ok((what, gap)) => {
                Some(format!("{}: {what} is {gap:.1} standard errors out", self.place))
            }
            Err(error) => Some(format!("{}: {error}", self.place)),
        }
    }

    fn swing_gaps(&self, swing: &SwingOdds) -> [(&'static str, f64); 5] {
        let trials = self.observed["trials"];
        let is_possible = self.observed["damage_max"] <= swing.max_damage as f64;
        [
            self.share("blocked", swing.blocked, trials),
            self.share("dodged", swing.dodged, trials),
            self.share("hit", swing.hit, trials),
            self.mean("damage", swing.mean_damage, trials),
            ("the most damage", if is_possible { 0.0 } else { f64::INFINITY }),
        ]
    }

    fn duel_gaps(&self, duel: &DuelOutcome) -> [(&'static str, f64); 5] {
        let fights = self.observed["fights"];
        [
            self.share("deaths", duel.death, fights),
            self.mean("hp_lost", duel.hp_lost, fights),
            self.mean("swings", duel.swings, fights),
            self.mean("aut", duel.aut, fights),
            self.mean("monster_attacks", duel.monster_attacks, fights),
        ]
    }

    fn share(&self, key: &'static str, chance: f64, trials: f64) -> (&'static str, f64) {
        (key, gap(self.observed[key] / trials, chance, chance * (1.0 - chance), trials))
    }

    fn mean(&self, key: &'static str, computed: f64, trials: f64) -> (&'static str, f64) {
        let [mean, square] =
            ["sum", "squares"].map(|it| self.observed[&format!("{key}_{it}")] / trials);
        (key, gap(mean, computed, square - mean * mean, trials))
    }
}
