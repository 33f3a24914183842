//! From what level of Shields each shield is worth wearing.

use defense_core::{Error, ErrorCode, Skill};
use serde::Serialize;

use super::choice::enchanted;
use super::gear::{carried, worn_plus};
use super::trainee::{Trainee, tenths};
use super::{Advisor, Choice, ItemKind};
use crate::character::resolve::Person;
use crate::fight::DamageCache;
use crate::figures::rounded;
use crate::{Slot, Subject};

/// A tenth of a turn.
const USUAL_DELAY: f64 = 1.0;

/// The levels of Shields that matter, for each shield.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Thresholds {
    /// The added delay that was asked about, in aut.
    pub delay: f64,
    /// The weapon that the shields go with, where that is set against `two_hander`.
    pub one_hander: Option<String>,
    /// The weapon for both hands that they are set against. The character wields one of the two.
    pub two_hander: Option<String>,
    /// Smallest first.
    pub shields: Vec<ShieldThreshold>,
}

/// One shield's levels of Shields, to a tenth. Unless there is an `error`, null means never.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ShieldThreshold {
    /// The shield.
    pub shield: String,
    /// The next smaller one that the character can wear, or `no shield`.
    pub smaller: Option<String>,
    /// From here to 27, it lets less damage through than the smaller one.
    pub overtakes_at: Option<f64>,
    /// Where it first does. Rounding can hand the lead back for a while.
    pub first_ahead_at: Option<f64>,
    /// From here to 27, it lets less through in the time of one of the character's own attacks,
    /// and so over a whole fight.
    pub overtakes_per_attack_at: Option<f64>,
    /// From here a kill costs fewer hit points with it than with the `two_hander`.
    pub beats_two_hander_at: Option<f64>,
    /// From here it adds no more to an attack than the delay that was asked about.
    pub delay_within_at: Option<f64>,
    /// From here it has no penalty at all.
    pub penalty_ends_at: Option<f64>,
    /// Why the character cannot use it.
    pub error: Option<Error>,
}

/// What one state of the off hand comes to, at each tenth of a level.
#[derive(Default)]
struct Curve {
    label: String,
    damage: Vec<f64>,
    per_attack: Vec<f64>,
    added_delay: Vec<f64>,
    penalty_ends_at: Option<f64>,
}

impl Advisor {
    /// For each shield, enchanted to `plus`: where it overtakes the smaller one, where it adds no
    /// more than `delay` aut to an attack, and where its penalty ends. The character could wield
    /// any weapon among `items` or in its pack.
    pub fn thresholds(
        &self,
        subject: &Subject,
        plus: Option<i64>,
        delay: Option<f64>,
        items: &[String],
    ) -> Result<Thresholds, Error> {
        let plus = plus.unwrap_or_else(|| worn_plus(Slot::Offhand, subject));
        let delay = delay.unwrap_or(USUAL_DELAY);
        if !(delay.is_finite() && delay >= 0.0) {
            let message = format!("a delay of {delay} is out of range: give 0 aut or more");
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("delay"));
        }
        let rivals = self.rivals(&carried(items, subject));
        let bearer = rivals.as_ref().map_or(self, |rivals| &rivals.advisor);
        let mut smaller = bearer.curve(&"no shield".into())?;
        let mut shields = Vec::new();
        for item in ItemKind::Shields.items(self.rules()) {
            let shield = enchanted(item, plus);
            shields.push(match bearer.curve(&Choice::wear(&shield)) {
                Err(error) => ShieldThreshold { shield, error: Some(error), ..Default::default() },
                Ok(curve) => {
                    let beats_two_hander_at = rivals.as_ref().and_then(|it| it.level_for(&shield));
                    let threshold =
                        ShieldThreshold { beats_two_hander_at, ..curve.against(&smaller, delay) };
                    smaller = curve;
                    threshold
                }
            });
        }
        let (one_hander, two_hander) = rivals.map(|it| (it.one_hander, it.two_hander)).unzip();
        Ok(Thresholds { delay, one_hander, two_hander, shields })
    }

    fn curve(&self, choice: &Choice) -> Result<Curve, Error> {
        let (character, resolved) = self.after(choice)?;
        let is_shield = matches!(choice.edits[0], crate::Edit::Wear(_));
        let barring = Person::look_up(&character, self.rules(), &mut Vec::new())?
            .barred_from(Skill::Shields)
            .map(|cause| format!("{cause} rules out the Shields skill"));
        let melded = resolved.build.shield.is_none().then(|| "a shield would be melded".to_owned());
        if let Some(why) = melded.or(barring)
            && is_shield
        {
            return Err(Error::new(ErrorCode::CannotUse, why));
        }
        if is_shield
            && self.resolved.build.weapons[0].is_some_and(|it| it.two_handed)
            && resolved.build.weapons[0].is_none()
        {
            let why = "the weapon takes both hands; name a one-handed one to wield";
            return Err(Error::new(ErrorCode::CannotUse, why));
        }
        let penalty_ends_at = resolved.shield_penalty_ends_at();
        let mut curve = Curve { label: choice.label.clone(), penalty_ends_at, ..Curve::default() };
        let mut trainee = Trainee::new(&character, &resolved);
        let mut bare = resolved.clone();
        bare.build.shield = None;
        let bare_delay = bare.attack_delay();
        let mut cache = DamageCache::new(&self.opponents);
        for level in tenths() {
            let trained = trainee.at(&[(Skill::Shields, level)])?;
            let damage = cache.mean_damage(trained);
            curve.damage.push(rounded(damage));
            curve.per_attack.push(rounded(damage * trained.attack_delay().unwrap_or(1.0)));
            // A form or a status that slows every action slows the shield's share too.
            let added =
                trained.attack_delay().zip(bare_delay).map(|(with, without)| with - without);
            curve.added_delay.push(rounded(added.unwrap_or_else(|| trained.shield_delay())));
        }
        Ok(curve)
    }
}

impl Curve {
    fn against(&self, smaller: &Self, delay: f64) -> ShieldThreshold {
        let leads = |ours: &[f64], theirs: &[f64]| -> Vec<bool> {
            ours.iter().zip(theirs).map(|(ours, theirs)| ours < theirs).collect()
        };
        let ahead = leads(&self.damage, &smaller.damage);
        let is_quick: Vec<bool> = self.added_delay.iter().map(|added| *added <= delay).collect();
        ShieldThreshold {
            shield: self.label.clone(),
            smaller: Some(smaller.label.clone()),
            overtakes_at: lasting(&ahead),
            first_ahead_at: tenths().zip(&ahead).find(|(_, is)| **is).map(|(level, _)| level),
            overtakes_per_attack_at: lasting(&leads(&self.per_attack, &smaller.per_attack)),
            beats_two_hander_at: None,
            delay_within_at: lasting(&is_quick),
            penalty_ends_at: self.penalty_ends_at,
            error: None,
        }
    }
}

/// The lowest level from which something holds all the way to 27.
fn lasting(holds: &[bool]) -> Option<f64> {
    let from_the_top = tenths().rev().zip(holds.iter().rev());
    from_the_top.take_while(|(_, holds)| **holds).last().map(|(level, _)| level)
}
