//! The one loop that holds a fight's state.
//!
//! An exchange is: the character acts, and a monster that dies gets nothing for that time; time
//! passes for the character; each monster gains energy, and they take turns to act while they have
//! enough; the character's count of blocks returns to 0.

mod afflictions;
mod blows;
mod casting;
mod character;
mod monster;
mod passives;
mod sample;
mod side;
mod sorcery;
mod stance;
mod table;
mod triggers;
mod unit;

use std::rc::Rc;

use defense_core::{Dice, Flag, Seed};
use foldhash::HashMap;

use self::passives::Memory;
pub use self::sample::Estimate;
pub(crate) use self::sample::Sample;
pub(super) use self::side::Setup;
use self::side::{CHARACTER, Side};
pub(crate) use self::stance::Fighter;
use self::stance::{Boon, Circumstances, Stance};
use self::table::Tables;
use self::triggers::Occasion;
use self::unit::{Stream, Unit};
use crate::rules::mechanics::CombatRules;
use crate::rules::rows::{Affliction, Event};
use crate::strike::{Defender, TURN};

/// A fight that has taken this many strikes and actions is left undecided.
const MOST_WORK: u64 = 100_000;

/// What has happened in a fight.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Counts {
    /// The damage that the character took. A killing blow counts only for what was left.
    pub hp_lost: i64,
    /// The same with each strike's exact mean in place of its throw, which varies far less, and
    /// without what the character's triggers healed.
    pub expected_loss: f64,
    /// The strikes at the character that were blocked, were dodged and hit.
    pub verdicts: [i64; 3],
    pub swings: i64,
    pub casts: i64,
    pub aut: i64,
    /// The rounds of melee of the monsters that were there from the start.
    pub monster_attacks: i64,
}

/// How a fight ended for the character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// With so many hit points left.
    Won(i64),
    Died,
    Banished,
    Undecided,
}

/// What came of one fight.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    /// The counts up to that end.
    pub counts: Counts,
    pub end: End,
    /// The damage that killing all the monsters took, or would have taken had it gone on.
    pub cost_of_killing: Option<f64>,
    /// How many strikes and actions were played.
    pub work: u64,
}

impl Outcome {
    /// The share of `max_hp` that it cost. A death costs all, and so does banishment, which would
    /// otherwise seem a cheap way out.
    pub fn risk(&self, max_hp: i64) -> f64 {
        match self.end {
            End::Died | End::Banished => 1.0,
            _ => (self.counts.expected_loss / max_hp as f64).clamp(0.0, 1.0),
        }
    }
}

/// A fight in progress. It can be played again and again.
pub(super) struct Fight<'s> {
    pub setup: &'s Setup,
    rules: &'s CombatRules,
    /// The character, then the monsters and their summons, in the order in which they came.
    units: Vec<Unit<'s>>,
    /// The character under its present statuses.
    stance: Rc<Stance>,
    /// Each stance that has occurred.
    stances: HashMap<Circumstances, Rc<Stance>>,
    /// The character's magic, the statuses that its triggers gave it, and what those remember.
    magic: i64,
    /// The hundredths of a point of magic that are on their way.
    trickle: i64,
    boons: Vec<Boon>,
    memories: Vec<Memory>,
    /// How many replies are under way, one within another.
    depth: u8,
    tables: Tables,
    seed: Seed,
    /// How many of the monsters have come so far, and how many summons.
    arrivals: usize,
    summons: usize,
    counts: Counts,
    /// The character's death or banishment, with the counts at that point.
    lost: Option<(End, Counts)>,
    /// Whether the character fights on after that, so that the cost of killing is known.
    pub outlives_death: bool,
    /// The hit points lost to each source, over all the fights so far.
    pub sources: Vec<(String, i64)>,
    work: u64,
}

impl<'s> Fight<'s> {
    pub fn new(setup: &'s Setup) -> Self {
        let (units, stances, tables, seed, counts, sources) = Default::default();
        Self {
            setup,
            rules: setup.stance.defender.combat(),
            units,
            stance: setup.stance.clone(),
            stances,
            magic: 0,
            trickle: 0,
            boons: Vec::new(),
            memories: Vec::new(),
            depth: 0,
            tables,
            seed,
            arrivals: 0,
            summons: 0,
            counts,
            lost: None,
            outlives_death: false,
            sources,
            work: 0,
        }
    }

    /// Plays a fight of so many exchanges at most.
    pub fn play(&mut self, seed: Seed, most_exchanges: i64) -> Outcome {
        self.start(seed);
        for _ in 0..most_exchanges {
            if self.is_won() || !self.goes_on() {
                break;
            }
            self.let_monsters_in();
            self.exchange();
        }
        while self.is_won() && self.goes_on() && self.is_wasting() {
            self.upkeep(TURN);
        }
        let won = self.is_won().then(|| {
            End::Won(self.units[CHARACTER].hp * self.setup.stance.max_hp / self.stance.max_hp)
        });
        let (end, counts) = self.lost.unwrap_or((won.unwrap_or(End::Undecided), self.counts));
        let is_whole = self.is_won() && self.is_active(CHARACTER);
        let cost_of_killing = is_whole.then_some(self.counts.expected_loss);
        Outcome { counts, end, cost_of_killing, work: self.work }
    }

    /// Plays one action by each monster, whatever its speed.
    pub fn play_one_round(&mut self, seed: Seed) -> Counts {
        self.start(seed);
        self.let_monsters_in();
        (1..self.units.len()).for_each(|monster| self.monster_acts(monster));
        self.counts
    }

