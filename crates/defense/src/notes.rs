//! What a result tells the user besides its figures.

use defense_core::Note;
use enumset::{EnumSet, EnumSetType};
use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

/// What a note is about. Each kind is a key of a result in JSON, with a list of sentences.
#[derive(Debug, EnumSetType, strum::IntoStaticStr, strum::EnumMessage)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum NoteKind {
    /// What was not understood, was held to a bound, or does not count.
    Warnings,
    /// What was borrowed from another release, or left off.
    Carried,
    /// What could change the fight and is not computed, such as `boulder beetle: its rolling`. While
    /// there is any, the chance of dying and the cost are a bound, or are null.
    NotComputed,
    /// What was taken for granted or left out.
    Assumed,
    /// In advice, the same about the character's own blows.
    AssumedOfOffence,
    /// The statuses and the form of a death that are left out, as they would have passed.
    LeftOut,
    /// What follows from a change, and why something gives nothing.
    Notes,
}

/// Whether something is computed and, if not, whom it would favour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lean {
    /// All that it does in a fight is computed.
    Computed,
    /// It changes a fight by less than the measured tolerance, so the figures stand.
    Harmless,
    /// It can only help the character, so the figures are a ceiling.
    Help,
    /// It can hurt, so the fight has no chance of dying and no cost.
    #[default]
    Danger,
}

/// Which way a chance of dying and a cost are out, since something is not computed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    /// The true ones are no higher.
    AtMost,
    /// They are no lower.
    AtLeast,
}

/// A list of notes, each of some kind. It holds nothing twice.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Notes {
    /// Each with the name of the rule set that it is about, if it is about one.
    entries: Vec<(NoteKind, Note, String)>,
    /// The kinds whose key is written even if its list is empty.
    always: EnumSet<NoteKind>,
}

impl Notes {
    /// The notes of one kind, as sentences. What is not computed is also among what is assumed.
    pub fn of(&self, kind: NoteKind) -> Vec<String> {
        let of_kind = self.entries.iter().filter(|entry| entry.0 == kind);
        let sentences = of_kind.map(|(_, note, ruleset)| note.sentence(ruleset));
        match kind {
            NoteKind::NotComputed => self.not_computed(),
            NoteKind::Assumed => {
                let left_out = self.not_computed().into_iter();
                sentences.chain(left_out.map(|it| format!("Not computed, for {it}."))).collect()
            }
            _ => sentences.collect(),
        }
    }

    /// The notes as data, whatever their kind.
    pub fn iter(&self) -> impl Iterator<Item = &Note> {
        self.entries.iter().map(|(_, note, _)| note)
    }

    /// What is not computed and can hurt the character, as in `Sonja: distortion`.
    pub fn dangers(&self) -> Vec<String> {
        let mut notes = self.clone();
        notes.entries.retain(|it| matches!(it.1, Note::NotComputed { is_danger: true, .. }));
        notes.not_computed()
    }

    /// The sentence that says why there is no chance of dying, if there are such things.
    pub fn why_no_chance(&self) -> Option<String> {
        let why = "No chance of dying is given, since this can hurt and is not computed";
        let dangers = self.dangers();
        (!dangers.is_empty()).then(|| format!("{why}: {}.", dangers.join("; ")))
    }

    /// One line for each holder: `rakshasa: its clones, chaos`.
    fn not_computed(&self) -> Vec<String> {
        let pairs = self.iter().filter_map(|note| match note {
            Note::NotComputed { who, what, .. } => Some((who, what)),
            _ => None,
        });
        let pairs = pairs.collect_vec();
        let things_of = |who| pairs.iter().filter(|it| it.0 == who).map(|it| it.1).join(", ");
        pairs
            .iter()
            .map(|it| it.0)
            .unique()
            .map(|who| format!("{who}: {}", things_of(who)))
            .collect()
    }

    /// These notes, with the key of that kind written even if there is none.
    pub(crate) fn always_with(mut self, kind: NoteKind) -> Self {
        self.always |= kind;
        self
    }

