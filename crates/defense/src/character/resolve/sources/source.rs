//! One thing that influences a character, and what an explanation calls it.

use std::fmt;

use defense_core::FlagList;

use crate::rules::Named;
use crate::rules::rows::{Aid, Decimal, Influence, Row};

#[derive(Clone, Copy)]
pub(super) enum Label<'r> {
    Plain(&'r str),
    Form(&'r str),
    Mutation(&'r str, i64),
    /// A property or an ego, and the item that it is on.
    Of(&'r str, &'r str),
    /// The same, counted a second time.
    Again(&'r str, &'r str),
}

impl<'r> Label<'r> {
    pub fn rank(self) -> Option<&'r str> {
        if let Self::Of(magic, _) = self { Some(magic) } else { None }
    }
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(name) => f.write_str(name),
            Self::Form(name) => write!(f, "{name} form"),
            Self::Mutation(name, level) => write!(f, "{name} {level}"),
            Self::Of(magic, item) => write!(f, "{item}: {magic}"),
            Self::Again(magic, item) => write!(f, "{item}: {magic}, doubled by the form"),
        }
    }
}

pub(super) struct Source<'r> {
    pub label: Label<'r>,
    pub influence: Influence<'r>,
    /// The place in the equipment of the item that it comes from.
    pub place: Option<usize>,
    pub aid: Option<&'r Aid>,
    /// Whether it is the weapon itself, whose enhancers attunement doubles.
    pub is_staff: bool,
    pub level: i64,
    pub power: Decimal,
    pub count: Decimal,
}

impl<'r> Source<'r> {
    pub fn new(label: Label<'r>, row: &'r impl Row) -> Self {
        let (power, count) = Default::default();
        Self {
            label,
            influence: row.influence(),
            place: None,
            aid: None,
            is_staff: false,
            level: 1,
            power,
            count,
        }
    }

    pub fn plain<T: Row>(named: Named<'r, T>) -> Self {
        Self::new(Label::Plain(named.name), named.row)
    }

    /// Adds the flags of each threshold that `value` reaches.
    pub fn reaching<T: Copy + Into<i64>>(
        mut self,
        value: i64,
        thresholds: &[(T, FlagList)],
    ) -> Self {
        for (_, flags) in thresholds.iter().filter(|(from, _)| (*from).into() <= value) {
            self.influence.grants |= flags.0;
        }
        self
    }
}
