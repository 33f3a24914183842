//! From what level of Shields each shield is worth wearing.

use defense_core::{Character, Error, ErrorCode, Skill};
use serde::Serialize;

use super::hands::uses_both_hands;
use super::trainee::{Trainee, tenths};
use super::{Advisor, Choice, ItemKind};
use crate::character::resolve::Person;
use crate::fight::{Measured, ROUGH};
use crate::figures::rounded;
use crate::{Resolved, parallel};

/// A tenth of a turn.
const USUAL_DELAY: f64 = 1.0;
/// The levels that are tried first are so many half levels apart.
const STRIDE: usize = 6;
const HIGHEST_HALF_LEVEL: usize = 54;

/// The levels of Shields that matter, for each shield.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Thresholds {
    /// The added delay that was asked about, in aut.
    pub delay: f64,
    /// The weapon that the shields go with, where that is set against `two_hander`.
    pub one_hander: Option<String>,
    /// The weapon for both hands that they are set against, or a Coglin's two weapons.
    pub two_hander: Option<String>,
    /// Smallest first.
    pub shields: Vec<ShieldThreshold>,
}

/// One shield's levels of Shields. Unless there is an `error`, null means never.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ShieldThreshold {
    /// The shield.
    pub shield: String,
    /// The next smaller one that the character can wear, or `no shield`, which leaves its weapons as they are.
    pub smaller: Option<String>,
    /// From here to 27, to half a level, it ranks above the smaller one: its risk is lower.
    pub worth_it_at: Option<f64>,
    /// From here it ranks above the `two_hander`, likewise.
    pub beats_two_hander_at: Option<f64>,
    /// From here, to a tenth, it adds no more to an attack than the delay that was asked about.
    pub delay_within_at: Option<f64>,
    /// From here it has no penalty at all.
    pub penalty_ends_at: Option<f64>,
    /// Why the character cannot use it.
    pub error: Option<Error>,
}

impl Advisor {
    /// For each shield, enchanted to `plus`: where it is worth more than the smaller one and than a
    /// two-hander, where it adds no more than `delay` aut to an attack, and where its penalty ends.
    /// The character could wield any weapon that is `tried` or `carried`.
    pub fn thresholds(
        &self,
        plus: Option<i64>,
        delay: Option<f64>,
        tried: &[String],
        carried: &[String],
    ) -> Result<Thresholds, Error> {
        let delay = delay.unwrap_or(USUAL_DELAY);
        if !(delay.is_finite() && delay >= 0.0) {
            let message = format!("a delay of {delay} is out of range: give 0 aut or more");
            return Err(Error::new(ErrorCode::OutOfRange, message).in_field("delay"));
        }
        let rivals = self.rivals(tried, carried);
        let bearer = rivals.as_ref().map_or(self, |rivals| &rivals.bearer);
        let mut smaller = ("no shield".to_owned(), self.after(&"no shield".into())?.0);
        let mut pairs = Vec::new();
        for shield in ItemKind::Shields.like_worn(&self.character, self.rules(), plus) {
            let shielded = bearer.with_shield(&shield);
            let next =
                shielded.as_ref().map_or(smaller.clone(), |it| (shield.clone(), it.0.clone()));
            pairs.push((shield, shielded, std::mem::replace(&mut smaller, next)));
        }
        let to_beat = rivals.as_ref().map(|it| self.measure_cost(&it.with_both_hands, 1.0));
        let shields = parallel::map(&pairs, |(shield, shielded, (smaller_name, smaller))| {
            let (character, resolved) = match shielded {
                Ok(both) => both,
                Err(error) => {
                    return Ok(ShieldThreshold {
                        shield: shield.clone(),
                        error: Some(error.clone()),
                        ..Default::default()
                    });
                }
            };
            let at = |character: &Character, level: f64, effort| {
                let trained =
                    self.rules().resolve(&character.clone().skill(Skill::Shields, level))?;
                Ok(self.measure_cost(&trained, effort))
            };
            let beats = |other: &dyn Fn(f64, f64) -> Result<Measured, Error>| {
                from_where(|level| {
                    self.is_ahead(|effort| {
                        Ok([at(character, level, effort)?, other(level, effort)?])
                    })
                })
            };
            let of_two_hander = to_beat.as_ref().map(|it| beats(&|_, _| Ok(it.clone())));
            Ok(ShieldThreshold {
                shield: shield.clone(),
                smaller: Some(smaller_name.clone()),
                worth_it_at: beats(&|level, effort| at(smaller, level, effort))?,
                beats_two_hander_at: of_two_hander.transpose()?.flatten(),
                delay_within_at: quick_from(character, resolved, delay)?,
                penalty_ends_at: resolved.shield_penalty_ends_at(),
                error: None,
            })
        });
        let shields = shields.into_iter().collect::<Result<_, Error>>()?;
        let (one_hander, two_hander) =
            rivals.map(|it| (it.one_hander, it.two_handers.join(" and "))).unzip();
        Ok(Thresholds { delay, one_hander, two_hander, shields })
    }

