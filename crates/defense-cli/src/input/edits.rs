//! Applying the flags to a character.

use defense::{Character, Edit, Error, ErrorCode, God, Ruleset};
use defense_core::names;

use super::flags::Traits;

impl Traits {
    /// A character from flags alone. Its stats are as typed, whatever it wears.
    pub fn build(&self, rules: &Ruleset) -> Result<(Character, Vec<String>), Error> {
        let mut character = Character::default();
        self.set_body(&mut character)?;
        character.equipment.clone_from(&self.wear);
        character.form = self.form.clone().filter(|form| !is_none(form));
        character.form_power = self.form_power;
        let (mut character, _) = self.undress(&character, [rules, rules])?;
        self.set_stats(&mut character);
        Ok((character, Vec::new()))
    }

    /// A file's character, from the rules of its `home`, with the flags' changes. Gear and forms
    /// move its stats, unless those are given too.
    pub fn edit(
        &self,
        character: &Character,
        home: &Ruleset,
        rules: &Ruleset,
    ) -> Result<(Character, Vec<String>), Error> {
        // Gear comes off first, since it may be what the new species or release cannot have.
        let (mut character, mut notes) = self.undress(character, [rules, home])?;
        self.set_body(&mut character)?;
        let form =
            self.form.iter().map(|form| Edit::Form(Some(form.clone()).filter(|f| !is_none(f))));
        let edits: Vec<Edit> = form.chain(self.wear.iter().cloned().map(Edit::Wear)).collect();
        if !edits.is_empty() {
            let edited = rules.edit(&character, &edits)?;
            character = edited.character;
            notes.extend(edited.notes);
        }
        character.form_power = self.form_power.or(character.form_power);
        self.set_stats(&mut character);
        let stats =
            [("Str ", self.strength), ("Int ", self.intelligence), ("Dex ", self.dexterity)];
        notes.retain(|note| {
            !stats.iter().any(|(name, set)| set.is_some() && note.starts_with(name))
        });
        Ok((character, notes))
    }

    fn undress(
        &self,
        character: &Character,
        judges: [&Ruleset; 2],
    ) -> Result<(Character, Vec<String>), Error> {
        let mut character = character.clone();
        if self.remove.is_empty() {
            return Ok((character, Vec::new()));
        }
        if let Some(rules) = judges.iter().find(|rules| rules.resolve(&character).is_ok()) {
            let removals: Vec<Edit> = self.remove.iter().cloned().map(Edit::Remove).collect();
            let edited = rules.edit(&character, &removals)?;
            return Ok((edited.character, edited.notes));
        }
        // No rules can tell what an impossible character's gear does, so it is matched as text.
        let mut notes = Vec::new();
        for name in &self.remove {
            let is_meant = |item: &String| names::fold(item).contains(&names::fold(name));
            let Some(place) = character.equipment.iter().rposition(is_meant) else {
                return Err(names::unknown(
                    "worn item",
                    name,
                    character.equipment.iter().map(|item| &**item),
                ));
            };
            notes.push(format!(
                "{} is taken off, with no change of stats",
                character.equipment.remove(place)
            ));
        }
        Ok((character, notes))
    }

    /// Everything but gear, form and stats.
    fn set_body(&self, character: &mut Character) -> Result<(), Error> {
        if let Some(species) = &self.species {
            character.species.clone_from(species);
        }
        character.xl = self.xl.unwrap_or(character.xl);
        for (name, level) in &self.skill {
            character.skills.insert(name.parse()?, *level);
        }
        for (name, level) in &self.mutation {
            let count = character.mutations.len();
            character.mutations.retain(|had, _| names::fold(had) != names::fold(name));
            // A level of 0 that removes nothing is kept, so that a mistyped name is caught.
            if *level != 0 || character.mutations.len() == count {
                character.mutations.insert(name.clone(), *level);
            }
        }
        self.set_god(character)?;
        self.set_statuses(character)
    }

    fn set_god(&self, character: &mut Character) -> Result<(), Error> {
        let is_worshipped = |name: &str| {
            character.god.as_ref().is_some_and(|god| names::fold(&god.name) == names::fold(name))
        };
        if let Some(name) = self.god.as_ref().filter(|name| !is_worshipped(name)) {
            character.god = (!is_none(name)).then(|| God::new(name));
        }
        match (&mut character.god, self.piety) {
            (Some(god), Some(piety)) => god.piety = piety,
            (None, Some(_)) => {
                return Err(Error::new(
                    ErrorCode::CannotUse,
                    "--piety needs a god: add --god Qazlal",
                ));
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn set_statuses(&self, character: &mut Character) -> Result<(), Error> {
        let name_of = |status: &str| names::fold(status.split(':').next().unwrap_or_default());
        let statuses = &mut character.statuses;
        for ended in &self.no_status {
            let is_ended =
                |had: &String| names::fold(ended) == "all" || name_of(had) == name_of(ended);
            if statuses.extract_if(.., |had| is_ended(had)).count() == 0
                && names::fold(ended) != "all"
            {
                let had = if statuses.is_empty() { "none".to_owned() } else { statuses.join(", ") };
                let message = format!(
                    "cannot end `{}`: the character's statuses are {had}",
                    names::clip(ended)
                );
                return Err(Error::new(ErrorCode::UnknownName, message));
            }
        }
        for status in &self.status {
            statuses.retain(|had| name_of(had) != name_of(status));
            statuses.push(status.clone());
        }
        Ok(())
    }

    fn set_stats(&self, character: &mut Character) {
        character.strength = self.strength.unwrap_or(character.strength);
        character.intelligence = self.intelligence.unwrap_or(character.intelligence);
        character.dexterity = self.dexterity.unwrap_or(character.dexterity);
    }
}

fn is_none(name: &str) -> bool {
    matches!(names::fold(name).as_str(), "" | "none" | "no god")
}
