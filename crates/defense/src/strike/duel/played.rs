//! Playing one duel with thrown dice.

use std::cell::RefCell;

use defense_core::Dice;
use rand_pcg::Pcg64Mcg;

use super::{Bout, MOST_SWINGS, Totals};
use crate::strike::attack::check::MOST_BLOWS;
use crate::strike::own::{Orders, OwnBlow, Role};
use crate::strike::{Fighter, Guard, Strike, Verdict};

type Thrown<'d> = &'d RefCell<Pcg64Mcg>;

/// What came of one fight.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Played {
    pub totals: Totals,
    /// The hit points that the character is down by at the end.
    pub down: i64,
    /// All the damage that killing took, had the character been unable to die.
    pub cost_of_killing: Option<i64>,
    pub blows: u64,
}

struct Enemy {
    hp: i64,
    max_hp: i64,
    speed: i64,
    energy: i64,
    /// Its blows in an action: one for each head, if it has heads.
    blows: usize,
    guard: Guard,
    has_been_replied_to: bool,
}

struct Game<'g> {
    bout: &'g Bout<'g>,
    dice: Thrown<'g>,
    guard: Guard,
    down: i64,
    /// These go on after the character's death, so that the cost of killing is known.
    totals: Totals,
    at_death: Option<Totals>,
    blows: u64,
}

impl Fighter {
    /// Throws the dice of whether a strike is made and how it ends, and updates the guard.
    pub(crate) fn throw_verdict(
        &self,
        dice: Thrown,
        strike: &Strike,
        guard: &mut Guard,
    ) -> Option<Verdict> {
        *guard = guard.facing(strike);
        if dice.happens(strike.chance).value == 0 {
            return None;
        }
        let verdict = Verdict::ALL[self.verdict(dice, strike, *guard).value as usize];
        if verdict == Verdict::Blocked {
            let (worn, blinds) = self.after_block(strike, *guard);
            *guard = Guard { dazzled: dice.happens(blinds).value == 1 || worn.dazzled, ..worn };
        }
        guard.lit |= verdict == Verdict::Hit && strike.own().is_some_and(|blow| blow.lights);
        Some(verdict)
    }
}

impl Bout<'_> {
    /// Plays a fight, for so many blows at most.
    pub fn play(&self, dice: Thrown, most_blows: u64) -> Played {
        let charges = self.hero.fighter.blocking.charges.roll(dice).value;
        let (guard, down) = (Guard { charges, ..Guard::default() }, self.full() - self.hp);
        let mut game = Game {
            bout: self,
            dice,
            guard,
            down,
            totals: Totals::default(),
            at_death: None,
            blows: 0,
        };
        let (mut enemies, mut to_come): (Vec<Enemy>, _) = (Vec::new(), self.foe.count);
        let mut down = 0;
        while game.totals.swings < MOST_SWINGS as f64
            && game.blows < most_blows
            && game.totals.won == 0.0
        {
            while enemies.len() < self.foe.abreast && to_come > 0 {
                enemies.push(game.arrival());
                to_come -= 1;
            }
            down = game.exchange(&mut enemies);
            game.totals.won = f64::from(enemies.is_empty() && to_come == 0);
        }
        let cost_of_killing = (game.totals.won > 0.0).then_some(game.totals.hp_lost as i64);
        Played {
            totals: game.at_death.unwrap_or(game.totals),
            down,
            cost_of_killing,
            blows: game.blows,
        }
    }
}

