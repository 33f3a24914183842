//! The constants of the rolls to block, to hit and to hurt that every release shares.

use defense_core::{Ratio, formula};

formula! {
    /// The rolls of a block.
    pub struct BlockRolls {
        /// The faces of the pierce die of a weapon or an orb, before the attacker is counted.
        pierce: i64 [0, 1000] = 15,
        /// The faces for each of a monster's hit dice.
        pierce_per_hd: Ratio = Ratio(2, 3),
        /// The faces for each point of the character's roll to hit.
        pierce_per_to_hit: Ratio = Ratio(1, 2),
        /// The faces for each point of an orb's power.
        pierce_per_power: Ratio = Ratio(1, 12),
        /// The faces of a beam's pierce die for each point of its to-hit.
        beam_pierce: Ratio = Ratio(130, 100),
        /// What the character's roll on twice its shield class is divided by.
        block_divisor: i64 [1, 100] = 3,
        /// What a block roll is divided by against an unseen attacker.
        unseen_divisor: i64 [1, 100] = 3,
    }

    /// The rolls of a weapon against EV.
    pub struct HitRolls {
        /// One attack in this many hits, and one misses, whatever the rolls.
        luck: i64 [2, 1000] = 40,
        /// A monster's to-hit before hit dice and weapon.
        monster_to_hit: i64 [0, 1000] = 18,
        /// What each of its hit dice adds.
        per_hd: Ratio = Ratio(3, 2),
        /// The same for a fighter in melee, or an archer with a missile.
        skilled_per_hd: Ratio = Ratio(5, 2),
        /// The to-hit that confusion costs.
        confusion: i64 [0, 100] = 5,
        /// The EV that the character loses against an unseen attacker.
        unseen_ev: i64 [0, 100] = 10,
        /// What a beam keeps of its to-hit against a defender that its caster cannot see.
        unsighted_beam: Ratio = Ratio(1, 2),
        /// The EV that a monster loses for each point of its body armour's rating.
        ev_per_rating: Ratio = Ratio(1, 6),
        /// The EV that Phase Shift gives a monster, against one who cannot see invisible.
        phase_shift: i64 [0, 100] = 0,
        /// What a beam's to-hit is multiplied by against a monster that is exposed.
        exposed: Ratio = Ratio(1, 1),
    }

    /// What multiplies a monster's damage, and what takes from it apart from AC.
    pub struct DamageRolls {
        /// For a mighty or berserk monster.
        might: Ratio = Ratio(3, 2),
        /// For a weak one.
        weakness: Ratio = Ratio(2, 3),
        /// Against a sleeping character.
        sleeping: Ratio = Ratio(5, 2),
        /// The faces that each of an archer's hit dice adds to the roll of its extra damage.
        archer_per_hd: Ratio = Ratio(4, 3),
        /// The share of AC that guaranteed damage reduction can reach.
        guaranteed_share: Ratio = Ratio(1, 2),
        /// The least faces of the die that a Deep Dwarf shaves off.
        shaving: i64 [0, 100] = 2,
        /// The most further faces for each experience level.
        shaving_per_xl: Ratio = Ratio(1, 3),
        /// Whether a monster has the AC of the egos of its body armour and shield.
        monsters_use_egos: bool = false,
    }
}
