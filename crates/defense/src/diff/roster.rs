//! Who gains and who loses most by a change of rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Diff, DiffResult, Evaluator, along};
use crate::calc::Answer;
use crate::fight::{Effort, Opponent, Opponents};
use crate::input::Request;
use crate::rules::Place;
use crate::{Change, Character, Error, Figure, Question, Resolved, Ruleset, Spell, Subject};

/// Familiar builds under two rule sets, from who gains most to who loses most.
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
    /// What the change does to its risk, unless its fights have no figures under both rule sets.
    pub risk: Option<RiskChange>,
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

/// One character's risk under two rule sets, in the same fights.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RiskChange {
    /// Its place, whose monsters are those that the second rule set has there; or the monster that was named.
    pub against: String,
    /// The risk under the first rule set.
    pub from: f64,
    /// Under the second.
    pub to: f64,
    /// The share by which it rises: -0.1 is a tenth less. It is 0 for a difference within its error.
    pub change: f64,
    /// The monsters that it meets whose own numbers differ between the two.
    pub changed_monsters: Vec<String>,
}

impl RiskChange {
    fn new(attack: Option<&Opponent>, [old, new]: &[Resolved; 2]) -> Option<Self> {
        let mut theirs = match attack {
            _ if new.kills_by_other_spells() => return None,
            Some(attack) => Opponents::named(new, std::slice::from_ref(attack), Effort::FULL),
            None => Place::choose(None, new.given(), new.ruleset())
                .and_then(|place| Opponents::of_place(new, &place, Effort::FULL)),
        }
        .ok()?;
        let before = theirs.paired_with(old)?.measure(old, &[Figure::Risk], 1.0);
        let after = theirs.measure(new, &[Figure::Risk], 1.0);
        let (from, to) = before.values[Figure::Risk].zip(after.values[Figure::Risk])?;
        let is_clear = after.is_clearly_unlike(&before) && from > 0.0;
        let mut changed_monsters = theirs.names();
        changed_monsters
            .retain(|it| old.ruleset().monster(it).ok() != new.ruleset().monster(it).ok());
        let change = if is_clear { to / from - 1.0 } else { 0.0 };
        let against = theirs.place.or(attack.map(Opponent::to_string))?;
        Some(Self { against, from, to, change, changed_monsters })
    }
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

/// Familiar builds, each with a place. A release that lacks a part of one borrows it. Later versions may add more.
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
    /// Each character's diff, from the greatest fall in risk to the greatest rise; then likewise by
    /// damage taken, attack delay and spell failure. Those that cannot be compared come last.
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

fn losses(result: &RosterResult) -> [f64; 4] {
    let delta = result.diff.as_ref().map(|diff| diff.to.since(&diff.from));
    let Some(delta) = delta else { return [f64::INFINITY; 4] };
    let [delay, failure] = [Figure::AttackDelay, Figure::SpellFailure].map(|it| delta.or_zero(it));
    let risk = result.risk.as_ref().map_or(0.0, |it| it.change);
    [risk, result.damage_change.unwrap_or(f64::INFINITY), delay, failure]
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
    let home = own.ruleset.as_ref().and_then(|it| it.parse::<Ruleset>().ok());
    let (mut panel, mut characters) = (Vec::new(), None);
    let (mut most_moved, mut damage_change): (_, Option<f64>) = (own, None);
    for request in &requests {
        let evaluator = Evaluator::new(request, home.clone(), &ends).defence_only();
        let [Ok(before), Ok(after)] = ends.map(|rules| evaluator.ask(rules)) else { break };
        let judgement = Judgement::new(&evaluator.attack, [&before.answer, &after.answer]);
        if judgement.damage_change.map(f64::abs) > damage_change.map(f64::abs) {
            (most_moved, damage_change) = (request, judgement.damage_change);
        }
        panel.push(judgement);
        characters.get_or_insert([before.character, after.character]);
    }
    // Offence is always against the same monster, whichever opponent's damage moved most.
    let mut request = most_moved.clone();
    request.swing = request.swing.or(own.attack.clone()).or_else(|| Some(own.usual_opponent()));
    match along(ends, way, &request, home) {
        Ok(diff) => {
            let risk = characters.and_then(|it| RiskChange::new(own.attack.as_ref(), &it));
            RosterResult { name, risk, damage_change, panel, diff: Some(diff), error: None }
        }
        Err(error) => RosterResult {
            name,
            risk: None,
            damage_change: None,
            panel: Vec::new(),
            diff: None,
            error: Some(error),
        },
    }
}
