//! Whether a strike is blocked, is dodged or hits: the order, and the character's rolls.

use defense_core::combat::{
    Aim, Light, Missiles, RepeatedBlocks, Repulsion, SURE_HIT, Side, ToHit, Ward,
};
use defense_core::{Dice, Flag, Roll};

use super::condition::Status;
use super::defender::{Blocking, Defender, Dodging};
use super::means::{Approach, Beam, Blow, Manner, Means, Stopper, Strike};
use crate::rules::mechanics::CombatRules;
use crate::rules::monster::AcRule;

/// How a strike ends. As a roll it is this variant's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Blocked,
    Dodged,
    Hit,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Blocked, Self::Dodged, Self::Hit];

    pub(super) fn roll<D: Dice>(self, dice: D) -> D::Roll {
        dice.fixed(self as i64)
    }
}

/// What earlier strikes have done to the defender.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Guard {
    /// Blocks made this turn.
    pub blocks: i64,
    /// Divine Shield's sure blocks.
    pub charges: i64,
    /// Whether Divine Shield has blinded the monster whose blows are falling.
    pub dazzled: bool,
    /// Whether a hit has lit the defender.
    pub lit: bool,
}

impl Guard {
    /// The guard as `strike` meets it.
    pub fn facing(self, strike: &Strike) -> Self {
        Self { dazzled: self.dazzled && !strike.is_first, ..self }
    }
}

/// A block takes precedence, so an attack that would have missed can still use one up.
pub(super) fn verdict<D: Dice>(dice: D, blocked: f64, lands: impl FnOnce() -> f64) -> D::Roll {
    let unblocked =
        || dice.either(lands(), || Verdict::Hit.roll(dice), || Verdict::Dodged.roll(dice));
    dice.either(blocked, || Verdict::Blocked.roll(dice), unblocked)
}

/// The game's `test_hit`: one attack in `luck` hits, and one misses, whatever the rolls.
pub(super) fn with_luck(outrolls_ev: f64, luck: i64) -> f64 {
    (1.0 + (luck - 2) as f64 * outrolls_ev) / luck as f64
}

/// The chance that a block roll stops a weapon or an orb, for which a tie is enough. A roll below
/// 0 stops nothing.
pub(super) fn stops_blow<D: Dice>(
    rules: &CombatRules,
    dice: D,
    block: D::Roll,
    pierce: i64,
    manner: Manner,
) -> f64 {
    let block = if manner.unseen {
        block.map(|block| block / rules.block_rolls.unseen_divisor)
    } else {
        block
    };
    block.reaches(&dice.below(rules.block_rolls.pierce + pierce))
}

/// The chance that a block roll stops a beam, for which a tie is not enough.
pub(super) fn stops_beam<D: Dice>(
    rules: &CombatRules,
    dice: D,
    block: D::Roll,
    to_hit: i64,
    fatigue: i64,
) -> f64 {
    block.shift(-1).reaches(&dice.below(rules.block_rolls.beam_pierce.of(to_hit) + fatigue))
}

/// A block roll that stops nothing, even against an unseen attacker.
pub(super) fn no_block<D: Dice>(rules: &CombatRules, dice: D) -> D::Roll {
    dice.fixed(-rules.block_rolls.unseen_divisor)
}

impl Defender {
    /// A roll whose outcome is a [`Verdict`].
    pub fn verdict<D: Dice>(&self, dice: D, strike: &Strike, guard: Guard) -> D::Roll {
        let (rules, mut manner, blocking) = (self.combat(), strike.manner, &self.blocking);
        manner.unseen |= manner.invisible && !self.has(Flag::SeesInvisible);
        match &strike.means {
            Means::Melee(blow) => self.meet_blow(dice, blow, manner, guard, None),
            Means::Missile { shot, blow, penetrates } => {
                let unblockable =
                    manner.unblockable || *penetrates && !blocking.stops_penetration(rules);
                let manner = Manner { unblockable, ..manner };
                match rules.missiles.beam_to_hit(dice, shot) {
                    Some(to_hit) => to_hit.then(|to_hit| {
                        self.meet_beam(dice, &missile_beam(to_hit, manner), manner, guard)
                    }),
                    None => self.meet_blow(dice, blow, manner, guard, self.dodging.ward()),
                }
            }
            Means::Beam(beam) => self.meet_beam(dice, beam, manner, guard),
            Means::Orb { power, .. } => {
                let lacks_shield =
                    rules.beams_need_a_shield && !blocking.flags.contains(Flag::Shield);
                let manner = Manner {
                    unblockable: manner.unblockable || lacks_shield,
                    unseen: false,
                    ..manner
                };
                let pierce = rules.block_rolls.pierce_per_power.of(*power);
                verdict(dice, blocking.stops_blow(rules, dice, pierce, manner, guard), || 1.0)
            }
            Means::Own(blow) => self.meet_own_blow(dice, blow, manner, guard),
            Means::Spell(hit) => {
                let to_hit = hit.part.to_hit.map_or(SURE_HIT, |it| it.at(hit.power));
                let is_unseen =
                    self.has(Flag::Invisible) && !manner.sees_invisible && to_hit != SURE_HIT;
                let to_hit =
                    if is_unseen { rules.hit_rolls.unsighted_beam.of(to_hit) } else { to_hit };
                self.meet_given(
                    dice,
                    Approach::Beam { to_hit, penetrates: !hit.part.blockable },
                    manner,
                    guard,
                )
            }
            Means::Given(approach) => self.meet_given(dice, *approach, manner, guard),
        }
    }

