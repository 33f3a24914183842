//! Who gains and who loses most by a change of rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Delta, Diff, diff};
use crate::request::{Answer, Request};
use crate::{Character, Error, Ruleset, Spell};

/// A character with a name.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entrant {
    /// What to call it.
    pub name: String,
    /// The character, with any spell or attack.
    pub request: Request,
}

impl Entrant {
    /// Names a request.
    pub fn new(name: impl Into<String>, request: Request) -> Self {
        Self { name: name.into(), request }
    }
}

/// How one character fares.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Standing {
    /// The character's name.
    pub name: String,
    /// The share by which the damage that it takes rises: -0.1 is a tenth less.
    pub damage_change: Option<f64>,
    /// The whole comparison, if the character exists under both rule sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
    /// Why it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

/// A dozen familiar builds, each of which exists in every release. Later versions may add more.
pub fn roster() -> Vec<Entrant> {
    #[derive(Deserialize)]
    struct Roster {
        build: Vec<Build>,
    }

    #[derive(Deserialize)]
    struct Build {
        name: String,
        character: Character,
        spell: Option<Spell>,
    }

    let roster: Roster = toml::from_str(include_str!("roster.toml")).expect("the tests read it");
    let entrant = |Build { name, character, spell }| {
        let mut request = Request::new(character);
        request.spell = spell;
        Entrant { name, request }
    };
    roster.build.into_iter().map(entrant).collect()
}

/// Each entrant's diff, from the greatest fall in damage taken to the greatest rise; then
/// likewise by attack delay and by spell failure. Those that cannot be compared come last.
pub fn standings(from: &Ruleset, to: &Ruleset, entrants: &[Entrant]) -> Vec<Standing> {
    let standing = |entrant: &Entrant| {
        let (diff, error) = diff(from, to, &entrant.request)
            .map_or_else(|error| (None, Some(error)), |diff| (Some(diff), None));
        let damage_change = diff.as_ref().and_then(damage_change);
        Standing { name: entrant.name.clone(), damage_change, diff, error }
    };
    let mut standings: Vec<Standing> = entrants.iter().map(standing).collect();
    standings.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal));
    standings
}

fn rank(standing: &Standing) -> [f64; 3] {
    let delta = standing.diff.as_ref().map(|diff| Delta::between(&diff.from, &diff.to));
    let Some(delta) = delta else { return [f64::INFINITY; 3] };
    [standing.damage_change.unwrap_or(f64::INFINITY), delta.attack_delay, delta.spell_failure]
}

fn damage_change(diff: &Diff) -> Option<f64> {
    let damage = |answer: &Answer| answer.odds.as_ref()?.mean_damage;
    let (before, after) = (damage(&diff.from)?, damage(&diff.to)?);
    if before == after { Some(0.0) } else { (before > 0.0).then(|| after / before - 1.0) }
}
