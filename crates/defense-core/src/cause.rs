//! What an [`Error`](crate::Error) is about, for code to act on without reading its sentence.

use std::fmt;

use crate::{Section, Skill, names};

/// A part of a character. It prints as its path in a request: `character.equipment[1]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Part {
    /// The species.
    Species,
    /// The form.
    Form,
    /// The god.
    God,
    /// The current hit points.
    Hp,
    /// A skill.
    Skill(Skill),
    /// The item at that index.
    Item(usize),
    /// The mutation with that key.
    Mutation(String),
    /// The status at that index.
    Status(usize),
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Species => write!(f, "character.species"),
            Self::Form => write!(f, "character.form"),
            Self::God => write!(f, "character.god"),
            Self::Hp => write!(f, "character.hp"),
            Self::Skill(skill) => write!(f, "character.skills.{skill}"),
            Self::Item(index) => write!(f, "character.equipment[{index}]"),
            Self::Mutation(name) => write!(f, "character.mutations.{}", names::clip(name)),
            Self::Status(index) => write!(f, "character.statuses[{index}]"),
        }
    }
}

/// A thing that a rule set lacks, and that some release has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lacking {
    /// What kind of thing it is.
    pub section: Section,
    /// The game's name for it.
    pub name: String,
    /// The releases that have it, in words.
    pub releases: String,
}

/// What the user can do about an error. Each way in has its own words for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// Let the rule set borrow what it lacks.
    Borrow,
    /// Choose a rule set, such as this one.
    ChooseRuleset(String),
    /// Take this status away from the character.
    EndStatus(String),
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Borrow => write!(f, "to borrow from the nearest release, set \"borrow\": true"),
            Self::EndStatus(name) => write!(f, "to drop it, take \"{name}\" out of `statuses`"),
            Self::ChooseRuleset(name) => {
                write!(f, "to read it all the same, choose a rule set, such as {name}")
            }
        }
    }
}
