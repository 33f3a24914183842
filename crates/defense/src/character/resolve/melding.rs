//! Which items count as not worn.

use super::Person;
use crate::character::item::Gear;
use crate::rules::rows::Slot;

/// A set of places in the equipment, which has 64 at most.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Melded(u64);

impl Melded {
    pub fn by_form(person: &Person, items: &[Gear]) -> Self {
        let mut melded = Self::default();
        let Some(form) = person.form else { return melded };
        melded.add(&form.melds, person, items);
        let mut rings = 0;
        for (place, item) in items.iter().enumerate() {
            rings += i64::from(item.slot() == Slot::Ring);
            if item.slot() == Slot::Ring && form.rings.is_some_and(|kept| rings > kept.0) {
                melded.0 |= 1 << place;
            } else if form.spares.iter().any(|spared| spared == item.base.name()) {
                melded.0 &= !(1 << place);
            }
        }
        melded
    }

    /// Melds every item that fills any of `slots`: Lear's hauberk goes when the gloves would.
    pub fn add(&mut self, slots: &[Slot], person: &Person, items: &[Gear]) {
        let mut weapons = 0;
        for (place, item) in items.iter().enumerate() {
            weapons += i64::from(item.slot() == Slot::Weapon);
            let in_off_hand =
                item.slot() == Slot::Weapon && (weapons > 1 || person.needs_both_hands(item));
            let extra =
                |slot: &Slot| item.artefact.and_then(|it| it.extra_slots.get(slot).copied());
            let fills = |slot: &Slot| {
                *slot == item.slot()
                    || (*slot == Slot::Offhand && in_off_hand)
                    || extra(slot).is_some_and(|count| count.0 < 0)
            };
            self.0 |= u64::from(slots.iter().any(fills)) << place;
        }
    }

    pub fn has(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}
