//! Shield or two-hander: the ways to fill a character's hands, like against like.

use itertools::Itertools;

use super::choice::Source;
use super::{Advisor, Choice, ItemKind};
use crate::fight::ROUGH;
use crate::{Edit, Figure, Resolved, Slot, parallel};

/// The character with a hand free for a shield, and with both hands on weapons. It is one of the two.
pub(super) struct Rivals {
    pub one_hander: String,
    /// The character with that.
    pub bearer: Advisor,
    /// A weapon for both hands, or a Coglin's two.
    pub two_handers: Vec<String>,
    pub with_both_hands: Resolved,
}

/// Whether its weapons take both of its hands.
pub(super) fn uses_both_hands(character: &Resolved) -> bool {
    let [first, second] = character.build.weapons;
    character.build.shield.is_none() && (second.is_some() || first.is_some_and(|it| it.two_handed))
}

impl Choice {
    /// Takes up those weapons and shields in place of all that is held.
    fn holding(items: &[String]) -> Self {
        let emptied = [Edit::Empty(Slot::Offhand), Edit::Empty(Slot::Weapon)];
        Self::new(
            items.join("; "),
            emptied.into_iter().chain(items.iter().cloned().map(Edit::Wear)),
        )
    }
}

impl Advisor {
    fn is_in(&self, slot: Slot, item: &str) -> bool {
        self.rules().item(item).is_ok_and(|it| it.slot == slot)
    }

    fn holding(&self, items: &[String]) -> Option<Resolved> {
        Some(self.after(&Choice::holding(items)).ok()?.1)
    }

    /// Whether it could wield two of that weapon.
    fn can_double(&self, weapon: &str) -> bool {
        self.holding(&[weapon.to_owned(), weapon.to_owned()])
            .is_some_and(|it| it.build.weapons[1].is_some())
    }

    /// The character's weapon and the best of the other grip: the one that deals most among those
    /// `tried`, or else among those `carried` and those like its own in skill, enchantment and brand.
    pub(super) fn rivals(&self, tried: &[String], carried: &[String]) -> Option<Rivals> {
        let wielded = self.resolved.build.weapons[0]?;
        let own = self.character.equipment.iter().filter(|it| self.is_in(Slot::Weapon, it));
        let own = own.cloned().collect_vec();
        let dealt = |weapon: &&String, skill_matters: bool| {
            let armed = self.holding(&[weapon.to_string()])?;
            let it = armed.build.weapons[0]?;
            let suits = it.two_handed != wielded.two_handed
                && it.launcher == wielded.launcher
                && (!skill_matters || it.skill == wielded.skill);
            Some((
                if suits { self.figure(&armed, Figure::DamageDealt)? } else { None? },
                weapon.to_string(),
            ))
        };
        let best = |weapons: &[String], skill_matters| {
            let weapons = weapons.iter().filter(|it| self.is_in(Slot::Weapon, it));
            let rated = weapons.filter_map(|it| dealt(&it, skill_matters));
            rated.min_by(|a, b| b.0.total_cmp(&a.0)).map(|it| it.1)
        };
        let other = || {
            let alike = ItemKind::Weapons.like_worn(&self.character, self.rules(), None);
            let others = [carried, &alike].concat();
            best(tried, false).or_else(|| best(&others, true)).or_else(|| best(&others, false))
        };
        let (one_hander, two_handers) = match own.as_slice() {
            [_] if wielded.two_handed => (other()?, own),
            [first, _] => (first.clone(), own),
            [only] if self.can_double(only) => (only.clone(), vec![only.clone(); 2]),
            _ => (own.first()?.clone(), vec![other()?]),
        };
        let (character, resolved) =
            self.after(&Choice::holding(std::slice::from_ref(&one_hander))).ok()?;
        let with_both_hands = self.holding(&two_handers)?;
        Some(Rivals {
            one_hander,
            bearer: Self { character, resolved, ..self.clone() },
            two_handers,
            with_both_hands,
        })
    }

