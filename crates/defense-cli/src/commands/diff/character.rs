//! One character under two rule sets: the figures, then the changes that moved them.

use defense::diff::{DiffResult, Step};
use defense::{Better, Figure, NoteKind};
use itertools::{Itertools, chain};

use super::gauges::{CAUSES, EFFECTS, SHOWN, UNROUNDED, name, number};
use super::listing::label;
use crate::input::{Subject, as_sentence};
use crate::output::{Cell, Number, Report, Table, row};

/// A change matters if it moves an effect by this share, or a chance by this much.
const NOTABLE: f64 = 0.02;
/// The most changes that matter.
const MOST_CHANGES: usize = 8;

pub fn report<'a>(subject: &Subject, diff: &DiffResult, with_minor: bool) -> Report<'a> {
    let mut report = Report::about_under(subject, [&diff.from.ruleset, &diff.to.ruleset]);
    report.notes(diff.notes.of(NoteKind::Carried).iter().map(|it| as_sentence(it)));
    report.note(format!("Against: {}", diff.attack));
    report.table(side_by_side(diff));
    if diff.changes.is_empty() {
        report.note("No change between these rule sets touches this character.");
    }
    if diff.from.swing.is_some() != diff.to.swing.is_some() {
        report.note("The character's own attack is computed at only one end, as for a launcher before 0.15.");
    }
    let shown = if with_minor { (0..diff.changes.len()).collect() } else { mattering(diff) };
    report.table(amounts(diff, &shown));
    report.notes(shown.iter().map(|index| summary(diff, *index)));
    if shown.len() < diff.changes.len() {
        report.note("--minor gives the smaller changes one by one.");
    }
    report
}

/// The places of the changes that a player would notice.
fn mattering(diff: &DiffResult) -> Vec<usize> {
    let weight = |step: &Step| {
        let share = |figure: Figure| {
            let whole = diff.from.values().or_zero(figure).max(1.0);
            step.delta.or_zero(figure).abs() / whole
        };
        let moved = chain!(EFFECTS, SHOWN, UNROUNDED).map(share).fold(0.0, f64::max);
        if step.also.is_empty() && step.change.keys.is_empty() { moved } else { moved + NOTABLE }
    };
    let weights = diff.changes.iter().map(weight).enumerate().filter(|it| it.1 >= NOTABLE);
    let greatest = weights.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MOST_CHANGES);
    greatest.map(|(index, _)| index).sorted().collect()
}

fn side_by_side<'a>(DiffResult { from, to, .. }: &DiffResult) -> Table<'a> {
    let mut table = Table::new(["Figure", &from.ruleset, &to.ruleset, "Difference"]);
    let has_moved = |figure: &Figure| number(*figure, from) != number(*figure, to);
    let others = itertools::chain!(UNROUNDED, Figure::RESISTS, [Figure::Willpower], CAUSES)
        .filter(has_moved);
    for figure in EFFECTS.into_iter().chain(SHOWN).chain(others) {
        let (before, after) = (number(figure, from), number(figure, to));
        if before.or(after).is_some() {
            let difference = after.zip(before).map(|(after, before)| after - before);
            table.row(row![name(figure), before, after, judged(difference, figure)]);
        }
    }
    table
}

/// A difference in its colour, or nothing if there is none.
fn judged(difference: Option<Number>, figure: Figure) -> Cell {
    Cell::from(difference.filter(|it| !it.is_zero())).judged(figure.info().better == Better::More)
}

/// Each step's amount, as the difference of rounded running totals, so that the column adds up.
/// A played figure's does not: what is within its error goes to no step.
fn column(figure: Figure, diff: &DiffResult) -> Vec<Number> {
    let mut total = diff.from.values()[figure].unwrap_or(0.0);
    let mut before = figure.shown(total);
    let amount = |(index, step): (usize, &Step)| {
        total += step.delta.or_zero(figure);
        if index + 1 == diff.changes.len() && figure != Figure::HpPerKill {
            total = diff.to.values()[figure].unwrap_or(total);
        }
        let after = figure.shown(total);
        after - std::mem::replace(&mut before, after)
    };
    diff.changes.iter().enumerate().map(amount).collect()
}

fn amounts<'a>(diff: &DiffResult, shown: &[usize]) -> Table<'a> {
    let ends = |figure| number(figure, &diff.from).zip(number(figure, &diff.to));
    let known = EFFECTS.into_iter().chain(UNROUNDED).filter(|figure| ends(*figure).is_some());
    let columns = known.map(|figure| (figure, column(figure, diff)));
    let columns: Vec<_> = columns.filter(|(_, all)| !all.iter().all(|it| it.is_zero())).collect();
    let headers = columns.iter().map(|(figure, _)| figure.info().heading);
    let table = Table::new(["Ruleset", "Change"].into_iter().chain(headers));
    let is_share =
        |at: &usize| matches!(columns[*at].0, Figure::Blocked | Figure::Hit | Figure::RangedDamage);
    let (shares, others): (Vec<_>, Vec<_>) = (0..columns.len()).rev().partition(is_share);
    let spare = chain!(shares, others).map(|at| at + 2).take(columns.len().saturating_sub(1));
    let is_of_one_ruleset = diff.changes.iter().map(|it| &it.change.ruleset).all_equal();
    let mut table = table.sparing(chain!(is_of_one_ruleset.then_some(0), spare));
    let smaller = (0..diff.changes.len()).filter(|index| !shown.contains(index)).collect_vec();
    let named = shown.iter().map(|&at| (&diff.changes[at].change, vec![at]));
    let named = named.map(|(change, at)| (change.ruleset.as_str(), label(change), at));
    for (ruleset, label, steps) in
        named.chain([("", format!("{} smaller", smaller.len()), smaller)])
    {
        let sum = |all: &[Number]| steps.iter().map(|at| all[*at]).reduce(|a, b| a + b);
        if columns.iter().any(|(_, all)| sum(all).is_some_and(|it| !it.is_zero())) {
            let cells = columns.iter().map(|(figure, all)| judged(sum(all), *figure));
            table.row(chain!(row![ruleset, label], cells));
        }
    }
    if !table.is_empty() {
        let total = |(figure, _): &(Figure, _)| {
            Cell::from(ends(*figure).map(|(before, after)| after - before)).bold()
        };
        let name = [Cell::default(), Cell::from("All together").bold()];
        table.row(name.into_iter().chain(columns.iter().map(total)));
    }
    table.titled("How far each change moved it")
}

/// What the change at that place was, and what it did that has no column.
fn summary(diff: &DiffResult, index: usize) -> String {
    let step = &diff.changes[index];
    let causes = CAUSES.map(|figure| (name(figure).to_lowercase(), column(figure, diff)[index]));
    let moved = causes.iter().filter(|it| !it.1.is_zero()).map(|(name, by)| format!("{name} {by}"));
    let effects = chain!(rounded_otherwise(step), moved, step.also.clone()).join("; ");
    let here = if effects.is_empty() { effects } else { format!(" Here: {effects}.") };
    format!("{}: {}{here}", label(&step.change), step.change.summary)
}

/// The numbers on the screen that moved although their unrounded values did not.
fn rounded_otherwise(Step { delta, .. }: &Step) -> impl Iterator<Item = String> {
    let pairs = SHOWN.into_iter().zip(UNROUNDED);
    let only_shown =
        pairs.filter(|(shown, exact)| delta.or_zero(*shown) != 0.0 && delta.or_zero(*exact) == 0.0);
    only_shown.map(|(shown, _)| format!("displayed {} {:+}", shown.title(), delta.or_zero(shown)))
}
