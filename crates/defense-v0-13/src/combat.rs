//! Blocking, dodging and damage as they stood in 0.13.

use defense_core::combat::{
    Aim, Dodger, Hindrance, Light, MonsterBlock, MonsterEv, MonsterShield, RepeatedBlocks,
    Repulsion, Side, ToHit, Ward, WeaponDamage, warded_beam,
};
use defense_core::{Dice, Ratio, Roll, formula};

formula! {
    /// There is no limit to blocks, but each one makes the next harder.
    pub struct Fatigue {
        /// Faces added to the pierce die against the player, times the square of the blocks made.
        player: i64 [0, 20] = 5,
        /// The same against a monster.
        monster: i64 [0, 20] = 4,
    }
}

impl RepeatedBlocks for Fatigue {
    fn fatigue(&self, blocks: i64, defender: Side) -> i64 {
        let rate = if defender == Side::Player { self.player } else { self.monster };
        rate * blocks * blocks
    }

    fn limit(&self, _: i64) -> Option<i64> {
        None
    }
}

formula! {
    /// A larger monster gets less from a small shield.
    pub struct BlockBySize {
        /// The worth of a point of enchantment.
        per_plus: i64 [0, 20] = 2,
        /// The worth of a hit die.
        per_hd: Ratio = Ratio(4, 3),
        /// Whether a block roll of 0 stops a pierce roll of 0.
        blocks_on_zero: bool = true,
    }
}

impl MonsterBlock for BlockBySize {
    fn class(&self, shield: &MonsterShield) -> i64 {
        2 * shield.base + self.per_plus * shield.plus - shield.size * shield.rank
            + self.per_hd.of(shield.hd)
    }

    fn blocks_on_zero(&self) -> bool {
        self.blocks_on_zero
    }
}

formula! {
    /// A net or a constrictor divides a monster's EV, by more the larger it is.
    pub struct HeldBySize {
        /// The divisor for a medium monster.
        divisor: i64 [4, 100] = 5,
        /// The EV that agility adds.
        agility: i64 [0, 100] = 0,
        /// Whether statuses count against beams.
        against_beams: bool = false,
    }
}

impl MonsterEv for HeldBySize {
    fn against_weapons(&self, monster: &Dodger) -> i64 {
        let ev = self.unhindered(monster);
        let held = ev / (self.divisor + monster.size).max(1);
        match monster.hindrance {
            Hindrance::Helpless => 0,
            Hindrance::Netted => held,
            _ if monster.constricted => held,
            Hindrance::Confused => ev / 2,
            Hindrance::None => ev,
        }
    }

    fn against_beams(&self, monster: &Dodger) -> i64 {
        if self.against_beams { self.against_weapons(monster) } else { self.unhindered(monster) }
    }
}

impl HeldBySize {
    fn unhindered(&self, monster: &Dodger) -> i64 {
        (monster.ev + self.agility * i64::from(monster.agile)).max(0)
    }
}

formula! {
    /// Light and umbra change to-hit by a roll.
    pub struct RolledLight {
        /// The to-hit lost by an invisible monster that cannot see invisible things itself.
        unseen_by_itself: i64 [0, 100] = 5,
        /// The percentage of its to-hit that a monster keeps when it cannot see the defender.
        unsighted_percent: i64 [0, 100] = 65,
        /// The least that light adds or an umbra takes.
        least_change: i64 [0, 100] = 2,
        /// The faces of the die that light adds to that.
        lit_faces: i64 [1, 100] = 8,
        /// The faces of the die that an umbra takes as well.
        umbra_faces: i64 [1, 100] = 4,
    }
}

impl ToHit for RolledLight {
    fn with_weapon<D: Dice>(&self, dice: D, aim: &Aim) -> D::Roll {
        let clumsiness = self.unseen_by_itself * i64::from(aim.cannot_see_itself);
        let to_hit = aim.to_hit - aim.penalty - clumsiness - aim.repelled;
        if aim.sees_defender {
            self.with_beam(dice, to_hit - aim.translucency, aim.light)
        } else {
            dice.fixed(to_hit * self.unsighted_percent / 100)
        }
    }

    fn with_beam<D: Dice>(&self, dice: D, to_hit: i64, light: Light) -> D::Roll {
        match light {
            Light::Plain => dice.fixed(to_hit),
            Light::Lit => dice.fixed(to_hit + self.least_change).plus_below(self.lit_faces),
            Light::Umbra => dice.fixed(to_hit - self.least_change).minus_below(self.umbra_faces),
        }
    }
}

formula! {
    /// Protection from missiles rolls the attacker's to-hit again, on its own result.
    pub struct RerollsToHit {}
}

impl Repulsion for RerollsToHit {
    fn cut(&self, _: i64) -> i64 {
        0
    }

    fn missile<D: Dice>(&self, dice: D, roll: D::Roll, ward: Ward) -> D::Roll {
        roll.then(|roll| dice.below(if ward == Ward::Deflect { roll / 2 } else { roll }))
    }

    fn beam<D: Dice>(&self, dice: D, to_hit: D::Roll, ward: Ward, penetrates: bool) -> D::Roll {
        to_hit.then(|to_hit| warded_beam(dice, to_hit, ward, penetrates))
    }

    fn ev(&self, _: Side) -> i64 {
        0
    }
}

formula! {
    /// A monster's weapon adds its dice, but takes off 1 to 3 and wastes a point of enchantment.
    pub struct LessADie {
        /// The sides of the die that is taken off.
        sides: i64 [0, 20] = 3,
    }
}

impl WeaponDamage for LessADie {
    fn roll<D: Dice>(&self, dice: D, base: i64, plus: i64) -> D::Roll {
        dice.below(base).plus_below(plus).minus_below(1 - plus).minus(dice.sum(1, self.sides))
    }
}
