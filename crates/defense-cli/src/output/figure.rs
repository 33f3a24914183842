//! A figure as the library's table says to show it.

use defense::Figure;
use defense::{Better, Unit};

use super::Cell;

/// What its value is multiplied by to be shown.
pub fn scale(figure: Figure) -> f64 {
    if figure.info().unit == Unit::Chance { 100.0 } else { 1.0 }
}

/// Its name for a row or an axis.
pub fn title(figure: Figure, spell: Option<&str>) -> String {
    match (figure, spell) {
        (Figure::SpellFailure, Some(spell)) => format!("{spell} failure"),
        _ => figure.title().to_owned(),
    }
}

/// Its name for a column.
pub fn heading(figure: Figure, spell: Option<&str>) -> String {
    match figure {
        Figure::SpellFailure => title(figure, spell),
        _ => figure.info().heading.to_owned(),
    }
}

/// `10.2 (+2.3)`, coloured as a gain or a loss.
pub fn changed(figure: Figure, before: Option<f64>, after: Option<f64>) -> Cell {
    match [before, after].map(|value| value.map(|value| figure.shown(value))) {
        [Some(before), Some(after)] => judged(figure, Cell::changed(before, after)),
        [_, after] => after.into(),
    }
}

/// `+2.3`, coloured as a gain or a loss.
pub fn difference(figure: Figure, before: Option<f64>, after: Option<f64>) -> Cell {
    let difference = after.zip(before).map(|(a, b)| figure.shown(a) - figure.shown(b));
    judged(figure, difference.into())
}

fn judged(figure: Figure, cell: Cell) -> Cell {
    cell.judged(figure.info().better == Better::More)
}
