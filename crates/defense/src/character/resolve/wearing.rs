//! Whether a character can have all that gear on at once.

use defense_core::{Error, ErrorCode, Flag, Part, Size, names};
use strum::{EnumCount, IntoEnumIterator};

use super::Person;
use crate::character::item::{Base, Gear};
use crate::rules::rows::{Armour, Mutation, Slot, SlotCounts};
use crate::rules::{Named, Ruleset};

/// Checks each item and then the whole outfit. Where a name stands for several rows, as
/// `barding` does before 0.26, the item becomes the one that the wearer can use.
pub(crate) fn check<'r>(
    person: &Person,
    items: &mut [Gear<'r>],
    rules: &'r Ruleset,
) -> Result<(), Error> {
    let mut room = Room::of(person, items);
    for place in 0..items.len() {
        if let Base::Armour(armour) = items[place].base
            && person.misfit(armour).is_some()
        {
            let fitting = items[place].namesakes.iter().find(|it| person.misfit(**it).is_none());
            items[place].base = Base::Armour(fitting.copied().unwrap_or(armour));
        }
        let slot = items[place].slot();
        let objection = person.objection(&items[place], rules);
        let refusal = match objection.filter(|_| !room.takes_any_size(&items[place], items)) {
            _ if room.capacity(slot) <= 0 => Some(room.why_none(slot, items)),
            Some(objection) => Some(objection),
            None if let Some(slot) = room.lacking_for(&items[place]) => {
                Some(format!("(it needs a {slot} slot too)"))
            }
            None => room.take(&items[place], &items[..place]).err(),
        };
        if let Some(why) = refusal {
            let verb = match slot {
                Slot::Weapon => "wield",
                Slot::Quiver => "throw",
                _ => "wear",
            };
            let (species, item) = (person.species.name, with_article(&items[place]));
            let message = format!("{species} cannot {verb} {item} in {rules} {why}");
            let error = Error::new(ErrorCode::CannotUse, message).in_part(Part::Item(place));
            return Err(error.because(format!("{species} cannot {verb} it {why}")));
        }
    }
    Ok(())
}

impl Person<'_> {
    /// The size of the whole body, in its form.
    pub fn body_size(&self) -> Size {
        self.form.and_then(|form| form.size).unwrap_or(self.species.size)
    }

    /// Whether this character needs both hands for the item.
    pub fn needs_both_hands(&self, item: &Gear) -> bool {
        let Base::Weapon(weapon) = item.base else { return false };
        let own = item.artefact.and_then(|artefact| artefact.two_handed_to);
        let largest = own.or(weapon.two_handed_to);
        let has_arms_for_it = self.has(Flag::FourArms) && weapon.needs_size <= Some(self.torso());
        largest.is_some_and(|largest| self.torso() <= largest) && !has_arms_for_it
    }

    /// Why the item is not for this body, and what would be.
    fn objection(&self, item: &Gear, rules: &Ruleset) -> Option<String> {
        match item.base {
            Base::Armour(armour) => {
                let why = self.misfit(armour)?;
                let others = rules.data().armours.iter().filter(|other| other.slot == armour.slot);
                let same_kind = others.filter(|other| other.sh.is_some() == armour.sh.is_some());
                let fitting = same_kind.filter(|other| self.misfit(*other).is_none()).take(3);
                Some(match names::either(fitting.map(|other| a(other.name))) {
                    none if none.is_empty() => format!("({why})"),
                    fitting => format!("({why}); {fitting} fits"),
                })
            }
            Base::Weapon(weapon)
                if weapon.needs_size > self.species.wields_as.or(Some(self.torso())) =>
            {
                Some("(too large)".to_owned())
            }
            Base::Weapon(weapon)
                if (weapon.holy || item.ego.is_some_and(|brand| brand.holy))
                    && self.has(Flag::Unholy) =>
            {
                Some("(it is holy)".to_owned())
            }
            Base::Missile(missile) if missile.needs_size > Some(self.torso()) => {
                Some("(too large)".to_owned())
            }
            _ => None,
        }
    }

    /// Why the armour does not fit, if it does not.
    pub fn misfit(&self, armour: Named<Armour>) -> Option<&str> {
        let lists_it = |names: &[String]| names.iter().any(|name| name == armour.name);
        match armour.fits {
            _ if self.set_by_form(armour.slot).is_some() => None,
            Some((smallest, _)) if self.torso() < smallest => Some("too large"),
            Some((_, largest)) if self.torso() > largest => Some("too small"),
            _ if lists_it(&self.species.cannot_wear) => Some("the wrong shape"),
            _ => {
                self.mutations.iter().find(|(it, _)| lists_it(&it.cannot_wear)).map(|it| it.0.name)
            }
        }
    }

    /// How many of that slot the form has, if it decides that.
    fn set_by_form(&self, slot: Slot) -> Option<i64> {
        let count = self.form?.sets_slots.get(&slot)?.0;
        (!self.has(Flag::NoGear)).then_some(count)
    }

    /// The mutation that closes a slot, with its level. One that a form switches off still does.
    fn closing(&self, slot: Slot) -> Option<(&str, i64)> {
        let mut mutations = self.mutations.iter();
        let closes = |(row, level): &&(Named<Mutation>, i64)| {
            row.closes.get(&slot).is_some_and(|from| from.0 <= *level)
        };
        mutations.find(closes).map(|(row, level)| (row.name, *level))
    }

    /// How many items each slot holds.
    pub fn capacity(&self, slot: Slot, items: &[Gear]) -> i64 {
        Room::of(self, items).capacity(slot)
    }
}

