//! Whether an attack is blocked, is dodged or hits.

use defense_core::combat::{
    Aim, Light, Missiles, RepeatedBlocks, Repulsion, SURE_HIT, Side, ToHit, Ward,
};
use defense_core::{Dice, Flag, Roll};

use super::blow::{Beam, Blow, Manner, Means, Stopper, Swing};
use super::defender::Defender;
use crate::data::monster::AcRule;

// A verdict is a roll with these three outcomes.
pub(super) const BLOCKED: i64 = 0;
pub(super) const DODGED: i64 = 1;
pub(super) const HIT: i64 = 2;

/// A block roll that stops nothing, even when divided by 3.
pub(super) const NO_BLOCK: i64 = -3;

/// What earlier attacks have done to the defender's guard.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Guard {
    /// Blocks made this turn.
    pub blocks: i64,
    /// Divine Shield's sure blocks.
    pub charges: i64,
    /// Whether Divine Shield has blinded the monster whose blows are falling.
    pub dazzled: bool,
}

impl Guard {
    /// The guard as `blow` meets it.
    pub fn facing(self, blow: &Blow) -> Self {
        Self { dazzled: self.dazzled && !blow.is_first, ..self }
    }
}

/// A block takes precedence, so an attack that would have missed can still use one up.
pub(super) fn verdict<D: Dice>(dice: D, blocked: f64, lands: impl FnOnce() -> f64) -> D::Roll {
    let unblocked = || dice.either(lands(), || dice.fixed(HIT), || dice.fixed(DODGED));
    dice.either(blocked, || dice.fixed(BLOCKED), unblocked)
}

/// The game's `test_hit`: one attack in 40 hits, and one misses, whatever the rolls.
pub(super) fn with_luck(outrolls_ev: f64) -> f64 {
    (1.0 + 38.0 * outrolls_ev) / 40.0
}

/// The chance that a block roll stops a weapon or an orb, for which a tie is enough.
pub(super) fn stops_blow<D: Dice>(dice: D, block: D::Roll, pierce: i64, unseen: bool) -> f64 {
    let block = if unseen { block.map(|block| block / 3) } else { block };
    block.reaches(&dice.below(pierce))
}

/// The chance that a block roll stops a beam, for which a tie is not enough.
pub(super) fn stops_beam<D: Dice>(dice: D, block: D::Roll, to_hit: i64, fatigue: i64) -> f64 {
    block.shift(-1).reaches(&dice.below(to_hit * 130 / 100 + fatigue))
}

impl Defender {
    pub fn verdict<D: Dice>(&self, dice: D, blow: &Blow, guard: Guard) -> D::Roll {
        let manner = blow.manner;
        match &blow.means {
            Means::Melee(swing) => self.meet_swing(dice, swing, manner, guard, None),
            Means::Missile { shot, swing, penetrates } => {
                let unblockable = manner.unblockable || *penetrates && !self.stops_penetration();
                let manner = Manner { unblockable, ..manner };
                match self.combat().missiles.beam_to_hit(dice, shot) {
                    Some(to_hit) => to_hit.then(|to_hit| {
                        self.meet_beam(dice, &missile_beam(to_hit, manner), manner, guard)
                    }),
                    None => self.meet_swing(dice, swing, manner, guard, self.ward()),
                }
            }
            Means::Beam(beam) => self.meet_beam(dice, beam, manner, guard),
            Means::Orb { power, .. } => {
                let lacks_shield = self.combat().beams_need_a_shield && !self.has(Flag::Shield);
                let unblockable = manner.unblockable || lacks_shield;
                let manner = Manner { unblockable, unseen: false, ..manner };
                verdict(dice, self.blocks_blow(dice, 15 + power / 12, manner, guard), || 1.0)
            }
            Means::Player(target) => target.verdict(dice, self.combat(), manner, guard.blocks),
        }
    }

    /// The guard after a block, and the chance that the block blinds the attacker.
    pub fn after_block(&self, blow: &Blow, guard: Guard) -> (Guard, f64) {
        if guard.charges == 0 {
            return (Guard { blocks: guard.blocks + 1, ..guard }, 0.0);
        }
        let counts = guard.charges == 1 && self.combat().last_divine_block_counts;
        let blocks = guard.blocks + i64::from(counts);
        let blinds = if matches!(blow.means, Means::Melee(_)) { 0.5 } else { 0.0 };
        (Guard { blocks, charges: guard.charges - 1, ..guard }, blinds)
    }

    fn meet_swing<D: Dice>(
        &self,
        dice: D,
        swing: &Swing,
        manner: Manner,
        guard: Guard,
        ward: Option<Ward>,
    ) -> D::Roll {
        let passes = manner.always_hits && !self.combat().blocks_sure_blows;
        let manner = Manner { unblockable: manner.unblockable || passes, ..manner };
        verdict(dice, self.blocks_blow(dice, 15 + swing.hd * 2 / 3, manner, guard), || {
            if self.has(Flag::Untouchable) {
                return 0.0;
            }
            if manner.always_hits {
                return 1.0;
            }
            let change = self.weapon_ev + self.ward_ev(ward) - if manner.unseen { 10 } else { 0 };
            let evasion = dice.draw(&self.ev).then(|ev| dice.averaged(2 * (ev + change)));
            with_luck(self.aim(dice, swing, manner, guard, ward).reaches(&evasion))
        })
    }

