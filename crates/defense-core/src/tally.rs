//! Running totals that can record their terms, so that one calculation serves with or without
//! its explanation.

use serde::Serialize;

use crate::{Build, Distribution, Flag, Ratio, Skill, Target};

/// How a term was rounded, in the units that the game computes it in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rounding {
    /// Nothing was lost.
    Exact,
    /// Cut toward zero.
    Truncated,
    /// Rounded at random by the game; the term is the mean.
    Random,
}

/// What a step depends on. An explanation uses this to find the effects that caused the step.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    /// Whatever grants that flag.
    Flag(Flag),
    /// Whatever adds to that target.
    Target(Target),
    /// Whatever eases that school.
    Aid(Skill),
    /// Whatever enhances that school.
    Enhancer(Skill),
}

/// Where the terms of a figure go. `()` drops them, and costs nothing.
pub trait Trace {
    /// Whether terms are kept, so that work done only for them can be skipped.
    const KEEPS: bool;
    /// A term, of the item at that place in the equipment if there is one.
    fn term(&mut self, item: Option<usize>, label: &'static str, amount: f64, rounding: Rounding);
    /// All the character's effects on `target`, each as a term.
    fn effects(&mut self, target: Target);
    /// Records the causes of the last term.
    fn because(&mut self, causes: impl IntoIterator<Item = Cause>);
}

impl Trace for () {
    const KEEPS: bool = false;
    #[inline]
    fn term(&mut self, _: Option<usize>, _: &'static str, _: f64, _: Rounding) {}
    #[inline]
    fn effects(&mut self, _: Target) {}
    #[inline]
    fn because(&mut self, _: impl IntoIterator<Item = Cause>) {}
}

/// A figure being summed. Whatever changes the total is a term, so the terms add up to it.
#[derive(Debug)]
pub struct Tally<'t, T> {
    total: i64,
    trace: &'t mut T,
}

impl<'t, T: Trace> Tally<'t, T> {
    /// A total of zero.
    pub fn new(trace: &'t mut T) -> Self {
        Self { total: 0, trace }
    }

    /// The total so far.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Adds an exact term.
    pub fn add(&mut self, label: &'static str, amount: i64) {
        self.record(None, label, amount, Rounding::Exact);
    }

    /// Adds a term that an integer division has cut.
    pub fn add_truncated(&mut self, label: &'static str, amount: i64) {
        self.record(None, label, amount, Rounding::Truncated);
    }

    /// Adds a term that belongs to one item.
    pub fn add_of(&mut self, item: usize, label: &'static str, amount: i64, rounding: Rounding) {
        self.record(Some(item), label, amount, rounding);
    }

    /// Adds the character's effects on `target`.
    pub fn add_effects(&mut self, build: &Build, target: Target) {
        self.total += build.bonuses[target];
        self.trace.effects(target);
    }

    /// Replaces the total, as a limit does.
    pub fn set(&mut self, label: &'static str, total: i64) {
        self.add(label, total - self.total);
    }

    /// Replaces the total with one that a division has cut.
    pub fn set_truncated(&mut self, label: &'static str, total: i64) {
        self.add_truncated(label, total - self.total);
    }

    /// Multiplies the total, truncating.
    pub fn scale(&mut self, label: &'static str, by: Ratio) {
        self.set_truncated(label, by.of(self.total));
    }

    /// Records the causes of the last step.
    pub fn because(&mut self, causes: impl IntoIterator<Item = Cause>) {
        self.trace.because(causes);
    }

    fn record(&mut self, item: Option<usize>, label: &'static str, amount: i64, how: Rounding) {
        self.total += amount;
        self.trace.term(item, label, amount as f64, how);
    }
}

/// A random figure being built up. Its terms are what each step adds to the mean.
#[derive(Debug)]
pub struct RollTally<'t, T> {
    roll: Distribution,
    trace: &'t mut T,
}

impl<'t, T: Trace> RollTally<'t, T> {
    /// Starts from `roll`, which is the first term.
    pub fn new(label: &'static str, roll: Distribution, trace: &'t mut T) -> Self {
        trace.term(None, label, roll.mean(), Rounding::Exact);
        Self { roll, trace }
    }

    /// The roll so far.
    pub fn roll(&self) -> &Distribution {
        &self.roll
    }

    /// The finished roll.
    pub fn finish(self) -> Distribution {
        self.roll
    }

    /// Adds an independent roll.
    pub fn add(&mut self, label: &'static str, other: &Distribution) {
        self.set(label, self.roll.plus(other));
    }

    /// Raises every outcome to at least `floor`.
    pub fn at_least(&mut self, label: &'static str, floor: i64) {
        if self.roll.iter().next().is_some_and(|(lowest, _)| lowest < floor) {
            self.set(label, self.roll.clone().at_least(floor));
        }
    }

    /// Multiplies, rounding at random.
    pub fn scale(&mut self, label: &'static str, Ratio(times, over): Ratio) {
        self.set(label, self.roll.scale_randomly(times, over));
    }

    /// Records the causes of the last step.
    pub fn because(&mut self, causes: impl IntoIterator<Item = Cause>) {
        self.trace.because(causes);
    }

    /// Replaces the roll.
    pub fn set(&mut self, label: &'static str, roll: Distribution) {
        if T::KEEPS {
            self.trace.term(None, label, roll.mean() - self.roll.mean(), Rounding::Random);
        }
        self.roll = roll;
    }
}
