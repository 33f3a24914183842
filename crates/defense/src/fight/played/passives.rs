//! Carrying out the triggers that the character's rows give it.

use std::sync::Arc;

use defense_core::{Build, Dice, Flag, Roll, Seed, Seeded};

use super::Fight;
use super::afflictions::{Cause, POISON};
use super::blows::pick;
use super::side::CHARACTER;
use super::triggers::Occasion;
use super::unit::Stream;
use crate::character::resolve::Armed;
use crate::fight::encounter::Action;
use crate::rules::rows::{Deed, Event, Moment};
use crate::strike::TURN;

/// What one trigger remembers of the fight so far.
pub(super) struct Memory {
    /// The address of its row.
    trigger: usize,
    times: i64,
    /// The aut of the fight from which it can act again.
    ready_at: i64,
}

impl Fight<'_> {
    /// Carries it out, if its conditions hold. Gives whether it cancels the event.
    pub(super) fn answer(
        &mut self,
        armed: &Armed,
        actions: &[Action],
        build: &Build,
        occasion: Occasion,
    ) -> bool {
        let row = &armed.row;
        let is_aimed = row.does == Some(Deed::Damage)
            || row.inflicts.iter().any(|dose| dose.on_self != Some(true));
        if row.on != Event::Time || !(is_aimed || row.having.is_some()) {
            return self.answer_one(armed, actions, build, occasion);
        }
        for other in 1..self.units.len() {
            if self.is_active(other) && (row.having.is_some() || self.units[other].distance == 1) {
                let seed = occasion.seed.branch(other as u64);
                self.answer_one(armed, actions, build, Occasion { other, seed, ..occasion });
            }
        }
        false
    }

    fn answer_one(
        &mut self,
        armed: &Armed,
        actions: &[Action],
        build: &Build,
        occasion: Occasion,
    ) -> bool {
        let (row, Occasion { other, seed, amount, .. }) = (&armed.row, occasion);
        let (monster, dice) = (&self.units[other], &seed.dice());
        let moment = Moment {
            damage: amount,
            max_hp: self.units[CHARACTER].max_hp,
            hd: monster.side.repertoire.monster.hd,
            monster_hp: monster.hp,
            ..Moment::default()
        };
        let value = |amount| armed.value(amount, build, moment);
        let is_enough = row.over.as_ref().is_none_or(|it| amount > value(it) as i64)
            && (row.rolled_over.as_ref())
                .is_none_or(|it| dice.below(amount).value > dice.about(value(it)));
        let share = if row.on == Event::Time && row.does.is_none() && row.chance.is_some() {
            amount as f64 / TURN as f64
        } else {
            1.0
        };
        if !is_enough
            || !self.suits(armed, occasion, dice)
            || !self.is_due(armed)
            || !dice.passes(share * armed.chance(build, moment))
        {
            return false;
        }
        if let Some(aut) = &row.rests {
            self.memory(armed).ready_at = self.counts.aut + value(aut) as i64;
        }
        self.units[other].has_been_replied_to |= row.once_an_action;
        let rolled = (row.sides.is_some() || row.plus.is_some()) && actions.is_empty();
        let roll = rolled.then(|| armed.roll(dice, build, moment).value);
        self.perform(armed, actions, roll, occasion, dice);
        row.does == Some(Deed::Cancel)
    }

    /// Whether the character's health, the blow and the monster are as the trigger needs.
    fn suits(&self, armed: &Armed, occasion: Occasion, dice: &Seeded) -> bool {
        let (row, own, monster) = (&armed.row, &self.units[CHARACTER], &self.units[occasion.other]);
        let percent = (100 * own.hp / own.max_hp).clamp(0, 100);
        let (body, is_there) = (self.body(occasion.other), occasion.other != CHARACTER);
        let own_size = self.stance.character.as_ref().and_then(|it| it.arms.size);
        let is_open = || {
            body.soaking.flags.is_superset(*row.against)
                && body.soaking.flags.is_disjoint(*row.spares)
                && row.stopped_by.is_none_or(|it| body.level(dice, it).value <= 0)
                && row.having.is_none_or(|it| monster.has(it))
                && row.lacking.is_none_or(|it| !monster.has(it))
                && (!row.no_larger
                    || own_size.is_some_and(|it| monster.side.repertoire.monster.size <= it))
                && !(row.once_an_action && monster.has_been_replied_to)
        };
        row.health.is_none_or(|(least, most)| (least.0..=most.0).contains(&percent))
            && occasion.blow.is_none_or(|strike| armed.follows(strike))
            && (!is_there || is_open())
    }

    /// Counts the occasion, and gives whether the trigger has rested and its turn has come.
    fn is_due(&mut self, armed: &Armed) -> bool {
        if armed.row.every.is_none() && armed.row.rests.is_none() {
            return true;
        }
        let (now, memory) = (self.counts.aut, self.memory(armed));
        memory.times += 1;
        now >= memory.ready_at && memory.times % armed.row.every.map_or(1, i64::from) == 0
    }

    fn memory(&mut self, armed: &Armed) -> &mut Memory {
        let trigger = Arc::as_ptr(&armed.row).addr();
        match self.memories.iter().position(|it| it.trigger == trigger) {
            Some(place) => &mut self.memories[place],
            None => self.memories.push_mut(Memory { trigger, times: 0, ready_at: 0 }),
        }
    }

    fn perform(
        &mut self,
        armed: &Armed,
        actions: &[Action],
        roll: Option<i64>,
        Occasion { other, seed, amount, .. }: Occasion,
        dice: &Seeded,
    ) {
        let (row, is_there) = (&armed.row, other != CHARACTER && self.is_active(other));
        let aut = if row.on == Event::Time { amount } else { TURN };
        let in_time = |whole: i64| dice.fixed(whole).scaled(aut, TURN).value;
        match (row.does, roll.unwrap_or(0)) {
            (Some(Deed::Damage), roll) if is_there && !armed.is_part_of_attack() => {
                let lost = self.wound(other, roll, armed, dice);
                self.units[other].hp -= in_time(lost);
            }
            (Some(Deed::Blow | Deed::Attack), _) if is_there => {
                return self.reply(CHARACTER, other, pick(actions, dice), seed.branch(0));
            }
            (Some(Deed::Kill), _) if is_there => self.units[other].hp = 0,
            (Some(Deed::Heal), roll) => {
                let before = self.units[CHARACTER].hp;
                self.units[CHARACTER].heal(in_time(roll));
                self.counts.expected_loss -= (self.units[CHARACTER].hp - before) as f64;
            }
            (Some(Deed::Magic), roll) => self.add_magic(in_time(roll)),
            _ => {}
        }
        if row.status.is_some() {
            self.gain(row, roll.filter(|_| row.does.is_none()), dice);
        }
        let cause = Cause { target: other, dealt: amount, ..Cause::own(CHARACTER, &armed.name) };
        for dose in row.inflicts.iter().filter(|dose| is_there || dose.on_self == Some(true)) {
            self.inflict(dose, cause, dice);
        }
    }

    /// What a trigger's `roll` of damage takes from a monster.
    fn wound(&self, monster: usize, roll: i64, armed: &Armed, dice: &Seeded) -> i64 {
        let (effects, body) = (self.units[monster].effects, self.body(monster));
        if armed.row.to_hit.is_some_and(|it| !dice.passes(body.is_hit_by_bolt(dice, it.0))) {
            return 0;
        }
        let ac = super::table::armour_left(body, effects);
        let armour = armed.row.less_ac.map_or(0, |share| share.of(dice.below(ac + 1).value));
        let damage = dice.fixed((roll - armour).max(0));
        let damage = armed.row.resist.map_or(damage, |it| body.resisted(dice, damage, it));
        let damage =
            super::table::through_effects(body, effects, body.suffered(dice, damage).value);
        let character = self.stance.character.as_ref();
        damage * (100 + character.map_or(0, |it| it.dealt_percent())) / 100
    }

    /// What is left of a piece of damage once a spirit shield and a saving god have had their say.
    pub(super) fn soften(&mut self, mut damage: i64, source: &str) -> i64 {
        let (seed, hp) = (self.next_reaction(), self.units[CHARACTER].hp);
        if self.stance.defender.has(Flag::SpiritShield) && source != POISON && self.magic > 0 {
            let share = seed.dice().rounded(damage * self.magic, hp.max(1) + self.magic).value;
            let spent = share.max(damage + 1 - hp).min(self.magic).min(damage);
            self.add_magic(-spent);
            damage -= spent;
        }
        let occasion = Occasion { amount: damage, ..Occasion::at(seed) };
        let is_saved = (1..=damage).contains(&hp) && self.fire(CHARACTER, Event::Dies, occasion);
        if is_saved { 0 } else { damage }
    }

    pub(super) fn next_reaction(&mut self) -> Seed {
        self.units[CHARACTER].next(Stream::Reacting)
    }
}
