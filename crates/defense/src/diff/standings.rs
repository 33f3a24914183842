//! Who gains and who loses most by a change of rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Delta, Diff, Question, along, attack_of};
use crate::input::{Answer, Request};
use crate::odds::{Attack, Kind, Opponent};
use crate::{Change, Character, Error, Ruleset, Spell};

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
    /// The share by which the damage that it takes rises: -0.1 is a tenth less. It is the largest
    /// change in the panel, up or down.
    pub damage_change: Option<f64>,
    /// The change against each opponent: the request's own attack if it has one, or else a monster
    /// that suits its level, one heavy blow, many blows, a missile and a bolt.
    pub panel: Vec<Judgement>,
    /// The whole comparison against the opponent of `damage_change`, if the character exists under both rule sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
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
    fn new(attack: &Attack, ends: [&Answer; 2]) -> Self {
        let [from, to] = ends.map(|answer| answer.odds.as_ref()?.mean_damage);
        let damage_change = from.zip(to).and_then(|(before, after)| match before == after {
            true => Some(0.0),
            false => (before > 0.0).then(|| after / before - 1.0),
        });
        Self { against: attack.to_string(), from, to, damage_change }
    }
}

/// Opponents of every release, each of which a different rule decides.
fn panel() -> [Attack; 5] {
    let shot = Attack { kind: Some(Kind::Missile), ..Attack::monster("yaktaur") };
    let spell = Some("Bolt of Fire".to_owned());
    let bolt = Attack { kind: Some(Kind::Spell), spell, ..Attack::monster("fire giant") };
    [
        Attack::monster("stone giant"),
        Attack::monster("yak").count(4),
        Attack::monster("hydra"),
        shot,
        bolt,
    ]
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
    let way = from.walk_to(to, false);
    let mut standings: Vec<_> = entrants.iter().map(|it| standing([from, to], &way, it)).collect();
    standings.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal));
    standings
}

fn rank(standing: &Standing) -> [f64; 3] {
    let delta = standing.diff.as_ref().map(|diff| Delta::between(&diff.from, &diff.to));
    let Some(delta) = delta else { return [f64::INFINITY; 3] };
    [standing.damage_change.unwrap_or(f64::INFINITY), delta.attack_delay, delta.spell_failure]
}

fn standing(ends: [&Ruleset; 2], way: &[(Change, Ruleset)], entrant: &Entrant) -> Standing {
    let own = &entrant.request;
    let mut requests = vec![own.clone()];
    for attack in panel().into_iter().filter(|_| own.attack.is_none()) {
        let mut request = own.clone();
        request.attack = Some(attack);
        requests.push(request);
    }
    let mut panel: Vec<Judgement> = Vec::new();
    let (mut most_moved, mut damage_change): (_, Option<f64>) = (own, None);
    for request in &requests {
        let question = Question::new(request, &ends).defence_only();
        let [Ok(before), Ok(after)] = ends.map(|rules| question.ask(rules)) else { break };
        let judgement = Judgement::new(&question.attack, [&before.answer, &after.answer]);
        if judgement.damage_change.map(f64::abs) > damage_change.map(f64::abs) {
            (most_moved, damage_change) = (request, judgement.damage_change);
        }
        panel.push(judgement);
    }
    // Offence is always against the same monster, whichever opponent's damage moved most.
    let mut request = most_moved.clone();
    request.swing = request.swing.or_else(|| Opponent::of_attack(&attack_of(own)));
    let name = entrant.name.clone();
    match along(ends[0], ends[1], way, &request) {
        Ok(diff) => Standing { name, damage_change, panel, diff: Some(diff), error: None },
        Err(error) => Standing {
            name,
            damage_change: None,
            panel: Vec::new(),
            diff: None,
            error: Some(error),
        },
    }
}
