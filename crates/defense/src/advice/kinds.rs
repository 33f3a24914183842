//! Every item of a kind, made like the one that is worn.

use itertools::Itertools;

use crate::character::item::{Base, Gear};
use crate::rules::rows::{Armour, Row, Weapon};
use crate::rules::{Named, WORDINGS};
use crate::{Character, Ruleset, Slot};

/// A kind of gear, all of which can be tried at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    /// The shields.
    #[cfg_attr(feature = "clap", value(alias = "shield", help = None::<&str>))]
    Shields,
    /// Body armour.
    #[cfg_attr(feature = "clap", value(aliases = ["armor", "armours"], help = None::<&str>))]
    Armour,
    /// Weapons and launchers, but for magical staves and those that a god blesses.
    #[cfg_attr(feature = "clap", value(alias = "weapon", help = None::<&str>))]
    Weapons,
}

impl ItemKind {
    pub(super) fn slot(self) -> Slot {
        match self {
            Self::Shields => Slot::Offhand,
            Self::Armour => Slot::Body,
            Self::Weapons => Slot::Weapon,
        }
    }

    /// Its armours, lightest first.
    pub(super) fn items(self, rules: &Ruleset) -> Vec<Named<'_, Armour>> {
        let belongs = |it: &Named<Armour>| {
            it.slot == self.slot() && (self == Self::Armour || it.sh.is_some())
        };
        let items = rules.data().armours.iter().filter(belongs);
        items
            .sorted_by_key(|item| (item.sh.map(i64::from), item.encumbrance.0, item.ac.0))
            .collect()
    }

    /// The name of each, with the ego or brand and the properties of the one that the character has
    /// on. Its enchantment is `plus` or else that one's, or as near as it goes.
    pub(super) fn like_worn(
        self,
        character: &Character,
        rules: &Ruleset,
        plus: Option<i64>,
    ) -> Vec<String> {
        let is_of_kind = |item: &Gear| match item.base {
            Base::Armour(it) => self.items(rules).iter().any(|own| own.name == it.name),
            Base::Weapon(it) => self == Self::Weapons && is_plain(&it),
            _ => false,
        };
        let worn = character
            .equipment
            .iter()
            .filter_map(|it| Gear::parse(it, rules).ok())
            .find(is_of_kind);
        let magic = worn.as_ref().map(magic_of).unwrap_or_default();
        let second = worn.as_ref().filter(|_| plus.is_none()).and_then(|it| it.damage_plus);
        let plus = plus.or(worn.map(|it| it.plus)).unwrap_or(0);
        if self != Self::Weapons {
            // Dragon scales have their own resistances, and never an ego.
            let named = |it: Named<Armour>| {
                enchanted(it, plus) + if it.properties.is_empty() { &magic } else { "" }
            };
            return self.items(rules).into_iter().map(named).collect();
        }
        let is_offered = |it: &Named<Weapon>| {
            is_plain(it)
                && it.skill.is_some()
                && it.damage.0 > 0
                && !WORDINGS.advice.blessed.contains(it.name)
        };
        let second = second.map(|it| format!(",{it:+}")).unwrap_or_default();
        let weapons = rules
            .data()
            .weapons
            .iter()
            .filter(is_offered)
            .sorted_by_key(|it| (it.skill, it.damage.0));
        weapons.map(|it| format!("{plus:+}{second} {}{magic}", it.name)).collect()
    }
}

/// Whether it is no magical staff.
fn is_plain(weapon: &Named<Weapon>) -> bool {
    let influence = weapon.row.influence();
    !influence.acts_in_a_fight()
        && influence.enhances.is_empty()
        && influence.effects.is_empty()
        && weapon.properties.is_empty()
}

/// What follows the base in the name of a like item: ` of flaming {rF+ Str+3}`.
fn magic_of(item: &Gear) -> String {
    let of_base = match item.base {
        Base::Armour(it) => Some(&it.row.properties),
        _ => None,
    };
    let is_given = |name: &str| {
        item.ego
            .map(|it| &it.row.properties)
            .into_iter()
            .chain(of_base)
            .any(|it| it.contains_key(name))
    };
    let written =
        item.properties.iter().filter(|(row, _)| !is_given(row.name) && row.boosts.is_empty());
    let written = written.map(|(row, number)| match (row.numbered, row.signed) {
        (true, _) => format!("{}{number:+}", row.name),
        (_, true) => {
            row.name.to_owned()
                + &(if *number < 0 { "-" } else { "+" }).repeat(number.unsigned_abs() as usize)
        }
        _ => row.name.to_owned(),
    });
    let braces = written.chain(item.rowless.iter().filter(|_| item.is_artefact).cloned()).join(" ");
    let rowless =
        item.rowless.first().filter(|it| !item.is_artefact && WORDINGS.inert.has_kind(it));
    let ego = item.ego.map(|it| it.name).or(rowless.map(String::as_str));
    let ego = ego.map(|name| format!(" of {name}")).unwrap_or_default();
    if braces.is_empty() { ego } else { format!("{ego} {{{braces}}}") }
}

pub(super) fn enchanted(item: Named<Armour>, plus: i64) -> String {
    format!("{:+} {}", plus.min(item.max_plus.0), item.name)
}