    /// The guard after a block, and the chance that the block blinds the attacker.
    pub fn after_block(&self, strike: &Strike, guard: Guard) -> (Guard, f64) {
        if guard.charges == 0 {
            return (Guard { blocks: guard.blocks + 1, ..guard }, 0.0);
        }
        let rules = self.combat();
        let counts = guard.charges == 1 && rules.last_divine_block_counts;
        let blocks = guard.blocks + i64::from(counts);
        let blinds =
            if strike.is_melee() { rules.sure_blocks.blinding_percent as f64 / 100.0 } else { 0.0 };
        (Guard { blocks, charges: guard.charges - 1, ..guard }, blinds)
    }

    fn meet_blow<D: Dice>(
        &self,
        dice: D,
        blow: &Blow,
        manner: Manner,
        guard: Guard,
        ward: Option<Ward>,
    ) -> D::Roll {
        let rules = self.combat();
        let passes = manner.always_hits && !rules.blocks_sure_blows;
        let manner = Manner { unblockable: manner.unblockable || passes, ..manner };
        let pierce = rules.block_rolls.pierce_per_hd.of(blow.hd);
        let blocked = self.blocking.stops_blow(rules, dice, pierce, manner, guard);
        verdict(dice, blocked, || {
            self.dodging.is_hit_by_blow(rules, dice, blow, manner, guard, ward)
        })
    }

    /// The game's `bolt::misses_player`.
    fn meet_beam<D: Dice>(&self, dice: D, beam: &Beam, manner: Manner, guard: Guard) -> D::Roll {
        let rules = self.combat();
        let blocked = if manner.unblockable {
            0.0
        } else {
            self.blocking.stops_beam(rules, dice, beam, guard)
        };
        verdict(dice, blocked, || self.dodging.is_hit_by_beam(rules, dice, beam, manner))
    }
}

impl Blocking {
    fn stops_blow<D: Dice>(
        &self,
        rules: &CombatRules,
        dice: D,
        pierce: i64,
        manner: Manner,
        guard: Guard,
    ) -> f64 {
        match self.fatigue(rules, guard, Side::Player) {
            _ if manner.unblockable => 0.0,
            _ if guard.charges > 0 => 1.0,
            Some(fatigue) => {
                stops_blow(rules, dice, self.roll(rules, dice), pierce + fatigue, manner)
            }
            None => 0.0,
        }
    }

    fn stops_beam<D: Dice>(&self, rules: &CombatRules, dice: D, beam: &Beam, guard: Guard) -> f64 {
        let is_sure = beam.to_hit == SURE_HIT;
        let is_solid = self.flags.contains(Flag::Shield) || self.flags.contains(Flag::BonePlates);
        let is_blockable = beam.stopped_by == Stopper::AnyShield
            && (!is_sure || rules.blocks_sure_beams)
            && (is_solid || !rules.beams_need_a_shield);
        let is_mirrored =
            self.flags.contains(Flag::Omnireflects) && beam.stopped_by != Stopper::Nothing;
        match self.fatigue(rules, guard, Side::Player) {
            Some(_) if is_blockable && guard.charges > 0 => 1.0,
            Some(_) if is_mirrored && is_sure => {
                let stops = |class| dice.below(class + rules.mirror_even_odds.0).shift(1 - class);
                dice.fixed(0).reaches(&self.class.roll(dice).then(stops))
            }
            Some(fatigue) if is_blockable || is_mirrored => {
                stops_beam(rules, dice, self.roll(rules, dice), beam.to_hit, fatigue)
            }
            _ => 0.0,
        }
    }

    /// The game's `player::shield_bonus`.
    fn roll<D: Dice>(&self, rules: &CombatRules, dice: D) -> D::Roll {
        self.class.roll(dice).then(|class| match class {
            ..=0 => no_block(rules, dice),
            _ => dice.averaged(2 * class).map(|roll| roll / rules.block_rolls.block_divisor - 1),
        })
    }

    /// What earlier blocks add to the pierce die, unless they have used up the limit.
    pub(super) fn fatigue(&self, rules: &CombatRules, guard: Guard, side: Side) -> Option<i64> {
        let is_spent = self.limit.is_some_and(|limit| guard.blocks >= limit);
        (!is_spent).then(|| rules.repeated_blocks.fatigue(guard.blocks, side))
    }

