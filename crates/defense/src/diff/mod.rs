//! Old against new: what moved between two rule sets, and which change moved it.
//!
//! ```
//! use defense::input::Request;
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
mod question;
mod standings;
mod topic;

use serde::Serialize;

pub use self::delta::{Delta, ShownDelta, Step};
pub use self::history::{Era, Outcome, history};
#[doc(hidden)]
pub use self::history::{brief_history, notes_by_span};
use self::question::Question;
pub use self::standings::{Entrant, Judgement, Standing, roster, standings};
use crate::input::{Answer, Request};
use crate::odds::{Attack, Threat};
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
    /// A sentence for each thing that was borrowed from another release, or left off, at either end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub carried: Vec<String>,
}

/// Applies the changes from one rule set to the other one at a time, and reports those that move
/// the character. It goes through their common ancestor, so either may be older or a what-if.
///
/// The request's own `ruleset` is not read. Each rule set on the way borrows what it lacks, unless
/// the request's `borrow` is false. Then it is an error if the character cannot exist at either
/// end, and a stretch between in which it cannot is one step, with the id `gap`.
pub fn diff(from: &Ruleset, to: &Ruleset, request: &Request) -> Result<Diff, Error> {
    described(from, to, false, request)
}

/// As [`diff`], with the keys of every change, and not only of a what-if's.
#[doc(hidden)]
pub fn diff_with_keys(from: &Ruleset, to: &Ruleset, request: &Request) -> Result<Diff, Error> {
    described(from, to, true, request)
}

/// The diff, with the topics and the algebra of each change that moved the character.
fn described(
    from: &Ruleset,
    to: &Ruleset,
    all_keys: bool,
    request: &Request,
) -> Result<Diff, Error> {
    let way = from.walk_to(to, all_keys);
    let mut diff = along(from, to, &way, request)?;
    let befores = [from].into_iter().chain(way.iter().map(|(_, rules)| rules));
    for ((change, after), before) in way.iter().zip(befores) {
        if let Some(step) = diff.changes.iter_mut().find(|step| step.change == *change) {
            step.change.describe(before, after);
        }
    }
    Ok(diff)
}

fn along(
    from: &Ruleset,
    to: &Ruleset,
    way: &[(Change, Ruleset)],
    request: &Request,
) -> Result<Diff, Error> {
    let lenders = [from, to];
    let question = Question::new(request, &lenders);
    let (first, last) = (question.ask(from)?, question.ask(to)?);
    if let Some(error) = first.shared_fault(&last) {
        return Err(error);
    }
    let changes = question.steps(way, &first.answer);
    let (from, to) = (first.answer, last.answer);
    let carried = [from.carried.clone(), to.carried.clone()].concat();
    Ok(Diff { from, to, attack: question.attack, changes, carried })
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
    /// A sentence for each key that a what-if sets and that no formula reads.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub warnings: Vec<String>,
}

impl Listing {
    /// Lists the changes from one rule set to the other.
    pub fn between(from: &Ruleset, to: &Ruleset) -> Self {
        Self::of(from, to, changes(from, to))
    }

    /// As [`Self::between`], with the keys of every change, and not only of a what-if's.
    #[doc(hidden)]
    pub fn with_keys(from: &Ruleset, to: &Ruleset) -> Self {
        Self::of(from, to, from.changes_to(to, true))
    }

    fn of(from: &Ruleset, to: &Ruleset, changes: Vec<Change>) -> Self {
        let warnings = [from.warnings(), to.warnings()].concat();
        Self { from: from.to_string(), to: to.to_string(), changes, warnings }
    }
}

/// What a comparison's odds are of: the request's attack, or a monster that suits its level.
pub fn attack_of(request: &Request) -> Attack {
    let typical = || Attack::monster(Threat::typical_monsters(request.character.xl)[0]);
    request.attack.clone().unwrap_or_else(typical)
}
