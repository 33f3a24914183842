//! Gear and training.

use crate::advice::{self, Advisor, Basis, Comparison, Figure, Rack, Training, Trial, Yardstick};
use crate::{Error, ErrorCode, Slot, Spell};
use serde::Deserialize;

use super::gear::worn_plus;
use crate::ask::{Gear, Opponents, Question, Subject};

/// A tenth of a turn.
const USUAL_DELAY: f64 = 1.0;
/// In place of a figure to train by: the one that suits the character.
const AUTO: &str = "auto";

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
    /// The character's memorised spells, if it is not from a morgue.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub spells: Vec<String>,
    /// Whether to put the best first, as is done by default.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub rank: Option<bool>,
    /// Whether to leave out the chance of dying, which takes most of the time.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub brief: bool,
    /// Rank by this figure, such as damage, hp_per_kill, damage_dealt, death or ev [default:
    /// hp_per_kill if the options differ in offence, else the damage taken]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FIGURE"))]
    pub by: Option<String>,
    /// Give the levels of Shields that matter for each shield
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub thresholds: bool,
    /// With those, give the level from which a shield adds no more than this to an attack;
    /// 10 aut make a turn [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "AUT", allow_negative_numbers = true))]
    pub delay: Option<f64>,
    /// Keep the statuses that a morgue's character died with, which advice otherwise leaves out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// Monsters to judge by, in place of the request's attack or the usual ones.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub monsters: Opponents,
}

impl Question for Compare {
    type About = Subject;
    type Answer = Comparison;

    fn answer(&self, subject: &Subject) -> Result<Comparison, Error> {
        let by = self.by.as_deref().map(figure).transpose()?;
        let is_brief = self.brief && by != Some(Figure::Death);
        let mut advisor = self.monsters.advisor(subject, self.keep_statuses)?.brief(is_brief);
        if !self.spells.is_empty() {
            advisor = advisor.knowing(self.spells.iter().map(Spell::named));
        }
        let is_bare = self.gear.is_empty() && !self.thresholds && self.delay.is_none();
        let takes_pack = self.gear.inventory || is_bare && subject.morgue().is_some();
        let gear = Gear { inventory: takes_pack, ..self.gear.clone() };
        let mut comparison = advisor.compare(&gear.choices(subject, &subject.rules)?);
        let mut errors = comparison.trials.iter().filter_map(|trial| trial.error.as_ref());
        if let Some(error) = errors.find(|error| subject.would_borrow_for(error)) {
            return Err(error.clone());
        }
        // Something of the pack in the place of its twin is no option.
        let is_asked =
            |trial: &Trial| self.gear.tried.iter().any(|it| trial.option.starts_with(it.trim()));
        let is_twin = |trial: &Trial| {
            trial.item.as_ref().is_some_and(|it| trial.option == format!("{it} for {it}"))
        };
        comparison
            .trials
            .retain(|it| !((takes_pack || !gear.items.is_empty()) && is_twin(it)) || is_asked(it));
        comparison
            .trials
            .retain(|it| self.slot.is_none() || it.slot.is_none() || it.slot == self.slot);
        match by {
            Some(figure) => comparison.rank_by(figure)?,
            None if self.rank != Some(false) => comparison.rank(),
            None => {}
        }
        if self.thresholds || self.delay.is_some() {
            comparison.thresholds = Some(thresholds(&advisor, subject, &self.gear, self.delay)?);
        }
        Ok(comparison)
    }

    fn use_command_defaults(&mut self) {
        self.gear.use_command_defaults();
        self.rank.get_or_insert(
            self.gear.inventory || !self.gear.all.is_empty() || self.gear.is_empty(),
        );
        self.thresholds |=
            self.gear.all.iter().any(|rack| matches!(rack, Rack::Shields | Rack::Weapons));
    }
}

#[cfg(feature = "clap")]
fn slot(text: &str) -> Result<Slot, Error> {
    Slot::named(text).ok_or_else(|| {
        let known = Slot::all().map(|slot| slot.to_string()).collect::<Vec<_>>();
        defense_core::names::unknown("slot", text, known.iter().map(String::as_str))
    })
}

fn thresholds(
    advisor: &Advisor,
    subject: &Subject,
    gear: &Gear,
    delay: Option<f64>,
) -> Result<advice::Thresholds, Error> {
    let plus = gear.plus.unwrap_or_else(|| worn_plus(Slot::Offhand, subject));
    let pack = subject.morgue().into_iter().flat_map(|morgue| morgue.pack());
    let items: Vec<String> = gear.tried.iter().chain(&gear.items).chain(pack).cloned().collect();
    advisor.shield_thresholds_with(plus, delay.unwrap_or(USUAL_DELAY), &items)
}

