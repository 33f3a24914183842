//! Attack delay, in aut. It is a roll, and the floors act on each outcome, so whole
//! distributions pass through these steps and the mean is taken last.

use crate::{Build, Cause, Distribution, Flag, RollTally, Trace, Weapon};

/// What skill and brand make of a weapon's base delay.
pub trait WeaponDelay {
    /// Applies them. Skill stops at `least`.
    fn train(&self, weapon: &Weapon, least: i64, build: &Build, delay: &mut RollTally<impl Trace>);
}

/// Body armour's effect on unarmed blows.
pub trait UnarmedDelay {
    /// What a blow of `base` aut takes before skill, for a body armour penalty at scale 20.
    fn untrained(&self, base: i64, armour_penalty: i64) -> Distribution;
}

/// A shield's effect on every attack.
pub trait ShieldDelay {
    /// What is added, for a shield penalty at scale 20.
    fn addition(&self, shield_penalty: i64) -> Distribution;
}

/// The delay of a launcher.
pub trait LauncherDelay {
    /// The whole time of a shot, or `None` if launchers follow the rule of melee weapons.
    fn own_time(&self, weapon: &Weapon, build: &Build, pace: &Distribution)
    -> Option<Distribution>;
}

/// The delay of a throw.
pub trait ThrowDelay {
    /// The delay before the shield's addition, or `None` if a throw takes one plain action.
    /// `untrained` is the delay of an unarmed blow before skill.
    fn base(&self, damage: i64, untrained: &Distribution, build: &Build) -> Option<Distribution>;
}

/// How Finesse and the speed of actions turn a delay into time.
pub trait AttackTime {
    /// Applies them. `pace` is the time of an ordinary action.
    fn apply(&self, pace: &Distribution, build: &Build, delay: &mut RollTally<impl Trace>);
}

/// The negative roll that skill adds to a delay: one aut for each `per_aut` tenths of a level.
pub fn quickening(tenths: i64, per_aut: i64) -> Distribution {
    Distribution::rounded(tenths, per_aut).map(|aut| -aut)
}

/// `roll` halved by Finesse, which does not stack with haste.
pub fn with_finesse(roll: &Distribution, build: &Build) -> Distribution {
    let unhasted = if build.has(Flag::Hasted) { roll.scale_randomly(3, 2) } else { roll.clone() };
    unhasted.scale_randomly(1, 2)
}

/// `delay` at that pace, where `normal` is the pace that changes nothing.
pub fn at_pace(delay: &Distribution, pace: &Distribution, normal: i64) -> Distribution {
    delay.combine(pace, |delay, pace| delay * pace).scale_randomly(1, normal)
}

/// The label of the step that applies the pace.
pub const PACE: &str = "speed of actions";

/// What the pace depends on.
pub const PACE_CAUSES: [Cause; 6] = [
    Cause::Flag(Flag::Slowed),
    Cause::Flag(Flag::Hasted),
    Cause::Flag(Flag::Stiff),
    Cause::Flag(Flag::Wooden),
    Cause::Flag(Flag::StatZero),
    Cause::Flag(Flag::ZeroDexterity),
];

/// The label of the step that applies a floor.
pub const FLOOR: &str = "least possible delay";
