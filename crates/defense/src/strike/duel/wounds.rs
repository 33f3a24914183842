//! How a monster that is still alive may stand.

use defense_core::Distribution;

/// A part this unlikely is not followed further.
const NEGLIGIBLE: f64 = 1e-14;

/// A monster cannot heal past its own maximum, which is itself a roll. So its wounds are counted
/// until they could kill the frailest of its kind, and what it has left is counted from then on.
#[derive(Debug, Clone)]
pub(super) struct Wounds {
    taken: Distribution,
    left: Distribution,
}

impl Wounds {
    pub fn none() -> Self {
        Self { taken: Distribution::empty(), left: Distribution::empty() }
    }

    /// A new monster whose hit points are that roll.
    pub fn fresh(hp: &Distribution, heals: bool) -> Self {
        if heals {
            Self { taken: Distribution::constant(0), ..Self::none() }
        } else {
            Self { left: hp.clone(), ..Self::none() }
        }
    }

    pub fn total(&self) -> f64 {
        self.taken.total() + self.left.total()
    }

    pub fn width(&self) -> usize {
        self.taken.width() + self.left.width()
    }

    pub fn include(&mut self, part: &Self, weight: f64) {
        self.taken.include(&part.taken, weight);
        self.left.include(&part.left, weight);
    }

    pub fn weigh(&mut self, weight: f64) {
        self.taken.weigh(weight);
        self.left.weigh(weight);
    }

    /// The part that survives `damage`, and the chance that it kills.
    pub fn hurt(&self, damage: &Distribution, hp: &Distribution) -> (Self, f64) {
        let mut taken = self.taken.plus(damage);
        let deep = taken.split_off(hp.lowest());
        let mut left = self.left.plus(&damage.clone().negated());
        left.include(&hp.plus(&deep.negated()), 1.0);
        let alive = left.split_off(1);
        if taken.total() < NEGLIGIBLE {
            taken = Distribution::empty();
        }
        (Self { taken, left: alive }, left.total())
    }

    pub fn healed(&self, healing: &Distribution, hp: &Distribution) -> Self {
        Self {
            taken: self.taken.plus(&healing.clone().negated()).at_least(0),
            left: self.left.plus(healing).at_most(hp.highest()),
        }
    }
}
