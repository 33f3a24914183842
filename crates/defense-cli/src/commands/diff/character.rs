//! One character under two rule sets: the figures, then the changes that moved them.

use defense::diff::{DiffResult, Step};
use defense::{Better, Figure, NoteKind};
use itertools::chain;

use super::gauges::{CAUSES, EFFECTS, SHOWN, UNROUNDED, name, number};
use super::listing::label;
use crate::input::{Subject, as_sentence};
use crate::output::{Cell, Number, Report, Table, figure, row};

pub fn report<'a>(subject: &Subject, diff: &DiffResult) -> Report<'a> {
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
    report.table(amounts(diff));
    report.table(summaries(diff));
    report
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
fn column(figure: Figure, diff: &DiffResult) -> Vec<Number> {
    let mut total = diff.from.values()[figure].unwrap_or(0.0);
    let mut before = figure::number(figure, total);
    let amount = |(index, step): (usize, &Step)| {
        total += step.delta.or_zero(figure);
        if index + 1 == diff.changes.len() {
            total = diff.to.values()[figure].unwrap_or(total);
        }
        let after = figure::number(figure, total);
        after - std::mem::replace(&mut before, after)
    };
    diff.changes.iter().enumerate().map(amount).collect()
}

fn amounts<'a>(diff: &DiffResult) -> Table<'a> {
    let ends = |figure| number(figure, &diff.from).zip(number(figure, &diff.to));
    let known = EFFECTS.into_iter().chain(UNROUNDED).filter(|figure| ends(*figure).is_some());
    let columns = known.map(|figure| (figure, column(figure, diff)));
    let columns: Vec<_> = columns.filter(|(_, all)| !all.iter().all(|it| it.is_zero())).collect();
    let headers = columns.iter().map(|(figure, _)| figure.info().heading);
    let table = Table::new(["Ruleset", "Change"].into_iter().chain(headers));
    let is_share = |at: &usize| matches!(columns[*at].0, Figure::Blocked | Figure::Hit);
    let (shares, others): (Vec<_>, Vec<_>) = (0..columns.len()).rev().partition(is_share);
    let spare = chain!(shares, others).map(|at| at + 2).take(columns.len().saturating_sub(1));
    let mut table = table.sparing(spare);
    for (index, Step { change, .. }) in diff.changes.iter().enumerate() {
        if columns.iter().any(|(_, all)| !all[index].is_zero()) {
            let cells = columns.iter().map(|(figure, all)| judged(Some(all[index]), *figure));
            table.row(chain!(row![&change.ruleset, label(change)], cells));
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

fn summaries<'a>(diff: &DiffResult) -> Table<'a> {
    let causes = CAUSES.map(|figure| (name(figure).to_lowercase(), column(figure, diff)));
    let mut table = Table::new(["Ruleset", "Change", "Summary"]);
    for (index, step) in diff.changes.iter().enumerate() {
        let moved = causes.iter().filter(|(_, all)| !all[index].is_zero());
        let moved = moved.map(|(name, all)| format!("{name} {}", all[index]));
        let effects: Vec<String> =
            rounded_otherwise(step).chain(moved).chain(step.also.clone()).collect();
        let mut summary = step.change.summary.clone();
        if !effects.is_empty() {
            summary = format!("{summary} Here: {}.", effects.join("; ")).trim_start().to_owned();
        }
        table.row([step.change.ruleset.clone(), label(&step.change), summary].map(Into::into));
    }
    table.titled("What each change was")
}

/// The numbers on the screen that moved although their unrounded values did not.
fn rounded_otherwise(Step { delta, .. }: &Step) -> impl Iterator<Item = String> {
    let pairs = SHOWN.into_iter().zip(UNROUNDED);
    let only_shown =
        pairs.filter(|(shown, exact)| delta.or_zero(*shown) != 0.0 && delta.or_zero(*exact) == 0.0);
    only_shown.map(|(shown, _)| format!("displayed {} {:+}", shown.title(), delta.or_zero(shown)))
}
