//! SH: what a shield is worth, and how it joins the other sources.
//!
//! Terms are in the game's raw units: hundredths of a point of shield class.

use crate::{Build, Shield, Tally, Trace};

/// A shield's doubled base, which its other terms grow with.
pub trait ShBase {
    /// The doubled base for this bearer.
    fn doubled(&self, shield: &Shield, bearer: &Build) -> i64;
}

/// What the bearer's stats add to a shield.
pub trait ShStat {
    /// The term, for a shield of that doubled base.
    fn term(&self, doubled_base: i64, shield: &Shield, bearer: &Build) -> i64;
}

/// What Shields skill adds, whatever the shield.
pub trait ShSkill {
    /// The term.
    fn term(&self, bearer: &Build) -> i64;
}

/// How the terms become the raw sum.
pub trait ShAssembly {
    /// Adds the shield, if there is one, with the flat skill term. Other sources follow.
    fn add_shield(
        &self,
        terms: Option<&ShieldTerms>,
        flat_skill: i64,
        bearer: &Build,
        sh: &mut Tally<impl Trace>,
    );
}

/// A shield's own terms, each truncated by itself as in `player_shield_class`.
#[derive(Debug, Clone, Copy)]
pub struct ShieldTerms {
    /// From its base.
    pub base: i64,
    /// From Shields skill, by its base.
    pub skill: i64,
    /// From its enchantment.
    pub enchantment: i64,
    /// From its make, or a god.
    pub craft: i64,
    /// From the bearer's stats.
    pub stat: i64,
}

impl ShieldTerms {
    /// Adds every term.
    pub fn add_to(&self, sh: &mut Tally<impl Trace>) {
        sh.add("the shield's base", self.base);
        sh.add("the shield's enchantment", self.enchantment);
        sh.add_truncated("the shield's make, or Beogh", self.craft);
        sh.add_truncated("stats", self.stat);
        sh.add_truncated("Shields skill, by the shield's base", self.skill);
    }
}

/// The label of the flat skill term.
pub const FLAT_SKILL: &str = "Shields skill, with any shield";
