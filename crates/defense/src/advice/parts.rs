//! Parts of a comparison or of a training as questions of their own, so that the page can show each
//! as soon as it is ready.

use serde::{Deserialize, Serialize};

use super::advisor::Judges;
use super::gear::carried;
use super::hands::{Grip, uses_both_hands};
use super::spells::most_telling;
use crate::fight::Opponent;
use crate::fight::opponent::text;
use crate::{Character, Error, Question, Spell, Subject};

/// The levels of Shields that matter for each shield, without the rest of a comparison.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Thresholds {
    /// The shields' enchantment. Left out, it is that of the one that is worn.
    plus: Option<i64>,
    /// What the character carries, besides a morgue's pack.
    #[serde(default)]
    items: Vec<String>,
    /// The delay in aut that is taken to be bearable. Left out, it is 1.
    delay: Option<f64>,
    /// Whether to keep the statuses that a morgue's character died with.
    #[serde(default)]
    keep_statuses: bool,
    /// The place to judge by, if not the character's own.
    place: Option<String>,
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    monsters: Vec<Opponent>,
}

impl Question for Thresholds {
    type Answer = super::Thresholds;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        subject.advise(
            Judges::new(&self.monsters, &self.place),
            self.keep_statuses,
            |advisor, subject| {
                advisor.thresholds(self.plus, self.delay, &[], &carried(&self.items, subject))
            },
        )
    }
}

/// The best split of some skill points, without the rest of the advice on training.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Split {
    points: i64,
    /// The figure to go by: `risk`, `hp_per_kill`, `damage`, or else `auto`.
    by: Option<String>,
    /// Whether to keep the statuses that a morgue's character died with.
    #[serde(default)]
    keep_statuses: bool,
    /// The place to judge by, if not the character's own.
    place: Option<String>,
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    monsters: Vec<Opponent>,
}

impl Question for Split {
    type Answer = super::Split;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        subject.advise(
            Judges::new(&self.monsters, &self.place),
            self.keep_statuses,
            |advisor, _| advisor.split(self.points, advisor.training_figure(self.by.as_deref())?),
        )
    }
}

/// A monster that suits the character's level, and the one of `spells` that says most about its gear.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Typical {
    #[serde(default)]
    spells: Vec<String>,
}

/// What a page shows first for a character.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Openers {
    monster: String,
    spell: Option<String>,
}

impl Question for Typical {
    type Answer = Openers;

    fn answer(&self, subject: &Subject) -> Result<Openers, Error> {
        let spells: Vec<_> = self.spells.iter().map(Spell::named).chain(subject.spells()).collect();
        subject.adapt(|subject, resolved| {
            let spell = most_telling(&spells, resolved).map(|spell| spell.to_string());
            Ok(Openers { monster: subject.request.usual_opponent().to_string(), spell })
        })
    }
}

/// The ways to fill the character's hands, each with the request's `duel` if it has one.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Hands {
    /// What the character carries, besides a morgue's pack.
    #[serde(default)]
    items: Vec<String>,
    /// The place to judge by, if not the character's own.
    place: Option<String>,
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    monsters: Vec<Opponent>,
}

impl Question for Hands {
    type Answer = Vec<Grip>;

    fn answer(&self, subject: &Subject) -> Result<Vec<Grip>, Error> {
        subject.advise(Judges::new(&self.monsters, &self.place), false, |advisor, subject| {
            advisor.grips(&carried(&self.items, subject), subject.request.duel.as_ref())
        })
    }
}

/// The weapon to try shields with, if the character's own takes both hands.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct OneHander(Hands);

/// A weapon for one hand, and the character with it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct OneHanded {
    weapon: String,
    character: Character,
}

impl Question for OneHander {
    type Answer = Option<OneHanded>;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        subject.advise(Judges::new(&self.0.monsters, &self.0.place), false, |advisor, subject| {
            let carried = carried(&self.0.items, subject);
            let rivals = uses_both_hands(&advisor.resolved).then(|| advisor.rivals(&[], &carried));
            Ok(rivals
                .flatten()
                .map(|it| OneHanded { weapon: it.one_hander, character: it.bearer.character }))
        })
    }
}
