//! What a dump does not say, and what is assumed in its place.

use std::ops::RangeInclusive;

use defense_core::names::clip;

/// A fact that had to be assumed, with the other values that it could have.
#[derive(Debug, Clone, PartialEq)]
pub enum Assumption {
    /// The number of a status, such as the depth of corrosion.
    StatusNumber { status: &'static str, what: &'static str, range: RangeInclusive<i64> },
    /// The spell power behind the form, up to this cap.
    FormPower(i64),
    /// Piety with this god, within the band of its stars.
    Piety(String, RangeInclusive<i64>),
    /// The game prints `held` for a net and for some constrictors.
    Held,
    /// Something that could not be counted at all, as a phrase.
    Uncounted(String),
}

/// The assumptions, missing parts and unread lines that are found while a dump is read.
#[derive(Debug, Clone, Default)]
pub struct Gaps {
    pub assumed: Vec<String>,
    pub missing: Vec<String>,
    /// Sentences about things that change no printed figure.
    pub remarks: Vec<String>,
    pub unread: Vec<String>,
    pub assumptions: Vec<Assumption>,
}

impl Gaps {
    pub fn assume(&mut self, sentence: impl Into<String>) {
        self.assumed.push(sentence.into());
    }

    /// Records an assumption that could explain a wrong figure, with its sentence for the user.
    pub fn record(&mut self, assumption: Assumption, sentence: impl Into<String>) {
        self.assumptions.push(assumption);
        self.assume(sentence);
    }

    /// Records that `what` is not counted, and why.
    pub fn leave_out(&mut self, what: &str, why: &str) {
        let assumption = Assumption::Uncounted(format!("`{what}`, which is left out"));
        self.record(
            assumption,
            format!("`{what}` is left out: {}.", why.trim_end_matches(['.', '?'])),
        );
    }

    /// Records a line that could not be read.
    pub fn unread(&mut self, line: &str, part: &str) {
        self.warn(format!("the line `{}` in {part} cannot be read, and is left out", clip(line)));
    }

    /// Records a status or a mutation that no row answers to.
    pub fn unknown(&mut self, kind: &str, entry: &str) {
        self.warn(format!("the {kind} `{}` is not known, and is left out", clip(entry)));
    }

    fn warn(&mut self, sentence: String) {
        const MOST_QUOTED: usize = 10;
        if self.unread.len() < MOST_QUOTED {
            self.unread.push(sentence);
        }
    }

    /// Records that a part of the dump is not there, and what was done instead.
    pub fn miss(&mut self, part: &str, instead: &str) {
        self.missing.push(part.to_owned());
        self.assume(format!("The file has no {part}, so {instead}."));
    }
}
