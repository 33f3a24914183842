//! The mutations of the `A:` line and of the long list.

use std::collections::BTreeMap;

use crate::Character;

use super::{Dump, leading_number};
use crate::morgue::gaps::{Assumption, Gaps};
use crate::rules::WORDINGS;

const COVERED: [&str; 3] =
    ["partially covered in ", "mostly covered in ", "completely covered in "];

pub fn read(dump: &Dump, character: &Character, gaps: &mut Gaps) -> BTreeMap<String, i64> {
    for entry in dump.traits.iter().filter(|entry| !is_known(entry)) {
        gaps.unknown("mutation", entry);
    }
    // A mutation in brackets is switched off. If a form did that, it is kept, since the rules
    // switch it off again. If thirst did, it is dropped.
    let counts = |entry: &str| character.form.is_some() || !entry.starts_with('(');
    let listed = dump.traits.iter().filter(|entry| counts(entry)).filter_map(|entry| listed(entry));
    // Before 0.22 the long list is needed too: 0.13's `A:` line gives only a sum for most of these,
    // and later ones print a mutation that is switched off as level 0.
    let sentences = dump.sections.mutations.iter().filter(|line| counts(line) && dump.minor < 22);
    let described = sentences.filter_map(|line| described(line));
    if dump.minor == 13 && dump.sections.mutations.is_empty() {
        note_sums(dump, gaps);
    }
    let found = described.chain(listed).map(|(name, level)| (name.to_owned(), level.min(3)));
    let mut mutations: BTreeMap<_, _> = found.collect();
    if mutations.remove("protean grace").is_some() {
        mutations
            .extend(protean_grace(dump, gaps).map(|level| ("protean grace".to_owned(), level)));
    }
    mutations
}

/// The level of protean grace is the number of mutations, which is one more than the EV that the
/// long list gives for it.
fn protean_grace(dump: &Dump, gaps: &mut Gaps) -> Option<i64> {
    let mut sentences = dump.sections.mutations.iter();
    let Some((_, ev)) = sentences.find_map(|line| line.split_once("non-innate mutations. ("))
    else {
        gaps.leave_out("protean grace", "the file does not give its strength");
        return None;
    };
    leading_number(ev).filter(|ev| *ev > 0).map(|ev| ev + 1)
}

/// `tough skin 2`, switched off `(tough skin 2)`, temporary `[tough skin 2]`, or both kinds of
/// level: `tough skin 1[+1]`.
fn listed(entry: &str) -> Option<(&'static String, i64)> {
    let (known, (name, levels)) = (&WORDINGS.mutations, name_and_levels(entry));
    if levels.is_empty() {
        return Some((known.single.get(name)?, 1));
    }
    let name = known.levelled.get(name).or(known.single.get(name))?;
    let level = levels.split('[').filter_map(leading_number).sum();
    (level > 0).then_some((name, level))
}

fn name_and_levels(entry: &str) -> (&str, &str) {
    let entry = entry.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let (name, levels) =
        entry.split_at(entry.find(|c: char| c.is_ascii_digit()).unwrap_or(entry.len()));
    (WORDINGS.mutations.renamed.get(name.trim()).map_or(name.trim(), String::as_str), levels)
}

fn is_known(entry: &str) -> bool {
    let (known, (name, _)) = (&WORDINGS.mutations, name_and_levels(entry));
    let is_inert = |it| WORDINGS.inert.traits.has(it);
    name.is_empty()
        || known.levelled.contains(name)
        || known.single.contains(name)
        || [name, super::statuses::name_of(name), entry].into_iter().any(is_inert)
}

fn described(sentence: &str) -> Option<(&'static String, i64)> {
    let covering = COVERED.into_iter().zip(1..).find_map(|(extent, level)| {
        let (_, rest) = sentence.split_once(extent)?;
        Some((WORDINGS.mutations.levelled.iter().find(|name| rest.starts_with(*name))?, level))
    });
    covering.or_else(|| {
        WORDINGS.mutations.described.iter().find_map(|(name, levels)| {
            let found = levels.iter().zip(1..).find(|(words, _)| sentence.contains(*words));
            found.map(|(_, level)| (name, level))
        })
    })
}

fn note_sums(dump: &Dump, gaps: &mut Gaps) {
    let is_sum = |entry: &&String| ["ac ", "ev ", "sh "].iter().any(|s| entry.starts_with(s));
    if dump.traits.iter().any(|entry| is_sum(&entry)) {
        gaps.miss("long list of mutations", "scales and the like count only if innate");
        gaps.assumptions
            .push(Assumption::Uncounted("mutations that the file only sums up".to_owned()));
    }
}
