//! A monster's rolls to block and to dodge the character's attacks.

use defense_core::combat::{MonsterBlock, Repulsion, SURE_HIT, Side};
use defense_core::{Dice, Flag, Roll};

use super::defender::Defender;
use super::means::{Approach, Manner};
use super::own::{OwnBlow, Role};
use super::verdict::{Guard, Verdict, no_block, stops_beam, stops_blow, verdict, with_luck};

impl Defender {
    pub(super) fn meet_own_blow<D: Dice>(
        &self,
        dice: D,
        blow: &OwnBlow,
        manner: Manner,
        guard: Guard,
    ) -> D::Roll {
        if manner.always_hits && manner.unblockable {
            return Verdict::Hit.roll(dice);
        }
        let is_unseen =
            self.dodging.flags.contains(Flag::Invisible) && !manner.sees_invisible && !guard.lit;
        let loss = if is_unseen { self.combat().own_accuracy.unseen_target } else { 0 };
        let roll = blow.accuracy.roll(self.combat(), dice, guard.lit).shift(-loss);
        let verdict = self.meet_weapon(dice, roll, blow.role, manner, guard);
        if blow.accuracy.misses == 0.0 || manner.always_hits || blow.is_shot() {
            return verdict;
        }
        verdict.then(|it| {
            let misses = if it == Verdict::Hit as i64 { blow.accuracy.misses } else { 0.0 };
            dice.either(misses, || Verdict::Dodged.roll(dice), || dice.fixed(it))
        })
    }

    pub(super) fn meet_given<D: Dice>(
        &self,
        dice: D,
        approach: Approach,
        manner: Manner,
        guard: Guard,
    ) -> D::Roll {
        let (roll, is_shot) = match approach {
            Approach::Rolled { to_hit, is_shot } => (dice.fixed(to_hit), is_shot),
            Approach::Rolling { accuracy, is_shot } => (dice.below(accuracy), is_shot),
            Approach::Beam { to_hit, penetrates } => {
                let to_hit = if manner.always_hits { SURE_HIT } else { to_hit };
                let manner = Manner { unblockable: manner.unblockable || penetrates, ..manner };
                return self.meet_players_beam(dice, to_hit, penetrates, manner, guard);
            }
        };
        self.meet_weapon(dice, roll, if is_shot { Role::Shot } else { Role::Main }, manner, guard)
    }

    /// The chance that a bolt of the character's hits it.
    pub fn is_hit_by_bolt<D: Dice>(&self, dice: D, to_hit: i64) -> f64 {
        let manner = Manner { unblockable: true, ..Manner::default() };
        self.meet_players_beam(dice, to_hit, true, manner, Guard::default())
            .reaches(&Verdict::Hit.roll(dice))
    }

    /// Its EV against a blow or, with whatever repels missiles, against a shot.
    pub fn ev_against_weapon(&self, is_shot: bool) -> i64 {
        self.dodging.ev.value
            + self.dodging.against_weapons
            + if is_shot { self.repulsion_ev() } else { 0 }
    }

    pub fn ev_against_beam(&self) -> i64 {
        self.dodging.ev.value + self.dodging.against_beams + self.repulsion_ev()
    }

    fn repulsion_ev(&self) -> i64 {
        self.dodging.ward().map_or(0, |_| self.combat().repulsion.ev(Side::Monster))
    }

    /// The one `roll` to hit is set against both the shield and EV.
    fn meet_weapon<D: Dice>(
        &self,
        dice: D,
        mut roll: D::Roll,
        role: Role,
        manner: Manner,
        guard: Guard,
    ) -> D::Roll {
        let rules = self.combat();
        if let Some(ward) = self.dodging.ward()
            && role == Role::Shot
        {
            roll = rules.repulsion.missile(dice, roll.map(|it| it - rules.repulsion.cut(it)), ward);
        }
        let ev = self.ev_against_weapon(role == Role::Shot);
        let evasion = if role == Role::Spectral { dice.averaged(2 * ev) } else { dice.fixed(ev) };
        let is_sure =
            |roll: &D::Roll| manner.always_hits || roll.reaches(&dice.fixed(SURE_HIT)) == 1.0;
        let lands = |roll: &D::Roll| {
            let reaches = roll.reaches(&evasion);
            match role {
                _ if is_sure(roll) => 1.0,
                // Luck can land an auxiliary attack, and never makes one miss.
                Role::Auxiliary => {
                    reaches + (1.0 - reaches) / rules.own_accuracy.auxiliary_luck as f64
                }
                _ => with_luck(reaches, rules.hit_rolls.luck),
            }
        };
        let Some((block, fatigue)) = self.block_roll(dice, manner, guard) else {
            return verdict(dice, 0.0, || lands(&roll));
        };
        roll.then(|to_hit| {
            let roll = dice.fixed(to_hit);
            let pierce = rules.block_rolls.pierce_per_to_hit.of(to_hit) + fatigue;
            let passes = is_sure(&roll) && !rules.blocks_sure_blows;
            let blocked =
                if passes { 0.0 } else { stops_blow(rules, dice, block.clone(), pierce, manner) };
            if role != Role::Auxiliary {
                return verdict(dice, blocked, || lands(&roll));
            }
            // An auxiliary attack meets the shield only if it would hit.
            dice.either(
                lands(&roll),
                || verdict(dice, blocked, || 1.0),
                || Verdict::Dodged.roll(dice),
            )
        })
    }

    fn meet_players_beam<D: Dice>(
        &self,
        dice: D,
        to_hit: i64,
        penetrates: bool,
        manner: Manner,
        guard: Guard,
    ) -> D::Roll {
        let (rules, is_sure) = (self.combat(), to_hit == SURE_HIT);
        let can_block = rules.blocks_sure_beams || !is_sure;
        let block = if can_block { self.block_roll(dice, manner, guard) } else { None };
        let blocked =
            block.map_or(0.0, |(block, fatigue)| stops_beam(rules, dice, block, to_hit, fatigue));
        verdict(dice, blocked, || {
            let to_hit =
                if self.dodging.is_exposed { rules.hit_rolls.exposed.of(to_hit) } else { to_hit };
            let to_hit = match self.dodging.ward() {
                _ if is_sure => return 1.0,
                Some(ward) => rules.repulsion.beam(dice, dice.fixed(to_hit), ward, penetrates),
                None => dice.fixed(to_hit),
            };
            // Rolled twice over, a monster's EV is worth half as much against beams as a player's.
            let evasion = dice.below(self.ev_against_beam()).then(|ev| dice.averaged(ev));
            to_hit.then(|to_hit| dice.below(to_hit)).reaches(&evasion)
        })
    }

    /// The game's `monster::shield_bonus`, with the fatigue of earlier blocks, if it can block.
    fn block_roll<D: Dice>(&self, dice: D, manner: Manner, guard: Guard) -> Option<(D::Roll, i64)> {
        let rules = self.combat();
        if manner.unblockable || !self.blocking.flags.contains(Flag::Shield) {
            return None;
        }
        let fatigue = self.blocking.fatigue(rules, guard, Side::Monster)?;
        let roll = dice.averaged(self.blocking.class.value).then(|roll| match roll {
            ..2 if !rules.monster_block.blocks_on_zero() => no_block(rules, dice),
            _ => dice.fixed(roll / 2),
        });
        Some((roll, fatigue))
    }
}
