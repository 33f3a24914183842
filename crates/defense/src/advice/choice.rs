//! Something to try: an item on, an item off, a form, or several of those at once.

use defense_core::{Skill, names};
use itertools::Itertools;

use crate::rules::Named;
use crate::rules::rows::{Armour, Weapon};
use crate::{Edit, Ruleset, Slot};

/// A change of gear or form, with a name.
///
/// As text it is an item (`+2 kite shield`), `no` and a slot or something worn (`no shield`,
/// `no armour`, `no ring of evasion`), a form (`statue form`, `no form`), points (`AC+1`,
/// `EV=20`) or `as worn`. Semicolons
/// join several: `battleaxe; no shield`. Names are checked when it is tried.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) label: String,
    pub(super) edits: Vec<Edit>,
    /// Shields, of which the best is also tried with it.
    pub(super) shields: Vec<String>,
    /// Whether that takes the place of trying it alone.
    pub(super) only_at_best: bool,
}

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
    /// Melee weapons, each with the best shield that it allows.
    #[cfg_attr(feature = "clap", value(alias = "weapon", help = None::<&str>))]
    Weapons,
}

impl Choice {
    /// Makes `edits` in order.
    pub fn new(label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            label: label.into(),
            edits: edits.into_iter().collect(),
            shields: Vec::new(),
            only_at_best: false,
        }
    }

    /// Puts on the one item of that name, whatever the name holds.
    pub fn wear(item: impl Into<String>) -> Self {
        let item = item.into();
        Self::new(item.clone(), [Edit::Wear(item)])
    }

    /// Going without, then each plain item of `kind`, lightest first. Each is enchanted to `plus`,
    /// or as far as it can be.
    pub fn all(kind: ItemKind, rules: &Ruleset, plus: i64) -> Vec<Self> {
        let bare = match kind {
            ItemKind::Shields => "no shield",
            ItemKind::Armour => "no armour",
            ItemKind::Weapons => {
                let shields: Vec<String> = ItemKind::Shields
                    .items(rules)
                    .into_iter()
                    .map(|it| enchanted(it, plus.min(0)))
                    .collect();
                let armed = |weapon| Self {
                    shields: shields.clone(),
                    only_at_best: true,
                    ..Self::wear(weapon)
                };
                return std::iter::once("no weapon".into())
                    .chain(melee_weapons(rules, None, plus).map(armed))
                    .collect();
            }
        };
        let items = kind.items(rules).into_iter().map(|item| Self::wear(enchanted(item, plus)));
        std::iter::once(bare.into()).chain(items).collect()
    }

    /// Where this is a weapon, adds a trial of it with the best of `shields`, if that helps.
    #[must_use]
    pub fn or_with_shield(self, shields: impl IntoIterator<Item = String>) -> Self {
        Self { shields: shields.into_iter().chain(self.shields).collect(), ..self }
    }

    /// One choice for each item that `find` takes a name to stand for. A name for which it gives
    /// none stays as it is.
    pub fn with_items_named<'i>(&self, find: impl Fn(&str) -> Vec<&'i str>) -> Vec<Self> {
        const MOST: usize = 64;
        let parts = split_list(&self.label, ';');
        let meanings = |part: &&str| {
            let found =
                if matches!(edit(part), Some(Edit::Wear(_))) { find(part) } else { Vec::new() };
            let items =
                found.into_iter().map(|it| (it.to_owned(), Some(Edit::Wear(it.to_owned()))));
            Some(items.collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        if parts.iter().all(|part| meanings(part).is_none()) {
            return vec![self.clone()];
        }
        let each = parts.iter().map(|it| meanings(it).unwrap_or(vec![(it.to_string(), edit(it))]));
        let joined = |parts: Vec<(String, Option<Edit>)>| {
            let label = parts.iter().map(|(name, _)| name).join("; ");
            Self::new(label, parts.into_iter().filter_map(|(_, edit)| edit))
        };
        each.multi_cartesian_product().take(MOST).map(joined).collect()
    }
}

impl From<&str> for Choice {
    fn from(text: &str) -> Self {
        Self::new(text.trim(), split_list(text, ';').into_iter().filter_map(edit))
    }
}

fn edit(text: &str) -> Option<Edit> {
    let folded = names::fold(text);
    Some(match folded.strip_prefix("no ") {
        None if folded == "as worn" => return None,
        None if folded.ends_with(" form") && !folded.contains(" of ") => {
            Edit::Form(Some(text.to_owned()))
        }
        None => points(text).unwrap_or_else(|| Edit::Wear(text.to_owned())),
        Some("form") => Edit::Form(None),
        Some(rest) => match Slot::named(rest) {
            Some(slot) => Edit::Empty(slot),
            None => Edit::Remove(text.get("no ".len()..).unwrap_or(rest).trim().to_owned()),
        },
    })
}

/// `AC+1`, `EV-2` or `SH=20`.
fn points(text: &str) -> Option<Edit> {
    let text = text.replace(' ', "");
    let (name, number) = text.split_at(text.find(['+', '-', '='])?);
    let defence = name.parse().ok()?;
    Some(match number.strip_prefix('=') {
        Some(number) => Edit::Set { defence, points: number.parse().ok()? },
        None => Edit::Add { defence, points: number.parse().ok()? },
    })
}

/// The parts of `text` between those `separator`s that are outside an item's braces and quotes.
pub(super) fn split_list(text: &str, separator: char) -> Vec<&str> {
    let (mut in_braces, mut in_quotes) = (false, false);
    let parts = text.split(|c: char| {
        match c {
            '{' | '}' => in_braces = c == '{',
            '"' | '“' | '”' if !in_braces => in_quotes = !in_quotes,
            _ => {}
        }
        c == separator && !in_braces && !in_quotes
    });
    parts.map(str::trim).collect()
}

impl ItemKind {
    pub(super) fn items(self, rules: &Ruleset) -> Vec<Named<'_, Armour>> {
        let belongs = |item: &Named<Armour>| match self {
            Self::Shields => item.slot == Slot::Offhand && item.sh.is_some(),
            Self::Armour => item.slot == Slot::Body,
            Self::Weapons => false,
        };
        let mut items: Vec<_> = rules.data().armours.iter().filter(belongs).collect();
        items.sort_by_key(|item| (item.sh.map(i64::from), item.encumbrance.0, item.ac.0));
        items
    }
}

