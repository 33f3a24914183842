//! A fight to the death between the character and a monster.
//!
//! An exchange is: the character's block count returns to 0; it attacks, and a monster that dies
//! gets nothing for that time; it heals; the monster gains energy, and acts while it has enough.

mod attacks;
mod exact;
mod opponent;
mod played;
mod wounds;

use defense_core::{Dice, Distribution, Error, Roll};

pub(crate) use self::exact::Precision;
pub use self::opponent::Opponent;
pub(crate) use self::opponent::{Foe, Quarry};
use super::Fighter;
use super::attack::check::{MOST_HP, check_damage, within};
use super::own::{Offence, Role};
use super::schedule::TURN;
use crate::Resolved;

/// A fight that has lasted this many of the character's attacks is left undecided.
pub(crate) const MOST_SWINGS: i64 = 1000;

/// The character's side of a duel.
#[derive(Debug, Clone)]
pub(crate) struct Hero {
    pub fighter: Fighter,
    pub offence: Offence,
    pub max_hp: i64,
    /// The hundredths of a hit point that it regains in a turn.
    regeneration: i64,
}

/// The two sides.
#[derive(Debug, Clone)]
pub(crate) struct Bout<'b> {
    pub hero: &'b Hero,
    pub foe: &'b Foe,
    /// The character's hit points at the start.
    pub hp: i64,
    /// The damage of each of the monster's blows, if it hits.
    harms: Vec<Distribution>,
}

/// What came of one fight, or the means over all.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Totals {
    pub won: f64,
    pub died: f64,
    pub hp_lost: f64,
    pub swings: f64,
    pub aut: f64,
    pub monster_attacks: f64,
}

impl Hero {
    pub fn of(character: &Resolved) -> Result<Self, Error> {
        let (max_hp, regeneration) = (character.max_hp(), character.regeneration().max(0));
        Ok(Self {
            offence: Offence::of(character)?,
            fighter: Fighter::of(character),
            max_hp,
            regeneration,
        })
    }
}

impl<'b> Bout<'b> {
    /// The character starts with `hp`, or else with its maximum.
    pub fn new(hero: &'b Hero, foe: &'b Foe, hp: Option<i64>) -> Result<Self, Error> {
        let hp = within("hp", hp.unwrap_or(hero.max_hp), 1..=MOST_HP)?;
        let harms = hero.fighter.harms(&foe.action.strikes).into_iter();
        let harms: Vec<Distribution> =
            harms.map(|harm| harm.unwrap_or(Distribution::constant(0))).collect();
        check_damage(&harms)?;
        Ok(Self { hero, foe, hp, harms })
    }

    /// Whether it must be played with dice: there is a pack, or heads to cut off.
    pub fn needs_dice(&self) -> bool {
        let mut blows = self.hero.offence.attack.iter().flatten().filter_map(|strike| strike.own());
        let cuts = blows.any(|blow| blow.cuts_heads && blow.role == Role::Main);
        self.foe.count > 1 || (cuts && self.foe.quarry.monster.heads.is_some())
    }

    /// The most hit points that the character can have.
    pub fn full(&self) -> i64 {
        self.hero.max_hp.clamp(self.hp, MOST_HP)
    }

    /// What the character regains after an attack of `aut`. The game keeps a counter, for which
    /// this roll stands in.
    fn regained<D: Dice>(&self, dice: D, aut: i64) -> D::Roll {
        dice.rounded(
            if self.foe.regenerates { self.hero.regeneration * aut } else { 0 },
            100 * TURN,
        )
    }

    /// The energy that a monster of that `speed` gains in `aut`.
    fn gained<D: Dice>(&self, dice: D, speed: i64, aut: i64) -> D::Roll {
        let least = if speed > 0 { self.hero.fighter.combat().monster_pace.least_gain } else { 0 };
        dice.rounded(speed * aut, TURN).at_least(least)
    }

    /// The energy that a headbutt with so many `stun_dice` takes, having dealt so much.
    fn stun<D: Dice>(&self, dice: D, stun_dice: i64, dealt: i64) -> D::Roll {
        dice.best_of(stun_dice, dealt.min(self.hero.fighter.combat().auxiliaries.stun))
    }
}
