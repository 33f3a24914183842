//! A multiplier that a rule set writes as `[times, over]`.

use serde::{Deserialize, Serialize};

use crate::Bounded;

/// A numerator and a denominator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "(Bounded<0, 1000>, Bounded<1, 1000>)")]
pub struct Ratio(pub i64, pub i64);

impl Ratio {
    /// The largest multiplier. Several are applied in a row, and distributions grow with them.
    const LARGEST: i64 = 10;

    /// `value` multiplied, and then divided with truncation.
    #[inline]
    pub fn of(self, value: i64) -> i64 {
        value * self.0 / self.1
    }

    /// It as a chance, which is 1 at most.
    pub fn chance(self) -> f64 {
        (self.0 as f64 / self.1 as f64).min(1.0)
    }
}

impl TryFrom<(Bounded<0, 1000>, Bounded<1, 1000>)> for Ratio {
    type Error = String;

    fn try_from((times, over): (Bounded<0, 1000>, Bounded<1, 1000>)) -> Result<Self, String> {
        if times.0 > Self::LARGEST * over.0 {
            let (times, over, most) = (times.0, over.0, Self::LARGEST);
            return Err(format!("{times}/{over} is out of range: expected {most} at most"));
        }
        Ok(Self(times.0, over.0))
    }
}