fn figure(name: &str) -> Result<Figure, Error> {
    name.parse().map_err(|error: Error| error.in_field("by"))
}

/// The levels of Shields that matter for each shield, without the rest of a comparison.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Thresholds {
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
    #[serde(default)]
    monsters: Opponents,
}

impl Question for Thresholds {
    type About = Subject;
    type Answer = advice::Thresholds;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        thresholds(
            &self.monsters.advisor(subject, self.keep_statuses)?,
            subject,
            &Gear { plus: self.plus, items: self.items.clone(), ..Gear::default() },
            self.delay,
        )
    }
}

/// Which skill buys most for its skill points.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Train {
    /// Find the best split of this many skill points; level 10 takes about 2800 at aptitude 0
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub points: Option<i64>,
    /// Go by hp_per_kill, which weighs Fighting and the weapon's skill too, or by damage taken. auto
    /// is the first, except for a caster [default: auto on the command line, damage in the packages]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FIGURE"))]
    pub by: Option<String>,

    /// Find the cheapest training that brings the failure of --spell down to this, as 10%
    #[cfg_attr(feature = "clap", arg(long, value_name = "PERCENT", value_parser = percent))]
    pub to: Option<i64>,
    /// Keep the statuses that a morgue's character died with, which advice otherwise leaves out
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_statuses: bool,
    /// Monsters to judge by, in place of the request's attack or the usual ones.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub monsters: Opponents,
}

impl Question for Train {
    type About = Subject;
    type Answer = Training;

    fn answer(&self, subject: &Subject) -> Result<Training, Error> {
        let advisor = self.monsters.advisor(subject, self.keep_statuses)?;
        let by = training_figure(self.by.as_deref(), &advisor)?;
        let mut training = advisor.train_by(by)?;
        training.split = self.points.map(|points| advisor.split_by(points, by)).transpose()?;
        training.castable =
            self.to.map(|to| advisor.castable(spell_of(subject)?, to)).transpose()?;
        Ok(training)
    }

    fn use_command_defaults(&mut self) {
        self.by.get_or_insert_with(|| AUTO.to_owned());
    }
}

fn training_figure(name: Option<&str>, advisor: &Advisor) -> Result<Figure, Error> {
    match name {
        Some(AUTO) if !advisor.basis().kills_by_magic => Ok(Figure::HpPerKill),
        Some(AUTO) | None => Ok(Figure::Damage),
        Some(name) => figure(name),
    }
}

fn spell_of(subject: &Subject) -> Result<&Spell, Error> {
    let one = subject.request.spell.as_ref().filter(|_| subject.source.more_spells.is_empty());
    one.ok_or_else(|| {
        let message = "a goal of failure needs one spell to be named";
        Error::new(ErrorCode::Unsupported, message).in_field("to")
    })
}

#[cfg(feature = "clap")]
fn percent(text: &str) -> Result<i64, &'static str> {
    text.trim().trim_end_matches('%').parse().map_err(|_| "write a whole percentage, such as 10%")
}

/// The best split of some skill points, without the rest of the advice on training.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Split {
    points: i64,
    /// The figure to go by: `hp_per_kill`, `auto`, or else `damage`.
    by: Option<String>,
    /// Whether to keep the statuses that a morgue's character died with.
    #[serde(default)]
    keep_statuses: bool,
    #[serde(default)]
    monsters: Opponents,
}

impl Question for Split {
    type About = Subject;
    type Answer = advice::Split;

    fn answer(&self, subject: &Subject) -> Result<Self::Answer, Error> {
        let advisor = self.monsters.advisor(subject, self.keep_statuses)?;
        advisor.split_by(self.points, training_figure(self.by.as_deref(), &advisor)?)
    }
}

/// Monsters that suit the character, and the one of `spells` that says most about its gear.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Typical {
    #[serde(default)]
    spells: Vec<String>,
}

impl Question for Typical {
    type About = Subject;
    type Answer = Basis;

    fn answer(&self, subject: &Subject) -> Result<Basis, Error> {
        let spells: Vec<_> = self.spells.iter().map(Spell::named).chain(subject.spells()).collect();
        let yardstick = Yardstick::default().casting_one_of(&spells, &subject.resolve()?);
        Ok(Advisor::new(&subject.rules, &subject.request.character, &yardstick)?.basis().clone())
    }
}