    /// Whether the first of a pair costs less. It plays in full only if a rough measure leaves doubt.
    fn is_ahead(
        &self,
        measure: impl Fn(f64) -> Result<[Measured; 2], Error>,
    ) -> Result<bool, Error> {
        let [mut ours, mut theirs] = measure(ROUGH)?;
        if !ours.is_clearly_unlike(&theirs) {
            [ours, theirs] = measure(1.0)?;
        }
        let costs = [ours.anchored_to(&theirs).values, theirs.values].map(|it| self.cost(&it));
        Ok(matches!(costs, [Some(ours), Some(theirs)] if ours < theirs))
    }

    fn with_shield(&self, shield: &str) -> Result<(Character, Resolved), Error> {
        let (character, resolved) = self.after(&Choice::wear(shield))?;
        let person = Person::look_up(&character, self.rules(), &mut Vec::new())?;
        let why = if resolved.build.shield.is_none() {
            "a shield would be melded".to_owned()
        } else if let Some(cause) = person.barred_from(Skill::Shields) {
            format!("{cause} rules out the Shields skill")
        } else if uses_both_hands(&self.resolved) && resolved.build.weapons[0].is_none() {
            "the weapon takes both hands; name a one-handed one to wield".to_owned()
        } else {
            return Ok((character, resolved));
        };
        Err(Error::new(ErrorCode::CannotUse, why))
    }
}

/// The lowest half level from which something `holds` up to 27. It looks at every third level from
/// the top down, and then bisects the last gap.
fn from_where(holds: impl Fn(f64) -> Result<bool, Error>) -> Result<Option<f64>, Error> {
    let holds = |halves: usize| holds(halves as f64 / 2.0);
    for mut fails in (0..=HIGHEST_HALF_LEVEL).rev().step_by(STRIDE) {
        if holds(fails)? {
            continue;
        } else if fails == HIGHEST_HALF_LEVEL {
            return Ok(None);
        }
        let mut first = fails + STRIDE;
        while fails + 1 < first {
            let middle = fails.midpoint(first);
            if holds(middle)? { first = middle } else { fails = middle }
        }
        return Ok(Some(first as f64 / 2.0));
    }
    Ok(Some(0.0))
}

/// The lowest tenth of a level from which its shield adds no more than `delay` to an attack.
fn quick_from(
    character: &Character,
    resolved: &Resolved,
    delay: f64,
) -> Result<Option<f64>, Error> {
    let (mut trainee, mut bare, mut lowest) =
        (Trainee::new(character, resolved), resolved.clone(), None);
    bare.build.shield = None;
    for level in tenths().rev() {
        let trained = trainee.at(&[(Skill::Shields, level)])?;
        // A form or a status that slows every action slows the shield's share too.
        let added =
            trained.attack_delay().zip(bare.attack_delay()).map(|(with, without)| with - without);
        if rounded(added.unwrap_or_else(|| trained.shield_delay())) > delay {
            break;
        }
        lowest = Some(level);
    }
    Ok(lowest)
}
