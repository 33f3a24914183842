//! Who gains and who loses most by a change of rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Diff, DiffResult, Evaluator, along};
use crate::calc::Answer;
use crate::fight::Opponent;
use crate::input::Request;
use crate::{Change, Character, Error, Figure, Question, Ruleset, Spell, Subject};

/// A dozen familiar builds under two rule sets, from who gains most to who loses most.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Roster(pub Diff);

impl Question for Roster {
    type Answer = Vec<RosterResult>;

    fn answer(&self, subject: &Subject) -> Result<Vec<RosterResult>, Error> {
        self.0.ending_at(subject).rank(roster())
    }
}

/// A character with a name.
#[derive(Debug, Clone)]
pub struct NamedRequest {
    /// What to call it.
    pub name: String,
    /// The character, with any spell or attack.
    pub request: Request,
}

/// How one character fares.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RosterResult {
    /// The character's name.
    pub name: String,
    /// The share by which the damage that it takes rises: -0.1 is a tenth less. It is the largest
    /// change in the panel, up or down.
    pub damage_change: Option<f64>,
    /// The change against each opponent: the request's own attack if it has one, or else a monster
    /// that suits its level, one heavy blow, many blows, a missile and a bolt.
    pub panel: Vec<Judgement>,
    /// The whole comparison against the opponent of `damage_change`, if the character exists under both rule sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffResult>,
    /// Why it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

/// The damage that one character takes from one opponent, under two rule sets.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Judgement {
    /// The opponent.
    pub against: String,
    /// The mean damage under the first rule set.
    pub from: Option<f64>,
    /// Under the second.
    pub to: Option<f64>,
    /// The share by which it rises, unless it rises from nothing.
    pub damage_change: Option<f64>,
}

impl Judgement {
    fn new(attack: &Opponent, ends: [&Answer; 2]) -> Self {
        let [from, to] = ends.map(|answer| answer.odds.as_ref()?.mean_damage);
        let damage_change = from.zip(to).and_then(|(before, after)| match before == after {
            true => Some(0.0),
            false => (before > 0.0).then(|| after / before - 1.0),
        });
        Self { against: attack.to_string(), from, to, damage_change }
    }
}

/// A dozen familiar builds, each of which exists in every release. Later versions may add more.
pub fn roster() -> Vec<NamedRequest> {
    #[derive(Deserialize)]
    struct File {
        build: Vec<Build>,
    }

    #[derive(Deserialize)]
    struct Build {
        name: String,
        character: Character,
        spell: Option<Spell>,
    }

    let roster: File = toml::from_str(include_str!("roster.toml")).expect("the tests read it");
    let named = |Build { name, character, spell }| {
        let mut request = Request::new(character);
        request.spell = spell;
        NamedRequest { name, request }
    };
    roster.build.into_iter().map(named).collect()
}

impl Diff {
    /// Each character's diff, from the greatest fall in damage taken to the greatest rise; then
    /// likewise by attack delay and by spell failure. Those that cannot be compared come last.
    pub fn rank(&self, characters: Vec<NamedRequest>) -> Result<Vec<RosterResult>, Error> {
        let (from, to) = self.ends(None)?;
        let (way, mut results) = (from.walk_to(&to, false), Vec::new());
        for NamedRequest { name, request } in characters {
            results.push(judge([&from, &to], &way, name, &self.checked(request)?));
        }
        results.sort_by(|a, b| losses(a).partial_cmp(&losses(b)).unwrap_or(Ordering::Equal));
        Ok(results)
    }
}

fn losses(result: &RosterResult) -> [f64; 3] {
    let delta = result.diff.as_ref().map(|diff| diff.to.since(&diff.from));
    let Some(delta) = delta else { return [f64::INFINITY; 3] };
    let [delay, failure] = [Figure::AttackDelay, Figure::SpellFailure].map(|it| delta.or_zero(it));
    [result.damage_change.unwrap_or(f64::INFINITY), delay, failure]
}

fn judge(
    ends: [&Ruleset; 2],
    way: &[(Change, Ruleset)],
    name: String,
    own: &Request,
) -> RosterResult {
    let mut requests = vec![own.clone()];
    if own.attack.is_none() {
        requests.extend(Opponent::panel().map(|attack| {
            let mut request = own.clone();
            request.attack = Some(attack);
            request
        }));
    }
    let mut panel: Vec<Judgement> = Vec::new();
    let (mut most_moved, mut damage_change): (_, Option<f64>) = (own, None);
    for request in &requests {
        let evaluator = Evaluator::new(request, &ends).defence_only();
        let [Ok(before), Ok(after)] = ends.map(|rules| evaluator.ask(rules)) else { break };
        let judgement = Judgement::new(&evaluator.attack, [&before.answer, &after.answer]);
        if judgement.damage_change.map(f64::abs) > damage_change.map(f64::abs) {
            (most_moved, damage_change) = (request, judgement.damage_change);
        }
        panel.push(judgement);
    }
    // Offence is always against the same monster, whichever opponent's damage moved most.
    let mut request = most_moved.clone();
    request.swing = request.swing.or(own.attack.clone()).or_else(|| Some(own.usual_opponent()));
    match along(ends[0], ends[1], way, &request) {
        Ok(diff) => RosterResult { name, damage_change, panel, diff: Some(diff), error: None },
        Err(error) => RosterResult {
            name,
            damage_change: None,
            panel: Vec::new(),
            diff: None,
            error: Some(error),
        },
    }
}
