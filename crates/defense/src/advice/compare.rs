//! Gear side by side.

use defense_core::Error;
use serde::{Deserialize, Serialize};

use super::advisor::Judges;
use super::choice::Source;
use super::gear::carried;
use super::hands::uses_both_hands;
use super::verdict::Asked;
use super::{Advisor, Choice, Conditions, Gear, ItemKind, SpellFailure, Thresholds, Trial};
use crate::fight::Opponent;
use crate::fight::opponent::text;
use crate::{Figure, Question, Slot, Subject, Values};

/// Gear side by side.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Compare {
    /// What to try.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub gear: Gear,
    /// Show every option for this slot, and no others: weapon, offhand, body, cloak, helmet,
    /// gloves, boots, barding, ring, amulet or talisman
    #[cfg_attr(feature = "clap", arg(long, value_parser = slot))]
    pub slot: Option<Slot>,
    /// The character's memorised spells, in place of its own.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub spells: Vec<String>,
    /// Whether to put the best first, as is done by default.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub rank: Option<bool>,
    /// Rank by this figure, such as damage, hp_per_kill, damage_dealt, death or ev [default: risk]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FIGURE"))]
    pub by: Option<String>,
    /// Give the levels of Shields that matter for each shield [default: with all shields or weapons]
    #[cfg_attr(feature = "clap", arg(long, num_args = 0, default_missing_value = "true"))]
    pub thresholds: Option<bool>,
    /// With those, give the level from which a shield adds no more than this to an attack;
    /// 10 aut make a turn [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "AUT", allow_negative_numbers = true))]
    pub delay: Option<f64>,
    /// Keep the statuses that a morgue's character died with, which are otherwise left out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// Judge by the monsters of this level or branch: Lair:3, Zot [default: where the character is,
    /// or the typical place for its level]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLACE", conflicts_with = "monsters"))]
    pub place: Option<String>,
    /// Judge by this monster, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: the request's attack, else those of the place]
    #[serde(default, deserialize_with = "text::list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<text::NameOrOpponent>"))]
    #[cfg_attr(feature = "clap", arg(long = "monster", short = 'm', value_name = "NAME[:N]"))]
    pub monsters: Vec<Opponent>,
}

/// What each of some choices would do for a character.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The answer, in one sentence.
    pub verdict: String,
    /// The `option` that it recommends: the one with which a fight costs least, if that is a gain
    /// and is not set apart.
    pub best: Option<String>,
    /// What it rests on.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// The character as it is.
    pub current: Values,
    /// The failure now of each spell that the character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<SpellFailure>,
    /// One for each choice. An item that could take the place of several has one for each.
    pub trials: Vec<Trial>,
    /// The figure that the trials are ranked by, once they are. Unless it was asked for, `damage`
    /// counts shots and spells too, and is taken for each of the character's hit points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked_by: Option<Figure>,
    /// The levels of Shields that matter for each shield, if they were asked for.
    pub thresholds: Option<Thresholds>,
}

impl Question for Compare {
    type Answer = Comparison;

