//! The penalties of shields and body armour.
//!
//! A penalty is in points of EV times a scale: 100 for EV and spells, 20 for delay and to-hit.
//! The game truncates at each scale, so one cannot be had from the other.

use crate::{Build, Cause, Distribution, Flag, Shield, Skill, SkillLevel, Target};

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

/// The adjusted body armour penalty, which is the same in every release.
#[inline]
pub fn body_armour(wearer: &Build, scale: i64) -> i64 {
    let rating = wearer.body_armour.map_or(0, |armour| armour.encumbrance);
    body_armour_of(rating, wearer.skills.get(Skill::Armour), wearer, scale)
}

/// The adjusted penalty of body armour with that listed rating, at that level of Armour.
#[inline]
pub fn body_armour_of(rating: i64, skill: SkillLevel, wearer: &Build, scale: i64) -> i64 {
    let relief = wearer.bonuses[Target::Encumbrance] + wearer.bonuses[Target::PenaltyEncumbrance];
    let rating = (rating + relief).clamp(0, rating);
    2 * rating * rating * (450 - skill.times(10)) * scale / (5 * (wearer.strength + 3)) / 450
}

/// What body armour takes off the stealth score.
pub fn stealth(wearer: &Build) -> i64 {
    let rating = if wearer.has(Flag::Silent) { 0 } else { wearer.encumbrance() };
    2 * rating * rating / 3
}

/// The chance that a melee attack brings an off-hand punch, where `hindrance` is the attack's
/// to-hit rolls for armour and shield together (`player_gets_aux_punch`).
pub fn offhand_punch(hindrance: &Distribution, build: &Build) -> f64 {
    let tentacles = build.has(Flag::Tentacles);
    let hand_full = build.has(Flag::OffhandBusy)
        || build.has(Flag::MissingHand)
        || build.weapons[0].is_some_and(|weapon| weapon.two_handed);
    if build.has(Flag::NoPunch) || build.has(Flag::Burdened) || (hand_full && !tentacles) {
        return 0.0;
    }
    let chance = |x: i64, in_y: i64| (x as f64 / in_y as f64).min(1.0);
    let unhindered: f64 = hindrance.iter().map(|(roll, p)| p * chance(2, 1 + roll)).sum();
    chance(build.strength + build.dexterity, 50)
        * chance(build.skill(Skill::UnarmedCombat, 10), 200)
        * chance(1, if tentacles { 2 } else { 3 })
        * unhindered
}
