//! The one loop that holds a fight's state.
//!
//! An exchange is: the character acts, and a monster that dies gets nothing for that time; time
//! passes for the character; each monster gains energy, and they take turns to act while they have
//! enough; the character's count of blocks returns to 0.

mod sample;
mod side;
mod table;
mod triggers;

use std::ops::Range;

use defense_core::{Dice, Roll, Seed};

pub use self::sample::Estimate;
pub(super) use self::sample::Sample;
pub(super) use self::side::Setup;
use self::side::{CHARACTER, Event, Side};
use self::triggers::Occasion;
use crate::strike::{Guard, TURN, Verdict};

/// A fight that has taken this many strikes and actions is left undecided.
const MOST_WORK: u64 = 100_000;

/// The character or one monster, as it is at this point of a fight.
#[derive(Debug, Clone)]
struct Unit {
    /// Its side, by its place in the setup.
    side: usize,
    seed: Seed,
    hp: i64,
    max_hp: i64,
    /// The energy that it gains in a turn.
    speed: i64,
    energy: i64,
    /// Its heads, each of which bites, if it has heads to lose.
    heads: Option<usize>,
    guard: Guard,
    /// How many actions it has taken.
    actions: u64,
    /// How many of the character's attacks have been aimed at it.
    attacks_met: u64,
    /// How many exchanges it has been in.
    exchanges: u64,
    has_been_replied_to: bool,
}

/// The purposes for which a unit has dice of its own. A change to one purpose's rolls then leaves
/// the others' as they were, which is what lets two options be compared in few fights.
enum Stream {
    Acting,
    BeingAttacked,
    Waiting,
}

/// What has happened in a fight.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Counts {
    /// The damage that the character took. A killing blow counts only for what was left.
    pub hp_lost: i64,
    /// The exact mean damage of each strike at the character, summed. Its own mean is that of
    /// `hp_lost` for a character who cannot die, but it varies far less.
    pub expected_loss: f64,
    /// The strikes at the character that were blocked, were dodged and hit.
    pub verdicts: [i64; 3],
    pub swings: i64,
    pub aut: i64,
    pub monster_actions: i64,
}

/// What came of one fight.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    /// The counts up to the character's death, or else up to the end.
    pub counts: Counts,
    pub died: bool,
    /// The hit points that the character has left, if it won.
    pub hp_left: Option<i64>,
    /// The damage that killing all the monsters took, or would have taken had it not died.
    pub cost_of_killing: Option<f64>,
    /// How many strikes and actions were played.
    pub work: u64,
}

/// A fight in progress. It can be played again and again.
pub(super) struct Fight<'s> {
    setup: &'s mut Setup,
    /// The character, then the monsters that can reach it, in the order in which it attacks them.
    units: Vec<Unit>,
    seed: Seed,
    /// How many monsters have come within reach so far.
    arrivals: usize,
    counts: Counts,
    /// The counts at the character's death.
    at_death: Option<Counts>,
    /// Whether the character fights on after its death, so that the cost of killing is known.
    pub outlives_death: bool,
    work: u64,
}

impl Unit {
    fn new(place: usize, side: &Side, seed: Seed, energy: i64) -> Self {
        let dice = &seed.dice();
        let hp = dice.draw(&side.hp).value;
        let charges = side.defender.as_ref().map_or(0, |it| it.blocking.charges.roll(dice).value);
        Self {
            side: place,
            seed,
            hp,
            max_hp: hp.max(side.max_hp),
            speed: dice.draw(&side.speed).value,
            energy,
            heads: side.heads,
            guard: Guard { charges, ..Guard::default() },
            actions: 0,
            attacks_met: 0,
            exchanges: 0,
            has_been_replied_to: false,
        }
    }

    fn heal(&mut self, amount: i64) {
        self.hp = self.max_hp.min(self.hp + amount);
    }

