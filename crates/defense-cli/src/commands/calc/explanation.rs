//! `--explain`: each figure as a column of terms that adds up.

use defense::{Breakdown, Explanation, Rounding};
use itertools::chain;

use crate::output::{Cell, Number, Table, row};

pub fn table<'a>(explanation: &Explanation) -> Table<'a> {
    let mut table = Table::new(["Figure", "Term", "Amount", "Rounding"]).titled("Terms");
    let breakdowns = explanation.breakdowns.iter().filter(|breakdown| !breakdown.terms.is_empty());
    breakdowns.for_each(|breakdown| add_rows(&mut table, breakdown));
    table
}

/// Each amount is a step between rounded running totals, so the amounts shown make the total shown.
fn add_rows(table: &mut Table, breakdown: &Breakdown) {
    let decimals = Number::decimals_for(breakdown.terms.iter().map(|term| term.amount));
    let mut sum = 0.0;
    for (index, term) in breakdown.terms.iter().enumerate() {
        let before = Number::new(sum, decimals);
        sum += term.amount;
        let rounding = match term.rounding {
            Rounding::Exact => "exact".to_owned(),
            Rounding::Random => "mean of a roll".to_owned(),
            other => other.to_string(),
        };
        let figure = Cell::from(breakdown.title).bold();
        let figure = if index == 0 { figure } else { figure.ditto() };
        let amount = Number::new(sum, decimals) - before;
        table.row([figure, term.label.as_str().into(), amount.into(), Cell::from(rounding).dim()]);
    }
    let shown = breakdown.shown.as_ref();
    let label =
        shown.map_or("total".to_owned(), |shown| format!("total, shown as {}", shown.value));
    let total = row![label, Number::new(breakdown.total, decimals)].into_iter().map(Cell::bold);
    let rounding = Cell::from(shown.map(|shown| shown.rounding.as_str())).dim();
    table.row(chain!([Cell::from(breakdown.title).ditto()], total, [rounding]));
}
