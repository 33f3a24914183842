//! What advice on training gives.

use defense_core::Skill;
use serde::Serialize;

use super::{Conditions, SpellPlan, Split};
use crate::{Figure, Values};

/// Where training pays best.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(crate::NoteKind::Notes, enumset::EnumSet::new())))]
#[non_exhaustive]
pub struct Training {
    /// The answer, in one sentence.
    pub verdict: String,
    /// What it rests on. Its `notes` name each skill that is left out or gives nothing.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// The character as it is.
    pub current: Values,
    /// What the skills are ranked by: `risk`, `hp_per_kill` or `damage`.
    pub ranked_by: Figure,
    /// Each of Armour, Dodging and Shields that can be raised, best first. Unless `damage` was asked
    /// for, Fighting is among them; and by a figure of fights, so are the skills of its weapon or its spells.
    pub skills: Vec<SkillGain>,
    /// Strength, then Dexterity, then Intelligence for one who casts.
    pub stats: Vec<StatGain>,
    /// Each way in which one skill raises AC, EV or SH on the screen: by figure, cheapest first.
    /// A figure that no one skill can raise has none.
    pub next_points: Vec<NextPoint>,
    /// Whether these rules round AC, EV and SH to the same whole number in every roll. If so,
    /// gains come in steps, and each `avoided` spreads a step over the training that leads to it.
    pub smoothed: bool,
    /// Where its weapon reaches its least delay, if it fights with one whose skill it can raise.
    pub minimum_delay: Option<MinimumDelay>,
    /// The best split of some skill points, if that was asked for.
    pub split: Option<Split>,
    /// The cheapest way to a goal of failure, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub castable: Option<SpellPlan>,
}

/// What one more level of a skill gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SkillGain {
    /// The skill.
    pub skill: Skill,
    /// The character's aptitude for it.
    pub aptitude: i64,
    /// Its trained level now.
    pub from: f64,
    /// One level more, or 27.
    pub to: f64,
    /// The target to set for that in the game, which counts boosts other than Heroism.
    pub target: f64,
    /// What that costs in skill points.
    pub points: i64,
    /// The damage that it avoids.
    pub avoided: f64,
    /// The share of a fight's cost that it takes away, in the figure that skills are ranked by. It is 0
    /// if that is within twice its standard error.
    pub gain: f64,
    /// That for each skill point, which is what skills are ranked by.
    pub gain_per_point: f64,
    /// The damage avoided for each skill point.
    pub avoided_per_point: f64,
    /// The hit points that it saves on each kill, where those are known.
    pub saved: Option<f64>,
    /// The standard error of that, since fights are played with dice.
    pub saved_error: Option<f64>,
    /// The hit points saved for each skill point.
    pub saved_per_point: Option<f64>,
    /// How the character then stands.
    pub standing: Values,
}

/// What one more point of a stat gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StatGain {
    /// `Strength`, `Dexterity` or `Intelligence`.
    pub stat: &'static str,
    /// Its value now.
    pub from: i64,
    /// The share of a fight's cost that one more takes away.
    pub gain: f64,
    /// The damage that one more avoids.
    pub avoided: f64,
    /// The hit points that it saves on each kill, where those are known.
    pub saved: Option<f64>,
    /// How the character then stands.
    pub standing: Values,
}

/// The least training in one skill that raises a figure on the game's screen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NextPoint {
    /// AC, EV or SH.
    pub figure: Figure,
    /// What the screen then shows.
    pub reaches: i64,
    /// The skill.
    pub skill: Skill,
    /// The level to set as its target.
    pub level: f64,
    /// What that costs in skill points.
    pub points: i64,
}

/// The target at which a weapon is as quick as it can be.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MinimumDelay {
    /// The weapon's skill.
    pub skill: Skill,
    /// The level to set as its target. If that has been reached, it is the present level.
    pub level: f64,
    /// What that costs in skill points.
    pub points: i64,
    /// The delay of an attack then, in aut.
    pub delay: f64,
}
