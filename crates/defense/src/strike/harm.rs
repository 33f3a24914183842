//! The damage of a strike that hits.

use defense_core::combat::{Missiles, WeaponDamage};
use defense_core::{Dice, Distribution, Exact, Flag, Ratio, Roll};

use super::condition::{MIGHTY, Status};
use super::defender::Defender;
use super::means::{Arm, Beam, Blow, Means, Strike, Touch};
use crate::rules::DamageDice;
use crate::rules::monster::AcRule;
use crate::rules::rows::Affliction;

impl Defender {
    /// The damage of each strike if it hits, worked out once for those that are alike.
    pub fn harms(&self, strikes: &[Strike]) -> Vec<Option<Distribution>> {
        for_each_kind(strikes, |strike| self.harm(Exact, strike))
    }

    /// The mean poison of each strike if it hits, likewise.
    pub fn poisons(&self, strikes: &[Strike]) -> Vec<f64> {
        for_each_kind(strikes, |strike| self.mean_poison(strike))
    }

    /// The hit points lost to a hit, if the strike has damage to speak of.
    pub fn harm<D: Dice>(&self, dice: D, strike: &Strike) -> Option<D::Roll> {
        Some(self.all_pieces(dice, strike, self.after_armour(dice, strike)?))
    }

    /// What the strike itself does after AC, before resistances, flavours and brands.
    pub fn after_armour<D: Dice>(&self, dice: D, strike: &Strike) -> Option<D::Roll> {
        let beam = |raw: DamageDice, rule| raw.roll(dice).minus(self.armour(dice, rule));
        let damage = match &strike.means {
            Means::Melee(blow) | Means::Missile { blow, .. } if blow.touch == Touch::Harmless => {
                dice.fixed(0)
            }
            Means::Melee(blow) => with_weapon(dice, blow, |blow| {
                self.amplified(self.raw_damage(dice, blow), blow)
                    .minus(self.guaranteed_armour(dice, blow))
            }),
            Means::Missile { shot, blow, .. } => {
                match self.combat().missiles.beam_damage(dice, shot) {
                    Some(raw) => raw.minus(self.armour(dice, AcRule::Normal)),
                    None => with_weapon(dice, blow, |blow| {
                        let knack = if shot.archer {
                            self.combat().damage_rolls.archer_per_hd.of(shot.hd)
                        } else {
                            0
                        };
                        self.raw_damage(dice, blow)
                            .plus(dice.averaged(knack))
                            .minus(self.guaranteed_armour(dice, blow))
                    }),
                }
            }
            Means::Beam(Beam { dice: raw, ac_rule, .. }) => beam((*raw)?, *ac_rule),
            Means::Orb { dice: raw, .. } => beam((*raw)?, AcRule::Normal),
            Means::Own(blow) => {
                blow.force.roll(self.combat(), dice, self.soaking.ac.value, &mut |_, _| {})
            }
            Means::Spell(hit) => self.spell_after_armour(dice, hit),
            Means::Given(_) => return None,
        };
        Some(damage.at_least(0))
    }

    /// The hit points lost to `damage` and to all that comes with it.
    fn all_pieces<D: Dice>(&self, dice: D, strike: &Strike, damage: D::Roll) -> D::Roll {
        if strike.extras.iter().all(|extra| !extra.hurts()) {
            return self.main_piece(dice, strike, damage);
        }
        damage.then(|dealt| {
            let main = self.main_piece(dice, strike, dice.fixed(dealt));
            main.plus(self.extra_pieces(dice, strike, dealt))
        })
    }