    /// The seed of its next use of that stream.
    fn next(&mut self, stream: Stream) -> Seed {
        let uses = match stream {
            Stream::Acting => &mut self.actions,
            Stream::BeingAttacked => &mut self.attacks_met,
            Stream::Waiting => &mut self.exchanges,
        };
        *uses += 1;
        self.seed.branch(3 * *uses + stream as u64)
    }
}

impl<'s> Fight<'s> {
    pub fn new(setup: &'s mut Setup) -> Self {
        let (units, seed, counts) = Default::default();
        Self {
            setup,
            units,
            seed,
            arrivals: 0,
            counts,
            at_death: None,
            outlives_death: false,
            work: 0,
        }
    }

    /// Plays a fight of so many exchanges at most.
    pub fn play(&mut self, seed: Seed, most_exchanges: i64) -> Outcome {
        self.start(seed);
        while self.counts.swings < most_exchanges
            && self.work < MOST_WORK
            && self.is_active(CHARACTER)
            && !self.is_won()
        {
            self.let_monsters_in();
            self.exchange();
        }
        let died = self.at_death.is_some();
        Outcome {
            counts: self.at_death.unwrap_or(self.counts),
            died,
            hp_left: (self.is_won() && !died).then_some(self.units[CHARACTER].hp),
            cost_of_killing: self.is_won().then_some(self.counts.expected_loss),
            work: self.work,
        }
    }

    /// Plays one action by each monster, whatever its speed.
    pub fn play_one_round(&mut self, seed: Seed) -> Counts {
        self.start(seed);
        self.let_monsters_in();
        (1..self.units.len()).for_each(|monster| self.monster_acts(monster));
        self.counts
    }

    fn start(&mut self, seed: Seed) {
        (self.seed, self.arrivals, self.work) = (seed, 0, 0);
        (self.counts, self.at_death) = (Counts::default(), None);
        let mut character = Unit::new(CHARACTER, &self.setup.sides[CHARACTER], seed.branch(0), 0);
        character.guard.blocks = self.setup.past_blocks;
        self.units.clear();
        self.units.push(character);
    }

    fn let_monsters_in(&mut self) {
        while self.units.len() <= self.setup.most_abreast
            && let Some(&side) = self.setup.queue.get(self.arrivals)
        {
            self.arrivals += 1;
            // All start with the same energy, since they walked up together.
            let energy = self.seed.dice().draw(&self.setup.first_energy).value;
            let seed = self.seed.branch(self.arrivals as u64);
            self.units.push(Unit::new(side, &self.setup.sides[side], seed, energy));
        }
    }

    fn is_won(&self) -> bool {
        self.units.len() == 1 && self.arrivals == self.setup.queue.len()
    }

    fn is_active(&self, unit: usize) -> bool {
        self.units[unit].hp > 0 || (unit == CHARACTER && self.outlives_death)
    }

    fn remove_the_dead(&mut self) {
        self.units.retain(|unit| unit.side == CHARACTER || unit.hp > 0);
    }

    fn exchange(&mut self) {
        // The character's dice belong to its target, so one kill's length does not move the next.
        let (target, seed) = (1, self.units[1].next(Stream::BeingAttacked));
        let aut = self.act(CHARACTER, target, self.setup.sides[CHARACTER].usual.clone(), seed);
        self.counts.swings += 1;
        self.counts.aut += aut;
        self.remove_the_dead();
        if self.is_won() {
            return;
        }
        let seed = self.units[CHARACTER].next(Stream::Waiting);
        self.fire(CHARACTER, Event::TimePasses, Occasion { amount: aut, ..Occasion::at(seed) });

        let pace = &self.setup.rules.combat().monster_pace;
        let (ready, least_gain) = (pace.ready, pace.least_gain);
        for monster in &mut self.units[1..] {
            let dice = &monster.next(Stream::Waiting).dice();
            let least = if monster.speed > 0 { least_gain } else { 0 };
            monster.energy += dice.rounded(monster.speed * aut, TURN).at_least(least).value;
            monster.has_been_replied_to = false;
        }
        let can_act = |unit: &Unit| unit.energy >= ready && unit.hp > 0;
        while self.is_active(CHARACTER) && self.units[1..].iter().any(can_act) {
            for monster in 1..self.units.len() {
                if self.is_active(CHARACTER) && can_act(&self.units[monster]) {
                    self.monster_acts(monster);
                }
            }
        }
        self.remove_the_dead();
        self.units[CHARACTER].guard.blocks = 0;
    }

