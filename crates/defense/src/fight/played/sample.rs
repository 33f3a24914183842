//! The mean of what dice gave, and its error.

use serde::Serialize;

use crate::figures::rounded;

/// The mean of a sample.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// How far such a mean typically lies from the true one.
    pub standard_error: f64,
}

/// A running sample.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sample {
    pub size: u64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.size += 1;
        self.sum += value;
        self.squares += value * value;
    }

    /// The differences between the values of the same fights, where both have one.
    pub fn of_pairs(pairs: impl Iterator<Item = (Option<f64>, Option<f64>)>) -> Self {
        let mut sample = Self::default();
        pairs.filter_map(|(a, b)| Some(a? - b?)).for_each(|it| sample.add(it));
        sample
    }

    pub fn estimate(self) -> Estimate {
        let size = self.size.max(1) as f64;
        let mean = self.sum / size;
        let variance = (self.squares / size - mean * mean).max(0.0);
        let standard_error = (variance / (size - 1.0).max(1.0)).sqrt();
        Estimate { mean: rounded(mean), standard_error: rounded(standard_error) }
    }
}