    /// The hit points lost to the strike's own `damage`.
    pub fn main_piece<D: Dice>(&self, dice: D, strike: &Strike, damage: D::Roll) -> D::Roll {
        let damage = match &strike.means {
            Means::Spell(hit) if let Some(it) = &hit.flavour => {
                self.of_spell_flavour(dice, damage, it)
            }
            _ => damage,
        };
        let Some(element) = strike.element() else {
            return harmed(self.suffered(dice, damage), strike);
        };
        let lost = self.suffered(dice, self.of_element(dice, damage, element));
        match element.splash {
            Some(strength) => lost.plus(self.suffered(dice, self.splash(dice, strength.0))),
            None => lost,
        }
    }

    /// Those lost to its flavour and its brand, after it `dealt` so much.
    pub fn extra_pieces<D: Dice>(&self, dice: D, strike: &Strike, dealt: i64) -> D::Roll {
        let piece = |extra| {
            harmed(self.suffered(dice, self.extra(dice, extra, &strike.origin, dealt)), strike)
        };
        let hurting = strike.extras.iter().filter(|extra| extra.hurts());
        hurting.map(|extra| piece(extra)).reduce(Roll::plus).unwrap_or_else(|| dice.fixed(0))
    }

    /// What torment takes from `hp`, or flaying that takes that `percentage`.
    pub fn torment(&self, hp: i64, percentage: Option<i64>) -> i64 {
        let (rules, has) = (self.combat(), |flag| self.has(flag));
        let row = rules.afflictions.get(&Affliction::Torment);
        let is_spared = row.is_some_and(|it| !self.soaking.flags.is_disjoint(*it.unless))
            || (percentage.is_some() && has(Flag::Nonliving));
        let resisted = rules.lingering.torment_per_level * self.soaking.resists.negative.max(0);
        let taken = hp * percentage.unwrap_or(rules.lingering.torment - resisted) / 100 - 1;
        let taken = if has(Flag::Gargoyle) || has(Flag::Statue) { taken / 2 } else { taken };
        if is_spared { 0 } else { taken.min(hp - 1).max(0) }
    }

    /// The game's `attack::calc_damage`, up to AC.
    fn raw_damage<D: Dice>(&self, dice: D, blow: &Blow) -> D::Roll {
        match blow.weapon {
            Some(weapon) => self
                .combat()
                .weapon_damage
                .roll(dice, weapon.damage, weapon.plus)
                .plus_below(blow.damage),
            None => dice.below(blow.damage),
        }
        .shift(1)
    }

    /// The game's `melee_attack::apply_damage_modifiers`.
    fn amplified<R: Roll>(&self, raw: R, blow: &Blow) -> R {
        let (constants, Ratio(times, over)) =
            (&self.combat().damage_rolls, self.combat().own_multipliers.spectral);
        multiplied(
            if blow.touch == Touch::Spectral { raw.scaled(times, over) } else { raw },
            [
                (!blow.condition.is_disjoint(MIGHTY), constants.might),
                (blow.condition.contains(Status::Weak), constants.weakness),
                (self.has(Flag::Asleep), constants.sleeping),
            ],
        )
    }

    /// What AC takes off a weapon's damage: the game's `actor::apply_ac`. GDR raises a low roll,
    /// up to a share of AC.
    fn guaranteed_armour<D: Dice>(&self, dice: D, blow: &Blow) -> D::Roll {
        let most = blow.damage + blow.weapon.map_or(0, |weapon| weapon.damage);
        let is_halved = blow.touch == Touch::Phantasmal;
        let share = |whole: i64| if is_halved { whole / 2 } else { whole };
        let (Ratio(times, over), [lower, upper]) =
            (self.combat().damage_rolls.guaranteed_share, self.soaking.gdr);
        let up = self.soaking.ac.fraction();
        let gdr = Distribution::from_chances([(lower, 1.0 - up), (upper, up)].into_iter());
        self.ac(dice).then(|ac| {
            let cap = if self.combat().gdr_cap_rounds_randomly {
                dice.rounded(ac * times, over)
            } else {
                dice.fixed(ac * times / over)
            };
            let floor = cap
                .then(|cap| dice.draw(&gdr).map(|gdr| (share(gdr) * most / 100).min(share(cap))));
            let rule = if is_halved { AcRule::Half } else { AcRule::Normal };
            floor.then(|floor| armour_roll(dice, ac, rule).at_least(floor))
        })
    }

