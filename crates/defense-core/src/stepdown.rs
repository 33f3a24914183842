//! The game's curve of diminishing returns.

/// `step × log2(1 + value / step)`, unrounded: the game's `stepdown`.
///
/// The result is whole only where the argument is a power of two, and `log2` is exact there.
/// A quotient of natural logarithms is not, and would lose a point.
pub fn stepdown(value: i64, step: i64) -> f64 {
    step as f64 * (1.0 + value as f64 / step as f64).log2()
}

/// `value` up to `first + step`, and stepped down above `first` from there, rounding down: the
/// game's `stepdown_value`.
pub fn stepdown_above(value: i64, first: i64, step: i64) -> i64 {
    if value < first + step { value } else { first + stepdown(value - first, step) as i64 }
}
