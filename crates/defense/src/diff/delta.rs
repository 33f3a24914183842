//! How far one change moved each figure.

use serde::Serialize;

use crate::Change;
use crate::figures::rounded;
use crate::request::Answer;

/// One change, and what it did to a character.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The change.
    #[serde(flatten)]
    pub change: Change,
    /// How far it moved the unrounded figures.
    pub delta: Delta,
    /// How far it moved the numbers on the game's screen.
    pub shown: ShownDelta,
    /// What else it moved, that cannot be summed: `blocks a turn: no limit → 3`.
    pub also: Vec<String>,
}

/// Differences of unrounded figures, in their own units. One that a result lacks counts as 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Delta {
    /// AC.
    pub ac: f64,
    /// EV.
    pub ev: f64,
    /// SH, in the points of the screen.
    pub sh: f64,
    /// Guaranteed damage reduction.
    pub gdr: f64,
    /// The shield penalty.
    pub shield_penalty: f64,
    /// The body armour penalty.
    pub armour_penalty: f64,
    /// The spell penalty.
    pub spell_penalty: f64,
    /// The stealth penalty.
    pub stealth_penalty: f64,
    /// The mean time of an attack.
    pub attack_delay: f64,
    /// The percentage of spell failure.
    pub spell_failure: f64,
    /// The chance to block the attack.
    pub blocked: f64,
    /// The chance to dodge it.
    pub dodged: f64,
    /// The chance to be hit by it.
    pub hit: f64,
    /// The mean damage taken from it.
    pub mean_damage: f64,
}

/// Differences of the numbers on the game's screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ShownDelta {
    /// AC.
    pub ac: i64,
    /// EV.
    pub ev: i64,
    /// SH.
    pub sh: i64,
}

impl Step {
    pub(super) fn new(change: Change, before: &Answer, after: &Answer) -> Self {
        let (old, new) = (&before.figures, &after.figures);
        let shown = ShownDelta { ac: new.ac - old.ac, ev: new.ev - old.ev, sh: new.sh - old.sh };
        Self { change, delta: Delta::between(before, after), shown, also: also(before, after) }
    }

    pub(super) fn moved(&self) -> bool {
        self.delta != Delta::default()
            || self.shown != ShownDelta::default()
            || !self.also.is_empty()
    }
}

impl Delta {
    /// `after` less `before`.
    pub fn between(before: &Answer, after: &Answer) -> Self {
        // Each end is tidied first, so that a run of steps sums to the difference of its ends.
        let moved = |of: &dyn Fn(&Answer) -> Option<f64>| {
            rounded(rounded(of(after).unwrap_or(0.0)) - rounded(of(before).unwrap_or(0.0)))
        };
        Self {
            ac: moved(&|it| Some(it.figures.exact.ac)),
            ev: moved(&|it| Some(it.figures.exact.ev)),
            sh: moved(&|it| Some(it.figures.exact.sh)),
            gdr: moved(&|it| Some(it.figures.gdr as f64)),
            shield_penalty: moved(&|it| Some(it.figures.shield_penalty)),
            armour_penalty: moved(&|it| Some(it.figures.armour_penalty)),
            spell_penalty: moved(&|it| Some(it.figures.spell_penalty as f64)),
            stealth_penalty: moved(&|it| Some(it.figures.stealth_penalty as f64)),
            attack_delay: moved(&|it| it.figures.attack_delay),
            spell_failure: moved(&|it| it.spell_failure.map(|percent| percent as f64)),
            blocked: moved(&|it| Some(it.odds.as_ref()?.blocked)),
            dodged: moved(&|it| Some(it.odds.as_ref()?.dodged)),
            hit: moved(&|it| Some(it.odds.as_ref()?.hit)),
            mean_damage: moved(&|it| it.odds.as_ref()?.mean_damage),
        }
    }
}

fn also(before: &Answer, after: &Answer) -> Vec<String> {
    let can_block = before.figures.shield_class > 0 || after.figures.shield_class > 0;
    let readings = |answer: &Answer| {
        let figures = &answer.figures;
        let or = |value: Option<f64>, otherwise: &str| {
            value
                .map_or(otherwise.to_owned(), |value| ((value * 100.0).round() / 100.0).to_string())
        };
        let limit = figures.max_blocks.filter(|_| can_block);
        let to_hit = figures.to_hit_penalty.armour + figures.to_hit_penalty.shield;
        [
            ("blocks a turn", or(limit.map(|limit| limit as f64), "no limit")),
            ("accuracy lost", or(Some(to_hit), "")),
            ("Shields skill that ends the penalty", or(figures.shield_penalty_ends_at, "none")),
            ("time of a throw", or(figures.throw_delay, "none")),
        ]
    };
    let pairs = readings(before).into_iter().zip(readings(after));
    let moved = pairs.filter(|(old, new)| old != new);
    moved.map(|((what, old), (_, new))| format!("{what}: {old} → {new}")).collect()
}