    /// What AC takes off a beam's damage.
    pub fn armour<D: Dice>(&self, dice: D, rule: AcRule) -> D::Roll {
        self.ac(dice).then(|ac| armour_roll(dice, ac, rule))
    }

    pub fn ac<D: Dice>(&self, dice: D) -> D::Roll {
        self.soaking.ac.roll(dice).at_least(0)
    }

    /// The last steps, through which each piece of damage goes by itself: the game's `ouch`.
    pub fn suffered<D: Dice>(&self, dice: D, piece: D::Roll) -> D::Roll {
        let (steps, rolls, sources) =
            (&self.combat().last_steps, &self.combat().damage_rolls, self.soaking.harm_sources);
        let mut piece = multiplied(
            piece,
            [
                (sources == 1, steps.harm),
                (sources > 1, steps.double_harm),
                (self.has(Flag::Vitrified), steps.vitrified),
            ],
        );
        if self.has(Flag::ShavesDamage) {
            let sides =
                dice.below(1 + rolls.shaving_per_xl.of(self.soaking.xl)).shift(rolls.shaving);
            piece = piece.minus(sides.then(|sides| dice.sum(1, sides))).at_least(0);
        }
        multiplied(
            piece,
            [
                (self.has(Flag::ShadowForm), steps.shadow),
                (self.has(Flag::Slaughter), steps.slaughter),
                (self.has(Flag::Petrified), steps.petrified),
                (self.has(Flag::Petrifying), steps.petrifying),
            ],
        )
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.soaking.flags.contains(flag)
    }
}

/// The result of `work` for each strike, done once for those that do the same harm.
fn for_each_kind<T: Clone>(strikes: &[Strike], work: impl Fn(&Strike) -> T) -> Vec<T> {
    let mut results: Vec<T> = Vec::with_capacity(strikes.len());
    for strike in strikes {
        let alike = strikes.iter().zip(&results).find(|(earlier, _)| earlier.harms_like(strike));
        results.push(alike.map_or_else(|| work(strike), |(_, result)| result.clone()));
    }
    results
}

/// A piece of the strike's damage, with what its attacker adds to each.
fn harmed<R: Roll>(piece: R, strike: &Strike) -> R {
    let percent = strike.origin.dealt_percent;
    multiplied(piece, [(percent != 0, Ratio(100 + percent, 100))])
}

/// `roll` times each ratio that applies. Each step truncates.
fn multiplied<R: Roll, const N: usize>(roll: R, steps: [(bool, Ratio); N]) -> R {
    let applying = steps.into_iter().filter(|(applies, _)| *applies);
    applying.fold(roll, |roll, (_, ratio)| roll.map(|it| ratio.of(it)))
}

/// `damage` of the blow once a heavy weapon's base damage has been rolled.
fn with_weapon<D: Dice>(dice: D, blow: &Blow, damage: impl Fn(&Blow) -> D::Roll) -> D::Roll {
    let Some(weapon @ Arm { heaviness: Some(Ratio(times, over)), .. }) = blow.weapon else {
        return damage(blow);
    };
    let base = dice.rounded(weapon.damage * times, over);
    base.then(|base| damage(&Blow { weapon: Some(Arm { damage: base, ..weapon }), ..*blow }))
}

fn armour_roll<D: Dice>(dice: D, ac: i64, rule: AcRule) -> D::Roll {
    match rule {
        AcRule::Normal => dice.below(ac + 1),
        AcRule::Half => dice.below(ac + 1).map(|roll| roll / 2),
        AcRule::Triple => dice.below(ac + 1).plus_below(ac + 1).plus_below(ac + 1),
        AcRule::None => dice.fixed(0),
    }
}
