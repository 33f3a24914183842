//! Giving a rule set one row of another, with all that the row needs in order to mean the same.

use std::sync::Arc;

use defense_core::{Flags, Note, Section, Skill, names};
use defense_rulesets::ReleaseSet;

use super::behaviour::Cast;
use super::dated::Dated;
use super::rows::{Adapt, SpellRow};
use super::{Data, Loaded, Monster, Ruleset, catalogue};

impl Ruleset {
    /// The release nearest to this rule set's that has that thing.
    pub(crate) fn nearest_with(&self, section: Section, name: &str) -> Option<Self> {
        releases_with(section, name)?.nearest_to(self.release())?.parse().ok()
    }

    /// This rule set with the row of that name from `lender`. `None` unless only `lender` has it.
    pub(crate) fn with_row_of(&self, lender: &Self, section: Section, name: &str) -> Option<Self> {
        let mut loan = Loan { lender, data: self.data().clone(), notes: self.0.carried.clone() };
        let name = match section {
            Section::Monster => {
                let row = self.lacks::<Monster>(lender, name)?;
                loan.take_monster(self, name, row);
                row.name.clone()
            }
            Section::Spell => {
                let row = self.lacks::<SpellRow>(lender, name)?;
                loan.data.spells = Arc::new(loan.data.spells.with(name, row.clone()));
                row.name.clone()
            }
            Section::Cast => {
                let row = self.lacks::<Cast>(lender, name)?;
                loan.take_cast(self, name, row);
                row.name.clone()
            }
            _ => loan.take(section, name)?,
        };
        let thing = match section {
            Section::Skill => format!("the skill {}", name.parse().map_or(name, Skill::title)),
            _ => format!("the {section} `{name}`"),
        };
        loan.notes
            .insert(self.0.carried.len(), Note::Borrowed { thing, from: lender.name().to_owned() });
        Some(Self(Arc::new(Loaded {
            data: loan.data,
            carried: loan.notes,
            ..Loaded::clone(&self.0)
        })))
    }

    /// This rule set, with more to say of what it has carried.
    pub(crate) fn noting(&self, notes: impl IntoIterator<Item = Note>) -> Self {
        let mut notes = notes.into_iter().peekable();
        if notes.peek().is_none() {
            return self.clone();
        }
        let mut loaded = Loaded::clone(&self.0);
        loaded.carried.extend(notes.filter(|note| !self.0.carried.contains(note)));
        Self(Arc::new(loaded))
    }

    fn lacks<'l, T: Dated>(&self, lender: &'l Self, name: &str) -> Option<&'l Arc<T>> {
        let folded = names::fold(name);
        if self.find_dated::<T>(&folded).is_some() { None } else { lender.find_dated(&folded) }
    }
}

/// The releases that have that thing, if any has.
pub(crate) fn releases_with(section: Section, name: &str) -> Option<ReleaseSet> {
    match catalogue().timelines(section) {
        Some(timelines) => Some(timelines.all[timelines.index_of(&names::fold(name))?].releases()),
        None => catalogue().releases_with(section, name),
    }
}

struct Loan<'l> {
    lender: &'l Ruleset,
    data: Data,
    notes: Vec<Note>,
}

impl Loan<'_> {
    /// Takes in a monster, with the spells and the summons that `borrower` lacks.
    fn take_monster(&mut self, borrower: &Ruleset, name: &str, monster: &Arc<Monster>) {
        self.data.monsters = Arc::new(self.data.monsters.with(name, Arc::clone(monster)));
        for name in monster.cast_names() {
            self.take_cast_named(borrower, name);
        }
        for cast in monster.casts.values() {
            self.take_needs_of(borrower, cast);
        }
    }

    fn take_cast_named(&mut self, borrower: &Ruleset, name: &str) {
        if self.data.casts.own(name).is_none()
            && let Some(cast) = borrower.lacks(self.lender, name)
        {
            self.take_cast(borrower, name, cast);
        }
    }

    fn take_cast(&mut self, borrower: &Ruleset, name: &str, cast: &Arc<Cast>) {
        self.data.casts = Arc::new(self.data.casts.with(name, Arc::clone(cast)));
        self.take_needs_of(borrower, cast);
    }

    fn take_needs_of(&mut self, borrower: &Ruleset, cast: &Cast) {
        for name in cast.of.iter().flatten() {
            self.take_cast_named(borrower, name);
        }
        for summon in cast.monsters.iter().flatten() {
            if self.data.monsters.own(&summon.name).is_none()
                && borrower.monster(&summon.name).is_err()
                && let Ok(monster) = self.lender.monster(&summon.name)
            {
                self.take_monster(borrower, &summon.name, &monster);
            }
        }
    }

    /// Takes in the row and those that it needs, unless it is here already. Gives its name.
    fn take(&mut self, section: Section, name: &str) -> Option<String> {
        let lender = self.lender.data();
        if self.data.table(section)?.name_of(name).is_some() {
            return None;
        }
        let table = lender.table(section)?;
        let (name, influence) = (table.name_of(name)?, table.influence_of(name)?);

        // A flag that a formula reads here, but not there, would give the row a new meaning.
        let dropped: Flags = influence
            .grants
            .iter()
            .filter(|it| self.data.reads_flag(*it) && !lender.reads_flag(*it))
            .collect();
        let is_cut = influence
            .effects
            .iter()
            .any(|(it, _)| lender.reads_target(it) && !self.data.reads_target(it));
        if is_cut || !dropped.is_empty() {
            let thing = format!("a part of what `{name}` does");
            self.notes
                .push(Note::LeftOff { thing, why: "these formulas cannot express it".to_owned() });
        }
        let adapt = Adapt { raw_per_sh: lender.rules.fractions.raw_per_sh, dropped };
        self.data.take_from(lender, section, name, adapt);

        for (section, name) in lender.needs(section, name) {
            self.take(section, &name);
        }
        let granted = influence.grants - dropped;
        for interaction in lender.interactions.iter().filter(|it| !it.when.is_disjoint(granted)) {
            self.take(Section::Interaction, interaction.name);
        }
        Some(name.to_owned())
    }
}
