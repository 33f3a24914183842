//! A choice by lot among things that each have a share.

use defense_core::Seeded;

/// Things with their shares. What the shares leave of 1 is the chance of none.
#[derive(Debug, Clone)]
pub(crate) struct Lottery<T> {
    items: Vec<T>,
    /// The chance of each item or of any before it.
    sums: Vec<f64>,
}

impl<T> Default for Lottery<T> {
    fn default() -> Self {
        Self { items: Vec::new(), sums: Vec::new() }
    }
}

impl<T> FromIterator<(f64, T)> for Lottery<T> {
    fn from_iter<I: IntoIterator<Item = (f64, T)>>(shares: I) -> Self {
        let (mut lottery, mut sum) = (Self::default(), 0.0);
        for (share, item) in shares {
            sum += share;
            lottery.items.push(item);
            lottery.sums.push(sum);
        }
        if sum > 1.0 { lottery.certain() } else { lottery }
    }
}

impl<T> Lottery<T> {
    pub fn only(item: T) -> Self {
        Self { items: vec![item], sums: vec![1.0] }
    }

    /// The same with the shares scaled, so that one of the items is always drawn.
    pub fn certain(mut self) -> Self {
        let whole = self.sums.last().copied().unwrap_or_default().max(f64::MIN_POSITIVE);
        self.sums.iter_mut().for_each(|sum| *sum /= whole);
        self
    }

    pub fn draw(&self, dice: &Seeded) -> Option<&T> {
        match self.sums.as_slice() {
            [] | [1.0] => self.items.first(),
            sums => self.items.get(dice.pick(sums)),
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}
