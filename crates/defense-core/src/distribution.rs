//! Exact dice: integer outcomes with their probabilities.

/// The probabilities of a run of integer outcomes.
#[derive(Debug, Clone, PartialEq)]
pub struct Distribution {
    lowest: i64,
    chances: Vec<f64>,
}

impl Distribution {
    /// Always `value`.
    pub fn constant(value: i64) -> Self {
        Self { lowest: value, chances: vec![1.0] }
    }

    /// The game's `random2(n)`: even from 0 to `n - 1`, and 0 if `n` is 1 or less.
    pub fn below(n: i64) -> Self {
        let faces = n.max(1) as usize;
        Self { lowest: 0, chances: vec![1.0 / faces as f64; faces] }
    }

    /// One die: even from 1 to `sides`, and 0 if it has no sides.
    pub fn die(sides: i64) -> Self {
        Self::below(sides).shift(i64::from(sides > 0))
    }

    /// Collects outcomes and their chances, which may repeat and come in any order.
    pub fn from_chances(outcomes: impl Iterator<Item = (i64, f64)> + Clone) -> Self {
        let possible = outcomes.filter(|&(_, chance)| chance > 0.0);
        let bounds = |(low, high): (i64, i64), (x, _)| (low.min(x), high.max(x));
        let (lowest, highest) = possible.clone().fold((i64::MAX, i64::MIN), bounds);
        if lowest > highest {
            return Self::constant(0);
        }
        let mut chances = vec![0.0; (highest - lowest + 1) as usize];
        possible.for_each(|(outcome, chance)| chances[(outcome - lowest) as usize] += chance);
        Self { lowest, chances }
    }

    /// Each outcome from the lowest to the highest, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    /// The expected outcome.
    pub fn mean(&self) -> f64 {
        self.iter().map(|(outcome, chance)| outcome as f64 * chance).sum()
    }

    /// Every outcome raised by `amount`.
    #[must_use]
    pub fn shift(self, amount: i64) -> Self {
        Self { lowest: self.lowest + amount, ..self }
    }

    /// Every outcome passed through `f`.
    #[must_use]
    pub fn map(&self, f: impl Fn(i64) -> i64) -> Self {
        Self::from_chances(self.iter().map(|(outcome, chance)| (f(outcome), chance)))
    }

    /// Every outcome raised to at least `floor`.
    #[must_use]
    pub fn at_least(self, floor: i64) -> Self {
        if self.lowest >= floor { self } else { self.map(|outcome| outcome.max(floor)) }
    }

    /// `f` of this roll and an independent one.
    #[must_use]
    pub fn combine(&self, other: &Self, f: impl Fn(i64, i64) -> i64) -> Self {
        let f = &f;
        let pairs = move |(a, p): (i64, f64)| other.iter().map(move |(b, q)| (f(a, b), p * q));
        Self::from_chances(self.iter().flat_map(pairs))
    }

    /// The sum of this roll and an independent one.
    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (offset, p) in self.chances.iter().enumerate() {
            for (sum, q) in chances[offset..].iter_mut().zip(&other.chances) {
                *sum += p * q;
            }
        }
        Self { lowest: self.lowest + other.lowest, chances }
    }

    /// The sum of this roll and `random2(n)`, in time linear in the number of outcomes.
    #[must_use]
    pub fn plus_below(&self, n: i64) -> Self {
        let faces = n.max(1) as usize;
        let chance = |index: Option<usize>| index.and_then(|i| self.chances.get(i)).unwrap_or(&0.0);
        let mut window = 0.0_f64;
        let slide = |i: usize| {
            window += chance(Some(i)) - chance(i.checked_sub(faces));
            window.max(0.0) / faces as f64
        };
        let chances = (0..self.chances.len() + faces - 1).map(slide).collect();
        Self { lowest: self.lowest, chances }
    }

    /// The game's `div_rand_round(outcome * times, over)`: the remainder is the chance of rounding
    /// up. A negative outcome is truncated.
    #[must_use]
    pub fn scale_randomly(&self, times: i64, over: i64) -> Self {
        Self::from_chances(self.iter().flat_map(|(outcome, chance)| {
            let scaled = outcome * times;
            let up = (scaled % over).max(0) as f64 / over as f64;
            [(scaled / over, chance * (1.0 - up)), (scaled / over + 1, chance * up)]
        }))
    }

    /// The game's `div_rand_round(value, over)`.
    pub fn rounded(value: i64, over: i64) -> Self {
        let up = (value % over).max(0) as f64 / over as f64;
        let chances = if up > 0.0 { vec![1.0 - up, up] } else { vec![1.0] };
        Self { lowest: value / over, chances }
    }
}
