//! The row of a monster that is made from another.

use defense_core::{Bounded, Ratio, Size};

use super::row;

row! {
    /// A monster that is made from another: a zombie, or slime creatures that have merged.
    struct Variant {
        optional {
            /// The monster that it is made from, if that is always the same.
            of: Option<String>,
            /// Otherwise its name, with `*` for the monster's: `* zombie`.
            written: Option<String>,
            /// How many have merged into it, which multiplies hit points and damage.
            merged: Option<Bounded<1, 10>>,
            /// Its size, if not the monster's.
            size: Option<Size>,
            /// What it adds to the monster's AC.
            ac: Bounded<-100, 100>,
            /// What it adds to the monster's EV.
            ev: Bounded<-100, 100>,
            /// What it adds to the monster's speed.
            speed: Bounded<-100, 100>,
            /// The least speed that this leaves.
            least_speed: Bounded<0, 100>,
            /// The least hit points for each hit die, and what a roll can add to that.
            hp_dice: Option<(Bounded<0, 100>, Bounded<0, 100>)>,
            /// In place of those, ten times the mean for each hit die.
            hp_mean_x10: Option<Bounded<1, 100>>,
            /// An attack loses a point of damage for each of these that it is still above.
            damage_steps: Vec<Bounded<0, 1000>>,
            /// What is left of an attack's damage, which is at least 1.
            damage_share: Option<Ratio>,
            /// Whether it is undead, and so loses the monster's spells, gear, skill and resistances.
            undead: bool,
            /// An undead one's resistance to fire.
            fire: Bounded<-4, 4>,
            /// Its resistance to cold.
            cold: Bounded<-4, 4>,
            /// Whether an undead one sees invisible things.
            sees_invisible: bool,
            /// Whether an undead one's heads cannot be cut off.
            keeps_heads: bool,
            /// Whether an undead one heals.
            regenerates: bool,
            /// Whether an undead one's actions take the energy that the monster's do.
            keeps_energy: bool,
            /// The flavours that an undead one's attacks keep.
            keeps_flavours: Vec<String>,
            /// The flavour of its other attacks.
            flavour: Option<String>,
            /// The percentage of its blows that have that flavour, if not all.
            flavour_percent: Option<Bounded<0, 100>>,
            /// An attack before the monster's own: its flavour, its damage, and what each hit die adds.
            first_attack: Option<(String, Bounded<0, 100>, Ratio)>,
            /// The weapon that an undead one usually has.
            weapon: Option<String>,
        }
    }
}