/// Each plain melee weapon, or each of one skill, with that enchantment. Magical staves are left out.
pub(super) fn melee_weapons(
    rules: &Ruleset,
    skill: Option<Skill>,
    plus: i64,
) -> impl Iterator<Item = String> {
    let is_plain = |row: &Named<Weapon>| {
        !crate::rules::rows::Row::influence(row.row).acts_in_a_fight()
            && row.properties.is_empty()
            && row.damage.0 > 0
    };
    let is_of_skill = move |row: &Named<Weapon>| {
        row.skill.is_some_and(|it| skill.is_none_or(|skill| skill == it))
            && !Weapon::shoots(row.skill)
    };
    let rows = rules.data().weapons.iter().filter(is_plain).filter(is_of_skill);
    rows.sorted_by_key(|row| (row.skill, row.damage.0))
        .map(move |row| format!("{plus:+} {}", row.name))
}

pub(super) fn enchanted(item: Named<Armour>, plus: i64) -> String {
    format!("{:+} {}", plus.min(item.max_plus.0), item.name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_semicolon_joins_edits_unless_it_is_part_of_a_name() {
        let robe = "the +2 robe \"A;B\" {rF+; keep}";
        let choice = Choice::from(&*format!("{robe}; No Shield;statue form"));
        let form = Edit::Form(Some("statue form".into()));
        assert_eq!(choice.edits, [Edit::Wear(robe.into()), Edit::Empty(Slot::Offhand), form]);
    }
}