    fn stops_penetration(&self, rules: &CombatRules) -> bool {
        rules.blocks_penetrating_missiles
            || rules.mirror_blocks_penetrating_missiles && self.flags.contains(Flag::Omnireflects)
    }
}

impl Dodging {
    /// The game's `attack::calc_to_hit` for a monster, and its `test_hit`.
    fn is_hit_by_blow<D: Dice>(
        &self,
        rules: &CombatRules,
        dice: D,
        blow: &Blow,
        manner: Manner,
        guard: Guard,
        ward: Option<Ward>,
    ) -> f64 {
        if self.flags.contains(Flag::Untouchable) {
            return 0.0;
        }
        if manner.always_hits {
            return 1.0;
        }
        let constants = &rules.hit_rolls;
        let unseen = if manner.unseen { constants.unseen_ev } else { 0 };
        let change = self.against_weapons + ward_ev(rules, ward) - unseen;
        let evasion = self.ev.roll(dice).then(|ev| dice.averaged(2 * (ev + change)));

        let per_hd = if blow.skilled { constants.skilled_per_hd } else { constants.per_hd };
        let from_weapon = blow.weapon.map_or(0, |weapon| weapon.accuracy + weapon.plus);
        let to_hit = constants.monster_to_hit + per_hd.of(blow.hd) + from_weapon;
        let perceives = manner.sees_invisible || manner.senses_invisible;
        let is_blind = blow.condition.contains(Status::Blind) || guard.dazzled;
        let aim = Aim {
            to_hit,
            penalty: if blow.condition.contains(Status::Confused) {
                constants.confusion
            } else {
                0
            },
            repelled: ward.map_or(0, |_| rules.repulsion.cut(to_hit)),
            cannot_see_itself: manner.unseen && !perceives,
            sees_defender: !is_blind && (perceives || !self.is_invisible()),
            translucency: self.translucency,
            light: self.light(),
        };
        let mut roll = rules.to_hit.with_weapon(dice, &aim).then(|to_hit| dice.below(to_hit + 1));
        if let Some(ward) = ward {
            roll = rules.repulsion.missile(dice, roll, ward);
        }
        with_luck(roll.reaches(&evasion), constants.luck)
    }

    fn is_hit_by_beam<D: Dice>(
        &self,
        rules: &CombatRules,
        dice: D,
        beam: &Beam,
        manner: Manner,
    ) -> f64 {
        if let Some(power) = beam.power {
            let is_immune = self.flags.contains(Flag::HexImmune);
            return if is_immune { 0.0 } else { rules.hexing.lands(dice, power, self.willpower) };
        }
        if self.flags.contains(Flag::Untouchable) && beam.stopped_by != Stopper::Nothing {
            return 0.0;
        }
        if beam.to_hit == SURE_HIT {
            return 1.0;
        }
        let is_hidden = self.is_invisible() && !manner.sees_invisible;
        let to_hit =
            if is_hidden { rules.hit_rolls.unsighted_beam.of(beam.to_hit) } else { beam.to_hit };
        let mut to_hit = rules.to_hit.with_beam(dice, to_hit, self.light());
        if let Some(ward) = self.ward() {
            to_hit = rules.repulsion.beam(dice, to_hit, ward, beam.penetrates);
        }
        let change = self.against_beams + ward_ev(rules, self.ward());
        let evasion = self.ev.roll(dice).then(|ev| dice.averaged(ev + change));
        to_hit.then(|to_hit| dice.below(to_hit)).reaches(&evasion)
    }

    pub(super) fn ward(&self) -> Option<Ward> {
        let repels = self.flags.contains(Flag::RepelsMissiles).then_some(Ward::Repel);
        self.flags.contains(Flag::DeflectsMissiles).then_some(Ward::Deflect).or(repels)
    }

    fn light(&self) -> Light {
        match (self.flags.contains(Flag::Lit), self.flags.contains(Flag::Umbra)) {
            (true, _) => Light::Lit,
            (false, true) => Light::Umbra,
            (false, false) => Light::Plain,
        }
    }

    /// Light gives an invisible character away.
    fn is_invisible(&self) -> bool {
        let has = |flag| self.flags.contains(flag);
        has(Flag::Invisible) && !has(Flag::Lit) && !has(Flag::OwnHalo)
    }
}

fn ward_ev(rules: &CombatRules, ward: Option<Ward>) -> i64 {
    ward.map_or(0, |_| rules.repulsion.ev(Side::Player))
}

fn missile_beam(to_hit: i64, manner: Manner) -> Beam {
    Beam {
        to_hit: if manner.always_hits { SURE_HIT } else { to_hit },
        stopped_by: Stopper::AnyShield,
        ..Beam::direct(None, AcRule::Normal)
    }
}
