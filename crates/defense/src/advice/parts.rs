//! Parts of a comparison or of a training as questions of their own, so that the page can show each
//! as soon as it is ready.

use serde::{Deserialize, Serialize};

use super::Comparison;
use super::advisor::Judges;
use super::gear::carried;
use super::hands::uses_both_hands;
use super::spells::most_telling;
use super::verdict::Asked;
use crate::fight::Opponent;
use crate::fight::opponent::check::Purpose;
use crate::fight::opponent::text;
use crate::rules::Place;
use crate::{Character, Error, NoteKind, Question, Spell, Subject};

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
    /// The monster that killed it, if that is known.
    killer: Option<String>,
    /// Where it is judged, unless another place is chosen.
    place: Option<String>,
    /// What it died with and would have passed.
    passing: Vec<String>,
}

impl Question for Typical {
    type Answer = Openers;

    fn answer(&self, subject: &Subject) -> Result<Openers, Error> {
        let spells: Vec<_> = self.spells.iter().map(Spell::named).chain(subject.spells()).collect();
        subject.adapt(|subject, resolved| {
            let spell = most_telling(&spells, resolved).map(|spell| spell.to_string());
            let Subject { request, rules, .. } = subject;
            let killer = request.killer(&Opponent::default(), Purpose::Duel, rules).ok();
            let place = Place::choose(None, &request.character, rules).ok();
            Ok(Openers {
                monster: request.usual_opponent().to_string(),
                spell,
                killer: killer.map(|it| it.to_string()),
                place: place.map(|it| it.to_string()),
                passing: subject.rested(false)?.notes.of(NoteKind::LeftOut),
            })
        })
    }
}

/// The ways to fill the character's hands, side by side.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Hands {
    /// What the character carries, besides its pack.
    #[serde(default)]
    items: Vec<String>,
    /// Whether to keep the statuses that a morgue's character died with.
    #[serde(default)]
    keep_statuses: bool,
    /// The place to judge by, if not the character's own.
    place: Option<String>,
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    monsters: Vec<Opponent>,
}

impl Question for Hands {
    type Answer = Comparison;

    fn answer(&self, subject: &Subject) -> Result<Comparison, Error> {
        subject.advise(
            Judges::new(&self.monsters, &self.place),
            self.keep_statuses,
            |advisor, subject| {
                let choices = advisor.grips(&carried(&self.items, subject));
                let mut comparison = advisor.compare(&choices, Asked::Grip)?;
                comparison.rank(advisor.ranks_by);
                Ok(comparison)
            },
        )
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
        subject.advise(
            Judges::new(&self.0.monsters, &self.0.place),
            self.0.keep_statuses,
            |advisor, subject| {
                let carried = carried(&self.0.items, subject);
                let rivals =
                    uses_both_hands(&advisor.resolved).then(|| advisor.rivals(&[], &carried));
                Ok(rivals
                    .flatten()
                    .map(|it| OneHanded { weapon: it.one_hander, character: it.bearer.character }))
            },
        )
    }
}
