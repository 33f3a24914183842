//! Which gear to wear, which skill to train, and how a figure scales.
//!
//! An [`Advisor`] judges one character by the damage that it takes from the opponents of a
//! [`Yardstick`], by the damage that it deals them and by what a kill costs. It always gives the
//! price beside those: attack delay and spell failure.
//!
//! ```
//! use defense::advice::{Advisor, Choice, Yardstick};
//! use defense::odds::Attack;
//! use defense::{Character, Ruleset, Skill};
//!
//! let hero = Character::new("Minotaur").strength(21).skill(Skill::Shields, 9.7).wear("buckler");
//! let yaks = Yardstick::default().against(Attack::monster("yak"));
//! let advisor = Advisor::new(&Ruleset::latest(), &hero, &yaks)?;
//!
//! let comparison = advisor.compare(&[Choice::from("+2 kite shield")]);
//! let change = comparison.trials[0].change.as_ref().unwrap();
//! assert!(change.damage < 0.0 && change.attack_delay > Some(0.0));
//! # Ok::<(), defense::Error>(())
//! ```
//!
//! | Question | Answer |
//! |---|---|
//! | Which shield, armour or ring? | [`Advisor::compare`] |
//! | From what skill is a shield worth it? | [`Advisor::shield_thresholds`] |
//! | Armour, Dodging or Shields next? | [`Advisor::train`], [`Advisor::split`] |
//! | What makes a spell castable? | [`Advisor::castable`] |
//! | How does it scale? | [`Sweep`] |

mod castable;
mod choice;
mod compare;
mod course;
mod grips;
mod placing;
mod ranking;
mod spell_search;
mod spells;
mod split;
mod split_with_offence;
mod standing;
mod sweep;
mod thresholds;
mod train;
mod trainee;
mod two_hander;
mod yardstick;

pub use castable::{Saving, SpellPlan};
pub use choice::{Choice, Rack};
pub use compare::{Comparison, Trial};
#[doc(hidden)]
pub use grips::Grip;
pub use spells::SpellFailure;
pub use split::{Share, Split};
pub use standing::Standing;
pub use sweep::{Axis, Figure, Grid, Series, Sweep, SweepRow, SweepTable, Value, Variable};
pub use thresholds::{ShieldThreshold, Thresholds};
pub use train::{NextPoint, SkillGain, StatGain, Training};
pub use yardstick::{Basis, Yardstick};

use self::yardstick::Opponents;
use crate::{Character, Error, Resolved, Ruleset, Spell};

/// One character under one rule set, with what it is judged by.
#[derive(Debug, Clone)]
pub struct Advisor {
    character: Character,
    resolved: Resolved,
    opponents: Opponents,
    spell: Option<Spell>,
    spells: Vec<Spell>,
    basis: Basis,
    /// Whether standings leave out the chance of dying.
    is_brief: bool,
}

impl Advisor {
    /// Checks the character, the opponents and the spell against `rules`.
    ///
    /// # Errors
    /// If the rule set lacks something that they name, or an opponent does no damage to judge by.
    pub fn new(
        rules: &Ruleset,
        character: &Character,
        yardstick: &Yardstick,
    ) -> Result<Self, Error> {
        let resolved = rules.resolve(character)?;
        let (opponents, basis) = yardstick.prepare(&resolved)?;
        let spell = yardstick.spell.clone();
        spell.as_ref().map(|spell| resolved.spell_failure(spell)).transpose()?;
        Ok(Self {
            character: character.clone(),
            resolved,
            opponents,
            spell,
            spells: Vec::new(),
            basis,
            is_brief: false,
        })
    }

    /// Leaves the chance of dying out of each standing, since it takes most of the time.
    #[doc(hidden)]
    #[must_use]
    pub fn brief(self, is_brief: bool) -> Self {
        Self { is_brief, ..self }
    }

    /// What the advice rests on.
    pub fn basis(&self) -> &Basis {
        &self.basis
    }

    fn rules(&self) -> &Ruleset {
        self.resolved.ruleset()
    }
}