    fn answer(&self, subject: &Subject) -> Result<Comparison, Error> {
        let by = self.by.as_deref().map(|name| name.parse().map_err(|it: Error| it.in_field("by")));
        let by = by.transpose()?;
        let mut subject = subject.clone();
        if !self.spells.is_empty() {
            subject.request.character.spells.clone_from(&self.spells);
        }
        subject.advise(
            Judges::new(&self.monsters, &self.place),
            self.keep_statuses,
            |advisor, subject| {
                let takes_pack =
                    self.gear.inventory || self.is_bare() && subject.request.pack.is_some();
                let carried = carried(&self.gear.items, subject);
                let choices = self.choices(advisor, subject, takes_pack, &carried)?;
                let asked = match &self.gear {
                    _ if self.is_by_grip() => Asked::Grip,
                    gear if gear.all == [ItemKind::Shields]
                        && uses_both_hands(&advisor.resolved) =>
                    {
                        Asked::Grip
                    }
                    Gear { tried, all, items, .. }
                        if tried.is_empty()
                            && all.is_empty()
                            && (takes_pack || !items.is_empty()) =>
                    {
                        Asked::Pack
                    }
                    _ => Asked::Other,
                };
                let mut comparison = advisor.compare(&choices, asked)?;
                if self.wants_thresholds() {
                    let thresholds = advisor.thresholds(
                        self.gear.plus,
                        self.delay,
                        &self.gear.tried,
                        &carried,
                    )?;
                    if choices.is_empty() && advisor.withheld.is_none() {
                        comparison.verdict = advisor.verdict_on(&thresholds);
                    }
                    comparison.thresholds = Some(thresholds);
                }
                match by {
                    Some(figure) => comparison.rank_by(figure)?,
                    None if self.rank != Some(false) => comparison.rank(advisor.ranks_by),
                    None => {}
                }
                Ok(comparison)
            },
        )
    }

    fn line(&self, subject: &Subject, answer: &Comparison) -> Option<String> {
        Some(subject.line_with(&answer.verdict))
    }
}

impl Advisor {
    /// The choices in their own order, with the verdict.
    pub(super) fn compare(&self, choices: &[Choice], asked: Asked) -> Result<Comparison, Error> {
        let current = self.standing(&self.resolved, 1.0);
        let trials = self.try_each(choices, &current)?;
        let (best, verdict) = self.verdict(&trials, asked);
        Ok(Comparison {
            verdict,
            best,
            conditions: self.conditions.clone(),
            current: current.values,
            spells: self.spell_failures(&self.resolved),
            trials,
            ranked_by: None,
            thresholds: None,
        })
    }
}

impl Compare {
    /// Whether it names nothing to try, so that a morgue's pack is tried.
    pub fn is_bare(&self) -> bool {
        self.gear.is_empty() && !self.wants_thresholds()
    }

    /// Whether it asks "shield or two-hander?".
    pub fn is_by_grip(&self) -> bool {
        self.gear.all.contains(&ItemKind::Weapons)
    }

    fn wants_thresholds(&self) -> bool {
        let is_of_hands = self.gear.all.iter().any(|kind| *kind != ItemKind::Armour);
        self.thresholds.unwrap_or(is_of_hands) || self.delay.is_some()
    }

    /// Each choice, in each place where it could go.
    fn choices(
        &self,
        advisor: &Advisor,
        subject: &Subject,
        takes_pack: bool,
        carried: &[String],
    ) -> Result<Vec<Choice>, Error> {
        // Thresholds take the enchantment too.
        let is_of_thresholds = self.gear.all.is_empty() && self.wants_thresholds();
        let plus = if is_of_thresholds { None } else { self.gear.plus };
        let gear = Gear { inventory: takes_pack, plus, ..self.gear.clone() };
        let choices = gear.choices(subject, &subject.rules)?;
        subject.borrow_for(&choices)?;
        let is_option = |choice: &Choice| {
            let slot = choice.item().and_then(|item| Some(subject.rules.item(item).ok()?.slot));
            // Something of the pack in the place of its twin changes nothing.
            let is_twin = choice.source == Source::Carried
                && choice.item().is_some_and(|it| choice.label == format!("{it} for {it}"));
            !is_twin && (self.slot.is_none() || slot.is_none() || slot == self.slot)
        };
        let choices = advisor.with_both_hands_filled(choices, carried);
        Ok(choices.iter().flat_map(|choice| advisor.placements(choice)).filter(is_option).collect())
    }
}

#[cfg(feature = "clap")]
fn slot(text: &str) -> Result<Slot, Error> {
    Slot::named(text).ok_or_else(|| {
        let known = Slot::all().map(|slot| slot.to_string()).collect::<Vec<_>>();
        defense_core::names::unknown("slot", text, known.iter().map(String::as_str))
    })
}
