//! The one holder of figures, and the ways in which results write it.

use std::ops::{Index, IndexMut};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::table::Figure::{self, *};
use super::table::Unit;
use super::{Figures, rounded};
use Key::{Always, Group, Maybe};

/// A value for each figure that is known, or the differences between two such sets.
///
/// In JSON it is a standing: the figures by which advice sets one character against another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Values([Option<f64>; Figure::VARIANTS.len()]);

impl Default for Values {
    fn default() -> Self {
        Self([None; _])
    }
}

impl Values {
    /// Its resistances as the game writes them on an item, if it has any: `rF++ rC- rElec+`.
    pub fn pips(&self) -> Option<String> {
        let signed = Figure::RESISTS.into_iter().filter_map(|it| {
            let level = self[it].filter(|level| *level != 0.0)?;
            let sign = if level > 0.0 { "+" } else { "-" };
            Some(format!("{}{}", it.info().heading, sign.repeat(level.abs() as usize)))
        });
        Some(signed.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    }

    /// Those that need no spell and no opponent.
    pub fn of(figures: &Figures) -> Self {
        Self(std::array::from_fn(|index| Figure::VARIANTS[index].read(figures)))
    }

    /// The change from `before`, in each figure that both have.
    #[must_use]
    pub fn since(&self, before: &Self) -> Self {
        // Each end is rounded first, so that a run of steps sums to the difference of its ends.
        Self(std::array::from_fn(|at| Some(rounded(rounded(self.0[at]?) - rounded(before.0[at]?)))))
    }

    /// One figure, or 0 if it is not known.
    pub fn or_zero(&self, figure: Figure) -> f64 {
        self[figure].unwrap_or(0.0)
    }

    /// These values, with 0 for each figure that is not known.
    pub(crate) fn filled(&self) -> Self {
        Self(self.0.map(|value| value.or(Some(0.0))))
    }

    /// The sum of the levels of resistance.
    pub fn resistances(&self) -> f64 {
        Figure::RESISTS.into_iter().map(|figure| self.or_zero(figure)).sum()
    }
}

impl Index<Figure> for Values {
    type Output = Option<f64>;

    fn index(&self, figure: Figure) -> &Option<f64> {
        &self.0[figure as usize]
    }
}

impl IndexMut<Figure> for Values {
    fn index_mut(&mut self, figure: Figure) -> &mut Option<f64> {
        &mut self.0[figure as usize]
    }
}

/// What a key of JSON holds.
#[derive(Clone, Copy)]
pub(crate) enum Key {
    /// A figure, which is 0 if it is not known.
    Always(Figure),
    /// A figure, which is null if it is not known.
    Maybe(Figure),
    Group(&'static [(&'static str, Key)]),
}

const STANDING: Key = Group(&[
    ("ac", Always(Ac)),
    ("ev", Always(Ev)),
    ("sh", Always(Sh)),
    ("exact", Group(&[("ac", Always(ExactAc)), ("ev", Always(ExactEv)), ("sh", Always(ExactSh))])),
    ("damage", Always(Damage)),
    ("attack_delay", Maybe(AttackDelay)),
    ("spell_penalty", Always(SpellPenalty)),
    ("spell_failure", Maybe(SpellFailure)),
    ("spell_power", Maybe(SpellPower)),
    ("ranged_damage", Maybe(RangedDamage)),
    ("damage_dealt", Maybe(DamageDealt)),
    ("hp_per_kill", Maybe(HpPerKill)),
    ("death", Maybe(Death)),
    ("risk", Maybe(Risk)),
    ("max_hp", Always(MaxHp)),
    ("max_mp", Always(MaxMp)),
    ("resists", RESISTS),
    ("willpower", Always(Willpower)),
]);

const RESISTS: Key = Group(&[
    ("fire", Always(Fire)),
    ("cold", Always(Cold)),
    ("elec", Always(Elec)),
    ("poison", Always(Poison)),
    ("negative", Always(Negative)),
    ("corrosion", Always(Corrosion)),
]);

impl Key {
    /// The figures under it.
    pub fn figures(self) -> Vec<Figure> {
        match self {
            Always(figure) | Maybe(figure) => vec![figure],
            Group(keys) => keys.iter().flat_map(|(_, key)| key.figures()).collect(),
        }
    }

    #[cfg(feature = "schema")]
    pub fn schema(self) -> schemars::Schema {
        let (figure, may_be_null) = match self {
            Always(figure) => (figure, false),
            Maybe(figure) => (figure, true),
            Group(keys) => {
                let each = keys.iter().map(|(name, key)| (name.to_string(), key.schema().into()));
                return schemars::json_schema!({
                    "type": "object",
                    "properties": each.collect::<serde_json::Map<_, _>>(),
                    "required": keys.iter().map(|(name, _)| name).collect::<Vec<_>>(),
                });
            }
        };
        let kind = if is_whole(figure) { "integer" } else { "number" };
        let kind: serde_json::Value = if may_be_null { [kind, "null"].into() } else { kind.into() };
        let crate::FigureInfo { meaning, unit, .. } = figure.info();
        let scale = if *unit == crate::Unit::Chance { " It is from 0 to 1." } else { "" };
        let description = format!("{meaning}{scale}");
        schemars::json_schema!({"description": description, "type": kind})
    }
}

fn is_whole(figure: Figure) -> bool {
    figure.info().decimals == 0 && figure.info().unit != Unit::Chance
}

/// Values, as one key of JSON holds them.
pub(crate) struct Written<'v>(pub &'v Values, pub Key);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self(values, Maybe(figure)) if values[figure].is_none() => serializer.serialize_none(),
            Self(values, Always(figure) | Maybe(figure)) if is_whole(figure) => {
                serializer.serialize_i64(values.or_zero(figure) as i64)
            }
            Self(values, Always(figure) | Maybe(figure)) => {
                serializer.serialize_f64(values.or_zero(figure))
            }
            Self(values, Group(keys)) => {
                let mut map = serializer.serialize_map(Some(keys.len()))?;
                for (name, key) in keys {
                    map.serialize_entry(name, &Self(values, *key))?;
                }
                map.end()
            }
        }
    }
}

impl Figure {
    /// The figures of a standing.
    pub(crate) fn of_a_standing() -> Vec<Self> {
        STANDING.figures()
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Written(self, STANDING).serialize(serializer)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Values {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Standing".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        STANDING.schema()
    }
}
