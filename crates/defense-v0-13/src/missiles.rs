//! Monsters' shots and throws: as beams until 0.15, and then as blows.

use defense_core::combat::{Delivery, Missiles, Shot};
use defense_core::{Bounded, Dice, Ratio, Roll, formula};

formula! {
    /// A monster's missile is a beam, whose to-hit and damage grow with the monster's hit dice.
    pub struct AsBeams {
        /// Whether an archer's throws gain accuracy from its hit dice, not its listed damage.
        archers_use_hit_dice: bool = false,
        /// Base to-hit of a dart, a stone, another throw, a blowgun, a bow, a crossbow and a sling.
        to_hit_by_kind: [Bounded<0, 100>; 7] = [11, 6, 6, 12, 0, 4, 10].map(Bounded),
        /// For each of those, the tenths that a hit die adds to the roll for to-hit.
        aim_per_hd: [Bounded<0, 100>; 7] = [40, 30, 30, 60, 60, 70, 40].map(Bounded),
        /// For each of those, the tenths that a hit die adds to the roll for damage.
        damage_per_hd: [Bounded<0, 100>; 7] = [25, 25, 25, 0, 35, 30, 20].map(Bounded),
        /// What high intelligence adds to the roll for to-hit.
        cleverness: i64 [0, 100] = 10,
        /// What an archer's hit die is worth, where it counts.
        archer_per_hd: Ratio = Ratio(4, 3),
        /// A fighter's to-hit and damage, in percent.
        fighter_percent: i64 [0, 200] = 120,
    }
}

/// The game's `mons_throw`.
impl Missiles for AsBeams {
    fn are_beams(&self) -> bool {
        true
    }

    fn beam_to_hit<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll> {
        let kind = shot.delivery as usize;
        let (base, tenths_per_hd) = (self.to_hit_by_kind[kind].0, self.aim_per_hd[kind].0);
        let thrown = matches!(shot.delivery, Delivery::Dart | Delivery::Pebble | Delivery::Throw);
        let knack =
            if self.archers_use_hit_dice { self.archer_per_hd.of(shot.hd) } else { shot.damage };
        let roll = dice
            .averaged(
                tenths_per_hd * shot.hd / 10 + 1 + if shot.clever { self.cleverness } else { 0 },
            )
            .plus(dice.averaged(if shot.archer && thrown { knack } else { 0 }))
            .plus(practice(dice, shot));
        Some(roll.map(|roll| self.as_fighter(shot, base + roll + shot.plus)))
    }

    fn beam_damage<D: Dice>(&self, dice: D, shot: &Shot) -> Option<D::Roll> {
        let fired = || match shot.launcher {
            0 => dice.fixed(shot.ammunition),
            launcher => dice.fixed(launcher).plus_below(shot.ammunition + 1),
        };
        let base = match shot.delivery {
            Delivery::Dart | Delivery::Pebble => dice.rounded(shot.ammunition, 2),
            Delivery::Throw => dice.fixed(shot.ammunition),
            Delivery::Blowgun => fired(),
            Delivery::Bow => fired().shift((shot.plus + 1) / 2),
            Delivery::Crossbow => fired().shift(shot.plus),
            Delivery::Sling => fired().shift(shot.plus / 2),
        };
        let tenths_per_hd = self.damage_per_hd[shot.delivery as usize].0;
        let size = base.plus(dice.averaged(tenths_per_hd * shot.hd / 10 + 1));
        Some(
            size.plus(practice(dice, shot))
                .then(|size| split_die(dice, self.as_fighter(shot, size))),
        )
    }
}

/// A third of hit dice, at most 3. The game rounds it once for both aim and damage; rounding it
/// for each moves mean damage by about a hundredth of a point at most.
fn practice<D: Dice>(dice: D, shot: &Shot) -> D::Roll {
    dice.rounded(shot.hd.min(9), 3)
}

impl AsBeams {
    fn as_fighter(&self, shot: &Shot, value: i64) -> i64 {
        if shot.fighter { value * self.fighter_percent / 100 } else { value }
    }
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
    fn are_beams(&self) -> bool {
        false
    }

    fn beam_to_hit<D: Dice>(&self, _: D, _: &Shot) -> Option<D::Roll> {
        None
    }

    fn beam_damage<D: Dice>(&self, _: D, _: &Shot) -> Option<D::Roll> {
        None
    }
}
