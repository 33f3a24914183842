//! The to-hit rules of 0.26 and the weapon damage of 0.27.

use defense_core::combat::{Aim, Light, Repulsion, Side, ToHit, Ward, WeaponDamage, warded_beam};
use defense_core::{Dice, Roll, formula};

formula! {
    /// Light and umbra change to-hit by fixed amounts.
    pub struct FixedLight {
        /// Added to a weapon's to-hit against a lit defender.
        lit: i64 [-100, 100] = 5,
        /// Added to a weapon's to-hit against a defender in an umbra.
        umbra: i64 [-100, 100] = -3,
        /// Added to a beam's to-hit against a lit defender.
        beam_lit: i64 [-100, 100] = 10,
        /// Added to a beam's to-hit in an umbra. The game began with this sign the wrong way round.
        beam_umbra: i64 [-100, 100] = 6,
        /// The percentage of its to-hit that a monster loses when it cannot see the defender.
        unsighted_loss: i64 [0, 100] = 35,
    }
}

impl ToHit for FixedLight {
    fn with_weapon<D: Dice>(&self, dice: D, aim: &Aim) -> D::Roll {
        let sight = if aim.sees_defender {
            by_light(aim.light, self.lit, self.umbra) - aim.translucency
        } else {
            -(aim.to_hit * self.unsighted_loss / 100)
        };
        dice.fixed(aim.to_hit - aim.penalty - aim.repelled + sight)
    }

    fn with_beam<D: Dice>(&self, dice: D, to_hit: i64, light: Light) -> D::Roll {
        dice.fixed(to_hit + by_light(light, self.beam_lit, self.beam_umbra))
    }
}

fn by_light(light: Light, lit: i64, umbra: i64) -> i64 {
    match light {
        Light::Plain => 0,
        Light::Lit => lit,
        Light::Umbra => umbra,
    }
}

formula! {
    /// Repulsion halves a missile's to-hit before the roll. It still rolls a beam's down.
    pub struct HalvesToHit {}
}

impl Repulsion for HalvesToHit {
    fn cut(&self, to_hit: i64) -> i64 {
        (to_hit + 1) / 2
    }

    fn missile<D: Dice>(&self, _: D, roll: D::Roll, _: Ward) -> D::Roll {
        roll
    }

    fn beam<D: Dice>(&self, dice: D, to_hit: D::Roll, ward: Ward, penetrates: bool) -> D::Roll {
        to_hit.then(|to_hit| warded_beam(dice, to_hit, ward, penetrates))
    }

    fn ev(&self, _: Side) -> i64 {
        0
    }
}

formula! {
    /// A monster's weapon adds a die for its base damage and one for its enchantment.
    pub struct WholeDice {}
}

impl WeaponDamage for WholeDice {
    fn roll<D: Dice>(&self, dice: D, base: i64, plus: i64) -> D::Roll {
        dice.below(base).plus_below(1 + plus).minus_below(1 - plus)
    }
}
