//! What a monster does in its action: it casts, shoots, reaches, backs off, attacks or steps.

use defense_core::{Dice, Ratio, Roll, Seed, Seeded};

use super::Fight;
use super::afflictions::FOREVER;
use super::side::{CHARACTER, NEIGHBOURS};
use super::triggers::Occasion;
use super::unit::Stream;
use crate::fight::encounter::Action;
use crate::rules::rows::Affliction::{self, Berserk, Haste, Rolling, Slow, Swiftness};
use crate::rules::rows::Event;
use crate::strike::TURN;

impl<'s> Fight<'s> {
    /// So many aut pass for it, and it gains energy.
    pub(super) fn monster_waits(&mut self, monster: usize, aut: i64) {
        let (unit, pace) = (&mut self.units[monster], &self.rules.monster_pace);
        let dice = &unit.next(Stream::Waiting).dice();
        let by = |applies, ratio| if applies { ratio } else { Ratio(1, 1) };
        let fast = by(!unit.effects.is_disjoint(Haste | Berserk), pace.hasted);
        let slow = by(unit.effects.contains(Slow), pace.slowed);
        let gain = dice.rounded(unit.speed * aut * fast.0 * slow.0, TURN * fast.1 * slow.1);
        unit.energy += gain.at_least(if unit.speed > 0 { pace.least_gain } else { 0 }).value;
        unit.has_been_replied_to = false;
        unit.breathless -= aut;
        if let Some(summoned) = &mut unit.summoned {
            summoned.aut_left -= aut;
            if summoned.aut_left <= 0 {
                unit.dismiss();
            }
        }
        if let (0.1.., Some(body)) = (unit.poison, unit.gear.body) {
            let (rules, resistance) = (&self.rules.ailments, body.soaking.resists.poison);
            let levels = (unit.poison / rules.poison_aut as f64).ceil() as i64;
            unit.hp -= rules.poison(dice, levels, resistance).scaled(aut, TURN).value;
            unit.poison = (unit.poison - aut as f64).max(0.0);
        }
        if !unit.timers.is_empty() {
            self.run_timers(monster, aut, |_| true, dice);
        }
    }

    pub(super) fn monster_acts(&mut self, monster: usize) {
        self.work += 1;
        let (unit, rules) = (&mut self.units[monster], &self.rules.lingering);
        unit.guard.blocks = 0;
        let seed = unit.next(Stream::Acting);
        let dice = &seed.dice();
        if unit.effects.contains(Affliction::Regeneration) {
            let Ratio(times, over) = rules.regained_share;
            unit.heal(rules.regained + dice.rounded(unit.max_hp * times, over).value);
        }
        self.fire(monster, Event::Acts, Occasion::at(seed));
        self.units[monster].energy -= self.choose(monster, seed, dice);
        self.squeeze(monster, dice);
    }

    /// Does the first thing that applies, and gives its energy.
    fn choose(&mut self, monster: usize, seed: Seed, dice: &Seeded) -> i64 {
        let unit = &mut self.units[monster];
        let (kind, rules) = (&*unit.side.repertoire.monster, &self.rules.tactics);
        if unit.wandering > 0 {
            unit.wandering -= 1;
            return self.walk(monster, 1, dice);
        }
        if unit.distance == 1 && unit.side.repertoire.explosion.is_some() {
            unit.hp = 0;
            return 0;
        }
        if !unit.has(Berserk) {
            if let Some(energy) = self.try_to_cast(monster, seed, dice) {
                return energy;
            }
            if let Some(shot) = self.choose_shot(monster, dice) {
                self.act(monster, CHARACTER, shot, seed);
                return dice.draw(&shot.energy).value;
            }
        }
        let (distance, melee) = (self.units[monster].distance, self.units[monster].gear.melee);
        let backs_off = kind.keeps_distance && distance <= rules.kept_distance;
        match melee.filter(|melee| distance <= melee.reach) {
            Some(melee) if distance > 1 || !backs_off => self.attack(monster, melee, seed, dice),
            _ if backs_off => self.walk(monster, i64::from(distance < rules.kept_distance), dice),
            _ if kind.cautious
                && self.can_cast_attack(monster)
                && dice.passes(rules.caution.chance()) =>
            {
                self.walk(monster, 0, dice)
            }
            _ => self.walk(monster, -1, dice),
        }
    }

