//! Applying the flags to a character.

use defense::{Character, Edit, Error, ErrorCode, God, Ruleset, Skill, SkillLevel, Subject};
use defense_core::{Note, names};

use itertools::Itertools;

use super::flags::Traits;

impl Traits {
    /// A character from flags alone. Its stats are as typed, whatever it wears.
    pub fn build(&self, rules: &Ruleset) -> Result<(Character, Vec<String>), Error> {
        let mut character = Character::default();
        self.set_plain(&mut character);
        character.equipment.clone_from(&self.wear);
        character.form = self.form.clone().filter(|form| !is_none(form));
        character.god = self.god_for(None)?;
        character.mutations = self.mutation.iter().cloned().collect();
        character.statuses.clone_from(&self.status);
        character.skills = levels(&self.skill)?.into_iter().collect();
        character.trained_skills = levels(&self.trained)?.into_iter().collect();
        let (mut character, _) = self.undress(&character, [rules, rules])?;
        let edits: Vec<Edit> = self.ended_statuses().chain(self.points()).collect();
        if !edits.is_empty() {
            character = rules.edit(&character, &edits)?.character;
        }
        self.set_stats(&mut character);
        Ok((character, Vec::new()))
    }

    /// A file's character, from the rules of its `home`, with the flags' changes. Those move its
    /// stats, unless the stats are given too.
    pub fn edit(
        &self,
        subject: &Subject,
        character: &Character,
        home: &Ruleset,
        rules: &Ruleset,
    ) -> Result<(Character, Vec<String>), Error> {
        // Gear comes off first, since it may be what the new species or release cannot have.
        let (mut character, mut notes) = self.undress(character, [rules, home])?;
        self.set_plain(&mut character);
        for edits in [self.of_body(&character)?, self.of_gear(subject)?] {
            if !edits.is_empty() {
                let edited = rules.edit(&character, &edits)?;
                character = edited.character;
                notes.extend(edited.notes.iter().cloned());
            }
        }
        character.form_power = self.form_power.or(character.form_power);
        self.set_stats(&mut character);
        let stats = [("Str", self.strength), ("Int", self.intelligence), ("Dex", self.dexterity)];
        let is_given = |name| stats.iter().any(|(stat, set)| *stat == name && set.is_some());
        notes.retain(|note| !matches!(note, Note::StatMoved { stat, .. } if is_given(*stat)));
        Ok((character, Note::sentences(&notes, rules.name())))
    }

    fn undress(
        &self,
        character: &Character,
        judges: [&Ruleset; 2],
    ) -> Result<(Character, Vec<Note>), Error> {
        let mut character = character.clone();
        if self.remove.is_empty() {
            return Ok((character, Vec::new()));
        }
        if let Some(rules) = judges.iter().find(|rules| rules.resolve(&character).is_ok()) {
            let removals: Vec<Edit> = self.remove.iter().cloned().map(Edit::Remove).collect();
            let edited = rules.edit(&character, &removals)?;
            return Ok((edited.character, edited.notes.iter().cloned().collect()));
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
            notes.push(Note::Plain(format!(
                "{} is taken off, with no change of stats",
                character.equipment.remove(place)
            )));
        }
        Ok((character, notes))
    }

    /// Everything but gear, form and stats. What may be at fault goes first.
    fn of_body(&self, character: &Character) -> Result<Vec<Edit>, Error> {
        let mut edits: Vec<Edit> = self.ended_statuses().collect();
        if self.god.is_some() || self.piety.is_some() {
            edits.push(Edit::God(self.god_for(character.god.as_ref())?));
        }
        let mutations = self.mutation.iter().cloned();
        edits.extend(mutations.map(|(name, level)| Edit::Mutation { name, level }));
        edits.extend(self.status.iter().cloned().map(Edit::Status));
        let checked = |(skill, level): (Skill, f64)| {
            let level = SkillLevel::try_from(level).map_err(|error| {
                let message = format!("{} {}", skill.title(), error.message());
                Error::new(error.code(), message).in_field(format!("character.skills.{skill}"))
            })?;
            Ok::<_, Error>((skill, level))
        };
        for pair in levels(&self.trained)? {
            edits.push(checked(pair).map(|(skill, level)| Edit::Train { skill, level })?);
        }
        for pair in levels(&self.skill)? {
            edits.push(checked(pair).map(|(skill, level)| Edit::Skill { skill, level })?);
        }
        edits.extend(self.points());
        Ok(edits)
    }

    fn of_gear(&self, subject: &Subject) -> Result<Vec<Edit>, Error> {
        let wear = |name: &String| match subject.items_called(name).as_slice() {
            [] => Ok(Edit::Wear(name.clone())),
            [first, rest @ ..] if rest.iter().all(|it| it == first) => {
                Ok(Edit::Wear(first.to_string()))
            }
            several => {
                let several = names::either(several.iter().map(|item| format!("`{item}`")));
                let message = format!("`{}` could be {several}: name one", names::clip(name));
                Err(Error::new(ErrorCode::UnknownName, message))
            }
        };
        let form =
            self.form.iter().map(|it| Edit::Form(Some(it.clone()).filter(|it| !is_none(it))));
        form.map(Ok).chain(self.wear.iter().map(wear)).collect()
    }

    fn ended_statuses(&self) -> impl Iterator<Item = Edit> {
        self.no_status.iter().cloned().map(Edit::EndStatus)
    }

    fn points(&self) -> impl Iterator<Item = Edit> {
        // What is added goes on top of what is set, in whichever order they were typed.
        let all = [&self.ac, &self.ev, &self.sh].into_iter().flatten().cloned();
        all.sorted_by_key(|edit| matches!(edit, Edit::Add { .. }))
    }

    /// The god that the flags name, or else `present`, at the piety that they give.
    fn god_for(&self, present: Option<&God>) -> Result<Option<God>, Error> {
        let mut god = match &self.god {
            Some(name) if present.is_none_or(|it| names::fold(&it.name) != names::fold(name)) => {
                (!is_none(name)).then(|| God::new(name))
            }
            _ => present.cloned(),
        };
        match (&mut god, self.piety) {
            (Some(god), Some(piety)) => god.piety = piety,
            (None, Some(_)) => {
                let message = "--piety needs a god: add --god Qazlal";
                return Err(Error::new(ErrorCode::CannotUse, message));
            }
            (_, None) => {}
        }
        Ok(god)
    }

    /// What nothing else follows from.
    fn set_plain(&self, character: &mut Character) {
        if let Some(species) = &self.species {
            character.species.clone_from(species);
        }
        character.xl = self.xl.unwrap_or(character.xl);
        character.form_power = self.form_power.or(character.form_power);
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

fn levels(typed: &[(String, f64)]) -> Result<Vec<(Skill, f64)>, Error> {
    typed.iter().map(|(name, level)| Ok((name.parse()?, *level))).collect()
}
