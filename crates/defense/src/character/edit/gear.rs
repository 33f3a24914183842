//! Putting on, taking off and changing form.

use defense_core::{Character, Error, ErrorCode, Flag, Note, Part, names};

use super::Editor;
use crate::character::item::Gear;
use crate::character::resolve::{Person, wearing};
use crate::{Ruleset, Slot};

impl Editor<'_> {
    pub(super) fn wear(&mut self, name: &str) -> Result<(), Error> {
        let item = Gear::parse(name, self.rules)?;
        if item.slot() == Slot::Talisman {
            return self.use_talisman(name, &item);
        }
        let (worn, ways) =
            (self.rules.gear_of(&self.character)?, self.rules.ways_to_wear(&self.character, name)?);
        let is_alike =
            |way: &&Vec<usize>| way.iter().any(|it| worn[*it].base.name() == item.base.name());
        let way = ways.iter().rfind(is_alike).or(ways.last());
        self.exchange(way.map_or(&[], Vec::as_slice), name);
        Ok(())
    }

    pub(super) fn swap(&mut self, off: &[String], on: &str) -> Result<(), Error> {
        let (mut rest, mut places) = (self.character.clone(), Vec::new());
        let mut left: Vec<usize> = (0..rest.equipment.len()).collect();
        for name in off {
            let place = self.rules.find_worn(name, &rest, &self.rules.gear_of(&rest)?)?;
            rest.equipment.remove(place);
            places.push(left.remove(place));
        }
        places.sort_unstable();
        if self.rules.ways_to_wear(&self.character, on)?.contains(&places) {
            self.exchange(&places, on);
            return Ok(());
        }
        off.iter().try_for_each(|name| self.remove(name))?;
        self.wear(on)
    }

    /// The new item takes the place of the first that comes off, which keeps a weapon's hand.
    fn exchange(&mut self, places: &[usize], new: &str) {
        let equipment = &mut self.character.equipment;
        let mut old: Vec<String> = places.iter().rev().map(|it| equipment.remove(*it)).collect();
        old.reverse();
        let is_weapon = |name: &str| self.rules.item(name).is_ok_and(|it| it.slot == Slot::Weapon);
        let keeps_place = old.first().is_some_and(|old| is_weapon(old) == is_weapon(new));
        equipment.insert(if keeps_place { places[0] } else { equipment.len() }, new.to_owned());
        if !old.is_empty() {
            self.notes.push(Note::Replaced { new: new.to_owned(), old: old.join(" and ") });
        }
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), Error> {
        let worn = self.rules.gear_of(&self.character)?;
        let place = self.rules.find_worn(name, &self.character, &worn)?;
        self.take_off(&worn, |it| it == place)
    }

    pub(super) fn empty(&mut self, slot: Slot) -> Result<(), Error> {
        let worn = self.rules.gear_of(&self.character)?;
        self.take_off(&worn, |place| worn[place].slot() == slot)
    }

    fn take_off(&mut self, worn: &[Gear], goes: impl Fn(usize) -> bool) -> Result<(), Error> {
        let person = Person::look_up(&self.character, self.rules, &mut Vec::new())?;
        let form = person.form.map(|form| form.name);
        let gone = || worn.iter().enumerate().filter(|(place, _)| goes(*place)).map(|it| it.1);
        if let Some(ended) = gone().find_map(|item| item.form).filter(|it| Some(it.name) == form) {
            self.notes.push(Note::Plain(format!("{} form ends with its talisman", ended.name)));
            (self.character.form, self.character.form_power) = (None, None);
        }
        let mut places = 0..;
        self.character.equipment.retain(|_| !places.next().is_some_and(&goes));
        self.shed()
    }

    pub(super) fn transform(&mut self, form: Option<&str>) -> Result<(), Error> {
        self.character.form = form.map(str::to_owned);
        if form.is_none() {
            self.character.form_power = None;
        }
        let form = Person::look_up(&self.character, self.rules, &mut Vec::new())?.form;
        let is_idle = |item: &Gear| {
            let is_its_own = |it: &str| item.form.is_none_or(|own| own.name == it);
            item.slot() == Slot::Talisman && !form.is_some_and(|form| is_its_own(form.name))
        };
        if let Some(place) = self.rules.gear_of(&self.character)?.iter().position(is_idle) {
            self.character.equipment.remove(place);
            self.notes.push(Note::Plain("the talisman in use comes off with its form".to_owned()));
        }
        self.shed()
    }

    fn use_talisman(&mut self, name: &str, item: &Gear) -> Result<(), Error> {
        let refuse = |why: &str| {
            let message = format!("cannot use {} in {}: {why}", names::clip(name), self.rules);
            Err(Error::new(ErrorCode::CannotUse, message).because(why.to_owned()))
        };
        let Some(form) = item.form else {
            let kinds = self.rules.data().forms.iter().filter_map(|it| it.row.talismans.first());
            return refuse(&format!(
                "its form is not known; talismans are {}",
                names::either(kinds.cloned())
            ));
        };
        let mut bare = self.character.clone();
        (bare.form, bare.form_power, bare.equipment) = (None, None, Vec::new());
        let flags = self.rules.resolve(&bare)?.build.flags;
        if flags.contains(Flag::Undead) {
            return refuse("the undead cannot change form");
        } else if flags.contains(Flag::NoForms) {
            return refuse("the character has given up forms");
        } else if let Some(flag) = flags.intersection(*form.refused_to).iter().next() {
            let whom = match &bare.god {
                Some(god) if flag == Flag::FightsAlone => format!("under {}", god.name),
                _ => format!("to {}", wearing::a(&bare.species)),
            };
            return refuse(&format!("{} form is refused {whom}", form.name));
        }
        self.transform(None)?;
        self.character.equipment.push(name.to_owned());
        self.transform(Some(form.name))
    }

    /// Takes off what has no slot, or does not fit. Of too many in a slot, the first go.
    pub(super) fn shed(&mut self) -> Result<(), Error> {
        let person = Person::look_up(&self.character, self.rules, &mut Vec::new())?;
        loop {
            let mut worn = self.rules.gear_of(&self.character)?;
            let is_surplus = |item: &Gear| {
                let alike = worn.iter().filter(|other| other.slot() == item.slot()).count() as i64;
                item.slot() != Slot::Weapon && alike > person.capacity(item.slot(), &worn)
            };
            let place = match worn.iter().position(is_surplus) {
                Some(place) => place,
                None => match wearing::check(&person, &mut worn, self.rules) {
                    Ok(()) => return Ok(()),
                    Err(error) => match error.part() {
                        Some(Part::Item(place)) => *place,
                        _ => return Err(error),
                    },
                },
            };
            let item = self.character.equipment.remove(place);
            self.notes.push(Note::Plain(format!("{item} no longer fits, and comes off")));
        }
    }
}

