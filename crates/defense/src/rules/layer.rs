//! A rule set as a stack of files, and the replay of their changes.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use defense_core::{Error, names};
use defense_rulesets::Builtin;
use defense_rulesets::document::{ChangeTable, Document, Edit};
use defense_rulesets::draft::Draft;
use defense_rulesets::fault::Fault;
use defense_rulesets::limits::check_lengths;
use defense_rulesets::old_format::OldFormat;

use super::check::BadRow;
use super::{Change, Data, builtin, catalogue, topics};

/// One file of a rule set, on top of the one that it extends.
#[derive(Debug)]
pub(super) struct Layer {
    pub name: String,
    /// The release whose monsters and spells it starts from.
    pub release: &'static str,
    /// It is empty for a built-in file.
    text: Cow<'static, str>,
    /// Its index among the built-in files, if it is one.
    pub builtin: Option<usize>,
    pub parent: Option<Arc<Layer>>,
    /// The content after each of its changes, kept once it has been asked for.
    steps: OnceLock<Vec<(Change, Data)>>,
}

impl Layer {
    pub fn new(
        name: &str,
        release: &'static str,
        text: Cow<'static, str>,
        parent: Option<Arc<Self>>,
    ) -> Self {
        Self { name: name.to_owned(), release, text, builtin: None, parent, steps: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        self.builtin.map_or(&self.text, |index| defense_rulesets::BUILTINS[index].text.get())
    }

    /// `top` and the files under it, the baseline first.
    pub fn stack(top: &Arc<Self>) -> Vec<&Arc<Self>> {
        let mut stack: Vec<_> = std::iter::successors(Some(top), |it| it.parent.as_ref()).collect();
        stack.reverse();
        stack
    }

    fn below(&self) -> Vec<&Arc<Self>> {
        self.parent.as_ref().map(Self::stack).unwrap_or_default()
    }

    /// The content after each change of this file. Each must be a valid rule set.
    pub fn steps(&self) -> Result<&[(Change, Data)], Error> {
        if let Some(steps) = self.steps.get() {
            return Ok(steps);
        }
        let steps = self.check_steps().map_err(|fault| fault.locate(&self.name, self.text()))?;
        Ok(self.steps.get_or_init(|| steps))
    }

    fn check_steps(&self) -> Result<Vec<(Change, Data)>, Fault> {
        let mut draft = Draft::new(catalogue(), self.release);
        for layer in self.below() {
            layer.with_document(|file| {
                file.changes.iter().try_for_each(|table| layer.apply(table, file, &mut draft))
            })?;
        }
        self.with_document(|file| {
            let mut steps: Vec<(Change, Data)> = Vec::new();
            for table in &file.changes {
                check_lengths(table)?;
                self.apply(table, file, &mut draft)?;
                let data = Data::read(&mut draft, steps.last().map(|(_, data)| data))?;
                // The tests check the built-in files, as copies.
                if self.builtin.is_none() {
                    data.fault().map_or(Ok(()), |why| Err(Fault::at(table.span.clone(), why)))?;
                    data.check_rows().map_err(|bad| locate(bad, table))?;
                }
                steps.push((self.change(table), data));
            }
            Ok(steps)
        })
    }

    fn apply<'a>(
        &self,
        table: &ChangeTable<'a>,
        file: &Document,
        draft: &mut Draft<'a>,
    ) -> Result<(), Fault> {
        draft.apply(table, file.format)?;
        if table.is_baseline
            && let Some(old) = OldFormat::numbered(file.format)
        {
            let mut release = Draft::new(catalogue(), self.release);
            for index in Builtin::lineage(Builtin::index_of(self.release).unwrap_or_default()) {
                release.apply_file(builtin::document(index))?;
            }
            old.complete(draft, &release);
        }
        Ok(())
    }

    /// Its changes, without applying them.
    pub fn changes(&self) -> Vec<Change> {
        let list = |file: &Document| Ok(file.changes.iter().map(|it| self.change(it)).collect());
        self.with_document(list).unwrap_or_default()
    }

    /// How many changes the files under it add to a built-in rule set.
    pub fn changes_below(&self) -> usize {
        let loaded = self.below().into_iter().filter(|layer| layer.builtin.is_none());
        loaded.filter_map(|layer| layer.steps.get()).map(Vec::len).sum()
    }

    fn change(&self, table: &ChangeTable) -> Change {
        let named = |topic: &toml::Spanned<String>| topics::name_of(topic.get_ref());
        let major_in: Option<Vec<_>> =
            table.major.as_ref().map(|it| it.iter().map(named).collect());
        Change {
            display_only: table.display_only,
            before: table.before.clone(),
            topics: table.topics.iter().chain(table.major.iter().flatten()).map(named).collect(),
            major: major_in.as_ref().map_or(self.builtin.is_none(), |it| !it.is_empty()),
            major_in,
            is_what_if: self.builtin.is_none(),
            ..Change::new(&self.name, &table.id, &table.summary)
        }
    }

    fn with_document<'a, T>(
        &'a self,
        read: impl FnOnce(&Document<'a>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        match self.builtin {
            Some(index) => read(builtin::document(index)),
            None => read(&Document::parse(&self.text)?),
        }
    }
}

/// Places the fault at the row's edit, or at the change if that only took away what the row needs.
fn locate(bad: BadRow, change: &ChangeTable) -> Fault {
    let row = names::fold(&bad.row);
    let span = change.edits.iter().find_map(|edit| match edit {
        Edit::Add(section, name, _) | Edit::Patch(section, name, _) => {
            (*section == bad.section && names::fold(name.get_ref()) == row).then(|| name.span())
        }
        _ => None,
    });
    let message = format!("{} `{}`: {}", bad.section, names::clip(&bad.row), bad.error.message());
    Fault::at(span.unwrap_or(change.span.clone()), message)
}