    fn monster_acts(&mut self, monster: usize) {
        self.counts.monster_actions += 1;
        let unit = &mut self.units[monster];
        unit.guard.blocks = 0;
        let (seed, actions) =
            (unit.next(Stream::Acting), self.setup.sides[unit.side].usual.clone());
        self.fire(monster, Event::Acts, Occasion::at(seed));
        let cost = self.act(monster, CHARACTER, actions, seed);
        self.units[monster].energy -= cost;
    }

    /// Takes one of those actions of the attacker's side, each as likely. Gives what it costs.
    fn act(&mut self, attacker: usize, target: usize, actions: Range<usize>, seed: Seed) -> i64 {
        let dice = &seed.dice();
        let action = actions.start + dice.below(actions.len() as i64).value as usize;
        let chosen = &self.setup.sides[self.units[attacker].side].actions[action];
        let (cost, listed) = (dice.draw(&chosen.energy).value, chosen.strikes.len());
        self.work += 1;
        for nth in 0..self.units[attacker].heads.unwrap_or(listed) {
            if self.is_active(attacker) && self.is_active(target) {
                // A head that has grown bites as the last of the first ones does.
                let strike = (action, nth.min(listed - 1));
                self.strike(attacker, target, strike, nth == 0, seed.branch(nth as u64));
            }
        }
        cost
    }

    /// Makes a strike, given by its action and its place in that.
    fn strike(
        &mut self,
        attacker: usize,
        target: usize,
        (action, nth): (usize, usize),
        is_first_blow: bool,
        seed: Seed,
    ) {
        self.work += 1;
        let (dice, sides) = (&seed.dice(), [attacker, target].map(|unit| self.units[unit].side));
        let (strike, defender, table) = self.setup.meeting(sides, action, nth);
        let (way, mean_damage) = table.throw(dice, defender, strike, self.units[target].guard);
        self.units[target].guard = way.to;
        if target == CHARACTER {
            self.counts.expected_loss += mean_damage;
            if let Some(verdict) = way.verdict {
                self.counts.verdicts[verdict as usize] += 1;
            }
        }
        let occasion = Occasion { other: attacker, is_first_blow, ..Occasion::at(seed) };
        match way.verdict {
            Some(Verdict::Dodged) => self.fire(target, Event::Dodges, occasion),
            Some(Verdict::Hit) => {
                let Some(dealt) = table.throw_damage(dice) else { return };
                let lost = defender.all_pieces(dice, strike, dice.fixed(dealt)).value;
                let (own, most_stun) = (strike.own(), defender.combat().auxiliaries.stun);
                let stun = dice.best_of(own.map_or(0, |blow| blow.stun_dice), dealt.min(most_stun));
                let edge = own.and_then(|blow| blow.edge);
                self.units[target].energy -= stun.value;
                self.hurt(target, lost);
                self.fire(target, Event::IsHit, Occasion { amount: dealt, edge, ..occasion });
            }
            Some(Verdict::Blocked) | None => {}
        }
    }

    fn hurt(&mut self, unit: usize, damage: i64) {
        let left = self.units[unit].hp;
        self.units[unit].hp -= damage;
        if unit == CHARACTER {
            if damage >= left && self.at_death.is_none() {
                self.at_death = Some(Counts { hp_lost: self.counts.hp_lost + left, ..self.counts });
            }
            self.counts.hp_lost += damage;
        }
    }
}