impl Game<'_> {
    fn arrival(&self) -> Enemy {
        let foe = self.bout.foe;
        let hp = self.dice.draw(&foe.hp).value;
        Enemy {
            hp,
            max_hp: hp,
            speed: self.dice.draw(&foe.speed).value,
            energy: self.bout.hero.fighter.combat().monster_pace.fresh,
            blows: foe.action.strikes.len(),
            guard: Guard::default(),
            has_been_replied_to: false,
        }
    }

    /// The character attacks the first of `enemies`, and all of them answer. Gives the hit points
    /// that it was down by at the last blow.
    fn exchange(&mut self, enemies: &mut Vec<Enemy>) -> i64 {
        let (bout, dice) = (self.bout, self.dice);
        let aut = dice.draw(&bout.hero.offence.delay).value;
        self.guard.blocks = 0;
        self.totals.swings += 1.0;
        self.totals.aut += aut as f64;
        self.attack(&bout.hero.offence.attack, &mut enemies[0]);
        enemies.retain(|enemy| enemy.hp > 0);
        let before_healing = self.down;
        self.down = (self.down - bout.regained(dice, aut).value).max(0);
        if enemies.is_empty() {
            return before_healing;
        }
        for enemy in enemies.iter_mut() {
            enemy.energy += bout.gained(dice, enemy.speed, aut).value;
            enemy.has_been_replied_to = false;
            while enemy.energy >= bout.hero.fighter.combat().monster_pace.ready && enemy.hp > 0 {
                self.act(enemy);
            }
        }
        enemies.retain(|enemy| enemy.hp > 0);
        self.down
    }

    fn attack(&mut self, orders: &Orders, enemy: &mut Enemy) {
        let (dice, target) = (self.dice, &self.bout.foe.quarry.fighter);
        for strike in &orders[dice.below(orders.len() as i64).value as usize] {
            self.blows += 1;
            if enemy.hp <= 0
                || target.throw_verdict(dice, strike, &mut enemy.guard) != Some(Verdict::Hit)
            {
                continue;
            }
            let (Some(blow), Some(dealt)) =
                (strike.own(), target.victim().after_armour(dice, strike))
            else {
                continue;
            };
            enemy.hp -= target.victim().all_pieces(dice, strike, dealt.clone()).value;
            enemy.energy -= self.bout.stun(dice, blow.stun_dice, dealt.value).value;
            self.cut_head(blow, dealt.value, enemy);
        }
    }

    /// The game's `consider_decapitation`.
    fn cut_head(&self, blow: &OwnBlow, dealt: i64, enemy: &mut Enemy) {
        let (monster, rules) =
            (&self.bout.foe.quarry.monster, &self.bout.hero.fighter.combat().monster_body);
        let Some([_, most]) = monster.heads else { return };
        let can_cut = blow.cuts_heads
            && blow.role == Role::Main
            && dealt > 0
            && enemy.hp > 0
            && enemy.blows > 0;
        if !can_cut || (dealt < rules.sure_cut && self.dice.below(2).value == 0) {
            return;
        }
        enemy.blows -= 1;
        if enemy.blows == 0 {
            enemy.hp = 0;
        } else if monster.regrows_heads
            && !blow.cauterises
            && (enemy.blows as i64) < rules.most_heads.max(most - 1).min(MOST_BLOWS)
        {
            enemy.blows += rules.heads_grown as usize;
            enemy.hp = enemy
                .max_hp
                .min(enemy.hp + rules.head_healing + self.dice.below(rules.head_healing).value);
        }
    }

    fn act(&mut self, enemy: &mut Enemy) {
        let (dice, hero, foe) = (self.dice, self.bout.hero, self.bout.foe);
        self.totals.monster_attacks += 1.0;
        self.blows += 1;
        enemy.guard.blocks = 0;
        enemy.hp = enemy.max_hp.min(enemy.hp + dice.draw(&foe.healing).value);
        enemy.energy -= dice.draw(&foe.action.energy).value;
        for index in 0..enemy.blows {
            // A head that has grown bites as the last of the first ones does.
            let strike = &foe.action.strikes[index.min(foe.action.strikes.len() - 1)];
            self.blows += 1;
            match hero.fighter.throw_verdict(dice, strike, &mut self.guard) {
                Some(Verdict::Hit) => {
                    self.suffer(hero.fighter.harm(dice, strike).map_or(0, |harm| harm.value))
                }
                Some(Verdict::Dodged) => self.reply(enemy, index == 0),
                _ => {}
            }
            if enemy.hp <= 0 {
                return;
            }
        }
    }

    fn suffer(&mut self, damage: i64) {
        let left = self.bout.full() - self.down;
        if damage >= left && self.at_death.is_none() {
            self.at_death = Some(Totals {
                died: 1.0,
                hp_lost: self.totals.hp_lost + left as f64,
                ..self.totals
            });
        }
        self.down += damage;
        self.totals.hp_lost += damage as f64;
    }

    fn reply(&mut self, enemy: &mut Enemy, is_first_blow: bool) {
        for reply in &self.bout.hero.offence.replies {
            let is_open =
                if reply.once_an_action { !enemy.has_been_replied_to } else { is_first_blow };
            if is_open && self.dice.happens(reply.chance).value == 1 {
                enemy.has_been_replied_to |= reply.once_an_action;
                self.attack(&reply.attack, enemy);
            }
        }
    }
}
