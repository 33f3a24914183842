//! Carrying out an action: its strikes, and all that follows from them.

use defense_core::{Dice, Flag, Seed, Seeded};

use super::Fight;
use super::afflictions::Cause;
use super::side::CHARACTER;
use super::table::Table;
use super::triggers::Occasion;
use crate::fight::encounter::Action;
use crate::rules::rows::{Affliction, Event};
use crate::strike::own::OwnBlow;
use crate::strike::{Strike, Verdict};

/// The dice of what follows an action branch off here, beyond any strike's.
const AFTERMATH: u64 = 1 << 31;

/// One of the actions, each as likely.
pub(super) fn pick<'a>(actions: &'a [Action], dice: &Seeded) -> &'a Action {
    &actions[dice.below(actions.len() as i64).value as usize]
}

impl Fight<'_> {
    /// Makes the action's strikes. From beyond a neighbour's square, a round of melee is one blow.
    pub(super) fn act(&mut self, attacker: usize, target: usize, action: &Action, seed: Seed) {
        self.work += 1;
        let (unit, listed) = (&self.units[attacker], action.strikes.len());
        let count = match action.strikes.first() {
            Some(first) if first.is_melee() && unit.distance > 1 => 1,
            Some(first) if first.is_melee() => unit.heads.unwrap_or(listed),
            _ => listed,
        };
        let source = if unit.summoned.is_some() { "summons" } else { &action.source };
        let mut lost = None;
        for nth in 0..count {
            // A head that has grown bites as the last of the first ones does.
            let strike = &action.strikes[nth.min(listed - 1)];
            let goes_on = (nth == 0 || self.is_active(attacker)) && self.is_active(target);
            if goes_on && !(strike.is_grab() && self.grips(attacker)) {
                let hit = self.strike(
                    [attacker, target],
                    strike,
                    nth == 0,
                    source,
                    seed.branch(nth as u64),
                );
                lost = hit.map(|more| more + lost.unwrap_or(0)).or(lost);
            }
        }
        if action.inflicts.is_empty() && action.heals == 0.0 {
            return;
        }
        let (dice, dealt) = (&seed.branch(AFTERMATH).dice(), lost.unwrap_or(0));
        let cause = Cause { attacker, target, dealt, listed: 0, source };
        for dose in &action.inflicts {
            if lost.is_some() || listed == 0 || dose.effect == Affliction::Cloud {
                self.inflict(dose, cause, dice);
            }
        }
        if self.is_active(attacker) {
            self.units[attacker].heal((dealt as f64 * action.heals) as i64);
        }
    }

    /// Gives the hit points that it took, if it hit.
    fn strike(
        &mut self,
        [attacker, target]: [usize; 2],
        strike: &Strike,
        is_first_blow: bool,
        source: &str,
        seed: Seed,
    ) -> Option<i64> {
        self.work += 1;
        let body = self.units[target].gear.body.unwrap_or(&self.stance.defender);
        let effects = [attacker, target].map(|it| self.units[it].effects);
        let is_drained = effects[0].contains(Affliction::Drain);
        let drained = if is_drained { self.amount(attacker, Affliction::Drain) } else { 0 };
        let table = self.tables.of(strike, body, effects, drained);
        let dice = &seed.dice();
        let (way, mean_damage) = table.throw(dice, self.units[target].guard);
        self.units[target].guard = way.to;
        let verdict = way.verdict;
        if target == CHARACTER {
            self.counts.expected_loss += mean_damage;
            verdict.into_iter().for_each(|it| self.counts.verdicts[it as usize] += 1);
        }
        let is_close = self.units[attacker].distance.max(self.units[target].distance) == 1
            && (strike.is_melee() || strike.own().is_some_and(|blow| !blow.is_shot()));
        let occasion = Occasion { other: attacker, is_first_blow, ..Occasion::at(seed) };
        let mut lost = None;
        if verdict? == Verdict::Hit {
            let thrown = table.throw_damage(dice);
            let occasion = Occasion { amount: thrown.unwrap_or(0), ..occasion };
            if is_close && occasion.amount > 0 && self.fire(target, Event::IsWounded, occasion) {
                self.counts.expected_loss -= occasion.amount as f64;
                return None;
            }
            lost = Some(self.land([attacker, target], &table, thrown, source, dice));
            if let Some(blow) = strike.own() {
                self.follow_hit(blow, Occasion { other: target, blow: Some(strike), ..occasion });
            }
            if is_close {
                let edge = strike.own().and_then(|blow| blow.edge);
                self.fire(target, Event::IsHit, Occasion { edge, ..occasion });
            }
        }
        let is_seen = !table.strike.manner.invisible || table.defender.has(Flag::SeesInvisible);
        if is_close && is_seen && verdict? == Verdict::Dodged {
            self.fire(target, Event::Dodges, occasion);
        }
        if is_close && verdict? == Verdict::Blocked {
            self.fire(target, Event::Blocks, occasion);
        } else if is_close && is_first_blow {
            self.fire(target, Event::IsAttacked, occasion);
        }
        lost
    }

    /// The character pays for a hit's infusion, and its triggers follow.
    fn follow_hit(&mut self, blow: &OwnBlow, occasion: Occasion) {
        if blow.infused > 0 && self.stance.defender.has(Flag::NoMagic) {
            self.hurt(CHARACTER, blow.infused.min(self.units[CHARACTER].hp - 1).max(0), "infusion");
        } else if blow.infused > 0 {
            self.add_magic(-blow.infused);
        }
        self.fire(CHARACTER, Event::Hits, occasion);
        if occasion.amount > 0 {
            self.fire(CHARACTER, Event::Damages, occasion);
        }
    }

    /// Does all that a hit does whose damage after AC was `thrown`. Gives the hit points that it took.
    fn land(
        &mut self,
        [attacker, target]: [usize; 2],
        table: &Table,
        thrown: Option<i64>,
        source: &str,
        dice: &Seeded,
    ) -> i64 {
        let Table { strike, defender, .. } = table;
        let dealt = thrown.unwrap_or(0);
        let main = thrown.map_or(0, |it| defender.main_piece(dice, strike, dice.fixed(it)).value);
        self.take(target, main, source);
        if let Some(blow) = strike.own().filter(|blow| blow.stun_dice > 0) {
            let most = dealt.min(self.rules.auxiliaries.stun);
            self.units[target].energy -= dice.best_of(blow.stun_dice, most).value;
        }
        if strike.extras.is_empty() && strike.element().is_none() {
            return main;
        }
        let extra = defender.extra_pieces(dice, strike, dealt).value;
        self.hurt(target, extra, source);
        if self.stance.character.is_some() {
            if target == CHARACTER {
                self.units[target].poison += defender.poison(dice, strike, dealt).value as f64;
            } else {
                for extra in strike.extras.iter().filter(|extra| extra.poisons) {
                    if let amount @ 1.. = defender.extra(dice, extra, &strike.origin, dealt).value {
                        self.poison_monster(
                            target,
                            1 + amount / self.rules.ailments.poison_per_level,
                        );
                    }
                }
            }
            let acting =
                strike.extras.iter().filter(|it| defender.is_open_to(it, &strike.origin, dealt));
            let of_element = strike.element().into_iter().flat_map(|element| &element.inflicts);
            let cause = Cause { attacker, target, dealt, listed: strike.origin.listed, source };
            for dose in acting.flat_map(|extra| &extra.inflicts).chain(of_element) {
                self.inflict(dose, cause, dice);
            }
        }
        main + extra
    }
}
