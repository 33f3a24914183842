//! The character or one monster, as it is at one point of a fight.

use defense_core::{Dice, Seed};
use enumset::EnumSet;

use super::afflictions::Timer;
use super::side::Side;
use crate::fight::encounter::Action;
use crate::fight::kit::Shots;
use crate::fight::repertoire::SpellBook;
use crate::fight::spells::Spell;
use crate::rules::rows::Affliction;
use crate::strike::{Defender, Guard};

#[derive(Clone)]
pub(super) struct Unit<'s> {
    /// Its number in this fight, which stays while its place among the units changes.
    pub id: usize,
    pub side: &'s Side,
    seed: Seed,
    pub hp: i64,
    pub max_hp: i64,
    /// The energy that it gains in a turn, before haste and slowing.
    pub speed: i64,
    pub energy: i64,
    /// The squares from the character, of which 1 is adjacent.
    pub distance: i64,
    /// Its heads, each of which bites, if it has heads to lose.
    pub heads: Option<usize>,
    pub guard: Guard,
    pub gear: Loadout<'s>,
    pub timers: Vec<Timer<'s>>,
    /// The effects of those timers that are running.
    pub effects: EnumSet<Affliction>,
    /// The character's hit points of poison that it has yet to lose, or a monster's aut of it.
    pub poison: f64,
    pub summoned: Option<Summoned<'s>>,
    /// The aut until it can breathe again.
    pub breathless: i64,
    /// The actions that it has yet to spend on wandering off.
    pub wandering: i64,
    pub nets_thrown: i64,
    pub has_been_replied_to: bool,
    /// How often it has used each stream.
    uses: [u64; 4],
}

/// What a monster was made with.
#[derive(Clone, Copy)]
pub(super) struct Loadout<'s> {
    pub body: Option<&'s Defender>,
    pub melee: Option<&'s Action>,
    pub shots: Option<&'s Shots>,
    pub throw: Option<&'s Action>,
    pub book: Option<&'s SpellBook>,
}

/// Where a summon comes from, and how long it stays.
#[derive(Clone, Copy)]
pub(super) struct Summoned<'s> {
    /// The caster's id.
    pub by: usize,
    pub spell: &'s Spell,
    pub aut_left: i64,
}

/// The purposes for which a unit has dice of its own. A change to one purpose's rolls then leaves
/// the others' as they were, which is what lets two options be compared in few fights.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Acting,
    BeingAttacked,
    Waiting,
    Reacting,
}

impl<'s> Unit<'s> {
    pub fn new(id: usize, side: &'s Side, seed: Seed) -> Self {
        let (dice, all) = (&seed.dice(), &*side.repertoire);
        let hp = dice.draw(&side.hp).value;
        Self {
            id,
            side,
            seed,
            hp,
            max_hp: hp.max(side.max_hp),
            speed: dice.draw(&side.speed).value,
            energy: 0,
            distance: 1,
            heads: side.heads,
            guard: Guard { charges: side.charges.roll(dice).value, ..Guard::default() },
            gear: Loadout {
                body: all.bodies.draw(dice),
                melee: all.melee.draw(dice),
                shots: all.shots.draw(dice),
                throw: all.throws.draw(dice),
                book: all.books.draw(dice),
            },
            timers: Vec::new(),
            effects: EnumSet::empty(),
            poison: 0.0,
            summoned: None,
            breathless: 0,
            wandering: 0,
            nets_thrown: 0,
            has_been_replied_to: false,
            uses: [0; 4],
        }
    }

    /// Whether the effect is on it, from a dose or from the start.
    pub fn has(&self, effect: Affliction) -> bool {
        (self.effects | self.side.given).contains(effect)
    }

    /// Takes it out of the fight, too far off for its going to hurt.
    pub fn dismiss(&mut self) {
        (self.hp, self.distance) = (0, i64::MAX);
    }

    pub fn heal(&mut self, amount: i64) {
        self.hp = self.max_hp.min(self.hp + amount);
    }

    /// The seed of its next use of that stream.
    pub fn next(&mut self, stream: Stream) -> Seed {
        let uses = &mut self.uses[stream as usize];
        *uses += 1;
        self.seed.branch(4 * *uses + stream as u64)
    }
}
