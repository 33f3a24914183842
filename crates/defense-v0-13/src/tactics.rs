//! How a monster chooses what to do, as it stood in 0.13.

use defense_core::{Ratio, formula};

formula! {
    /// The choice of a spell: the game's `handle_mon_spell`.
    pub struct SpellChoice {
        /// What the frequencies of a book and of abilities are out of.
        frequencies: i64 [1, 1000] = 200,
        /// The share of its hit points below which a monster is badly hurt.
        badly_hurt: Ratio = Ratio(1, 3),
        /// The chance that it then casts any spell that is of use.
        desperation: Ratio = Ratio(1, 2),
        /// With a book of slots, it thinks of casting with a frequency of its hit dice and this.
        slot_frequency: i64 [0, 1000] = 51,
        /// The most turns that it waits after a breath.
        breath_wait: i64 [1, 100] = 5,
        /// The chance that it holds back a hex that seems too weak.
        restraint: Ratio = Ratio(4, 5),
        /// How far it can misjudge willpower either way.
        misjudgement: i64 [0, 200] = 30,
        /// Whether it drains life whenever it lacks two hit points, and not more often as it weakens.
        drains_when_scratched: bool = true,
        /// Whether it drains the life of a Gargoyle.
        drains_gargoyles: bool = true,
    }

    /// The choice between a shot, a step and a blow.
    pub struct Tactics {
        /// The distance at which a fight starts if either side can strike from afar.
        opening_distance: i64 [1, 8] = 6,
        /// How far anything can be seen, shot or cast.
        sight: i64 [1, 8] = 8,
        /// The chance that an archer shoots at a neighbour.
        archer_shoots_adjacent: Ratio = Ratio(1, 1),
        /// The chance that it shoots from further off.
        archer_shoots: Ratio = Ratio(8, 9),
        /// The same for any other monster with a launcher.
        shoots: Ratio = Ratio(4, 5),
        /// The same for one with something to throw.
        throws: Ratio = Ratio(4, 5),
        /// The chance that one with both uses the launcher.
        prefers_launcher: Ratio = Ratio(1, 1),
        /// The nets that it has, if it has any.
        nets: i64 [0, 100] = 2,
        /// The accuracy for each hit die that a spell adds to a shot.
        guided_per_hd: Ratio = Ratio(3, 2),
        /// The distance that a monster keeps, if it keeps any.
        kept_distance: i64 [1, 8] = 3,
        /// The chance that a cautious one stays put while it has a spell to cast.
        caution: Ratio = Ratio(2, 3),
        /// The chance that one that flits wanders off after an attack.
        flitting: Ratio = Ratio(2, 5),
        /// The most by which the energy of a step varies.
        step_spread: i64 [0, 9] = 1,
        /// The energy that swiftness takes off a step.
        swiftness: i64 [0, 9] = 3,
        /// The energy that rolling takes off one.
        rolling: i64 [0, 9] = 5,
        /// What it multiplies the listed damage of a blow by.
        rolling_blow: Ratio = Ratio(2, 1),
        /// The tenths of its full dice with which an orb starts.
        orb_start: i64 [0, 10] = 3,
        /// The tenths that it gains in each of its first three squares.
        orb_growth: i64 [0, 10] = 2,
    }
}
