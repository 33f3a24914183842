//! Changing a character's gear or form, with the change of stats that follows.

use defense_core::{Character, Error, ErrorCode, Target, names};
use strum::IntoEnumIterator;

use crate::character::item::Gear;
use crate::character::resolve::{HIGHEST_STAT, Person};
use crate::{Ruleset, Slot};

/// One change to a character.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Puts an item on. If its slot is full, it replaces the last item there of the same base, or
    /// else the last item there.
    Wear(String),
    /// Takes off the one item that this names: by its whole name, its base, its slot or a part of
    /// its name. `shield` stands for the off hand and `armour` for the body.
    Remove(String),
    /// Takes off whatever is in a slot, which may be nothing.
    Empty(Slot),
    /// Takes that form, or with `None` the natural one.
    Form(Option<String>),
}

/// A character after a change.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Edited {
    /// The character as it now is.
    pub character: Character,
    /// A sentence for each thing that followed from the change.
    pub notes: Vec<String>,
}

impl Ruleset {
    /// Applies `edits` in order. A character's stats include its gear and form, so they move by
    /// the difference.
    ///
    /// ```
    /// use defense::{Character, Edit, Ruleset};
    ///
    /// let hero = Character::new("Human").strength(14).wear("+0 robe {Str+4}");
    /// let edited = Ruleset::latest().edit(&hero, &[Edit::Wear("+0 ring mail".into())])?;
    /// assert_eq!(edited.character.equipment, ["+0 ring mail"]);
    /// assert_eq!(edited.character.strength, 10);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn edit(&self, character: &Character, edits: &[Edit]) -> Result<Edited, Error> {
        let before = self.resolve(character)?.build.bonuses;
        let mut edited = Edited { character: character.clone(), notes: Vec::new() };
        for edit in edits {
            self.apply(edit, &mut edited)?;
        }
        let Edited { character, notes } = &mut edited;
        let after = self.resolve(character)?.build.bonuses;
        for (target, name, stat) in [
            (Target::Str, "Str", &mut character.strength),
            (Target::Int, "Int", &mut character.intelligence),
            (Target::Dex, "Dex", &mut character.dexterity),
        ] {
            let changed =
                (*stat + after[target] - before[target]).clamp(-HIGHEST_STAT, HIGHEST_STAT);
            if changed != *stat {
                notes.push(format!("{name} goes from {stat} to {changed}"));
                *stat = changed;
            }
        }
        Ok(edited)
    }

    fn apply(&self, edit: &Edit, edited: &mut Edited) -> Result<(), Error> {
        let Edited { character, notes } = edited;
        let items = self.gear_of(character)?;
        match edit {
            Edit::Wear(name) => {
                let item = Gear::parse(name, self)?;
                let person = Person::look_up(character, self, &mut Vec::new())?;
                let in_slot =
                    || items.iter().enumerate().filter(|(_, it)| it.slot() == item.slot());
                let is_full = in_slot().count() as i64 >= person.capacity(item.slot(), &items);
                let like = in_slot().rfind(|(_, worn)| worn.base.name() == item.base.name());
                match like.or(in_slot().next_back()).filter(|_| is_full) {
                    Some((place, _)) => {
                        let old = std::mem::replace(&mut character.equipment[place], name.clone());
                        notes.push(format!("{name} replaces {old}"));
                    }
                    None => character.equipment.push(name.clone()),
                }
            }
            Edit::Remove(name) => {
                drop(character.equipment.remove(self.find_worn(name, character, &items)?))
            }
            Edit::Empty(slot) => {
                let mut slots = items.iter().map(Gear::slot);
                character.equipment.retain(|_| slots.next() != Some(*slot));
            }
            Edit::Form(form) => {
                character.form.clone_from(form);
                character.form_power = character.form_power.filter(|_| form.is_some());
            }
        }
        Ok(())
    }

    pub(crate) fn find_worn(
        &self,
        name: &str,
        character: &Character,
        items: &[Gear],
    ) -> Result<usize, Error> {
        let (worn, wanted) = (&character.equipment, names::fold(name));
        let slot = match wanted.as_str() {
            "shield" => Some(Slot::Offhand),
            "armour" | "body armour" => Some(Slot::Body),
            _ => Slot::iter().find(|slot| slot.to_string() == wanted),
        };
        let meant = Gear::parse(name, self).ok().filter(|_| slot.is_none());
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
