//! What a character leaves behind when it goes to another release, because it changes no figure.

use defense_core::{Character, Flag, Note, Section, Skill, Target};

use crate::Ruleset;
use crate::rules::rows::{Influence, Row};

impl Ruleset {
    /// The character without the skills that these rules lack, and without a god, mutations and
    /// statuses that they lack and that change no defence. The rules that come back note each.
    /// Anything else that they lack stays, so that resolving the character still names it.
    pub(crate) fn carry(&self, character: &Character) -> (Self, Character) {
        let (mut character, mut notes) = self.leave_off_idle(character);
        notes.extend(self.leave_off_lesser(&mut character));
        (self.noting(notes), character)
    }

    /// Takes away the god, mutations and statuses that these rules lack and that change none of
    /// AC, EV, SH and their penalties.
    fn leave_off_lesser(&self, character: &mut Character) -> Vec<Note> {
        let mut notes = Vec::new();
        let mut stays = |section: Section, name: &str| {
            let name = name.split([':', '=']).next().unwrap_or_default();
            let is_here = self.data().table(section).is_some_and(|it| it.name_of(name).is_some());
            let is_lesser = |lender: Self| {
                let influence = lender.data().table(section).and_then(|it| it.influence_of(name));
                influence.is_some_and(|it| !changes_defences(it))
            };
            let goes = !is_here && self.nearest_with(section, name).is_some_and(is_lesser);
            if goes {
                let why = "it does not exist, and changes no AC, EV or SH".to_owned();
                notes.push(Note::LeftOff { thing: format!("the {section} `{name}`"), why });
            }
            !goes
        };
        character.mutations.retain(|name, _| stays(Section::Mutation, name));
        character.statuses.retain(|name| stays(Section::Status, name));
        character.god.take_if(|god| !stays(Section::God, &god.name));
        notes
    }

    /// Takes away the skills that these rules lack, and a god who does nothing. A form that was a
    /// spell and is here a talisman's gets its Shapeshifting from Transmutations.
    pub(super) fn leave_off_idle(&self, character: &Character) -> (Character, Vec<Note>) {
        let (mut character, mut notes) = (character.clone(), Vec::new());
        character.skills.retain(|skill, level| {
            let is_here = !self.data().skills_for(*skill).is_empty();
            if !is_here && *level != 0.0 {
                let thing = format!("the {} skill", skill.title());
                notes.push(Note::LeftOff { thing, why: "it does not exist".to_owned() });
            }
            is_here
        });
        character.trained_skills.retain(|skill, _| !self.data().skills_for(*skill).is_empty());
        if let Some(god) = character.god.take_if(|god| self.lacks_idle_god(&god.name)) {
            let why = "the god does not exist, and changes no defence".to_owned();
            notes.push(Note::LeftOff { thing: god.name, why });
        }
        notes.extend(self.train_for_form(&mut character));
        (character, notes)
    }

    fn lacks_idle_god(&self, name: &str) -> bool {
        let is_idle =
            |rules: Self| rules.data().gods.find(name).is_some_and(|it| !it.influence().matters());
        self.data().gods.find(name).is_none()
            && self.nearest_with(Section::God, name).is_some_and(is_idle)
    }

    /// A character from the time of form spells cannot have the skill that replaced them.
    fn train_for_form(&self, character: &mut Character) -> Option<Note> {
        let form = self.data().forms.find(character.form.as_ref()?)?;
        let (lowest, name) = (form.skill?.0.0, form.name);
        if character.skills.contains_key(&Skill::Shapeshifting) {
            return None;
        }
        let Some(&level) = character.skills.get(&Skill::Transmutations) else {
            let weak = format!(
                "{name} form is weak below Shapeshifting {lowest}, and the character has none"
            );
            return (lowest > 0).then_some(Note::UnderRules(weak));
        };
        character.skills.insert(Skill::Shapeshifting, level);
        Some(Note::UnderRules(format!(
            "{name} form goes by Shapeshifting, which is taken to be its Transmutations, {level}"
        )))
    }
}

/// Whether a row can change AC, EV, SH or a penalty, and not only blows, hit points or resistances.
fn changes_defences(influence: Influence) -> bool {
    use Flag::*;
    let of_blows = Mighty as u8..=SeesInvisible as u8;
    let of_body = Undead as u8..=Unstable as u8;
    let is_of_fights =
        |flag: Flag| of_blows.contains(&(flag as u8)) || of_body.contains(&(flag as u8));
    let is_lesser = |target| {
        (Target::Slaying..=Target::Rev).contains(&target)
            || (Target::Fire..=Target::Fur).contains(&target)
    };
    !influence.grants.union(influence.cancels).iter().all(is_of_fights)
        || !influence.effects.iter().all(|(target, _)| is_lesser(target))
}
