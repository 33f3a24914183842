//! The exact chances of blocking, dodging and being hit, and the damage that follows.
//!
//! Describe an [`Attack`], then ask for its [`Odds`], or set up a [`Fight`] to learn more. For the
//! other direction, name an [`Opponent`] and ask for a [`Swing`] or a whole [`Duel`].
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

mod cache;
mod deaths;
mod duel;
mod fight;
mod outlook;
mod prospects;
mod simulate;
mod swing;
mod threat;

pub(crate) use cache::DamageCache;
pub use deaths::Deaths;
pub use defense_core::Size;
pub use duel::{Duel, PlayedDuels};
pub use fight::{Fight, Odds};
pub use outlook::{NamedOdds, Outlook};
pub(crate) use prospects::Duels;
pub use simulate::{Estimate, Simulated, Simulation};
pub use swing::{Swing, SwingStep};
pub use threat::Threat;

pub use crate::rules::monster::{AcRule, Bolt, MeleeAttack, Monster, Orb};
pub use crate::strike::MonsterDefences;
use crate::strike::attack::check::inside;
pub use crate::strike::attack::{Attack, Damage, Kind, Weapon};
pub use crate::strike::duel::Opponent;
use crate::strike::{Fighter, Plan};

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
        let fight =
            Plan::of(&self.rules, attack).and_then(|plan| Fight::new(Fighter::of(self), plan));
        fight.map_err(|error| inside("attack", error))
    }
}
