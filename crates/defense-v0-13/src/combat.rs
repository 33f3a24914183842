//! Blocking, dodging and damage as they stood in 0.13, and the missiles of 0.15.

use defense_core::combat::{
    Aim, Delivery, Dodger, Hindrance, Light, Missiles, MonsterBlock, MonsterEv, MonsterShield,
    RepeatedBlocks, Repulsion, Shot, Side, ToHit, Ward, WeaponDamage, warded_beam,
};
use defense_core::{Dice, Roll, formula};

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
        /// Whether a block roll of 0 stops a pierce roll of 0.
        blocks_on_zero: bool = true,
    }
}

impl MonsterBlock for BlockBySize {
    fn class(&self, shield: &MonsterShield) -> i64 {
        2 * shield.base + self.per_plus * shield.plus - shield.size * shield.rank
            + shield.hd * 4 / 3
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
            Light::Lit => dice.fixed(to_hit + 2).plus_below(8),
            Light::Umbra => dice.fixed(to_hit - 2).minus_below(4),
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

formula! {
    /// A monster's missile is a beam, whose to-hit and damage grow with the monster's hit dice.
    pub struct AsBeams {
        /// Whether an archer's throws gain accuracy from its hit dice, not its listed damage.
        archers_use_hit_dice: bool = false,
    }
}

/// The game's `mons_throw`.
impl Missiles for AsBeams {
    fn beam_to_hit<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll> {
        let (base, tenths_per_hd, thrown) = match shot.delivery {
            Delivery::Dart => (11, 40, true),
            Delivery::Pebble | Delivery::Throw => (6, 30, true),
            Delivery::Blowgun => (12, 60, false),
            Delivery::Bow => (0, 60, false),
            Delivery::Crossbow => (4, 70, false),
            Delivery::Sling => (10, 40, false),
        };
        let knack = if self.archers_use_hit_dice { shot.hd * 4 / 3 } else { shot.damage };
        let roll = dice
            .averaged(tenths_per_hd * shot.hd / 10 + 1 + if shot.clever { 10 } else { 0 })
            .plus(dice.averaged(if shot.archer && thrown { knack } else { 0 }))
            .plus(practice(dice, shot));
        Some(roll.map(|roll| as_fighter(shot, base + roll + shot.plus)))
    }

    fn beam_damage<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll> {
        let fired = || match shot.launcher {
            0 => dice.fixed(shot.ammunition),
            launcher => dice.fixed(launcher).plus_below(shot.ammunition + 1),
        };
        let (base, tenths_per_hd) = match shot.delivery {
            Delivery::Dart | Delivery::Pebble => (dice.rounded(shot.ammunition, 2), 25),
            Delivery::Throw => (dice.fixed(shot.ammunition), 25),
            Delivery::Blowgun => (fired(), 0),
            Delivery::Bow => (fired().shift((shot.plus + 1) / 2), 35),
            Delivery::Crossbow => (fired().shift(shot.plus), 30),
            Delivery::Sling => (fired().shift(shot.plus / 2), 20),
        };
        let size = base.plus(dice.averaged(tenths_per_hd * shot.hd / 10 + 1));
        Some(size.plus(practice(dice, shot)).then(|size| split_die(dice, as_fighter(shot, size))))
    }
}

/// A third of hit dice, at most 3. The game rounds it once for both aim and damage; rounding it
/// for each moves mean damage by about a hundredth of a point at most.
fn practice<D: Dice>(dice: D, shot: &Shot) -> D::Roll {
    dice.rounded(shot.hd.min(9), 3)
}

fn as_fighter(shot: &Shot, value: i64) -> i64 {
    if shot.fighter { value * 120 / 100 } else { value }
}

/// The game's `scale_dice`: a large die is rolled as several smaller ones.
fn split_die<D: Dice>(dice: D, mut sides: i64) -> D::Roll {
    let mut count = 1;
    while sides > 24 {
        (count, sides) = (count * 2, sides / 2);
    }
    dice.sum(count, sides)
}

formula! {
    /// A monster's missile is aimed, blocked and softened as its blows are.
    pub struct AsBlows {}
}

impl Missiles for AsBlows {
    fn beam_to_hit<D: Dice>(&self, _: D, _: &Shot) -> Option<D::Roll> {
        None
    }

    fn beam_damage<D: Dice>(&self, _: D, _: &Shot) -> Option<D::Roll> {
        None
    }
}
