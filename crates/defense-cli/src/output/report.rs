//! What a command has to say, in no particular format.

use defense::Formula;

use super::Table;

/// A title, then tables and lines of text. It always names the rule sets that it used.
pub struct Report<'a> {
    pub(super) title: String,
    /// What `--format line` prints, if not the first table.
    pub(super) line: Option<String>,
    pub(super) rulesets: Vec<String>,
    pub(super) blocks: Vec<Block<'a>>,
    /// The statuses that its character is judged without.
    pub left_out: Vec<String>,
}

pub(super) enum Block<'a> {
    Table(Table<'a>),
    /// Sentences that follow one another, a line each.
    Notes(Vec<String>),
    Drawing(String),
    /// A term's meaning and its lines of algebra, which only a wiki shows this way.
    Algebra(String, Vec<Formula>),
}

impl<'a> Report<'a> {
    pub fn new(
        title: impl Into<String>,
        rulesets: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let rulesets = rulesets.into_iter().map(Into::into).collect();
        Self { title: title.into(), line: None, rulesets, blocks: Vec::new(), left_out: Vec::new() }
    }

    /// Sets what `--format line` prints in place of the first table.
    pub fn with_line(self, line: Option<String>) -> Self {
        Self { line, ..self }
    }

    /// Adds a table, unless it has no rows.
    pub fn table(&mut self, table: Table<'a>) {
        if !table.is_empty() {
            self.blocks.push(Block::Table(table));
        }
    }

    /// Adds a sentence. CSV has no place for it, and sends it to standard error.
    pub fn note(&mut self, note: impl Into<String>) {
        match self.blocks.last_mut() {
            Some(Block::Notes(notes)) => notes.push(note.into()),
            _ => self.blocks.push(Block::Notes(vec![note.into()])),
        }
    }

    pub fn notes(&mut self, notes: impl IntoIterator<Item = impl Into<String>>) {
        notes.into_iter().for_each(|note| self.note(note));
    }

    /// Adds a picture that only the terminal shows. It is printed as it is: fit and colour it by
    /// [`Screen`](super::Screen), and pass its labels through [`plain`](super::escape::plain).
    pub fn drawing(&mut self, drawing: String) {
        self.blocks.push(Block::Drawing(drawing));
    }

    /// Adds a term's meaning, its algebra and their legend, for a wiki.
    pub fn algebra(&mut self, meaning: String, formulas: &[Formula]) {
        self.blocks.push(Block::Algebra(meaning, formulas.to_vec()));
    }

    /// `Minotaur, level 14 (rule set 0.27)`.
    pub(super) fn heading(&self) -> String {
        match self.rulesets.as_slice() {
            [] => self.title.clone(),
            [name] => format!("{} (rule set {name})", self.title),
            names => format!("{} (rule sets {})", self.title, names.join(", ")),
        }
    }
}
