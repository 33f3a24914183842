//! Hexes, grips and what else lingers, as they stood in 0.13.

use defense_core::{Dice, Ratio, Roll, formula};

formula! {
    /// A hex against willpower: the game's `check_willpower`.
    pub struct Hexing {
        /// The power below which all of it counts.
        full_below: i64 [0, 1000] = 40,
        /// The part of a higher power that is not stepped down.
        offset: i64 [0, 1000] = 10,
        /// What each doubling of the rest adds.
        step: i64 [1, 1000] = 30,
        /// The most that counts.
        most: i64 [1, 1000] = 120,
        /// The faces of the two dice, of which the second has one more.
        faces: i64 [1, 200] = 100,
    }

    /// Constriction, nets and webs.
    pub struct Grips {
        /// Whether a squeeze is rolled from the attack's damage to twice that, less half of a roll of
        /// AC. If not, it is that damage less a roll of half of AC.
        rolls_squeeze: bool = false,
        /// The percentage of first tries that escape. At 0, it is a contest of dice.
        first_escape: i64 [0, 100] = 0,
        /// What each earlier try adds to that.
        later_escape: i64 [0, 100] = 35,
        /// The chance of getting out of a web in an action.
        web_escape: Ratio = Ratio(7, 10),
        /// The faces of the die that an action tears off a net.
        tearing: i64 [1, 100] = 4,
        /// How much tearing a net takes.
        net_strength: i64 [1, 100] = 8,
    }

    /// The numbers of other lasting effects.
    pub struct Lingering {
        /// Whether a helpless character's last turn is only as long as the time that is left.
        wakes_in_mid_turn: bool = false,
        /// The chance that a confused character's action goes as it was meant.
        confused_success: Ratio = Ratio(11, 27),
        /// The chance that it stumbles if not.
        confused_stumble: Ratio = Ratio(14, 16),
        /// The chance that a frightened character's attack is lost.
        fright: Ratio = Ratio(1, 3),
        /// The points of corrosion in a dose.
        corrosion: i64 [1, 100] = 4,
        /// The points from which a further dose fails half of the time.
        corrosion_limit: i64 [1, 1000] = 36,
        /// Whether resistance halves each dose, and does not stop half of them.
        halves_corrosion: bool = false,
        /// The percentage of hit points that torment takes.
        torment: i64 [0, 100] = 50,
        /// What each level of resistance to negative energy takes off that.
        torment_per_level: i64 [0, 100] = 5,
        /// What a monster under a spell of regeneration regains in an action.
        regained: i64 [0, 100] = 1,
        /// The share of its maximum that is added to that.
        regained_share: Ratio = Ratio(0, 1),
        /// What berserk multiplies a monster's hit points by.
        berserk_hp: Ratio = Ratio(3, 2),
    }

    /// What lasting effects do to a monster.
    pub struct Ailments {
        /// The AC that corrosion takes.
        corrosion: i64 [0, 100] = 8,
        /// The AC that deformation takes.
        deformed_ac: i64 [0, 100] = 8,
        /// The share of its hit dice that deformation leaves.
        deformed_hd: Ratio = Ratio(3, 4),
        /// The EV that a grip takes.
        constriction: i64 [0, 100] = 10,
        /// The most levels of poison.
        poison_levels: i64 [1, 20] = 4,
        /// The aut that each of them lasts.
        poison_aut: i64 [1, 1000] = 80,
        /// The hit points of a blow's poison that make a level after the first.
        poison_per_level: i64 [1, 100] = 7,
    }
}

impl Hexing {
    /// What a hex's power counts for.
    pub fn stepped(&self, power: i64) -> i64 {
        if power < self.full_below.max(self.offset) {
            return power;
        }
        let step = self.step as f64;
        let doublings = (1.0 + (power - self.offset) as f64 / step).log2();
        self.most.min(self.offset + (step * doublings) as i64)
    }

    /// The chance that it lands.
    pub fn lands<D: Dice>(&self, dice: D, power: i64, willpower: i64) -> f64 {
        let roll = dice.below(self.faces).plus_below(self.faces + 1);
        roll.reaches(&dice.fixed(self.faces + willpower - self.stepped(power)))
    }
}

impl Grips {
    /// A squeeze, and what `ac` takes off it. `damage` is the attack's, unless it `is_rolled` already.
    pub fn squeeze<D: Dice>(&self, dice: D, damage: i64, is_rolled: bool, ac: i64) -> D::Roll {
        let spread = if self.rolls_squeeze && !is_rolled { damage } else { 0 };
        let armour = if self.rolls_squeeze {
            dice.below(ac + 1).map(|roll| roll / 2)
        } else {
            dice.below(ac / 2 + 1)
        };
        dice.below(spread + 1).shift(damage).minus(armour).at_least(0)
    }

    /// The chance of escaping from a monster of that `hd`, after so many `failures`.
    pub fn escapes<D: Dice>(&self, dice: D, failures: i64, hd: i64) -> f64 {
        match self.first_escape {
            0 => dice.sum(5 + failures, 13).reaches(&dice.sum(5, 8 + hd / 4)),
            first => Ratio(first + failures * self.later_escape, 100).chance(),
        }
    }
}

impl Ailments {
    /// What so many levels of poison take in a turn from a monster with that resistance.
    pub fn poison<D: Dice>(&self, dice: D, levels: i64, resistance: i64) -> D::Roll {
        let usual = dice.either(0.5, || dice.sum(1, levels + 1), || dice.fixed(0));
        let usual = usual.shift(i64::from(levels >= self.poison_levels));
        if resistance < 0 { usual.plus(dice.sum(2, levels)).shift(-1) } else { usual }
    }
}
