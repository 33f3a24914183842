//! Every change to a character, made as the game would make it.

mod gear;
mod person;
mod skills;
mod slots;

use defense_core::{Character, Error, ErrorCode, God, Note, Part, Pip, Skill, SkillLevel, Target};
use serde::{Deserialize, Serialize};

pub(crate) use self::skills::follow;
use crate::character::item::Gear;
use crate::character::resolve::HIGHEST_STAT;
use crate::{NoteKind, Notes, Ruleset, Slot};

/// One change to a character. In JSON it is an object with one key: `{"wear": "+2 robe"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// Puts an item on, and takes off what is in its way: a two-hander takes the shield off too.
    /// Of several things that could go, it is the last of the same base, or else the last. A
    /// talisman brings its form.
    Wear(String),
    /// Takes off the one item that this names: by its whole name, its base, its slot or a part of
    /// its name. `shield` stands for the off hand and `armour` for the body. A talisman's form
    /// goes with it.
    Remove(String),
    /// Takes off whatever is in a slot, which may be nothing.
    Empty(Slot),
    /// Takes that form, or with `None` the natural one. Another form's talisman comes off, and so
    /// does whatever no longer has a slot.
    Form(Option<String>),
    /// Puts an item on in the place of others.
    Swap {
        /// What comes off, each named as for `remove`.
        off: Vec<String>,
        /// What goes on.
        on: String,
    },
    /// Starts a status, or changes its number: `corrosion:2`.
    Status(String),
    /// Ends a status, or with `all` every one.
    EndStatus(String),
    /// Sets a mutation's level. Gear that no longer fits comes off.
    Mutation {
        /// The mutation.
        name: String,
        /// Its level, or 0 to lose it.
        level: i64,
    },
    /// Follows that god, or with `None` no god.
    God(Option<God>),
    /// Sets a skill's effective level. A trained level follows it.
    Skill {
        /// The skill.
        skill: Skill,
        /// The level.
        level: SkillLevel,
    },
    /// Sets a skill's trained level, or its only level if the character has no trained ones.
    Train {
        /// The skill.
        skill: Skill,
        /// The level.
        level: SkillLevel,
    },
    /// Sets AC, EV or SH, whatever the rules give.
    Set {
        /// Which.
        defence: Defence,
        /// Its value.
        points: i64,
    },
    /// Adds to AC, EV or SH.
    Add {
        /// Which.
        defence: Defence,
        /// What is added.
        points: i64,
    },
    /// Adds a level of a resistance or of willpower.
    Pip(Pip),
}

/// AC, EV or SH.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive, serialize_all = "UPPERCASE")]
pub enum Defence {
    /// Armour class.
    Ac,
    /// Evasion.
    Ev,
    /// Shield.
    Sh,
}

/// A character after a change.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::notes::keys(NoteKind::Notes, enumset::EnumSet::new())))]
#[non_exhaustive]
pub struct Edited {
    /// The character as it now is.
    pub character: Character,
    /// What followed from the change.
    #[serde(flatten)]
    pub notes: Notes,
}

impl Edited {
    pub(crate) fn new(character: Character, followed: &[Note], rules: &Ruleset) -> Self {
        let mut notes = Notes::default().always_with(NoteKind::Notes);
        notes.add_under(rules.name(), NoteKind::Notes, followed);
        Self { character, notes }
    }
}

/// A character that is being changed.
struct Editor<'r> {
    rules: &'r Ruleset,
    character: Character,
    notes: Vec<Note>,
}

