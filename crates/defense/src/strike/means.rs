//! One attack, reduced to the numbers that its rolls need.

use std::sync::Arc;

use defense_core::combat::{SURE_HIT, Shot};
use defense_core::{Flags, Ratio};

use super::condition::Condition;
use super::defender::Rounded;
use super::own::OwnBlow;
use super::spell::SpellHit;
use crate::rules::DamageDice;
use crate::rules::monster::AcRule;
use crate::rules::rows::{Dose, Element, Extra};

/// One blow, shot or beam, in either direction.
#[derive(Debug, Clone)]
pub(crate) struct Strike {
    /// What a table calls it.
    pub name: String,
    /// Whether it is the first of its attacker's action.
    pub is_first: bool,
    /// The chance that it is made at all.
    pub chance: f64,
    pub manner: Manner,
    pub means: Means,
    /// What its flavour and its brand add.
    pub extras: Vec<Arc<Extra>>,
    pub origin: Origin,
}

/// What a flavour or a brand needs to know of the attacker.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Origin {
    pub hd: i64,
    /// The attack's listed damage.
    pub listed: i64,
    pub necromancy: Rounded,
    pub flags: Flags,
    /// The percentage that is added to each piece of its damage.
    pub dealt_percent: i64,
}

impl Strike {
    pub fn new(name: impl Into<String>, manner: Manner, means: Means) -> Self {
        let (extras, origin) = Default::default();
        Self { name: name.into(), is_first: true, chance: 1.0, manner, means, extras, origin }
    }

    /// Whether the two do the same harm.
    pub fn harms_like(&self, other: &Self) -> bool {
        (&self.means, &self.extras, self.origin) == (&other.means, &other.extras, other.origin)
    }

    pub fn is_melee(&self) -> bool {
        matches!(self.means, Means::Melee(_))
    }

    /// Whether it takes hold, and does no damage yet.
    pub fn is_grab(&self) -> bool {
        matches!(self.means, Means::Melee(Blow { touch: Touch::Harmless, .. }))
    }

    /// What a beam is made of.
    pub fn element(&self) -> Option<&Element> {
        if let Means::Beam(beam) = &self.means { beam.element.as_deref() } else { None }
    }

    /// What can follow a hit besides damage and poison.
    pub fn doses(&self) -> impl Iterator<Item = &Dose> {
        let of_extras = self.extras.iter().flat_map(|extra| &extra.inflicts);
        of_extras.chain(self.element().into_iter().flat_map(|element| &element.inflicts))
    }

    /// Whether it has damage of its own.
    pub fn can_hurt(&self) -> bool {
        match &self.means {
            Means::Melee(blow) | Means::Missile { blow, .. } => blow.touch != Touch::Harmless,
            Means::Beam(Beam { dice, .. }) | Means::Orb { dice, .. } => dice.is_some(),
            Means::Own(_) | Means::Spell(_) => true,
            Means::Given(_) => false,
        }
    }

    /// Whether one roll decides both the block and the dodge.
    pub fn ties_block_to_dodge(&self) -> bool {
        matches!(self.means, Means::Missile { .. })
    }
}

/// What is special about how an attack is made.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Manner {
    pub unseen: bool,
    /// The attacker is unseen by a defender who cannot see invisible things.
    pub invisible: bool,
    pub always_hits: bool,
    pub unblockable: bool,
    pub sees_invisible: bool,
    pub senses_invisible: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Means {
    Melee(Blow),
    /// It is either a beam or a blow, as the rule set says.
    Missile {
        shot: Shot,
        blow: Blow,
        penetrates: bool,
    },
    Beam(Beam),
    Orb {
        power: i64,
        dice: Option<DamageDice>,
    },
    /// The character's own blow or shot.
    Own(Arc<OwnBlow>),
    Spell(Arc<SpellHit>),
    /// The character's attack, of which only the accuracy is given.
    Given(Approach),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Approach {
    /// A weapon whose roll to hit is known.
    Rolled {
        to_hit: i64,
        is_shot: bool,
    },
    /// A weapon whose roll to hit is on this number.
    Rolling {
        accuracy: i64,
        is_shot: bool,
    },
    Beam {
        to_hit: i64,
        penetrates: bool,
    },
}

/// A monster's attack under the rules of melee.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Blow {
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
pub(crate) struct Arm {
    pub damage: i64,
    pub accuracy: i64,
    pub plus: i64,
    /// What its brand multiplies `damage` by.
    pub heaviness: Option<Ratio>,
}

/// What a blow that lands does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Touch {
    Solid,
    /// It meets only half of the armour.
    Phantasmal,
    /// It is a spectral weapon's, which does a share of its owner's damage.
    Spectral,
    /// It takes hold, or delivers a poison, and does no damage itself.
    Harmless,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Beam {
    pub to_hit: i64,
    pub dice: Option<DamageDice>,
    pub ac_rule: AcRule,
    pub penetrates: bool,
    pub stopped_by: Stopper,
    pub element: Option<Arc<Element>>,
    /// The power of a hex, which meets willpower in place of EV.
    pub power: Option<i64>,
}

impl Beam {
    /// One that meets no shield and no EV.
    pub fn direct(dice: Option<DamageDice>, ac_rule: AcRule) -> Self {
        let (to_hit, stopped_by) = (SURE_HIT, Stopper::Nothing);
        Self { to_hit, dice, ac_rule, penetrates: false, stopped_by, element: None, power: None }
    }
}

/// What can block a beam.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Stopper {
    AnyShield,
    /// Only the Warlock's Mirror.
    Mirror,
    Nothing,
}
