//! One attack, reduced to the numbers that its rolls need.

use defense_core::combat::Shot;

use super::attack::Attack;
use super::target::Target;
use crate::data::DamageDice;
use crate::data::monster::AcRule;

/// One blow, shot or beam.
#[derive(Debug, Clone)]
pub(super) struct Blow {
    /// What a table calls it.
    pub name: String,
    /// Whether it is its attacker's first in the turn.
    pub is_first: bool,
    pub manner: Manner,
    pub means: Means,
}

impl Blow {
    pub fn new(name: impl Into<String>, manner: Manner, means: Means) -> Self {
        Self { name: name.into(), is_first: true, manner, means }
    }
}

/// What is special about how an attack is made.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Manner {
    pub unseen: bool,
    pub always_hits: bool,
    pub unblockable: bool,
    pub sees_invisible: bool,
    pub senses_invisible: bool,
}

impl Manner {
    /// This manner, with whatever `attack` adds to it.
    pub fn and(self, attack: &Attack) -> Self {
        Self {
            unseen: self.unseen || attack.unseen,
            always_hits: self.always_hits || attack.always_hits || attack.stab,
            unblockable: self.unblockable || attack.unblockable || attack.stab,
            sees_invisible: attack.sees_invisible.unwrap_or(self.sees_invisible),
            ..self
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Means {
    Melee(Swing),
    /// It is either a beam or a swing, as the rule set says.
    Missile {
        shot: Shot,
        swing: Swing,
        penetrates: bool,
    },
    Beam(Beam),
    Orb {
        power: i64,
        dice: Option<DamageDice>,
    },
    /// The character is the attacker.
    Player(Target),
}

/// A monster's attack under the rules of melee.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Swing {
    pub hd: i64,
    /// A fighter in melee, or an archer with a missile.
    pub skilled: bool,
    /// The attack's listed damage.
    pub damage: i64,
    pub weapon: Option<Arm>,
    pub condition: Condition,
    pub touch: Touch,
}

/// A weapon, or a launcher and its missile together.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Arm {
    pub damage: i64,
    pub accuracy: i64,
    pub plus: i64,
}

/// The statuses of an attacking monster.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Condition {
    pub mighty: bool,
    pub weak: bool,
    pub confused: bool,
    pub blind: bool,
}

/// What a swing that lands does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Touch {
    Solid,
    /// It meets only half of the armour.
    Phantasmal,
    /// It takes hold, or delivers a poison, and does no damage itself.
    Harmless,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Beam {
    pub to_hit: i64,
    pub dice: Option<DamageDice>,
    pub ac_rule: AcRule,
    pub penetrates: bool,
    pub stopped_by: Stopper,
}

/// What can block a beam.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stopper {
    AnyShield,
    /// Only the Warlock's Mirror.
    Mirror,
    Nothing,
}
