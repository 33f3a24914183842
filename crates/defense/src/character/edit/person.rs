//! Changes of status and mutation.

use defense_core::{Character, Error, ErrorCode, names};

use super::{Edit, Editor};
use crate::Ruleset;
use crate::character::resolve::Person;

impl Editor<'_> {
    pub(super) fn start_status(&mut self, status: &str) -> Result<(), Error> {
        let name = self.rules.status_name(status);
        self.character.statuses.retain(|had| self.rules.status_name(had) != name);
        self.character.statuses.push(status.to_owned());
        Ok(())
    }

    pub(super) fn end_status(&mut self, typed: &str) -> Result<(), Error> {
        let (name, statuses) = (self.rules.status_name(typed), &mut self.character.statuses);
        let ends = |had: &mut String| name == "all" || self.rules.status_name(had) == name;
        if statuses.extract_if(.., ends).count() > 0 || name == "all" {
            return Ok(());
        }
        let had = if statuses.is_empty() { "none".to_owned() } else { statuses.join(", ") };
        let typed = names::clip(typed);
        let message = format!("cannot end `{typed}`: the character's statuses are {had}");
        Err(Error::new(ErrorCode::UnknownName, message))
    }

    pub(super) fn mutate(&mut self, name: &str, level: i64) -> Result<(), Error> {
        let (table, mutations) = (&self.rules.data().mutations, &mut self.character.mutations);
        let own = |name: &str| {
            table.find(name).map_or_else(|| names::fold(name), |it| it.name.to_owned())
        };
        let is_same = |had: &String, _: &mut i64| own(had) == own(name);
        // A level of 0 that ends no listed mutation ends the species' own.
        if mutations.extract_if(.., is_same).count() == 0 || level != 0 {
            mutations.insert(name.to_owned(), level);
        }
        self.shed()
    }
}

impl Ruleset {
    /// A status without its numbers, by its row's name if it has one.
    fn status_name(&self, status: &str) -> String {
        let name = status.split([':', '=']).next().unwrap_or_default();
        self.data().statuses.find(name).map_or_else(|| names::fold(name), |it| it.name.to_owned())
    }

    /// The edits that end what would not outlast a fight: most statuses, and an inflicted form.
    /// Each comes with the name of what it ends.
    pub(crate) fn passing(&self, character: &Character) -> Result<Vec<(String, Edit)>, Error> {
        let person = Person::look_up(character, self, &mut Vec::new())?;
        let statuses = person.statuses.iter().map(|it| it.row).filter(|row| !row.lasting);
        let ends = statuses.map(|row| (row.name.to_owned(), Edit::EndStatus(row.name.to_owned())));
        let form = person.form.filter(|form| form.passing);
        Ok(ends.chain(form.map(|it| (format!("{} form", it.name), Edit::Form(None)))).collect())
    }

    /// The level of a mutation that a species has by itself at that experience level.
    pub fn innate_level(&self, species: &str, xl: i64, mutation: &str) -> Option<i64> {
        let person =
            Person::look_up(&Character::new(species).xl(xl), self, &mut Vec::new()).ok()?;
        let name = self.data().mutations.find(mutation)?.name;
        person.mutations.iter().find(|(row, _)| row.name == name).map(|(_, level)| *level)
    }
}
