//! One character under two rule sets: the figures, then the changes that moved them.

use defense::diff::{Diff, Step};

use super::gauges::{CAUSES, FELT, Gauge, SHOWN, UNROUNDED};
use super::listing::{formulas_table, label};
use crate::input::{Subject, as_sentence};
use crate::output::{Cell, Number, Report, Table};

pub fn report<'a>(subject: &Subject, diff: &Diff) -> Report<'a> {
    let mut report = Report::about_under(subject, [&diff.from.ruleset, &diff.to.ruleset]);
    report.notes(diff.carried.iter().map(|it| as_sentence(it)));
    report.note(format!("Against: {}", diff.attack));
    report.table(side_by_side(diff));
    if diff.changes.is_empty() {
        report.note("No change between these rule sets touches this character.");
    }
    report.table(amounts(diff));
    report.table(summaries(diff));
    report.table(formulas_table(diff.changes.iter().map(|step| &step.change)));

    report
}

fn side_by_side<'a>(Diff { from, to, .. }: &Diff) -> Table<'a> {
    let mut table = Table::new(["Figure", &from.ruleset, &to.ruleset, "Difference"]);
    let has_moved = |gauge: &&Gauge| gauge.number(from) != gauge.number(to);
    for gauge in FELT.iter().chain(&SHOWN).chain(UNROUNDED.iter().chain(&CAUSES).filter(has_moved))
    {
        let (before, after) = (gauge.number(from), gauge.number(to));
        if before.or(after).is_some() {
            let difference = after.zip(before).map(|(after, before)| after - before);
            table.row([gauge.name.into(), before.into(), after.into(), judged(difference, gauge)]);
        }
    }
    table
}

/// A difference in its colour, or nothing if there is none.
fn judged(difference: Option<Number>, gauge: &Gauge) -> Cell {
    Cell::from(difference.filter(|it| !it.is_zero())).judged(gauge.more_is_better)
}

/// Each step's amount, as the difference of rounded running totals, so that the column adds up.
fn column(gauge: &Gauge, diff: &Diff) -> Vec<Number> {
    let mut total = gauge.value(&diff.from).unwrap_or(0.0);
    let mut before = (gauge.show)(total);
    let amount = |(index, step): (usize, &Step)| {
        total += (gauge.moved)(&step.delta);
        let is_last = index + 1 == diff.changes.len();
        let after = (gauge.show)(gauge.value(&diff.to).filter(|_| is_last).unwrap_or(total));
        after - std::mem::replace(&mut before, after)
    };
    diff.changes.iter().enumerate().map(amount).collect()
}

fn amounts<'a>(diff: &Diff) -> Table<'a> {
    let columns = FELT.iter().chain(&UNROUNDED).map(|gauge| (gauge, column(gauge, diff)));
    let columns: Vec<_> = columns.filter(|(_, all)| !all.iter().all(|it| it.is_zero())).collect();
    let headers = columns.iter().map(|(gauge, _)| gauge.header);
    let mut table = Table::new(["Ruleset", "Change"].into_iter().chain(headers));
    for (index, Step { change, .. }) in diff.changes.iter().enumerate() {
        if columns.iter().any(|(_, all)| !all[index].is_zero()) {
            let cells = columns.iter().map(|(gauge, all)| judged(Some(all[index]), gauge));
            table.row(
                [change.ruleset.as_str().into(), label(change).into()].into_iter().chain(cells),
            );
        }
    }
    if !table.is_empty() {
        let total = |(gauge, _): &(&Gauge, _)| {
            let [before, after] =
                [&diff.from, &diff.to].map(|end| (gauge.show)(gauge.value(end).unwrap_or(0.0)));
            Cell::from(after - before).bold()
        };
        let name = [Cell::default(), Cell::from("total").bold()];
        table.row(name.into_iter().chain(columns.iter().map(total)));
    }
    table.titled("How far each change moved it")
}

fn summaries<'a>(diff: &Diff) -> Table<'a> {
    let causes = CAUSES.map(|gauge| (gauge.name.to_lowercase(), column(&gauge, diff)));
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
fn rounded_otherwise(Step { shown, delta, .. }: &Step) -> impl Iterator<Item = String> {
    let figures =
        [("AC", shown.ac, delta.ac), ("EV", shown.ev, delta.ev), ("SH", shown.sh, delta.sh)];
    let only_shown = figures.into_iter().filter(|&(_, shown, exact)| shown != 0 && exact == 0.0);
    only_shown.map(|(name, shown, _)| format!("displayed {name} {shown:+}"))
}
