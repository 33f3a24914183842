//! Which skills Ashenzari boosts, and by what degree (`ash_check_bondage`).

use std::collections::BTreeMap;

use defense_core::{Flag, Skill};

use super::Person;
use super::melding::Melded;
use crate::character::item::{Base, Gear};
use crate::rules::Ruleset;
use crate::rules::rows::Slot;

type Degrees = BTreeMap<Skill, i64>;

const ARMOUR: [Slot; 6] =
    [Slot::Body, Slot::Cloak, Slot::Helmet, Slot::Gloves, Slot::Boots, Slot::Barding];

pub(super) fn degrees(person: &Person, items: &[Gear], melded: Melded, rules: &Ruleset) -> Degrees {
    if !rules.data().rules.ashenzari.by_inscription {
        return by_slots(person, items, rules);
    }
    let mut degrees = Degrees::new();
    // `Alch` on a staff that is not cursed is an enhancer.
    let counts = |(place, item): &(usize, &Gear)| item.is_cursed && !melded.has(*place);
    for (_, item) in items.iter().enumerate().filter(counts) {
        for skill in item.properties.iter().flat_map(|(property, _)| &property.row.boosts) {
            *degrees.entry(*skill).or_default() += 1;
        }
    }
    degrees
}

fn by_slots(person: &Person, items: &[Gear], rules: &Ruleset) -> Degrees {
    let mut degrees = Degrees::new();
    for item in items.iter().filter(|item| item.is_cursed) {
        match item.base {
            Base::Weapon(weapon) => {
                let fills_hands = person.needs_both_hands(item) || person.has(Flag::MissingHand);
                degrees.extend(weapon.skill.map(|skill| (skill, 2 + i64::from(fills_hands))));
            }
            Base::Armour(armour) if armour.sh.is_some() => drop(degrees.insert(Skill::Shields, 1)),
            _ => {}
        }
    }
    let bondage = |slots: &[Slot]| {
        let is_usable = |slot: &&Slot| {
            let mut kinds = rules.data().armours.iter().filter(|it| it.slot == **slot).peekable();
            kinds.peek().is_none() || kinds.any(|it| person.misfit(it).is_none())
        };
        let usable = slots.iter().filter(is_usable);
        let all: i64 = usable.map(|slot| person.capacity(*slot, items).max(0)).sum();
        let is_cursed = |item: &&Gear| item.is_cursed && slots.contains(&item.slot());
        match items.iter().filter(is_cursed).count() as i64 {
            0 => 0,
            cursed if cursed >= all => 2,
            cursed => i64::from(2 * cursed > all),
        }
    };
    let of_jewellery = bondage(&[Slot::Ring, Slot::Amulet]);
    let magical = Skill::all().filter(|skill| skill.is_school() || *skill == Skill::Evocations);
    degrees.extend(magical.map(|skill| (skill, of_jewellery)));

    let encumbrance = items.iter().find_map(|item| match item.base {
        Base::Armour(armour) if armour.slot == Slot::Body => Some(armour.encumbrance.0),
        _ => None,
    });
    let limits = &rules.data().rules.ashenzari;
    match (bondage(&ARMOUR), encumbrance.unwrap_or(0)) {
        (0, _) => {}
        (degree, rating) if rating < limits.medium_armour => {
            degrees.extend([(Skill::Dodging, degree), (Skill::Stealth, degree)]);
        }
        (degree, rating) if rating < limits.heavy_armour => {
            degrees.extend([(Skill::Dodging, degree), (Skill::Armour, degree)]);
        }
        (degree, _) => degrees.extend([(Skill::Armour, degree + 1)]),
    }
    degrees
}
