//! The entry of a term, with its algebra.

use std::collections::BTreeMap;

use defense_rulesets::ReleaseSet;

use super::{Entry, Kind};
use crate::Ruleset;
use crate::rules::algebra::Term;

pub(super) fn term(folded: &str, rules: &Ruleset) -> Option<Entry> {
    let (name, term) = Term::find(folded)?;
    let mut entry = Entry::new(Kind::Term, name, ReleaseSet::of(|_| true));
    entry.add("meaning", term.meaning.as_str());
    let formulas = term.formulas(rules);
    let symbols: BTreeMap<_, _> = formulas.iter().flat_map(|it| it.symbols.clone()).collect();
    symbols.into_iter().for_each(|(symbol, meaning)| entry.add(symbol, meaning));
    Some(Entry { formulas, ..entry })
}
