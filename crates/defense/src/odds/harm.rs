//! The damage of an attack that hits.

use defense_core::combat::{Missiles, WeaponDamage};
use defense_core::{Dice, Distribution, Exact, Flag, Roll};

use super::blow::{Beam, Blow, Means, Swing, Touch};
use super::defender::Defender;
use crate::data::monster::AcRule;

impl Defender {
    /// The damage of each blow if it hits, worked out once for those that are alike.
    pub fn harms(&self, blows: &[Blow]) -> Vec<Option<Distribution>> {
        let mut harms: Vec<Option<Distribution>> = Vec::with_capacity(blows.len());
        for blow in blows {
            let alike = blows.iter().zip(&harms).find(|(earlier, _)| earlier.means == blow.means);
            harms.push(alike.map_or_else(|| self.harm(Exact, &blow.means), |(_, it)| it.clone()));
        }
        harms
    }

    /// The hit points lost to a hit, if the attack has damage to speak of.
    pub fn harm<D: Dice>(&self, dice: D, means: &Means) -> Option<D::Roll> {
        let damage = match means {
            Means::Melee(swing) | Means::Missile { swing, .. }
                if swing.touch == Touch::Harmless =>
            {
                return Some(dice.fixed(0));
            }
            Means::Melee(swing) => {
                let raw = self.amplified(self.raw_damage(dice, swing), swing);
                raw.minus(self.guaranteed_armour(dice, swing))
            }
            Means::Missile { shot, swing, .. } => {
                match self.combat().missiles.beam_damage(dice, shot) {
                    Some(raw) => raw.minus(self.armour(dice, AcRule::Normal)),
                    None => self
                        .raw_damage(dice, swing)
                        .plus(dice.averaged(if shot.archer { shot.hd * 4 / 3 } else { 0 }))
                        .minus(self.guaranteed_armour(dice, swing)),
                }
            }
            Means::Beam(Beam { dice: raw, ac_rule, .. }) => {
                raw.map(|raw| dice.sum(raw.count, raw.sides).minus(self.armour(dice, *ac_rule)))?
            }
            Means::Orb { dice: raw, .. } => raw.map(|raw| {
                dice.sum(raw.count, raw.sides).minus(self.armour(dice, AcRule::Normal))
            })?,
            Means::Player(_) => return None,
        };
        Some(self.shaved(dice, damage).at_least(0))
    }

    /// The game's `attack::calc_damage`, up to AC.
    fn raw_damage<D: Dice>(&self, dice: D, swing: &Swing) -> D::Roll {
        let rule = &self.combat().weapon_damage;
        match swing.weapon {
            Some(weapon) => rule.roll(dice, weapon.damage, weapon.plus).plus_below(swing.damage),
            None => dice.below(swing.damage),
        }
        .shift(1)
    }

    /// The game's `melee_attack::apply_damage_modifiers`. Each step truncates.
    fn amplified<R: Roll>(&self, raw: R, swing: &Swing) -> R {
        let steps = [
            (swing.condition.mighty, 3, 2),
            (swing.condition.weak, 2, 3),
            (self.has(Flag::Asleep), 5, 2),
        ];
        let applying = steps.into_iter().filter(|(applies, ..)| *applies);
        applying.fold(raw, |raw, (_, times, over)| raw.map(|raw| raw * times / over))
    }

    /// What AC takes off a weapon's damage: the game's `actor::apply_ac`. GDR raises a low roll,
    /// up to half of AC.
    fn guaranteed_armour<D: Dice>(&self, dice: D, swing: &Swing) -> D::Roll {
        let most = swing.damage + swing.weapon.map_or(0, |weapon| weapon.damage);
        let is_halved = swing.touch == Touch::Phantasmal;
        let share = |whole: i64| if is_halved { whole / 2 } else { whole };
        let rounds_randomly = self.combat().gdr_cap_rounds_randomly;
        dice.draw(&self.ac).at_least(0).then(|ac| {
            let cap = if rounds_randomly { dice.rounded(ac, 2) } else { dice.fixed(ac / 2) };
            let floor = cap.then(|cap| {
                dice.draw(&self.gdr).map(|gdr| (share(gdr) * most / 100).min(share(cap)))
            });
            let rule = if is_halved { AcRule::Half } else { AcRule::Normal };
            floor.then(|floor| armour_roll(dice, ac, rule).at_least(floor))
        })
    }

    /// What AC takes off a beam's damage.
    fn armour<D: Dice>(&self, dice: D, rule: AcRule) -> D::Roll {
        dice.draw(&self.ac).at_least(0).then(|ac| armour_roll(dice, ac, rule))
    }

    /// A Deep Dwarf shrugs off a little of every hit.
    fn shaved<D: Dice>(&self, dice: D, damage: D::Roll) -> D::Roll {
        if !self.has(Flag::ShavesDamage) {
            return damage;
        }
        damage.minus(dice.below(1 + self.xl / 3).then(|extra| dice.sum(1, 2 + extra)))
    }
}

fn armour_roll<D: Dice>(dice: D, ac: i64, rule: AcRule) -> D::Roll {
    match rule {
        AcRule::Normal => dice.below(ac + 1),
        AcRule::Half => dice.below(ac + 1).map(|roll| roll / 2),
        AcRule::Triple => dice.below(ac + 1).plus_below(ac + 1).plus_below(ac + 1),
        AcRule::None => dice.fixed(0),
    }
}