    fn start(&mut self, seed: Seed) {
        (self.seed, self.arrivals, self.summons, self.work) = (seed, 0, 0, 0);
        (self.counts, self.lost, self.stance) =
            (Counts::default(), None, self.setup.stance.clone());
        let mut character = Unit::new(CHARACTER, &self.setup.character, seed.branch(0));
        (character.guard.blocks, character.poison) =
            (self.setup.past_blocks, self.setup.poison as f64);
        (self.magic, self.trickle) = (self.setup.magic, 0);
        self.boons.clear();
        self.memories.clear();
        self.units.clear();
        self.units.push(character);
    }

    /// Those that wait for room come up beside the character.
    fn let_monsters_in(&mut self) {
        let distance = if self.arrivals == 0 { self.setup.distance } else { 1 };
        while let Some(&side) = self.setup.queue.get(self.arrivals)
            && self.foes().count() < self.setup.most_abreast
        {
            self.arrivals += 1;
            let seed = self.seed.branch(self.arrivals as u64);
            self.add_monster(self.arrivals, &self.setup.enemies[side], seed, distance);
        }
    }

    fn add_monster(&mut self, id: usize, side: &'s Side, seed: Seed, distance: i64) {
        // All start with the same energy, since they walked up together.
        let energy = self.seed.dice().draw(&self.setup.first_energy).value;
        self.units.push(Unit::new(id, side, seed));
        let place = self.units.len() - 1;
        (self.units[place].energy, self.units[place].distance) = (energy, distance);
        if side.repertoire.monster.slowing_aura {
            self.bind(Affliction::Slow, id);
        }
    }

    /// The places of the monsters that the character has to kill.
    fn foes(&self) -> impl Iterator<Item = usize> {
        (1..self.units.len()).filter(|place| self.units[*place].summoned.is_none())
    }

    fn is_won(&self) -> bool {
        self.units.len() == 1 && self.arrivals == self.setup.queue.len()
    }

    fn goes_on(&self) -> bool {
        self.work < MOST_WORK && self.is_active(CHARACTER)
    }

    fn is_active(&self, unit: usize) -> bool {
        if unit == CHARACTER {
            self.lost.is_none() || self.outlives_death
        } else {
            self.units[unit].hp > 0
        }
    }

    /// What a strike at that unit meets, before a monster's own statuses.
    fn body(&self, unit: usize) -> &Defender {
        self.units[unit].gear.body.unwrap_or(&self.stance.defender)
    }

    /// A monster that dies takes its summons, its clouds and its grip with it.
    fn remove_the_dead(&mut self) {
        while let Some(place) = (1..self.units.len()).find(|place| self.units[*place].hp <= 0) {
            self.explode(place);
            let dead = &mut self.units[place];
            if dead.summoned.is_none() && dead.distance < i64::MAX {
                let occasion = Occasion::at(dead.next(Stream::Reacting));
                self.fire(CHARACTER, Event::Kills, Occasion { other: place, ..occasion });
            }
            let id = self.units.remove(place).id;
            self.release(|timer| timer.by == Some(id));
            let summons =
                self.units.iter_mut().filter(|it| it.summoned.is_some_and(|it| it.by == id));
            summons.for_each(Unit::dismiss);
        }
    }

    fn exchange(&mut self) {
        self.drop_spent_boons();
        let aut = self.character_acts();
        self.counts.aut += aut;
        self.remove_the_dead();
        self.upkeep(aut);
        (1..self.units.len()).for_each(|monster| self.monster_waits(monster, aut));
        let ready = self.rules.monster_pace.ready;
        let can_act = |unit: &Unit| unit.energy >= ready && unit.hp > 0;
        while self.goes_on() && self.units[1..].iter().any(can_act) {
            for monster in 1..self.units.len() {
                if self.is_active(CHARACTER) && can_act(&self.units[monster]) {
                    self.monster_acts(monster);
                }
            }
        }
        self.remove_the_dead();
        if !self.units[CHARACTER].timers.is_empty() {
            let seed = self.units[CHARACTER].next(Stream::Waiting);
            self.run_timers(CHARACTER, aut, |timer| timer.is_late(), &seed.dice());
        }
        self.units[CHARACTER].guard.blocks = 0;
    }

    /// Takes hit points that were not foreseen by a strike's mean.
    fn hurt(&mut self, unit: usize, damage: i64, source: &str) {
        if unit == CHARACTER {
            self.counts.expected_loss += damage as f64;
        }
        self.take(unit, damage, source);
    }

    fn take(&mut self, unit: usize, mut damage: i64, source: &str) {
        let stance = &self.stance;
        if (unit == CHARACTER && damage > 0)
            && (stance.events.contains(Event::Dies) || stance.defender.has(Flag::SpiritShield))
        {
            let whole = damage;
            damage = self.soften(damage, source);
            self.counts.expected_loss -= (whole - damage) as f64;
        }
        let left = self.units[unit].hp;
        self.units[unit].hp -= damage;
        if unit != CHARACTER || damage <= 0 {
            return;
        }
        if self.lost.is_none() {
            let counted = damage.min(left);
            match self.sources.iter_mut().find(|(known, _)| known == source) {
                Some((_, sum)) => *sum += counted,
                None => self.sources.push((source.to_owned(), counted)),
            }
            if damage >= left {
                let counts = Counts { hp_lost: self.counts.hp_lost + left, ..self.counts };
                self.lost = Some((End::Died, counts));
            }
        }
        self.counts.hp_lost += damage;
        if source != afflictions::POISON {
            self.wake();
            if self.stance.events.contains(Event::IsHurt) {
                let occasion = Occasion { amount: damage, ..Occasion::at(self.next_reaction()) };
                self.fire(CHARACTER, Event::IsHurt, occasion);
            }
        }
    }
}
