//! What the character does in its action, and what time does to it.

use defense_core::{Dice, Roll, Seeded};

use super::Fight;
use super::afflictions::{Cause, HELPLESS, POISON, Timer};
use super::blows::pick;
use super::side::CHARACTER;
use super::triggers::Occasion;
use super::unit::Stream;
use crate::rules::rows::{Affliction, Event, Resist};
use crate::strike::{Origin, TURN};

impl<'s> Fight<'s> {
    fn is(&self, effect: Affliction) -> bool {
        self.units[CHARACTER].has(effect)
    }

    fn timer(&self, effect: Affliction) -> Option<Timer<'s>> {
        self.units[CHARACTER]
            .timers
            .iter()
            .find(|it| it.effect == effect && !it.is_immunity)
            .copied()
    }

    /// It casts at the nearest of its foes, attacks it, or else walks towards them. Gives the aut that it takes.
    pub(super) fn character_acts(&mut self) -> i64 {
        self.work += 1;
        let stance = self.stance.clone();
        let target =
            self.foes().min_by_key(|it| self.units[*it].distance).expect("the fight is on");
        let distance = self.units[target].distance;
        let can_attack = stance.attacks.first().is_some_and(|attack| distance <= attack.reach);
        let own = &self.units[CHARACTER];
        if !(own.effects | own.side.given).is_empty() {
            let dice = &self.units[CHARACTER].next(Stream::Acting).dice();
            if let Some(aut) = self.helpless_time() {
                return aut;
            }
            let is_free = !self.struggles(dice) && !self.stumbles(distance, dice);
            let falters =
                self.is(Affliction::Fear) && dice.passes(self.rules.lingering.fright.chance());
            if !is_free || falters {
                return dice.draw(&stance.pace).value;
            }
        }
        if stance.sorcery.is_some()
            && !self.is(Affliction::Confusion)
            && let Some(aut) = self.cast_at(target)
        {
            return aut;
        }
        if can_attack {
            return self.attack_on(target).unwrap_or(TURN);
        }
        let dice = &self.units[CHARACTER].next(Stream::Acting).dice();
        if distance > 1 && !self.is(Affliction::Fear) && !self.waits_for(target) {
            self.step(-1, dice);
        }
        dice.draw(&stance.pace).value
    }

    /// Gives the aut that the attack takes, unless a trigger has left the character unable to make it.
    fn attack_on(&mut self, target: usize) -> Option<i64> {
        // The character's dice belong to its target, so one kill's length does not move the next.
        let seed = self.units[target].next(Stream::BeingAttacked);
        let (dice, occasion) = (&seed.dice(), Occasion { other: target, ..Occasion::at(seed) });
        let is_lost = self.fire(CHARACTER, Event::Attacks, occasion);
        let stance = self.stance.clone();
        stance.attacks.first()?;
        let attack = pick(&stance.attacks, dice);
        self.counts.swings += 1;
        if !is_lost {
            self.act(CHARACTER, target, attack, seed);
        }
        if let Some(cleaving) = stance.cleaving.as_ref().filter(|_| !is_lost) {
            for other in (1..self.units.len()).filter(|other| *other != target) {
                if self.units[other].distance == 1 && self.is_active(CHARACTER) {
                    let seed = self.units[other].next(Stream::BeingAttacked);
                    self.act(CHARACTER, other, cleaving, seed);
                }
            }
        }
        let aut = dice.draw(&attack.energy).value;
        self.fire(CHARACTER, Event::HasAttacked, Occasion { amount: aut, ..occasion });
        Some(aut)
    }

    /// The aut that pass, if it can do nothing.
    fn helpless_time(&self) -> Option<i64> {
        let left = HELPLESS.iter().filter(|it| self.is(*it)).filter_map(|it| self.timer(it));
        let left = left.map(|timer| timer.aut).max()?;
        Some(if self.rules.lingering.wakes_in_mid_turn { left.min(TURN) } else { TURN })
    }

    /// Whether it spends the action on getting out of a web or a net.
    fn struggles(&mut self, dice: &Seeded) -> bool {
        let rules = &self.rules.grips;
        let is_caught = |it: &&mut Timer| matches!(it.effect, Affliction::Web | Affliction::Net);
        let Some(caught) = self.units[CHARACTER].timers.iter_mut().find(is_caught) else {
            return false;
        };
        caught.amount += dice.sum(1, rules.tearing).value;
        let Timer { effect, amount, .. } = *caught;
        let is_out = match effect {
            Affliction::Web => dice.passes(rules.web_escape.chance()),
            _ => amount >= rules.net_strength,
        };
        self.release(|timer| is_out && timer.effect == effect);
        true
    }

    /// Whether confusion takes the action away.
    fn stumbles(&mut self, distance: i64, dice: &Seeded) -> bool {
        let rules = &self.rules.lingering;
        if !self.is(Affliction::Confusion) || dice.passes(rules.confused_success.chance()) {
            return false;
        }
        if dice.passes(rules.confused_stumble.chance()) {
            // Three of the seven free squares beside a monster's side are out of its reach.
            let squares =
                if distance == 1 { dice.happens(3.0 / 7.0).value } else { dice.between(-1, 1) };
            self.step(squares, dice);
        }
        true
    }

    /// A step that adds so many squares to the distance of its foes, if it can get free.
    fn step(&mut self, squares: i64, dice: &Seeded) {
        if let Some(grip) = self.timer(Affliction::Constriction) {
            let holder = self.units.iter().find(|unit| Some(unit.id) == grip.by);
            let hd = holder.map_or(0, |unit| unit.side.repertoire.monster.hd);
            if !dice.passes(self.rules.grips.escapes(dice, grip.failures, hd)) {
                return self.units[CHARACTER].timers.iter_mut().for_each(|it| it.failures += 1);
            }
        }
        let leaves_cloud = self.is(Affliction::Cloud) && (squares >= 0 || dice.passes(0.5));
        self.release(|it| {
            it.effect == Affliction::Constriction
                || (it.effect == Affliction::Cloud && leaves_cloud)
        });
        let sight = self.rules.tactics.sight;
        for foe in self.units[1..].iter_mut().filter(|unit| unit.summoned.is_none()) {
            foe.distance = (foe.distance + squares).clamp(1, sight);
        }
    }

    /// Moves a monster so many squares away, or the character so many from all of them.
    pub(super) fn shift(&mut self, unit: usize, squares: i64) {
        let moved = if unit == CHARACTER { 1..self.units.len() } else { unit..unit + 1 };
        let (id, sight) = (self.units[unit].id, self.rules.tactics.sight);
        for monster in self.units[moved.clone()].iter_mut().filter(|it| it.hp > 0) {
            monster.distance = (monster.distance + squares).clamp(1, sight);
        }
        for monster in moved.filter(|_| squares != 0) {
            if self.units[monster].has(Affliction::Constriction) {
                self.units[monster].timers.retain(|timer| !timer.is_hold());
                self.take_stock(monster);
            }
        }
        match unit {
            _ if squares == 0 => {}
            CHARACTER => {
                self.release(|it| matches!(it.effect, Affliction::Constriction | Affliction::Cloud))
            }
            _ => self.release(|it| it.is_hold() && it.by == Some(id)),
        }
    }

    /// Whether poison or flames have yet to run their course.
    pub(super) fn is_wasting(&self) -> bool {
        self.units[CHARACTER].poison >= 1.0 || self.is(Affliction::StickyFlame)
    }

    /// So many aut pass: the cloud, regeneration, sticky flame, the timers and poison, in that order.
    pub(super) fn upkeep(&mut self, aut: i64) {
        let seed = self.units[CHARACTER].next(Stream::Waiting);
        let time = Occasion { amount: aut, ..Occasion::at(seed) };
        if let Some((_, hundredths)) = self.stance.magic.filter(|(most, _)| self.magic < *most) {
            self.trickle += seed.branch(1).dice().rounded(hundredths * aut, TURN).value;
            self.add_magic(self.trickle / 100);
            self.trickle %= 100;
        }
        self.age_boons(aut);
        if self.units[CHARACTER].timers.is_empty() {
            self.fire(CHARACTER, Event::Time, time);
        } else {
            let dice = &seed.dice();
            self.breathe_cloud(aut, dice);
            self.fire(CHARACTER, Event::Time, time);
            self.burn(aut, dice);
            self.run_timers(CHARACTER, aut, |timer| !timer.is_late(), dice);
        }
        if self.units[CHARACTER].poison > 0.0 && self.is_active(CHARACTER) {
            let (dice, pool) = (&seed.branch(0).dice(), &mut self.units[CHARACTER].poison);
            let lost = self.rules.poisoning.drain(dice, pool, aut);
            self.work += 1;
            self.hurt(CHARACTER, lost, POISON);
        }
    }

    fn breathe_cloud(&mut self, aut: i64, dice: &Seeded) {
        let Some(cloud) = self.timer(Affliction::Cloud).and_then(|it| it.cloud) else { return };
        let (body, origin) = (&self.stance.defender, &Origin::default());
        if body.is_open_to(cloud, origin, 1) {
            let damage = body.suffered(dice, body.extra(dice, cloud, origin, 1).scaled(aut, TURN));
            self.hurt(CHARACTER, damage.value, "clouds");
            cloud
                .inflicts
                .iter()
                .for_each(|dose| self.inflict(dose, Cause::own(CHARACTER, "clouds"), dice));
        }
    }

    fn burn(&mut self, aut: i64, dice: &Seeded) {
        let Some(Timer { aut: left, damage: Some(flame), .. }) =
            self.timer(Affliction::StickyFlame)
        else {
            return;
        };
        let body = &self.stance.defender;
        let damage =
            body.resisted(dice, flame.roll(dice), Resist::Fire).scaled(aut.min(left), TURN);
        self.work += 1;
        self.hurt(CHARACTER, body.suffered(dice, damage).value, "sticky flame");
    }
}