impl Ruleset {
    /// Applies `edits` in order. A character's stats include its gear, form and statuses, so they
    /// move by the difference. So do its effective skills.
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
        // A character that the rules refuse can still lose the status or the god at fault, or an
        // item that does not fit.
        let is_mendable = |error: &Error| {
            let is_misfit =
                error.code() == ErrorCode::CannotUse && matches!(error.part(), Some(Part::Item(_)));
            !edits.is_empty() && (is_misfit || !edits.iter().any(Edit::is_of_gear))
        };
        let before = match self.resolve(character) {
            Err(error) if !is_mendable(&error) => return Err(error),
            before => before.ok(),
        };
        let mut editor = Editor { rules: self, character: character.clone(), notes: Vec::new() };
        edits.iter().try_for_each(|edit| editor.apply(edit))?;
        let after = self.resolve(&editor.character)?;
        if let Some(before) = before {
            editor.move_stats(|stat| after.build.bonuses[stat] - before.build.bonuses[stat]);
            let schooled =
                self.with_trained_levels([(character, &before), (&editor.character, &after)]);
            let [before, after] = schooled.unwrap_or([before, after]);
            editor.move_skills(&before, &after, edits);
        } else {
            let sum = |gear: &[Gear], stat| gear.iter().map(|item| item.bonus(stat)).sum::<i64>();
            let (was, is) = (self.gear_of(character)?, self.gear_of(&editor.character)?);
            editor.move_stats(|stat| sum(&is, stat) - sum(&was, stat));
        }
        Ok(Edited::new(editor.character, &editor.notes, self))
    }
}

impl Editor<'_> {
    fn apply(&mut self, edit: &Edit) -> Result<(), Error> {
        match edit {
            Edit::Wear(item) => self.wear(item),
            Edit::Remove(name) => self.remove(name),
            Edit::Empty(slot) => self.empty(*slot),
            Edit::Form(form) => self.transform(form.as_deref()),
            Edit::Swap { off, on } => self.swap(off, on),
            Edit::Status(status) => self.start_status(status),
            Edit::EndStatus(name) => self.end_status(name),
            Edit::Mutation { name, level } => self.mutate(name, *level),
            Edit::Skill { skill, level } => self.set_skill(*skill, *level),
            Edit::Train { skill, level } => self.train(*skill, *level),
            Edit::God(god) => {
                self.character.god.clone_from(god);
                Ok(())
            }
            Edit::Pip(pip) => {
                self.character.pips.push(*pip);
                Ok(())
            }
            Edit::Set { defence, points } => {
                let (fixed, added) = defence.fields(&mut self.character);
                (*fixed, *added) = (Some(*points), None);
                Ok(())
            }
            Edit::Add { defence, points } => {
                let (_, added) = defence.fields(&mut self.character);
                *added = Some(added.unwrap_or(0).saturating_add(*points));
                Ok(())
            }
        }
    }

    fn move_stats(&mut self, gain: impl Fn(Target) -> i64) {
        let Character { strength, intelligence, dexterity, .. } = &mut self.character;
        for (target, stat, value) in [
            (Target::Str, "Str", strength),
            (Target::Int, "Int", intelligence),
            (Target::Dex, "Dex", dexterity),
        ] {
            let moved = *value + gain(target);
            let to = moved.clamp(-HIGHEST_STAT, HIGHEST_STAT);
            if to != *value {
                self.notes.push(Note::StatMoved { stat, from: *value, to });
                *value = to;
            }
        }
    }
}

impl Edit {
    fn is_of_gear(&self) -> bool {
        matches!(
            self,
            Self::Wear(_) | Self::Remove(_) | Self::Empty(_) | Self::Form(_) | Self::Swap { .. }
        )
    }

    /// The item that it puts on.
    pub(crate) fn item(&self) -> Option<&String> {
        match self {
            Self::Wear(item) | Self::Swap { on: item, .. } => Some(item),
            _ => None,
        }
    }
}

impl Defence {
    /// What a character sets it to, and what it adds.
    pub(crate) fn fields(self, of: &mut Character) -> (&mut Option<i64>, &mut Option<i64>) {
        match self {
            Self::Ac => (&mut of.ac, &mut of.ac_adjustment),
            Self::Ev => (&mut of.ev, &mut of.ev_adjustment),
            Self::Sh => (&mut of.sh, &mut of.sh_adjustment),
        }
    }
}
