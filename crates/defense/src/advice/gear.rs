//! What to try in place of what is worn.

use std::collections::HashSet;

use serde::Deserialize;

use super::choice::Source;
use super::{Choice, ItemKind};
use crate::{Error, ErrorCode, Ruleset, Subject};

/// What to try in place of what is worn.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(deny_unknown_fields)]
pub struct Gear {
    /// Something to try; repeat for more: "+2 kite shield", "no shield", "statue form",
    /// "battleaxe; no shield", AC+1, rF+, or the letter or a part of the name of something in the pack
    #[serde(default, rename = "try")]
    #[cfg_attr(
        feature = "clap",
        arg(long = "try", value_name = "ITEM", allow_hyphen_values = true)
    )]
    #[cfg_attr(feature = "clap", arg(value_parser = choice))]
    pub tried: Vec<String>,
    /// Items, each taken as one name whatever it holds: a morgue's `pack`.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub items: Vec<String>,
    /// Try what is in a morgue's pack
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub inventory: bool,
    /// Try everything of a kind, with the ego or brand of the one that is worn, and going without
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::input::OneOrMore<ItemKind>>", !default))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "KIND", value_enum))]
    #[cfg_attr(feature = "clap", arg(value_delimiter = ',', ignore_case = true))]
    pub all: Vec<ItemKind>,
    /// Enchant each of those to this, or as far as it goes [default: that of the one that is worn]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = clap::value_parser!(i64).range(-99..=99)))]
    pub plus: Option<i64>,
    /// Whether `all` comes before the rest, as it does by default.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub all_first: Option<bool>,
}

impl Gear {
    /// Whether there is nothing to try.
    pub fn is_empty(&self) -> bool {
        self.tried.is_empty() && self.items.is_empty() && self.all.is_empty() && !self.inventory
    }

    /// Each different choice, with the plain items named as `rules` name them.
    pub(super) fn choices(&self, subject: &Subject, rules: &Ruleset) -> Result<Vec<Choice>, Error> {
        let refuse = |key: &str, message: &str| {
            let error = Error::new(ErrorCode::Unsupported, message);
            Err(error.in_field(format!("gear.{key}")).quoting_keys())
        };
        if self.inventory && subject.request.pack.is_none() {
            return refuse("inventory", "`inventory` needs a morgue, or a character with a pack");
        }
        if self.plus.is_some() && self.all.is_empty() {
            return refuse("plus", "`plus` needs `all`; an item that is named has its own plus");
        }
        let items = if self.inventory { carried(&self.items, subject) } else { self.items.clone() };
        let named = |text: &String| {
            Choice::from(text.as_str()).with_items_named(|it| subject.items_called(it))
        };
        let mut groups = [
            self.tried.iter().flat_map(named).collect(),
            items
                .iter()
                .map(|item| Choice { source: Source::Carried, ..Choice::wear(item) })
                .collect(),
            self.of_each_kind(subject, rules),
        ];
        if self.all_first != Some(false) {
            groups.reverse();
        }
        let (mut choices, mut labels) = (groups.concat(), HashSet::new());
        choices.retain(|choice| labels.insert(choice.label.clone()));
        Ok(choices)
    }

    fn of_each_kind(&self, subject: &Subject, rules: &Ruleset) -> Vec<Choice> {
        let kinds = [
            (ItemKind::Shields, "no shield"),
            (ItemKind::Armour, "no armour"),
            (ItemKind::Weapons, "no weapon"),
        ];
        let choices = kinds.into_iter().filter(|(kind, _)| self.all.contains(kind)).flat_map(
            |(kind, bare)| {
                let items = kind.like_worn(&subject.request.character, rules, self.plus);
                std::iter::once(bare.into()).chain(items.into_iter().map(Choice::wear))
            },
        );
        choices.map(|choice| Choice { source: Source::All, ..choice }).collect()
    }
}

/// `items`, and what is in the pack.
pub(super) fn carried(items: &[String], subject: &Subject) -> Vec<String> {
    items.iter().cloned().chain(subject.request.packed().map(str::to_owned)).collect()
}

/// An item may open with a hyphen (`-1 buckler`), but a flag in its place means it was left out.
#[cfg(feature = "clap")]
fn choice(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") || text.trim().is_empty() {
        return Err("an item is needed, such as \"+1 buckler\"");
    }
    Ok(text.into())
}
