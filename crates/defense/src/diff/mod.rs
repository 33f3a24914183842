//! Old against new: what moved between two rule sets, and which change moved it.
//!
//! ```
//! use defense::request::Request;
//! use defense::{Character, diff};
//!
//! let hero = Request::new(Character::new("Human").strength(30).wear("tower shield"));
//! let moved = diff::diff(&"0.29".parse()?, &"0.30".parse()?, &hero)?;
//! assert_eq!(moved.changes[0].change.id, "shield-penalty-by-strength");
//! assert!(moved.changes[0].delta.ev > 0.0);
//! # Ok::<(), defense::Error>(())
//! ```
//!
//! Displayed numbers mislead, so every comparison has odds in it too: of the request's attack, or
//! else of a monster that suits the character's level.

mod delta;
mod history;
mod standings;

use serde::Serialize;

pub use self::delta::{Delta, ShownDelta, Step};
pub use self::history::{Era, Outcome, history};
pub use self::standings::{Entrant, Standing, roster, standings};
use crate::odds::{Attack, Threat};
use crate::request::{Answer, Request};
use crate::{Change, Error, Ruleset};

/// One character under two rule sets, and the changes between.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diff {
    /// The result under the first rule set.
    pub from: Answer,
    /// The result under the second.
    pub to: Answer,
    /// What the odds are of.
    pub attack: Attack,
    /// Each change that moved the character, in order. Their deltas sum to the whole difference.
    pub changes: Vec<Step>,
}

/// Applies the changes from one rule set to the other one at a time, and reports those that move
/// the character. It goes through their common ancestor, so either may be older or a what-if.
///
/// The request's own `ruleset` is not read. It is an error if the character cannot exist at either
/// end; a stretch between in which it cannot is one step, with the id `gap`.
pub fn diff(from: &Ruleset, to: &Ruleset, request: &Request) -> Result<Diff, Error> {
    let attack = attack_of(request);
    let (first, last) = (answer(from, request, &attack)?, answer(to, request, &attack)?);
    let changes = steps(from, to, &first, request, &attack);
    Ok(Diff { from: first, to: last, attack, changes })
}

/// Every change from one rule set to the other, in order, whomever it touches.
pub fn changes(from: &Ruleset, to: &Ruleset) -> Vec<Change> {
    from.changes_to(to, false)
}

/// The [`changes`] between two rule sets with their names: a diff that has no character.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Listing {
    /// The name of the first rule set.
    pub from: String,
    /// The name of the second.
    pub to: String,
    /// Each change on the way, in order.
    pub changes: Vec<Change>,
}

impl Listing {
    /// Lists the changes from one rule set to the other.
    pub fn between(from: &Ruleset, to: &Ruleset) -> Self {
        Self { from: from.to_string(), to: to.to_string(), changes: changes(from, to) }
    }
}

/// What a comparison's odds are of: the request's attack, or a monster that suits its level.
pub fn attack_of(request: &Request) -> Attack {
    let typical = || Attack::monster(Threat::typical_monsters(request.character.xl)[0]);
    request.attack.clone().unwrap_or_else(typical)
}

/// The answer for the character carried to `rules`, with what that left out among its warnings.
fn answer(rules: &Ruleset, request: &Request, attack: &Attack) -> Result<Answer, Error> {
    let carried = rules.carry(&request.character);
    let mut request = request.clone();
    (request.character, request.attack) = (carried.character, Some(attack.clone()));
    let mut answer = request.answer(rules)?;
    answer.figures.warnings.extend(carried.notes);
    Ok(answer)
}

fn steps(
    from: &Ruleset,
    to: &Ruleset,
    first: &Answer,
    request: &Request,
    attack: &Attack,
) -> Vec<Step> {
    let (mut steps, mut before) = (Vec::new(), first.clone());
    let mut gap: Option<(Change, Error)> = None;
    for (change, rules) in from.walk_to(to, false) {
        let after = match answer(&rules, request, attack) {
            Ok(after) => after,
            Err(error) => {
                gap.get_or_insert((change, error));
                continue;
            }
        };
        let (change, spans_releases) = match gap.take() {
            Some((opening, cause)) => {
                (gap_step(&opening, &change, &cause), opening.ruleset != change.ruleset)
            }
            None => (change, false),
        };
        steps.extend(
            Some(Step::new(change, &before, &after)).filter(|it| spans_releases || it.moved()),
        );
        before = after;
    }
    steps
}

/// All the changes from `opening` to `closing` as one, since nothing can be computed between.
fn gap_step(opening: &Change, closing: &Change, cause: &Error) -> Change {
    let summary = format!(
        "Every change from {} ({}) to {} ({}) together, as there are no figures between: {}.",
        opening.id,
        opening.ruleset,
        closing.id,
        closing.ruleset,
        cause.message(),
    );
    Change { undone: closing.undone, ..Change::new(&closing.ruleset, "gap", &summary) }
}
