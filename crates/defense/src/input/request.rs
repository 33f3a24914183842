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
    /// What the character carries and could wear or wield. Each may open with its letter, as a
    /// morgue lists it: `k - +2 cloak`.
    pub pack: Option<Vec<String>>,
    /// If it is dead: the statuses that it died with, and its form, as `pig form`. Fights and advice
    /// leave out those that would have passed.
    pub died_with: Option<Vec<String>>,
    /// The lines of a morgue's header that say how the game ended, from which `killer` is read.
    pub ending: Option<Vec<String>>,
    /// Whether its morgue lacked some or all of its skills. It then gets no advice.
    pub lacks_skills: Option<bool>,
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

    /// The opponent under any of those keys, for a question that needs only one.
    pub(crate) fn any_opponent(&self) -> Option<&Opponent> {
        self.attack.as_ref().or(self.duel.as_ref()).or(self.swing.as_ref())
    }

    /// The monster that it names under any key, if that can be fought and is not only an attack.
    pub fn named_monster(&self) -> Option<Opponent> {
        let is_whole = |it: &&Opponent| it.is_a_whole_monster() || !it.attackers.is_empty();
        self.any_opponent().filter(is_whole).cloned()
    }

    /// Whom the character fights: its `duel`, else the monster that it names under another key,
    /// else the monsters of its place.
    pub fn enemy(&self) -> Opponent {
        self.duel.clone().or_else(|| self.named_monster()).unwrap_or_default()
    }

    /// The monster that stands in for single blows, where none is named.
    pub fn usual_opponent(&self) -> Opponent {
        Opponent::usual(self.character.xl)
    }

    /// What the character strikes at in a swing: its `swing`, else the monster that it names under
    /// another key, else the usual one.
    pub fn target(&self) -> Opponent {
        let named = self.any_opponent().filter(|it| it.is_a_whole_monster());
        let named = self.swing.clone().or(named.map(Opponent::as_target));
        named.unwrap_or_else(|| self.usual_opponent())
    }

    /// What attacks the character in a comparison of rule sets, likewise.
    pub fn attacker(&self) -> Opponent {
        let is_named = |it: &&Opponent| it.monster.is_some() || !it.attackers.is_empty();
        let named = self.any_opponent().filter(is_named).map(Opponent::as_attacker);
        self.attack.clone().or(named).unwrap_or_else(|| self.usual_opponent())
    }
}