    /// A monster's roll to hit: the game's `attack::calc_to_hit`.
    fn aim<D: Dice>(
        &self,
        dice: D,
        swing: &Swing,
        manner: Manner,
        guard: Guard,
        ward: Option<Ward>,
    ) -> D::Roll {
        let rules = self.combat();
        let from_weapon = swing.weapon.map_or(0, |weapon| weapon.accuracy + weapon.plus);
        let to_hit = 18 + swing.hd * if swing.skilled { 5 } else { 3 } / 2 + from_weapon;
        let perceives = manner.sees_invisible || manner.senses_invisible;
        let is_blind = swing.condition.blind || guard.dazzled;
        let aim = Aim {
            to_hit,
            penalty: if swing.condition.confused { 5 } else { 0 },
            repelled: ward.map_or(0, |_| rules.repulsion.cut(to_hit)),
            cannot_see_itself: manner.unseen && !perceives,
            sees_defender: !is_blind && (perceives || !self.is_invisible()),
            translucency: self.translucency,
            light: self.light(),
        };
        let roll = rules.to_hit.with_weapon(dice, &aim).then(|to_hit| dice.below(to_hit + 1));
        match ward {
            Some(ward) => rules.repulsion.missile(dice, roll, ward),
            None => roll,
        }
    }

    /// The game's `bolt::misses_player`.
    fn meet_beam<D: Dice>(&self, dice: D, beam: &Beam, manner: Manner, guard: Guard) -> D::Roll {
        let blocked = if manner.unblockable { 0.0 } else { self.blocks_beam(dice, beam, guard) };
        verdict(dice, blocked, || {
            if self.has(Flag::Untouchable) && beam.stopped_by != Stopper::Nothing {
                return 0.0;
            }
            if beam.to_hit == SURE_HIT {
                return 1.0;
            }
            let rules = self.combat();
            let is_hidden = self.is_invisible() && !manner.sees_invisible;
            let to_hit = if is_hidden { beam.to_hit / 2 } else { beam.to_hit };
            let mut to_hit = rules.to_hit.with_beam(dice, to_hit, self.light());
            if let Some(ward) = self.ward() {
                to_hit = rules.repulsion.beam(dice, to_hit, ward, beam.penetrates);
            }
            let change = self.ward_ev(self.ward());
            let evasion = dice.draw(&self.ev).then(|ev| dice.averaged(ev + change));
            to_hit.then(|to_hit| dice.below(to_hit)).reaches(&evasion)
        })
    }

    fn blocks_blow<D: Dice>(&self, dice: D, pierce: i64, manner: Manner, guard: Guard) -> f64 {
        match self.fatigue(guard) {
            _ if manner.unblockable => 0.0,
            _ if guard.charges > 0 => 1.0,
            Some(fatigue) => stops_blow(dice, self.block(dice), pierce + fatigue, manner.unseen),
            None => 0.0,
        }
    }

    fn blocks_beam<D: Dice>(&self, dice: D, beam: &Beam, guard: Guard) -> f64 {
        let rules = self.combat();
        let is_sure = beam.to_hit == SURE_HIT;
        let is_solid = self.has(Flag::Shield) || self.has(Flag::BonePlates);
        let is_blockable = beam.stopped_by == Stopper::AnyShield
            && (!is_sure || rules.blocks_sure_beams)
            && (is_solid || !rules.beams_need_a_shield);
        let is_mirrored = self.has(Flag::Omnireflects) && beam.stopped_by != Stopper::Nothing;
        match self.fatigue(guard) {
            Some(_) if is_blockable && guard.charges > 0 => 1.0,
            Some(_) if is_mirrored && is_sure => {
                let stops = |class| dice.below(class + rules.mirror_even_odds.0).shift(1 - class);
                dice.fixed(0).reaches(&dice.draw(&self.shield_class).then(stops))
            }
            Some(fatigue) if is_blockable || is_mirrored => {
                stops_beam(dice, self.block(dice), beam.to_hit, fatigue)
            }
            _ => 0.0,
        }
    }

    /// The game's `player::shield_bonus`.
    fn block<D: Dice>(&self, dice: D) -> D::Roll {
        dice.draw(&self.shield_class).then(|class| match class {
            ..=0 => dice.fixed(NO_BLOCK),
            _ => dice.averaged(2 * class).map(|roll| roll / 3 - 1),
        })
    }

    /// What earlier blocks add to the pierce die, unless they have used up the limit.
    fn fatigue(&self, guard: Guard) -> Option<i64> {
        let rule = &self.combat().repeated_blocks;
        let is_spent = rule.limit(self.offhand_limit).is_some_and(|limit| guard.blocks >= limit);
        (!is_spent).then(|| rule.fatigue(guard.blocks, Side::Player))
    }

    fn stops_penetration(&self) -> bool {
        let rules = self.combat();
        rules.blocks_penetrating_missiles
            || rules.mirror_blocks_penetrating_missiles && self.has(Flag::Omnireflects)
    }

    fn ward(&self) -> Option<Ward> {
        let repels = self.has(Flag::RepelsMissiles).then_some(Ward::Repel);
        self.has(Flag::DeflectsMissiles).then_some(Ward::Deflect).or(repels)
    }

    fn ward_ev(&self, ward: Option<Ward>) -> i64 {
        ward.map_or(0, |_| self.combat().repulsion.ev(Side::Player))
    }

    fn light(&self) -> Light {
        match (self.has(Flag::Lit), self.has(Flag::Umbra)) {
            (true, _) => Light::Lit,
            (false, true) => Light::Umbra,
            (false, false) => Light::Plain,
        }
    }

    /// Light gives an invisible character away.
    fn is_invisible(&self) -> bool {
        self.has(Flag::Invisible) && !self.has(Flag::Lit) && !self.has(Flag::OwnHalo)
    }
}

fn missile_beam(to_hit: i64, manner: Manner) -> Beam {
    Beam {
        to_hit: if manner.always_hits { SURE_HIT } else { to_hit },
        dice: None,
        ac_rule: AcRule::Normal,
        penetrates: false,
        stopped_by: Stopper::AnyShield,
    }
}