impl Ruleset {
    /// The place in the equipment of the one item that `name` stands for.
    pub(crate) fn find_worn(
        &self,
        name: &str,
        character: &Character,
        items: &[Gear],
    ) -> Result<usize, Error> {
        let (worn, wanted) = (&character.equipment, names::fold(name));
        let slot = Slot::named(name);
        let meant = if slot.is_none() { Gear::parse(name, self).ok() } else { None };
        let tests: [&dyn Fn(usize) -> bool; 4] = [
            &|place| worn[place].trim().eq_ignore_ascii_case(name.trim()),
            &|place| Some(items[place].slot()) == slot,
            &|place| {
                slot.is_none() && !wanted.is_empty() && names::fold(&worn[place]).contains(&wanted)
            },
            &|place| meant.as_ref().is_some_and(|meant| meant.name() == items[place].name()),
        ];
        let matches =
            tests.iter().map(|test| (0..worn.len()).filter(|it| test(*it)).collect::<Vec<_>>());
        let places = matches.into_iter().find(|places| !places.is_empty()).unwrap_or_default();
        let list =
            |places: &[usize]| names::either(places.iter().map(|it| format!("`{}`", worn[*it])));
        let name = names::clip(name);
        let message = match places.as_slice() {
            [first, rest @ ..] if rest.iter().all(|it| worn[*it] == worn[*first]) => {
                return Ok(*first);
            }
            [] if worn.is_empty() => {
                format!("cannot remove `{name}`: the character has nothing on")
            }
            [] => format!(
                "cannot remove `{name}`: it is not {}",
                list(&Vec::from_iter(0..worn.len()))
            ),
            several => format!("`{name}` could be {}: name one", list(several)),
        };
        Err(Error::new(ErrorCode::UnknownName, message).in_field("character.equipment"))
    }
}
