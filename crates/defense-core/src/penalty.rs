//! The penalties of shields and body armour.
//!
//! A penalty is in points of EV times a scale: 100 for EV and spells, 20 for delay and to-hit.
//! The game truncates at each scale, so one cannot be had from the other.

use crate::{Build, Cause, Distribution, Flag, Shield, SkillLevel, Target};

/// The adjusted shield penalty.
pub trait ShieldPenalty {
    /// The penalty at that level of Shields.
    fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64;
}

/// What a penalty costs each attack.
pub trait ToHitPenalty {
    /// The roll for a penalty at scale 20, or `None` if attacks are not hindered at all.
    fn roll(&self, penalty: i64) -> Option<Distribution>;
    /// Whether the roll comes off accuracy, and not only off the chance of an off-hand punch.
    fn lowers_accuracy(&self) -> bool;
}

/// The size factor that a shield's penalty goes by.
#[inline]
pub fn shield_size_factor(bearer: &Build) -> i64 {
    if bearer.has(Flag::FourArms) { -2 } else { bearer.size_factor }
}

/// What can lower the rating in the body armour penalty.
pub const EASED_BY: [Cause; 2] =
    [Cause::Target(Target::Encumbrance), Cause::Target(Target::PenaltyEncumbrance)];