    /// The choices, with something for the other hand where one of them would leave that idle: a
    /// weapon for a shield that displaces a two-hander, and a shield for a one-handed weapon.
    pub(super) fn with_both_hands_filled(
        &self,
        choices: Vec<Choice>,
        carried: &[String],
    ) -> Vec<Choice> {
        let of_all = |slot| {
            let items =
                choices.iter().filter(|it| it.source == Source::All).filter_map(Choice::item);
            items.filter(|it| self.is_in(slot, it)).cloned().collect_vec()
        };
        let is_for = |slot| choices.iter().filter_map(Choice::item).any(|it| self.is_in(slot, it));
        let holds_two_hander =
            uses_both_hands(&self.resolved) && self.resolved.build.weapons[1].is_none();
        let needs_rivals =
            !of_all(Slot::Weapon).is_empty() || holds_two_hander && is_for(Slot::Offhand);
        let rivals = if needs_rivals { self.rivals(&[], carried) } else { None };
        let bearer = rivals.as_ref().map_or(self, |it| &it.bearer);
        let has_shield = self.resolved.build.shield.is_some();
        let best_shield =
            if has_shield || of_all(Slot::Weapon).is_empty() { None } else { bearer.best_shield() };
        let carried_shields =
            carried.iter().filter(|it| holds_two_hander && self.is_in(Slot::Offhand, it));

        let fill = |choice: Choice| {
            let Some(item) = choice.item().filter(|_| choice.edits.len() == 1).cloned() else {
                return vec![choice];
            };
            let paired = |weapon: &String, other: &String| {
                let both = [weapon.clone(), other.clone()];
                let is_full = |it: Resolved| {
                    it.build.weapons[0].is_some()
                        && (it.filled[Slot::Offhand as usize] || it.build.weapons[1].is_some())
                };
                self.holding(&both)
                    .is_some_and(is_full)
                    .then(|| Choice { source: choice.source, ..Choice::holding(&both) })
            };
            let pairs = match (self.is_in(Slot::Weapon, &item), choice.source, &rivals) {
                (true, Source::All, _) => {
                    let second = self.can_double(&item).then_some(&item);
                    let worn = self
                        .character
                        .equipment
                        .iter()
                        .find(|it| second.is_some() && self.is_in(Slot::Offhand, it));
                    best_shield
                        .iter()
                        .chain(worn)
                        .chain(second)
                        .filter_map(|it| paired(&item, it))
                        .collect()
                }
                (true, Source::Carried, _) => {
                    carried_shields.clone().filter_map(|it| paired(&item, it)).collect()
                }
                (false, Source::All | Source::Tried, Some(rivals))
                    if holds_two_hander && self.is_in(Slot::Offhand, &item) =>
                {
                    Vec::from_iter(paired(&rivals.one_hander, &item))
                }
                _ => Vec::new(),
            };
            if choice.source == Source::All && !pairs.is_empty() {
                pairs
            } else {
                [vec![choice], pairs].concat()
            }
        };
        choices.clone().into_iter().flat_map(fill).unique_by(|it| it.label.clone()).collect()
    }

    /// The plain shield that does best, whether or not it beats an empty hand.
    fn best_shield(&self) -> Option<String> {
        let shields = ItemKind::Shields.like_worn(&self.character, self.rules(), None);
        let costs = parallel::map(&shields, |shield| {
            let shielded = self.attempt(&Choice::wear(shield)).ok()?.resolved;
            let cost = self.cost(&self.measure_cost(&shielded, 2.0 * ROUGH).values)?;
            Some((!self.ruined_by(&shielded).is_empty(), cost))
        });
        let rated =
            costs.into_iter().zip(shields).filter_map(|(cost, shield)| Some((cost?, shield)));
        rated.min_by(|a, b| a.0.0.cmp(&b.0.0).then(a.0.1.total_cmp(&b.0.1))).map(|it| it.1)
    }

    /// The other ways to fill the hands: both on weapons, each shield with a weapon for one hand, and
    /// all that is `carried` for them. A shield that it has is taken before a plain one of its kind.
    pub fn grips(&self, carried: &[String]) -> Vec<Choice> {
        let owned = || self.character.equipment.iter().chain(carried);
        let (one_hander, two_handers) =
            self.rivals(&[], carried).map(|it| (it.one_hander, it.two_handers)).unzip();
        let base = |name: &String| self.rules().item(name).ok().map(|it| (it.base, it.plus));
        let shielded = ItemKind::Shields
            .like_worn(&self.character, self.rules(), None)
            .into_iter()
            .map(|plain| {
                let alike =
                    owned().filter(|it| base(it).map(|it| it.0) == base(&plain).map(|it| it.0));
                let shield =
                    alike.min_by_key(|it| base(it).map(|it| -it.1)).cloned().unwrap_or(plain);
                one_hander.iter().cloned().chain([shield]).collect_vec()
            });
        let is_new = |way: &Vec<String>| {
            let worn = &self.character.equipment;
            !way.iter()
                .counts()
                .into_iter()
                .all(|(item, count)| worn.iter().filter(|it| *it == item).count() >= count)
        };
        let others = two_handers.into_iter().chain(shielded).filter(is_new);
        let others = others.map(|way| Choice { source: Source::All, ..Choice::holding(&way) });
        let is_held =
            |item: &&String| self.is_in(Slot::Weapon, item) || self.is_in(Slot::Offhand, item);
        let packed = carried.iter().filter(is_held);
        let packed = packed.map(|it| Choice { source: Source::Carried, ..Choice::wear(it) });
        let packed = self.with_both_hands_filled(packed.collect(), carried);
        let outcome = |choice: &Choice| self.attempt(choice).ok().map(|it| it.character.equipment);
        let usable = others.chain(packed).filter_map(|it| Some((outcome(&it)?, it)));
        usable
            .unique_by(|(worn, _)| worn.iter().cloned().sorted().collect_vec())
            .map(|it| it.1)
            .collect()
    }
}
