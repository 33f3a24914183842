//! A rule set as a stack of files, and the replay of their changes.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use defense_core::{Error, names};
use serde::Serialize;

use super::builtin;
use super::check::{Flaw, check};
use super::data::Data;
use super::document::{Document, Edit, Entry};
use super::draft::Draft;
use super::fault::Fault;
use super::limits::check_lengths;

/// One named change of the rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// The rule set that made it.
    pub ruleset: String,
    /// Its name, unique within that rule set: `shield-penalty-by-strength`.
    pub id: String,
    /// What it did, in a sentence.
    pub summary: String,
    /// Whether it changed only what the screen shows, and nothing in a fight.
    pub display_only: bool,
    /// Whether a diff passes it backwards, on the way to older rules.
    pub undone: bool,
}

impl Change {
    pub(crate) fn new(ruleset: &str, id: &str, summary: &str) -> Self {
        let (ruleset, id, summary) = (ruleset.to_owned(), id.to_owned(), summary.to_owned());
        Self { ruleset, id, summary, display_only: false, undone: false }
    }
}

/// One file of a rule set, on top of the one that it extends.
#[derive(Debug)]
pub(super) struct Layer {
    pub name: String,
    /// The release whose monsters and spells it has.
    pub release: &'static str,
    pub text: Cow<'static, str>,
    /// Its place among the built-in files, if it is one.
    place: Option<usize>,
    pub parent: Option<Arc<Layer>>,
    /// The content after each of its changes, kept once it has been asked for.
    steps: OnceLock<Vec<(Change, Data)>>,
    /// The content after all of them, likewise.
    content: OnceLock<Data>,
}

impl Layer {
    pub fn new(
        name: &str,
        release: &'static str,
        text: Cow<'static, str>,
        parent: Option<Arc<Self>>,
    ) -> Self {
        let (steps, content) = Default::default();
        Self { name: name.to_owned(), release, text, place: None, parent, steps, content }
    }

    /// Marks it as the built-in file at that place.
    pub fn built_in_at(self, place: usize) -> Self {
        Self { place: Some(place), ..self }
    }

    /// This file and those under it, the baseline first.
    fn stack(&self) -> Vec<&Self> {
        let mut stack: Vec<&Self> =
            std::iter::successors(Some(self), |layer| layer.parent.as_deref()).collect();
        stack.reverse();
        stack
    }

    /// The content with every change applied, without checking those on the way.
    pub fn content(&self) -> Result<Data, Error> {
        let last_step = || self.steps.get()?.last().map(|(_, data)| data);
        if let Some(content) = self.content.get().or_else(last_step) {
            return Ok(content.clone());
        }
        let read = match self.place {
            Some(place) => Data::prepared(place),
            None => replay(&self.stack()).and_then(|mut draft| Data::read(&mut draft, None)),
        };
        let content = read.map_err(|fault| fault.locate(&self.name, &self.text))?;
        Ok(self.content.get_or_init(|| content).clone())
    }

    /// The content after each change of this file. Each must be a valid rule set.
    pub fn steps(&self) -> Result<&[(Change, Data)], Error> {
        if let Some(steps) = self.steps.get() {
            return Ok(steps);
        }
        let steps = self.check_steps().map_err(|fault| fault.locate(&self.name, &self.text))?;
        Ok(self.steps.get_or_init(|| steps))
    }

    fn check_steps(&self) -> Result<Vec<(Change, Data)>, Fault> {
        let below = self.parent.as_deref().map(Self::stack).unwrap_or_default();
        self.with_document(|document| {
            let mut draft = replay(&below)?;
            let mut steps: Vec<(Change, Data)> = Vec::new();
            for entry in &document.changes {
                check_lengths(entry)?;
                draft.apply(entry)?;
                let data = Data::read(&mut draft, steps.last().map(|(_, data)| data))?;
                check(&data).map_err(|flaw| place(flaw, entry))?;
                if !data.rules.skill_costs.rise() {
                    let message = "each of `skill_costs.totals` must be above the one before";
                    return Err(Fault::at(entry.span.clone(), message));
                }
                steps.push((self.change(entry), data));
            }
            Ok(steps)
        })
    }

    /// Its changes, without applying them.
    pub fn changes(&self) -> Vec<Change> {
        let list =
            |document: &Document| Ok(document.changes.iter().map(|it| self.change(it)).collect());
        self.with_document(list).unwrap_or_default()
    }

    /// How many changes the files under it add to a built-in rule set.
    pub fn changes_below(&self) -> usize {
        let below = self.parent.as_deref().map(Self::stack).unwrap_or_default();
        let loaded = below.into_iter().filter(|layer| layer.place.is_none());
        loaded.filter_map(|layer| layer.steps.get()).map(Vec::len).sum()
    }

    fn change(&self, entry: &Entry) -> Change {
        Change {
            display_only: entry.display_only,
            ..Change::new(&self.name, &entry.id, &entry.summary)
        }
    }

    fn with_document<'a, T>(
        &'a self,
        read: impl FnOnce(&Document<'a>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        match self.place {
            Some(place) => read(builtin::document(place)),
            None => read(&Document::parse(&self.text)?),
        }
    }
}

/// A draft with every change of `layers` applied.
fn replay<'a>(layers: &[&'a Layer]) -> Result<Draft<'a>, Fault> {
    let mut draft = Draft::new();
    for layer in layers {
        layer
            .with_document(|file| file.changes.iter().try_for_each(|change| draft.apply(change)))?;
    }
    Ok(draft)
}

/// Places a flaw at the row's edit, or at the change if that only took away what the row needs.
fn place(flaw: Flaw, change: &Entry) -> Fault {
    let row = names::fold(&flaw.row);
    let span = change.edits.iter().find_map(|edit| match edit {
        Edit::Add(section, name, _) | Edit::Patch(section, name, _) => {
            (*section == flaw.section && names::fold(name.get_ref()) == row).then(|| name.span())
        }
        _ => None,
    });
    let message =
        format!("{} `{}`: {}", flaw.section, names::clip(&flaw.row), flaw.error.message());
    Fault::at(span.unwrap_or(change.span.clone()), message)
}
