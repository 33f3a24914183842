//! How far one change moved each figure.

use serde::Serialize;

use crate::Change;
use crate::figures::table::{Figure, Values};
use crate::input::Answer;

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
    /// The mean damage of one of its monster's shots and spells.
    pub ranged_damage: f64,
    /// The damage that the character deals that monster in 10 aut.
    pub damage_dealt: f64,
    /// The hit points that killing it costs.
    pub hp_per_kill: f64,
    /// Maximum hit points.
    pub max_hp: f64,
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
        let moved = after.values().or_zero().since(&before.values().or_zero());
        let mut delta = Self::default();
        for (figure, field) in delta.fields() {
            *field = moved[figure].unwrap_or(0.0);
        }
        delta
    }

    /// Its difference in that figure, if it has one.
    #[doc(hidden)]
    pub fn get(mut self, figure: Figure) -> Option<f64> {
        self.fields().into_iter().find(|(it, _)| *it == figure).map(|(_, field)| *field)
    }

    fn fields(&mut self) -> [(Figure, &mut f64); 18] {
        [
            (Figure::ExactAc, &mut self.ac),
            (Figure::ExactEv, &mut self.ev),
            (Figure::ExactSh, &mut self.sh),
            (Figure::Gdr, &mut self.gdr),
            (Figure::ShieldPenalty, &mut self.shield_penalty),
            (Figure::ArmourPenalty, &mut self.armour_penalty),
            (Figure::SpellPenalty, &mut self.spell_penalty),
            (Figure::StealthPenalty, &mut self.stealth_penalty),
            (Figure::AttackDelay, &mut self.attack_delay),
            (Figure::SpellFailure, &mut self.spell_failure),
            (Figure::Blocked, &mut self.blocked),
            (Figure::Dodged, &mut self.dodged),
            (Figure::Hit, &mut self.hit),
            (Figure::Damage, &mut self.mean_damage),
            (Figure::RangedDamage, &mut self.ranged_damage),
            (Figure::DamageDealt, &mut self.damage_dealt),
            (Figure::HpPerKill, &mut self.hp_per_kill),
            (Figure::MaxHp, &mut self.max_hp),
        ]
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
    let ends = [before, after].map(|it| Values::of(&it.figures));
    let resists = Figure::RESISTS.iter().filter_map(|figure| {
        let [old, new] = ends.map(|values| values[*figure].unwrap_or(0.0));
        (old != new).then(|| format!("{}: {old} → {new}", figure.info().heading))
    });
    moved.map(|((what, old), (_, new))| format!("{what}: {old} → {new}")).chain(resists).collect()
}
