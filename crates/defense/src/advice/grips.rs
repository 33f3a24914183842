//! Shield or two-hander: the ways to fill a character's hands.

use defense_core::{Character, Error};
use serde::Serialize;

use super::choice::enchanted;
use super::{Advisor, Choice, ItemKind};
use crate::fight::{DuelOutcome, Opponent};
use crate::{Edit, Resolved, Slot, Values};

/// One way to fill the hands.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Grip {
    /// What the character takes up. It is empty for the character as it is.
    pub items: Vec<String>,
    /// Those of them that it does not have. They are plain, and enchanted like its own.
    pub lacking: Vec<String>,
    /// How the character then stands.
    pub standing: Values,
    /// The whole fight, if one was asked for.
    pub duel: Option<DuelOutcome>,
}

impl Advisor {
    /// The character as it is, with a two-hander, and with each shield and a weapon for one hand.
    /// What is among `items` is taken before a plain item of its kind.
    pub fn grips(
        &self,
        items: &[String],
        shield_plus: i64,
        opponent: Option<&Opponent>,
    ) -> Result<Vec<Grip>, Error> {
        let worn = &self.character.equipment;
        let owned = || worn.iter().chain(items);
        let (one_hander, two_hander) =
            self.rivals(items).map(|it| (it.one_hander, it.two_hander)).unzip();
        let shields = ItemKind::Shields.items(self.rules()).into_iter().map(|plain| {
            let parsed = owned().filter_map(|name| Some((name, self.rules().item(name).ok()?)));
            let alike = parsed.filter(|(_, item)| item.base == plain.name);
            let best = alike.min_by_key(|(_, item)| -item.plus).map(|(name, _)| name.clone());
            best.unwrap_or_else(|| enchanted(plain, shield_plus))
        });
        let shielded = shields.map(|shield| one_hander.iter().cloned().chain([shield]).collect());
        let ways = two_hander.map(|weapon| vec![weapon]).into_iter().chain(shielded);
        let others = ways.filter_map(|way: Vec<String>| Some((self.taking_up(&way)?, way)));
        let grip = |(resolved, items): (Resolved, Vec<String>)| {
            let is_lacking = |item: &&String| owned().all(|it| it != *item);
            Ok(Grip {
                lacking: items.iter().filter(is_lacking).cloned().collect(),
                standing: self.standing(&resolved).values,
                duel: opponent.map(|it| DuelOutcome::new(&resolved, it)).transpose()?,
                items,
            })
        };
        std::iter::once((self.resolved.clone(), Vec::new())).chain(others).map(grip).collect()
    }

    /// The character with those items, unless it has them on, cannot, or would be left unarmed.
    fn taking_up(&self, items: &[String]) -> Option<Resolved> {
        let new = items.iter().filter(|item| !self.character.equipment.contains(item));
        let choice = Choice::new("", new.cloned().map(Edit::Wear));
        choice.edits.first()?;
        let outcome = self.attempt(&choice).ok()?;
        let is_armed = |character: &Character| {
            let mut items = character.equipment.iter().filter_map(|it| self.rules().item(it).ok());
            items.any(|item| item.slot == Slot::Weapon)
        };
        (is_armed(&outcome.character) || !is_armed(&self.character)).then_some(outcome.resolved)
    }

    /// If the character's weapon takes both hands: one for one hand, and the character with that.
    pub fn one_handed(&self, items: &[String]) -> Option<(String, Character)> {
        self.resolved.build.weapons[0].filter(|it| it.two_handed)?;
        self.rivals(items).map(|it| (it.one_hander, it.advisor.character))
    }
}