/// The slots that a character has, and how many of them are taken.
struct Room<'p> {
    person: &'p Person<'p>,
    slots: [i64; Slot::COUNT],
    /// How many of those an artefact adds.
    added: [i64; Slot::COUNT],
    taken: [i64; Slot::COUNT],
    /// How many items that would not fit the body are in slots that take any size.
    misfits: i64,
}

impl<'p> Room<'p> {
    fn of(person: &'p Person<'p>, items: &[Gear]) -> Self {
        let mut slots = [0; Slot::COUNT];
        for slot in Slot::iter() {
            let shared =
                if slot.is_auxiliary() { person.species.haunts.map(i64::from) } else { None };
            let own = person.species.slots.get(&slot).map(|count| count.0);
            let closed = person.closing(slot).map(|_| 0);
            slots[slot as usize] = closed.or(shared).or(own).unwrap_or(slot.usual_count());
        }
        let mut added = [0; Slot::COUNT];
        for (slot, count) in
            items.iter().filter_map(|it| it.artefact).flat_map(|it| &it.row.extra_slots)
        {
            added[*slot as usize] += count.0;
        }
        for (slot, count) in Self::changes(person, items).flat_map(|(_, extra)| extra) {
            // A species that wears no jewellery has no use for a place to put it.
            let is_shunned = matches!(slot, Slot::Ring | Slot::Amulet)
                && person.species.slots.get(slot).is_some_and(|it| it.0 == 0);
            slots[*slot as usize] += if is_shunned { 0 } else { count.0 };
        }
        for slot in Slot::iter() {
            if let Some(count) = person.set_by_form(slot) {
                let artefacts = items.iter().filter_map(|item| item.artefact);
                let extra = artefacts.filter_map(|it| Some(it.extra_slots.get(&slot)?.0));
                slots[slot as usize] = count + extra.sum::<i64>();
            }
        }
        Self { person, slots, added, taken: [0; Slot::COUNT], misfits: 0 }
    }

    /// Whether an artefact has a place left for the item, whatever its size.
    fn takes_any_size(&mut self, item: &Gear, items: &[Gear]) -> bool {
        let givers = items.iter().filter_map(|it| it.artefact).filter(|it| it.adds_any_size);
        let places: i64 =
            givers.filter_map(|it| Some(it.row.extra_slots.get(&item.slot())?.0)).sum();
        self.misfits += 1;
        self.misfits <= places
    }

