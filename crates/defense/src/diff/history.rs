//! One character in every release.

use serde::Serialize;

use super::{Step, answer, attack_of, steps};
use crate::odds::Attack;
use crate::request::{Answer, Request};
use crate::{Error, Ruleset};

/// A character in one release.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Era {
    /// Its result there, or why it has none.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// What the odds are of.
    pub attack: Attack,
    /// The changes that moved it since the last release in which it could exist.
    pub changes: Vec<Step>,
}

/// A result, or a gap.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Outcome {
    /// The character exists in this release.
    Answer(Box<Answer>),
    /// It does not.
    Gap {
        /// The release.
        ruleset: &'static str,
        /// What the release lacks or forbids.
        error: Error,
    },
}

/// The character in each release, oldest first, and last in trunk if that is the request's `ruleset`.
///
/// ```
/// use defense::diff::{Outcome, history};
/// use defense::{Character, request::Request};
///
/// let eras = history(&Request::new(Character::new("Formicid")));
/// assert!(matches!(eras[0].outcome, Outcome::Gap { ruleset: "0.13", .. }));
/// assert!(matches!(eras[1].outcome, Outcome::Answer(_)));
/// ```
pub fn history(request: &Request) -> Vec<Era> {
    let attack = attack_of(request);
    let mut last: Option<(Ruleset, Answer)> = None;
    let era = |ruleset: &'static str| {
        let found =
            ruleset.parse().and_then(|rules| Ok((answer(&rules, request, &attack)?, rules)));
        let (outcome, changes) = match found {
            Err(error) => (Outcome::Gap { ruleset, error }, Vec::new()),
            Ok((answer, rules)) => {
                let earlier = last.replace((rules.clone(), answer.clone()));
                let since = |(from, first)| steps(&from, &rules, &first, request, &attack);
                (Outcome::Answer(Box::new(answer)), earlier.map(since).unwrap_or_default())
            }
        };
        Era { outcome, attack: attack.clone(), changes }
    };
    let named = request.ruleset.as_deref().and_then(|name| name.parse::<Ruleset>().ok());
    let trunk = named.map(|rules| rules.release()).filter(|release| *release == "trunk");
    Ruleset::releases().chain(trunk).map(era).collect()
}