    pub(crate) fn add_under<'n>(
        &mut self,
        ruleset: &str,
        kind: NoteKind,
        notes: impl IntoIterator<Item = &'n Note>,
    ) {
        notes.into_iter().for_each(|note| self.insert((kind, note.clone(), ruleset.to_owned())));
    }

    pub(crate) fn add(&mut self, kind: NoteKind, sentences: impl IntoIterator<Item = String>) {
        sentences.into_iter().for_each(|it| self.insert((kind, Note::Plain(it), String::new())));
    }

    /// Records something that was taken for granted.
    pub fn assume(&mut self, sentence: impl Into<String>) {
        self.add(NoteKind::Assumed, [sentence.into()]);
    }

    /// Records what is taken for granted about a monster or an item.
    pub(crate) fn about(&mut self, name: &str, remark: impl AsRef<str>) {
        self.assume(format!("{name}: {}.", remark.as_ref()));
    }

    /// Records something that is not computed, unless it is harmless.
    pub(crate) fn leave_out(&mut self, who: &str, what: &str, lean: Lean) {
        if matches!(lean, Lean::Help | Lean::Danger) {
            self.name_as_not_computed(who, what, lean == Lean::Danger);
        }
    }

    /// The same, whatever it does. Only a danger takes figures away.
    pub(crate) fn name_as_not_computed(&mut self, who: &str, what: &str, is_danger: bool) {
        let note = Note::NotComputed { who: who.to_owned(), what: what.to_owned(), is_danger };
        self.insert((NoteKind::NotComputed, note, String::new()));
    }

    pub(crate) fn extend(&mut self, others: &Self) {
        others.entries.iter().for_each(|entry| self.insert(entry.clone()));
    }

    /// Keeps only the notes of one kind.
    pub(crate) fn only(mut self, kind: NoteKind) -> Self {
        self.entries.retain(|entry| entry.0 == kind);
        Self { always: EnumSet::empty(), ..self }
    }

    pub(crate) fn without(mut self, sentences: &[String]) -> Self {
        self.entries.retain(|entry| !matches!(&entry.1, Note::Plain(it) if sentences.contains(it)));
        self
    }

    fn insert(&mut self, entry: (NoteKind, Note, String)) {
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }
}

impl Serialize for Notes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kinds = if self.entries.is_empty() { self.always } else { EnumSet::all() };
        let lists = kinds.iter().map(|kind| (kind, self.of(kind)));
        let written = lists.filter(|(kind, list)| self.always.contains(*kind) || !list.is_empty());
        serializer.collect_map(written.map(|(kind, list)| (<&str>::from(kind), list)))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Notes {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Notes".into()
    }

    /// Each result says which keys it has, with `keys`.
    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "object"})
    }
}

/// Adds to a result's schema the kinds of note that it `always` has, and those that it may have.
#[cfg(feature = "schema")]
pub(crate) fn keys(
    always: impl Into<EnumSet<NoteKind>>,
    sometimes: impl Into<EnumSet<NoteKind>>,
) -> impl FnMut(&mut schemars::Schema) {
    use serde_json::json;
    let (always, sometimes) = (always.into(), sometimes.into());
    move |schema| {
        let schema = schema.ensure_object();
        for kind in always.iter().chain(sometimes) {
            let description = strum::EnumMessage::get_documentation(&kind);
            schema["properties"][<&str>::from(kind)] =
                json!({"description": description, "type": "array", "items": {"type": "string"}});
        }
        if let Some(required) = schema.get_mut("required").and_then(|it| it.as_array_mut()) {
            required.extend(always.iter().map(|kind| json!(<&str>::from(kind))));
        }
    }
}

/// The same for the result of a fight.
#[cfg(feature = "schema")]
pub(crate) fn of_a_fight(schema: &mut schemars::Schema) {
    keys(EnumSet::new(), NoteKind::NotComputed | NoteKind::Assumed)(schema);
}

/// The same for advice.
#[cfg(feature = "schema")]
pub(crate) fn of_advice(schema: &mut schemars::Schema) {
    use NoteKind::{Assumed, AssumedOfOffence, Carried, LeftOut, NotComputed};
    keys(Assumed, NotComputed | AssumedOfOffence | LeftOut | Carried)(schema);
}
