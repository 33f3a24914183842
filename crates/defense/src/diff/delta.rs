//! How far one change moved each figure.

use serde::{Serialize, Serializer};

use crate::Figure::{self, *};
use crate::calc::Answer;
use crate::figures::values::Key::{self, Always, Group};
use crate::figures::values::Written;
use crate::{Change, Values};

/// The unrounded figures.
const DELTA: Key = Group(&[
    ("ac", Always(ExactAc)),
    ("ev", Always(ExactEv)),
    ("sh", Always(ExactSh)),
    ("gdr", Always(Gdr)),
    ("shield_penalty", Always(ShieldPenalty)),
    ("armour_penalty", Always(ArmourPenalty)),
    ("spell_penalty", Always(SpellPenalty)),
    ("stealth_penalty", Always(StealthPenalty)),
    ("attack_delay", Always(AttackDelay)),
    ("spell_failure", Always(SpellFailure)),
    ("spell_power", Always(SpellPower)),
    ("blocked", Always(Blocked)),
    ("dodged", Always(Dodged)),
    ("hit", Always(Hit)),
    ("mean_damage", Always(Damage)),
    ("ranged_damage", Always(RangedDamage)),
    ("damage_dealt", Always(DamageDealt)),
    ("hp_per_kill", Always(HpPerKill)),
    ("max_hp", Always(MaxHp)),
    ("max_mp", Always(MaxMp)),
]);
/// The numbers on the game's screen.
const SHOWN: Key = Group(&[("ac", Always(Ac)), ("ev", Always(Ev)), ("sh", Always(Sh))]);
/// The figures whose differences a step gives.
const MOVED: Key = Group(&[("delta", DELTA), ("shown", SHOWN)]);

/// One change, and what it did to a character.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The change.
    #[serde(flatten)]
    pub change: Change,
    /// How far it moved each figure. One that a result lacks counts as 0, and so does a change in
    /// the hit points of a kill that is within the error of the played fights.
    #[serde(flatten, serialize_with = "as_delta_and_shown")]
    #[cfg_attr(feature = "schema", schemars(schema_with = "moved_schema"))]
    pub delta: Values,
    /// What else it moved, that cannot be summed: `blocks a turn: no limit → 3`.
    pub also: Vec<String>,
}

fn as_delta_and_shown<S: Serializer>(delta: &Values, serializer: S) -> Result<S::Ok, S::Error> {
    Written(delta, MOVED).serialize(serializer)
}

#[cfg(feature = "schema")]
fn moved_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    MOVED.schema()
}

impl Step {
    pub(super) fn new(change: Change, before: &Answer, after: &Answer) -> Self {
        Self { change, delta: after.since(before), also: also(before, after) }
    }

    /// The figures that are attributed to steps. The deltas of the exact ones sum to the whole difference.
    pub fn figures() -> Vec<Figure> {
        MOVED.figures()
    }

    pub(super) fn moved(&self) -> bool {
        !self.also.is_empty() || Self::figures().into_iter().any(|it| self.delta.or_zero(it) != 0.0)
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
        let limit = if can_block { figures.max_blocks } else { None };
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
    let resists = Figure::RESISTS.into_iter().chain([Willpower]).filter_map(|figure| {
        let [old, new] = ends.map(|values| values[figure].unwrap_or(0.0));
        (old != new).then(|| format!("{}: {old} → {new}", figure.info().heading))
    });
    moved.map(|((what, old), (_, new))| format!("{what}: {old} → {new}")).chain(resists).collect()
}