    /// Whatever adds slots or takes them away, by name.
    fn changes<'a>(
        person: &'a Person,
        items: &'a [Gear],
    ) -> impl Iterator<Item = (&'a str, &'a SlotCounts)> {
        let artefacts = items.iter().filter_map(|item| item.artefact);
        (person.mutations.iter().map(|(it, _)| (it.name, &it.row.extra_slots)))
            .chain(person.form.map(|it| (it.name, &it.row.extra_slots)))
            .chain(artefacts.map(|it| (it.name, &it.row.extra_slots)))
    }

    fn capacity(&self, slot: Slot) -> i64 {
        self.slots[slot as usize]
    }

    fn why_none(&self, slot: Slot, items: &[Gear]) -> String {
        let takes_it =
            |(_, extra): &(&str, &SlotCounts)| extra.get(&slot).is_some_and(|it| it.0 < 0);
        match (self.person.closing(slot), Self::changes(self.person, items).find(takes_it)) {
            (Some((name, level)), _) => format!("(with {name} {level} it has no {slot} slot)"),
            (_, Some((cause, _))) => format!("({cause} leaves no {slot} slot)"),
            _ => format!("(it has no {slot} slot)"),
        }
    }

    /// A slot that an artefact fills besides its own, and that the character does not have.
    fn lacking_for(&self, item: &Gear) -> Option<Slot> {
        let mut extra = item.artefact?.row.extra_slots.iter();
        extra.find(|(slot, count)| count.0 < 0 && self.capacity(**slot) < 0).map(|(slot, _)| *slot)
    }

    /// Takes the slots that `item` needs, or says what is in the way.
    fn take(&mut self, item: &Gear, earlier: &[Gear]) -> Result<(), String> {
        let slot = item.slot();
        let second_weapon = slot == Slot::Weapon
            && self.taken[Slot::Weapon as usize] > 0
            && self.person.has(Flag::TwoWeapons);
        if !second_weapon || self.fills_off_hand(item) {
            self.take_one(slot, earlier)?;
        }
        if second_weapon || self.fills_off_hand(item) {
            if self.capacity(Slot::Offhand) <= 0 {
                return Err("(it needs a second hand)".to_owned());
            }
            let needs = if second_weapon { "the off hand" } else { "both hands" };
            self.take_one(Slot::Offhand, earlier)
                .map_err(|why| format!("(it needs {needs}) {why}"))?;
        }
        Ok(())
    }

    fn fills_off_hand(&self, item: &Gear) -> bool {
        let beside_shield = matches!(item.base, Base::Weapon(weapon) if weapon.allows_shield);
        self.person.needs_both_hands(item) && !beside_shield
    }

    fn take_one(&mut self, slot: Slot, earlier: &[Gear]) -> Result<(), String> {
        let haunts = self.person.species.haunts.is_some() && slot.is_auxiliary();
        let shares = |other: Slot| other == slot || (haunts && other.is_auxiliary());
        let has_room = match self.person.species.haunts.filter(|_| haunts) {
            // A slot that an artefact adds takes only its own kind, and one that it fills is a place less.
            Some(places) => {
                let beyond = |it: Slot| (self.taken[it as usize] - self.added[it as usize]).max(0);
                let used: i64 = Slot::iter().filter(|it| shares(*it)).map(beyond).sum();
                self.taken[slot as usize] < self.added[slot as usize] || used < places.0
            }
            None => self.taken[slot as usize] < self.capacity(slot),
        };
        if has_room {
            self.taken[slot as usize] += 1;
            return Ok(());
        }
        let holders = earlier.iter().filter(|item| shares(item.slot()));
        let holders: Vec<String> = holders.map(with_article).collect();
        let weapon = earlier.iter().rfind(|item| item.slot() == Slot::Weapon).map(with_article);
        Err(match (holders.as_slice(), weapon) {
            ([], Some(weapon)) => {
                format!(
                    "with {weapon} (both hands are taken); a one-handed weapon would leave room"
                )
            }
            _ => format!(
                "with {} on: there is room for {}",
                holders.join(" and "),
                self.capacity(slot)
            ),
        })
    }
}

fn with_article(item: &Gear) -> String {
    if item.artefact.is_some() { format!("the {}", item.name()) } else { a(item.name()) }
}

pub(crate) fn a(name: &str) -> String {
    let is_uncounted = ["armour", "mail", "scales"].iter().any(|end| name.ends_with(end));
    match name.chars().next() {
        _ if is_uncounted => name.to_owned(),
        Some('a' | 'e' | 'i' | 'o' | 'A' | 'E' | 'I' | 'O') => format!("an {name}"),
        _ => format!("a {name}"),
    }
}
