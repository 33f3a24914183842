//! What must come off for an item to go on.

use defense_core::{Character, Error};
use itertools::Itertools;

use crate::character::item::Gear;
use crate::character::resolve::{Person, wearing};
use crate::{Ruleset, Slot};

/// The most that one item can push off: Lear's hauberk takes four, and a hat's two rings.
const MOST_OFF: usize = 6;
/// The most items among which the choice is searched.
const MOST_RIVALS: usize = 12;

impl Ruleset {
    /// Each smallest set of places in the equipment whose items could make way for `name`. If
    /// there is room for it, that is one empty set.
    pub(crate) fn ways_to_wear(
        &self,
        character: &Character,
        name: &str,
    ) -> Result<Vec<Vec<usize>>, Error> {
        let (worn, item) = (self.gear_of(character)?, Gear::parse(name, self)?);
        let person = Person::look_up(character, self, &mut Vec::new())?;
        let without = |off: &[usize]| {
            let kept = worn.iter().enumerate().filter(|(place, _)| !off.contains(place));
            let mut items: Vec<Gear> = kept.map(|it| it.1).chain([&item]).cloned().collect();
            wearing::check(&person, &mut items, self)
        };
        let rivals = rivals(&item, &worn, &person);
        for count in 0..=rivals.len().min(MOST_OFF) {
            let sets = rivals.iter().copied().combinations(count);
            let ways: Vec<_> = sets.filter(|off| without(off).is_ok()).collect();
            if !ways.is_empty() {
                return Ok(ways);
            }
        }
        without(&rivals).map(|()| vec![rivals])
    }
}

/// The places of the items that could be in the way.
fn rivals(item: &Gear, worn: &[Gear], person: &Person) -> Vec<usize> {
    let extra = |of: &Gear, sign: i64| -> Vec<Slot> {
        let slots = of.artefact.iter().flat_map(|it| &it.row.extra_slots);
        slots.filter(|(_, count)| count.0.signum() == sign).map(|(slot, _)| *slot).collect()
    };
    let filled = |of: &Gear| [vec![of.slot()], extra(of, -1)].concat();
    let compete = |a: Slot, b: Slot| {
        let is_hand = |slot| matches!(slot, Slot::Weapon | Slot::Offhand);
        let are_haunted = person.species.haunts.is_some() && a.is_auxiliary() && b.is_auxiliary();
        a == b || are_haunted || is_hand(a) && is_hand(b)
    };
    let last_weapon = worn.iter().rposition(|it| it.slot() == Slot::Weapon);
    let needed = filled(item);
    let is_direct = |place: &usize| {
        let slot = worn[*place].slot();
        // A shield goes in the hand of the second weapon, never the first.
        let is_other_hand =
            item.slot() == Slot::Offhand && slot == Slot::Weapon && Some(*place) != last_weapon;
        let mut pairs = filled(&worn[*place]).into_iter().cartesian_product(&needed);
        !is_other_hand && pairs.any(|(held, wanted)| compete(held, *wanted))
    };
    // What comes off may take a slot with it.
    let lost: Vec<Slot> =
        (0..worn.len()).filter(is_direct).flat_map(|place| extra(&worn[place], 1)).collect();
    let is_rival = |place: &usize| is_direct(place) || lost.contains(&worn[*place].slot());
    (0..worn.len()).filter(is_rival).take(MOST_RIVALS).collect()
}