    fn attack(&mut self, monster: usize, melee: &Action, seed: Seed, dice: &Seeded) -> i64 {
        let (unit, energy) = (&mut self.units[monster], dice.draw(&melee.energy).value);
        self.counts.monster_attacks +=
            i64::from(unit.summoned.is_none() && !melee.strikes.is_empty());
        if unit.side.repertoire.monster.flits && dice.passes(self.rules.tactics.flitting.chance()) {
            unit.wandering = (unit.speed / TURN).max(2);
        }
        if !self.fire(CHARACTER, Event::Faces, Occasion { other: monster, ..Occasion::at(seed) }) {
            self.act(monster, CHARACTER, melee, seed);
        }
        if self.units[monster].side.repertoire.monster.dies_of_its_blow {
            self.units[monster].dismiss();
        }
        if self.units[monster].has(Rolling) {
            self.run_timers(monster, FOREVER, |timer| timer.effect == Rolling, dice);
        }
        energy
    }

    fn choose_shot(&mut self, monster: usize, dice: &Seeded) -> Option<&'s Action> {
        let (unit, rules) = (&mut self.units[monster], &self.rules.tactics);
        let is_net =
            |throw: &Action| throw.strikes[0].doses().any(|it| it.effect == Affliction::Net);
        let throw = unit.gear.throw.filter(|throw| unit.nets_thrown < rules.nets || !is_net(throw));
        let shot = unit.gear.shots.map(|shots| &shots.plain);
        let shot = shot.filter(|_| throw.is_none() || dice.passes(rules.prefers_launcher.chance()));
        let action = shot.or(throw)?;
        let chance = match (unit.side.repertoire.monster.prefers_shooting, unit.distance) {
            (true, 1) => rules.archer_shoots_adjacent,
            (true, _) => rules.archer_shoots,
            (false, 1) => return None,
            _ if unit.gear.shots.is_some() => rules.shoots,
            _ => rules.throws,
        };
        dice.passes(chance.chance()).then(|| {
            unit.nets_thrown += i64::from(is_net(action));
            action
        })
    }

    /// A step that adds so many squares to its distance, if it can be made. Gives its energy.
    fn walk(&mut self, monster: usize, squares: i64, dice: &Seeded) -> i64 {
        let (unit, rules) = (&self.units[monster], &self.rules.tactics);
        let kind = &unit.side.repertoire.monster;
        let is_crowded_out = unit.distance + squares == 1
            && self.units[1..].iter().filter(|it| it.distance == 1).count() >= NEIGHBOURS;
        let swiftness = rules.swiftness * i64::from(unit.has(Swiftness))
            + rules.rolling * i64::from(unit.has(Rolling));
        let energy = kind.energy.step.map_or(self.rules.monster_pace.action, i64::from) - swiftness;
        if !kind.stationary && !is_crowded_out {
            self.shift(monster, squares);
        }
        (energy + dice.between(-rules.step_spread, rules.step_spread)).max(1)
    }

    /// Whether it has the character in its grip.
    pub(super) fn grips(&self, monster: usize) -> bool {
        let id = Some(self.units[monster].id);
        self.units[CHARACTER]
            .timers
            .iter()
            .any(|it| it.effect == Affliction::Constriction && it.by == id)
    }

    fn squeeze(&mut self, monster: usize, dice: &Seeded) {
        let (unit, body) = (&self.units[monster], &self.stance.defender);
        let mut timers = self.units[CHARACTER].timers.iter();
        let Some(grip) =
            timers.find(|it| it.effect == Affliction::Constriction && it.by == Some(unit.id))
        else {
            return;
        };
        let damage = grip.damage.map_or(grip.amount, |roots| roots.roll(dice).value);
        let damage =
            self.rules.grips.squeeze(dice, damage, grip.damage.is_some(), body.ac(dice).value);
        let lost = body.suffered(dice, damage.scaled(TURN, unit.speed.max(1))).value;
        self.hurt(CHARACTER, lost, "constriction");
    }
}
