//! Axes with round ticks.

use crate::output::Number;

/// The lowest and the highest of `values`, if there are any.
pub fn range(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    values.into_iter().map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Scale {
    pub low: f64,
    pub high: f64,
    step: f64,
}

impl Scale {
    /// From the lowest of `values` to the highest, with at most about `ticks` steps between.
    pub fn tight(values: impl Iterator<Item = f64> + Clone, ticks: usize) -> Self {
        let (low, high) = match range(values.clone()).unwrap_or_default() {
            (low, high) if high - low > 1e-6 => (low, high),
            (only, _) => (if only < 0.0 { only - 1.0 } else { (only - 1.0).max(0.0) }, only + 1.0),
        };
        let least = if values.clone().all(|value| value.fract() == 0.0) { 1.0 } else { 1e-4 };
        let rough = ((high - low) / ticks.max(1) as f64).max(least);
        let decade = 10_f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|times| times * decade);
        let step = steps.into_iter().find(|step| *step >= rough * (1.0 - 1e-9));
        Self { low, high, step: step.unwrap_or(10.0 * decade) }
    }

    /// As [`Self::tight`], widened to start and end on a tick.
    pub fn rounded(values: impl Iterator<Item = f64> + Clone, ticks: usize) -> Self {
        let Self { low, high, step } = Self::tight(values, ticks);
        let (low, high) = ((low / step + 1e-9).floor(), (high / step - 1e-9).ceil());
        Self { low: low * step, high: high.max(low + 1.0) * step, step }
    }

    /// Where `value` lies, from 0 to 1.
    pub fn place(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    /// Each tick's value and label, lowest first.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let first = (self.low / self.step - 1e-9).ceil() as i64;
        let last = (self.high / self.step + 1e-9).floor() as i64;
        let decimals = Number::decimals_for([self.step]);
        let values = (first..=last).map(|steps| steps as f64 * self.step);
        values.map(|value| (value, Number::new(value, decimals).to_string())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale) -> Vec<String> {
        scale.ticks().into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        let scale = Scale::rounded([2.13, 2.87].into_iter(), 5);
        assert_eq!(labels(scale), ["2.0", "2.2", "2.4", "2.6", "2.8", "3.0"]);
        assert_eq!(labels(Scale::tight([0.0, 27.0].into_iter(), 3)), ["0", "10", "20"]);
    }

    #[test]
    fn whole_values_get_whole_ticks_and_a_flat_line_gets_room() {
        assert_eq!(labels(Scale::rounded([8.0, 9.0].into_iter(), 6)), ["8", "9"]);
        assert_eq!(labels(Scale::rounded([5.0].into_iter(), 6)), ["4", "5", "6"]);
    }
}
