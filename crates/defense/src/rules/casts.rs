//! Finding what a monster's spell does.

use std::sync::LazyLock;

use defense_core::{Section, names};
use itertools::Itertools;

use super::behaviour::Cast;
use super::dated::{Builtins, Dated, Overrides};
use super::{Data, Monster, Ruleset, prepared};

impl Dated for Cast {
    const SECTION: Section = Section::Cast;

    fn builtins() -> &'static Builtins<Self> {
        static ALL: LazyLock<Builtins<Cast>> = LazyLock::new(|| Builtins::new(prepared::CASTS));
        &ALL
    }

    fn overrides(data: &Data) -> &Overrides<Self> {
        &data.casts
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn check(&self) -> Result<(), String> {
        if self.kind.is_none() { Err("it needs a `kind`".to_owned()) } else { Ok(()) }
    }
}

impl Ruleset {
    /// A spell as this monster casts it: the row of that name, with the monster's own keys over it.
    pub(crate) fn cast_of(&self, monster: &Monster, name: &str) -> Option<Cast> {
        match (self.find_dated::<Cast>(&names::fold(name)), monster.casts.get(name)) {
            (Some(shared), Some(own)) => Some(shared.with(own)),
            (Some(shared), None) => Some(Cast::clone(shared)),
            (None, Some(own)) => Some(Cast { name: name.to_owned(), ..own.clone() }),
            (None, None) => None,
        }
    }
}

impl Monster {
    /// The name of each spell in its books, of each ability, and of its explosion.
    pub(crate) fn cast_names(&self) -> impl Iterator<Item = &str> {
        let in_books = self.books.iter().flat_map(|book| book.spells.iter().chain(&book.slots));
        let names = in_books.chain(&self.abilities).map(|it| it.name.as_str());
        names.chain(self.explodes.as_deref()).unique()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_borrowed_monster_brings_its_spells_and_its_summons() {
        let old: Ruleset = "0.13".parse().unwrap();
        let lent = old.with_row_of(&Ruleset::latest(), Section::Monster, "broodmother").unwrap();
        let broodmother = lent.monster("broodmother").unwrap();
        let summons = lent.cast_of(&broodmother, "Summon Spiders").unwrap().monsters.unwrap();
        assert!(summons.iter().any(|it| old.monster(&it.name).is_err()));
        assert!(summons.iter().all(|it| lent.monster(&it.name).is_ok()));
    }
}
