//! Repulsion as EV, and monsters' statuses made to resemble the player's.

use defense_core::combat::{Dodger, Hindrance, MonsterEv, Repulsion, Side, Ward};
use defense_core::{Dice, formula};

formula! {
    /// Repulsion is extra EV against missiles and beams.
    pub struct AddsEv {
        /// The EV that the player gains.
        player: i64 [0, 100] = 15,
        /// The EV that a monster gains.
        monster: i64 [0, 100] = 15,
    }
}

impl Repulsion for AddsEv {
    fn cut(&self, _: i64) -> i64 {
        0
    }

    fn missile<D: Dice>(&self, _: D, roll: D::Roll, _: Ward) -> D::Roll {
        roll
    }

    fn beam<D: Dice>(&self, _: D, to_hit: D::Roll, _: Ward, _: bool) -> D::Roll {
        to_hit
    }

    fn ev(&self, defender: Side) -> i64 {
        if defender == Side::Player { self.player } else { self.monster }
    }
}

formula! {
    /// A net divides every monster's EV alike, and constriction is a flat loss.
    pub struct HeldAlike {
        /// What a net or a web divides EV by.
        divisor: i64 [1, 100] = 5,
        /// The EV that agility adds.
        agility: i64 [0, 100] = 5,
        /// The EV that constriction takes.
        constriction: i64 [0, 100] = 10,
    }
}

impl MonsterEv for HeldAlike {
    fn against_weapons(&self, monster: &Dodger) -> i64 {
        let hindered = match monster.hindrance {
            Hindrance::Helpless => return 0,
            Hindrance::Netted => monster.ev / self.divisor,
            Hindrance::Confused => monster.ev / 2,
            Hindrance::None => monster.ev,
        };
        let gained = self.agility * i64::from(monster.agile);
        (hindered + gained - self.constriction * i64::from(monster.constricted)).max(0)
    }

    fn against_beams(&self, monster: &Dodger) -> i64 {
        self.against_weapons(monster)
    }
}
