//! Judging computed odds against the attacks that were counted in the game.

use defense::fight::{Opponent, Outlook};
use defense::{Character, Error, Ruleset};
use serde::Deserialize;

/// How many standard errors a count may lie from what is computed.
pub const TOLERANCE: f64 = 4.5;

/// One line of `measured/attacks/` or `measured/flavours/`.
#[derive(Debug, Deserialize)]
pub struct Case {
    /// The file and line.
    #[serde(skip)]
    pub place: String,
    /// The release.
    pub ruleset: String,
    /// Who defends.
    pub character: Character,
    /// Against what.
    pub attack: Opponent,
    observed: Observed,
}

#[derive(Debug, Deserialize)]
struct Observed {
    trials: f64,
    blocked: f64,
    dodged: f64,
    hit: f64,
    damage_sum: Option<f64>,
    damage_max: Option<i64>,
    #[serde(default)]
    poison_sum: f64,
    #[serde(default)]
    poison_squares: f64,
}

/// The measured cases of one release.
pub fn cases(release: &str) -> Vec<Case> {
    ["", "-more"]
        .into_iter()
        .flat_map(|tier| in_file(&format!("attacks/{release}{tier}.jsonl")))
        .collect()
}

/// The measured flavours, brands and bolts of one release.
pub fn flavours(release: &str) -> Vec<Case> {
    in_file(&format!("flavours/{release}.jsonl"))
}

fn in_file(name: &str) -> Vec<Case> {
    let case = |(place, line): (String, String)| Case {
        place: place.clone(),
        ..serde_json::from_str(&line).expect(&place)
    };
    crate::measured_lines(name).into_iter().map(case).collect()
}

impl Case {
    /// The count that lies furthest from what is computed, and by how many standard errors.
    pub fn worst_gap(&self) -> Result<(&'static str, f64), Error> {
        let rules: Ruleset = self.ruleset.parse()?;
        let outlook = crate::by_hand::facing(rules, &self.character, &self.attack)
            .ask(&defense::odds::Odds::default())?;
        let gaps = self.observed.gaps(&outlook, self.place.starts_with("flavours")).into_iter();
        Ok(gaps.fold(("nothing", 0.0), |worst, gap| {
            std::cmp::max_by(worst, gap, |a, b| a.1.abs().total_cmp(&b.1.abs()))
        }))
    }

    /// What is wrong with this case, if it does not agree with the game.
    pub fn fault(&self) -> Option<String> {
        match self.worst_gap() {
            Ok((_, gap)) if gap <= TOLERANCE => None,
            Ok((what, gap)) => {
                Some(format!("{}: {what} is {gap:.1} standard errors out", self.place))
            }
            Err(error) => Some(format!("{}: {error}", self.place)),
        }
    }
}

impl Observed {
    fn gaps(&self, outlook: &Outlook, counts_poison: bool) -> Vec<(&'static str, f64)> {
        let odds = &outlook.odds;
        let blows = self.trials * outlook.blows.len() as f64;
        let share =
            |count: f64, chance: f64| gap(count / blows, chance, chance * (1.0 - chance), blows);
        let mut gaps = vec![
            ("blocked", share(self.blocked, odds.blocked)),
            ("dodged", share(self.dodged, odds.dodged)),
            ("hit", share(self.hit, odds.hit)),
        ];
        if let Some(sum) = self.damage_sum {
            let mean = odds.mean_damage.unwrap_or(f64::INFINITY);
            let square = |(lost, chance): (usize, &f64)| chance * (lost as f64 - mean).powi(2);
            let variance = outlook.damage_chances.iter().enumerate().map(square).sum();
            gaps.push(("mean damage", gap(sum / self.trials, mean, variance, self.trials)));
        }
        // The older cases did not count poison.
        if counts_poison {
            let mean = self.poison_sum / self.trials;
            let variance = self.poison_squares / self.trials - mean * mean;
            gaps.push(("mean poison", gap(mean, odds.mean_poison, variance, self.trials)));
        }
        if self.damage_max > odds.max_damage {
            gaps.push(("the most damage", f64::INFINITY));
        }
        gaps
    }
}

/// In standard errors. What is computed to be certain must always have happened.
pub(crate) fn gap(observed: f64, computed: f64, variance: f64, trials: f64) -> f64 {
    let difference = (observed - computed).abs();
    if difference < 1e-12 { 0.0 } else { difference / (variance / trials).sqrt() }
}
