//! The rounding policy.
//!
//! A figure is rounded to the decimals shown, halves away from zero. A difference is taken between
//! figures that are already rounded, so what is shown always adds up: 7.9 to 10.2 is +2.3.

use std::fmt;
use std::ops::{Add, Sub};

/// A figure as it is shown. Subtracting one from another gives a signed difference.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number {
    /// A whole number of the last decimal place.
    units: f64,
    decimals: u8,
    is_percent: bool,
    is_signed: bool,
}

impl Number {
    /// `value`, rounded to so many decimals.
    pub fn new(value: f64, decimals: u8) -> Self {
        // 1.005 is stored as a hair less, but is still a half.
        let scaled = value * 10_f64.powi(decimals.into()) * (1.0 + 4.0 * f64::EPSILON);
        Self { units: scaled.round(), decimals, is_percent: false, is_signed: false }
    }

    /// A number with no decimals.
    pub fn whole(value: i64) -> Self {
        Self::new(value as f64, 0)
    }

    /// A chance from 0 to 1, as a percentage with one decimal.
    pub fn percent(chance: f64) -> Self {
        Self::new(chance * 100.0, 1).as_percent()
    }

    /// The same with two decimals, for a chance that matters even when it is small.
    pub fn fine_percent(chance: f64) -> Self {
        Self::new(chance * 100.0, 2).as_percent()
    }

    /// The fewest decimals, up to four, that show all of `values` exactly.
    pub fn decimals_for(values: impl IntoIterator<Item = f64>) -> u8 {
        let is_exact =
            |value: f64, decimals| (Self::new(value, decimals).value() - value).abs() < 1e-9;
        let needed = |value| (0..4).find(|&decimals| is_exact(value, decimals)).unwrap_or(4);
        values.into_iter().map(needed).max().unwrap_or(0)
    }

    /// Marks a number that is already out of a hundred.
    pub fn as_percent(self) -> Self {
        Self { is_percent: true, ..self }
    }

    /// Shows a plus sign if positive.
    pub fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    /// The value after rounding.
    pub fn value(self) -> f64 {
        // Adding zero turns -0 into 0.
        self.units / 10_f64.powi(self.decimals.into()) + 0.0
    }

    /// Whether it rounds to nothing.
    pub fn is_zero(self) -> bool {
        self.units == 0.0
    }

    /// Whether it is shown with a percent sign.
    pub fn is_percent(self) -> bool {
        self.is_percent
    }

    /// Without a plus sign or a unit, for programs to read.
    pub fn bare(self) -> Self {
        Self { is_percent: false, is_signed: false, ..self }
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self - Self { units: -other.units, ..other }
    }
}

impl Sub for Number {
    type Output = Self;

    fn sub(self, before: Self) -> Self {
        let difference =
            Self::new(self.value() - before.value(), self.decimals.max(before.decimals));
        Self { is_percent: self.is_percent, ..difference.signed() }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_signed && self.units > 0.0 {
            f.write_str("+")?;
        }
        write!(f, "{:.*}", self.decimals.into(), self.value())?;
        f.write_str(if self.is_percent { "%" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_between_the_figures_shown() {
        let (before, after) = (Number::new(7.94, 1), Number::new(10.16, 1));
        assert_eq!(format!("{} ({before} to {after})", after - before), "+2.3 (7.9 to 10.2)");
    }

    #[test]
    fn halves_round_away_from_zero() {
        assert_eq!(Number::new(1.005, 2).to_string(), "1.01");
        assert_eq!(Number::new(-2.5, 0).to_string(), "-3");
        assert_eq!(Number::percent(0.37715).to_string(), "37.7%");
    }

    #[test]
    fn zero_has_no_sign() {
        assert_eq!(Number::new(-0.004, 2).signed().to_string(), "0.00");
    }
}
