//! Writing out the names that were typed short, so that an answer shows what they were taken for.

use defense_core::names;

use super::item::Gear;
use super::resolve::species_of;
use crate::rules::Named;
use crate::rules::rows::Row;
use crate::rules::short_names::Group;
use crate::{Character, Ruleset, Spell};

impl Ruleset {
    /// The character with the full name for each abbreviation or part. What is unknown stays as it is.
    pub(crate) fn with_full_names(&self, mut character: Character) -> Character {
        if let Ok(row) = species_of(&character.species, self) {
            write_out(&mut character.species, row);
        }
        if let Some(god) = &mut character.god
            && let Ok(row) = self.data().gods.get_by_short_name(Group::God, &god.name, self.name())
        {
            write_out(&mut god.name, row);
        }
        for item in &mut character.equipment {
            if let Some(full) = Gear::full_name(item, self) {
                *item = full;
            }
        }
        for spell in &mut character.spells {
            *spell = Spell::named(&*spell).to_string();
        }
        character
    }
}

/// A name that the row has in another release is whole already.
fn write_out<T: Row>(typed: &mut String, row: Named<T>) {
    let is_other_name = row.also().iter().any(|it| names::fold(it) == names::fold(typed));
    if !is_other_name || typed.len() <= "TSO".len() {
        row.name.clone_into(typed);
    }
}
