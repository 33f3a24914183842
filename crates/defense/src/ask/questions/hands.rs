//! Shield or two-hander.

use crate::advice::Grip;
use crate::{Character, Error, Slot};
use serde::{Deserialize, Serialize};

use super::gear::worn_plus;
use crate::ask::{Opponents, Question, Subject};

/// The ways to fill the character's hands, each with the request's `duel` if it has one.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Hands {
    /// What the character carries, besides a morgue's pack.
    #[serde(default)]
    items: Vec<String>,
    #[serde(default)]
    monsters: Opponents,
}

impl Hands {
    fn carried(&self, subject: &Subject) -> Vec<String> {
        let pack = subject.morgue().into_iter().flat_map(|morgue| morgue.pack());
        self.items.iter().chain(pack).cloned().collect()
    }
}

impl Question for Hands {
    type About = Subject;
    type Answer = Vec<Grip>;

    fn answer(&self, subject: &Subject) -> Result<Vec<Grip>, Error> {
        let (plus, duel) = (worn_plus(Slot::Offhand, subject), subject.request.duel.as_ref());
        self.monsters.advisor(subject, false)?.grips(&self.carried(subject), plus, duel)
    }
}

/// The weapon to try shields with, if the character's own takes both hands.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OneHander(Hands);

/// A weapon for one hand, and the character with it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OneHanded {
    weapon: String,
    character: Character,
}

impl Question for OneHander {
    type About = Subject;
    type Answer = Option<OneHanded>;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        let found = self.0.monsters.advisor(subject, false)?.one_handed(&self.0.carried(subject));
        Ok(found.map(|(weapon, character)| OneHanded { weapon, character }))
    }
}
