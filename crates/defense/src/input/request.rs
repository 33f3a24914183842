//! The keys of a request.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Id;
use crate::fight::Opponent;
use crate::{Character, Spell};

/// A character, and what is asked about it.
#[serde_with::skip_serializing_none]
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "keys with values, such as `character`")]
#[non_exhaustive]
pub struct Request {
    /// Any JSON value, repeated in the answer.
    pub id: Option<Id>,
    /// The name of a built-in rule set: `0.27`, `latest`, `wiki-0.31`.
    pub ruleset: Option<String>,
    /// Whose defences to compute.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(!default))]
    pub character: Character,
    /// A spell, to ask for its chance of failure.
    pub spell: Option<Spell>,
    /// An attack, to ask for its odds.
    pub attack: Option<Opponent>,
    /// A monster, to ask how the character's attack on it fares.
    pub swing: Option<Opponent>,
    /// A monster or a place, to ask how a fight to the death goes.
    pub duel: Option<Opponent>,
    /// Whether the rule set may borrow what it lacks from the nearest release that has it. Unless
    /// this says otherwise, only a diff does.
    pub borrow: Option<bool>,
    #[serde(default, skip_serializing, rename = "expect")]
    _expect: Ignored,
    #[serde(default, skip_serializing, rename = "shown")]
    _shown: Ignored,
    #[serde(default, skip_serializing, rename = "observed")]
    _observed: Ignored,
    #[serde(default, skip_serializing, rename = "target")]
    _target: Ignored,
    #[serde(skip)]
    pub(super) given: Vec<&'static str>,
}

/// Ignored, so that measured cases can be sent.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Ignored(#[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))] IgnoredAny);

impl Request {
    /// A request for a character's figures and nothing more.
    pub fn new(character: Character) -> Self {
        Self { character, ..Self::default() }
    }

    /// Its attack, its swing and its duel, each with its key.
    pub(crate) fn opponents(&self) -> impl Iterator<Item = (&'static str, &Opponent)> {
        let all = [("attack", &self.attack), ("swing", &self.swing), ("duel", &self.duel)];
        all.into_iter().filter_map(|(key, opponent)| Some((key, opponent.as_ref()?)))
    }

    /// The monster that stands in for single blows, where none is named.
    pub fn usual_opponent(&self) -> Opponent {
        Opponent::usual(self.character.xl)
    }
}
