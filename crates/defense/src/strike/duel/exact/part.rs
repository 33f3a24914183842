//! Weighted parts of a mixture, which share their distribution until they meet another.
//!
//! Most steps of a duel only split a part by chance or join it up again. Here those cost one
//! multiplication, and not a copy.

use std::rc::Rc;

use defense_core::Distribution;

use crate::strike::duel::wounds::Wounds;

/// What can be mixed with others of its kind.
pub(super) trait Shape: Clone {
    fn total(&self) -> f64;
    /// Becomes `own` times itself, and `weight` times `other`.
    fn mix(&mut self, own: f64, other: &Self, weight: f64);
}

/// A shape times a weight.
#[derive(Clone)]
pub(super) struct Part<T> {
    shape: Rc<T>,
    /// The sum of the shape's own chances.
    total: f64,
    weight: f64,
}

impl<T: Shape> Part<T> {
    pub fn new(shape: T) -> Self {
        Self { total: shape.total(), shape: Rc::new(shape), weight: 1.0 }
    }

    pub fn shape(&self) -> &T {
        &self.shape
    }

    pub fn weight(&self) -> f64 {
        self.weight
    }

    pub fn chance(&self) -> f64 {
        self.total * self.weight
    }

    pub fn times(&self, weight: f64) -> Self {
        Self { weight: self.weight * weight, ..self.clone() }
    }

    /// The same weight on another shape.
    pub fn with(&self, shape: T) -> Self {
        Self { weight: self.weight, ..Self::new(shape) }
    }

    /// The same shape, with a chance of 1.
    pub fn normalised(self) -> Self {
        Self { weight: 1.0 / self.total, ..self }
    }

    pub fn add(&mut self, other: &Self) {
        if Rc::ptr_eq(&self.shape, &other.shape) {
            self.weight += other.weight;
        } else {
            Rc::make_mut(&mut self.shape).mix(self.weight, &other.shape, other.weight);
            (self.total, self.weight) = (self.chance() + other.chance(), 1.0);
        }
    }
}

impl Shape for Distribution {
    fn total(&self) -> f64 {
        self.total()
    }

    fn mix(&mut self, own: f64, other: &Self, weight: f64) {
        self.weigh(own);
        self.include(other, weight);
    }
}

impl Shape for Wounds {
    fn total(&self) -> f64 {
        self.total()
    }

    fn mix(&mut self, own: f64, other: &Self, weight: f64) {
        self.weigh(own);
        self.include(other, weight);
    }
}
