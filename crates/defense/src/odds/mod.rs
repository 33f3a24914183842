//! The exact chances of blocking, dodging and being hit, and the damage that follows.
//!
//! Describe an [`Attack`], then ask for its [`Odds`], or set up a [`Fight`] to learn more.
//!
//! ```
//! use defense::odds::Attack;
//! use defense::{Character, Ruleset, Skill};
//!
//! let rules: Ruleset = "0.28".parse()?;
//! let hero = Character::new("Human").strength(20).dexterity(15)
//!     .skill(Skill::Armour, 10.0).skill(Skill::Dodging, 10.0).skill(Skill::Shields, 10.0)
//!     .wear("+0 plate armour").wear("+0 kite shield");
//!
//! let odds = rules.odds(&hero, &Attack::monster("yak"))?;
//! assert_eq!(format!("{:.2}%", 100.0 * odds.blocked), "37.72%");
//!
//! let herd = rules.resolve(&hero)?.fight(&Attack::monster("yak").count(6))?;
//! let dead_by_turn = herd.deaths(60, 3)?.chances;
//! assert!(dead_by_turn[0] < dead_by_turn[2]);
//! # Ok::<(), defense::Error>(())
//! ```

mod assumed;
mod attack;
mod attacker;

mod blow;
mod check;
mod defender;
mod fight;
mod gear;
mod harm;
mod label;
mod meter;

mod outlook;
mod plan;
mod ranged;
mod simulate;
mod target;
mod threat;
mod turn;
mod verdict;

pub use crate::data::monster::{AcRule, Bolt, MeleeAttack, Monster, Orb};
pub use attack::{Attack, Damage, Kind, Weapon};
pub use defense_core::Size;
pub use fight::{Deaths, Fight, Odds};
pub(crate) use meter::Meter;
pub use outlook::{NamedOdds, Outlook};
pub use simulate::{Estimate, Simulated, Simulation};
pub use target::MonsterDefences;
pub use threat::Threat;

use crate::{Character, Error, Resolved, Ruleset};

impl Ruleset {
    /// The odds of `attack` against `character`.
    ///
    /// # Errors
    /// If this rule set lacks something that either names, or the attack is over a limit.
    pub fn odds(&self, character: &Character, attack: &Attack) -> Result<Odds, Error> {
        self.resolve(character)?.odds(attack)
    }
}

impl Resolved {
    /// The odds of `attack` against this character.
    ///
    /// # Errors
    /// As for [`Self::fight`].
    pub fn odds(&self, attack: &Attack) -> Result<Odds, Error> {
        Ok(self.fight(attack)?.odds())
    }

    /// Sets this character against `attack`.
    ///
    /// # Errors
    /// If the attack is incomplete, names what the rule set lacks, or is over a limit.
    pub fn fight(&self, attack: &Attack) -> Result<Fight, Error> {
        let defender = defender::Defender::of(self);
        let fight = plan::Plan::of(&defender.rules, attack).and_then(|p| Fight::new(defender, p));
        fight.map_err(|error| check::inside("attack", error))
    }
}
