//! Gear side by side.

use defense_core::Error;
use serde::{Deserialize, Serialize};

use super::{Advisor, Choice, Conditions, Gear, ItemKind, SpellFailure, Thresholds};
use crate::fight::opponent::text;
use crate::fight::{Measured, Opponent};
use crate::{Edit, Figure, Question, Slot, Subject, Values};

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
    /// Rank by this figure, such as damage, hp_per_kill, damage_dealt, death or ev [default:
    /// hp_per_kill, or the damage taken where that is all that differs]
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
    /// A monster to judge by, or a pack of them: yak, yak:4. Repeat it for the mean over several,
    /// each met alone [default: the request's attack, else three that suit the character's level]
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
    /// The figure that the trials are ranked by, once they are. `damage` counts shots and spells
    /// too, unless it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked_by: Option<Figure>,
    /// The levels of Shields that matter for each shield, if they were asked for.
    pub thresholds: Option<Thresholds>,
}

/// The character after one choice. It has either a `standing` and a `change`, or an `error`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// The choice's label, and what it replaces where that could be another.
    pub option: String,
    /// The first item that it puts on.
    pub item: Option<String>,
    /// That item's slot.
    pub slot: Option<Slot>,
    /// How the character then stands.
    pub standing: Option<Values>,
    /// The difference from how it stands now.
    pub change: Option<Values>,
    /// The played figures whose change is within twice its standard error. It counts as none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub level: Vec<Figure>,
    /// Why the character cannot use it.
    pub error: Option<Error>,
    /// What comes off.
    pub takes_off: Vec<String>,
    /// A sentence for each thing that follows from it, or does not count.
    pub notes: Vec<String>,
    /// The failure then of each spell that the character has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<SpellFailure>,
    /// The spells in use that it makes unreliable.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruins: Vec<String>,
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
        subject.advise(&self.monsters, self.keep_statuses, |advisor, subject| {
            let choices = self.choices(advisor, subject)?;
            let mut comparison = advisor.compare(&choices);
            match by {
                Some(figure) => comparison.rank_by(figure)?,
                None if self.rank != Some(false) => {
                    let do_more = |it: &_| advisor.opponents.do_more_than_melee(it);
                    let mut outcomes = choices.iter().flat_map(|choice| advisor.attempt(choice));
                    comparison.rank(
                        do_more(&advisor.resolved) || outcomes.any(|it| do_more(&it.resolved)),
                    );
                }
                None => {}
            }
            if self.wants_thresholds() {
                let items = [self.gear.tried.as_slice(), &self.gear.items].concat();
                comparison.thresholds =
                    Some(advisor.thresholds(subject, self.gear.plus, self.delay, &items)?);
            }
            Ok(comparison)
        })
    }
}

impl Compare {
    /// Whether it names nothing to try, so that a morgue's pack is tried.
    pub fn is_bare(&self) -> bool {
        self.gear.is_empty() && !self.wants_thresholds()
    }

    fn wants_thresholds(&self) -> bool {
        let is_of_hands = self.gear.all.iter().any(|kind| *kind != ItemKind::Armour);
        self.thresholds.unwrap_or(is_of_hands) || self.delay.is_some()
    }

    /// Each choice, in each place where it could go.
    fn choices(&self, advisor: &Advisor, subject: &Subject) -> Result<Vec<Choice>, Error> {
        let takes_pack = self.gear.inventory || self.is_bare() && subject.morgue().is_some();
        let gear = Gear { inventory: takes_pack, ..self.gear.clone() };
        let choices = gear.choices(subject, &subject.rules)?;
        subject.borrow_for(&choices)?;
        let is_option = |choice: &Choice| {
            let (item, slot) = advisor.item_of(choice);
            let is_asked = gear.tried.iter().any(|it| choice.label.starts_with(it.trim()));
            // Something of the pack in the place of its twin changes nothing.
            let is_twin = (takes_pack || !gear.items.is_empty())
                && item.is_some_and(|it| choice.label == format!("{it} for {it}"));
            (is_asked || !is_twin) && (self.slot.is_none() || slot.is_none() || slot == self.slot)
        };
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

impl Advisor {
    /// Tries each choice by itself, in place of what fills its slot. One that the character
    /// cannot use has its reason, and does not stop the others.
    fn compare(&self, choices: &[Choice]) -> Comparison {
        let current = self.standing(&self.resolved);
        Comparison {
            conditions: self.conditions.clone(),
            trials: choices.iter().map(|choice| self.trial(choice, &current)).collect(),
            current: current.values,
            spells: self.spell_failures(&self.resolved),
            ranked_by: None,
            thresholds: None,
        }
    }

    /// The first item that the choice puts on, and its slot.
    fn item_of<'c>(&self, choice: &'c Choice) -> (Option<&'c String>, Option<Slot>) {
        let item = choice.edits.iter().find_map(Edit::item);
        (item, item.and_then(|item| Some(self.rules().item(item).ok()?.slot)))
    }

    fn trial(&self, choice: &Choice, current: &Measured) -> Trial {
        let (item, slot) = self.item_of(choice);
        let blank =
            Trial { option: choice.label.clone(), item: item.cloned(), slot, ..Trial::default() };
        match self.attempt(choice) {
            Err(error) => Trial { error: Some(error), ..blank },
            Ok(outcome) => {
                let standing = self.standing(&outcome.resolved);
                Trial {
                    standing: Some(standing.values),
                    change: Some(standing.values.since(&current.values)),
                    level: standing.level_with(current),
                    spells: self.spell_failures(&outcome.resolved),
                    ruins: self.ruined_by(&outcome),
                    takes_off: outcome.takes_off,
                    notes: outcome.notes,
                    ..blank
                }
            }
        }
    }
}

impl Trial {
    /// One figure of its standing. If that is level with the `current` one, it is the current one.
    pub fn figure(&self, figure: Figure, current: &Values) -> Option<f64> {
        if self.level.contains(&figure) { current[figure] } else { self.standing?[figure] }
    }
}
