//! The character's blows as they stood in 0.13.

use defense_core::offence::{AuxiliaryChance, StatDamage};
use defense_core::{Build, Dice, Ratio, Roll, Skill, formula};

formula! {
    /// The stat is rolled: one that is high may add to base damage, and one that is low may take.
    pub struct RolledStat {
        /// The parts in which base damage is counted.
        parts: i64 [10, 100] = 39,
        /// The stat above which each point is a face of the die that adds.
        high: i64 [0, 100] = 11,
        /// The parts for each pip of that die.
        gain: i64 [0, 10] = 2,
        /// The stat below which each point is a face of the die that takes.
        low: i64 [0, 100] = 9,
        /// The parts for each pip of that die.
        loss: i64 [0, 10] = 3,
        /// Whether the damage die can show the whole potential, and not one less.
        reaches_potential: bool = false,
        /// The chance of one point more.
        extra_point: Ratio = Ratio(1, 3),
    }
}

impl StatDamage for RolledStat {
    fn roll<D: Dice>(&self, dice: D, base: D::Roll, stat: i64) -> D::Roll {
        let gain = dice.below(stat - self.high).map(|pips| self.gain * pips);
        let parts =
            gain.minus(dice.below(self.low - stat).map(|pips| self.loss * pips)).shift(self.parts);
        let potential = base.then(|base| parts.clone().map(|parts| base * parts / self.parts));
        potential.then(|potential| match potential {
            ..=0 => dice.fixed(0),
            _ => dice
                .below(potential + i64::from(self.reaches_potential))
                .plus(dice.happens(self.extra_point.chance())),
        })
    }

    fn most(&self, base: i64, stat: i64) -> i64 {
        base * (self.parts + self.gain * (stat - self.high).max(0)) / self.parts + 1
    }
}

formula! {
    /// Auxiliary attacks come more often with Strength and Dexterity.
    pub struct ByStats {
        /// The sum of the two from which each comes at its full rate.
        full_stats: i64 [1, 250] = 50,
    }
}

impl AuxiliaryChance for ByStats {
    fn of(&self, rate: Ratio, build: &Build) -> f64 {
        rate.chance() * Ratio(build.strength + build.dexterity, self.full_stats).chance()
    }

    fn punch(&self, _: &Build) -> Option<f64> {
        None
    }
}

formula! {
    /// The constants of the character's roll to hit: the game's `attack::calc_to_hit`.
    pub struct OwnAccuracy {
        /// What is taken off the roll against a monster that cannot be seen.
        unseen_target: i64 [0, 100] = 6,
        /// The number that is rolled on, before stats, skills and weapon.
        base: i64 [0, 100] = 15,
        /// What each point of Dexterity adds.
        per_stat: Ratio = Ratio(1, 2),
        /// Whether a weapon's `strength_lean` mixes Strength and Dexterity, here and in damage.
        mixes_stats: bool = true,
        /// The lean of an unarmed blow.
        unarmed_lean: i64 [0, 10] = 4,
        /// What an unarmed blow has in place of a weapon's accuracy.
        unarmed: i64 [0, 100] = 2,
        /// What a form with a `form_aim` adds to the result, if that die is not rolled.
        form_bonus: i64 [0, 100] = 0,
        /// Whether it is rolled.
        rolls_form_aim: bool = true,
        /// The hundredths that an auxiliary attack rolls on, before stats and skill.
        auxiliary_base: i64 [0, 10_000] = 1300,
        /// The hundredths for each point of Dexterity.
        auxiliary_per_dexterity: i64 [0, 200] = 60,
        /// For each point of Strength.
        auxiliary_per_strength: i64 [0, 200] = 15,
        /// For each level of Fighting.
        auxiliary_per_fighting: i64 [0, 200] = 30,
        /// What a Vampire adds to that number for its bite.
        vampire_bite: i64 [0, 100] = 1,
        /// One auxiliary attack in this many hits, whatever the rolls.
        auxiliary_luck: i64 [2, 1000] = 30,
        /// Whether light and `aim` count for an auxiliary attack.
        auxiliary_aims: bool = false,
    }

    /// The constants of the character's damage: the game's `attack::calc_damage`.
    pub struct OwnDamage {
        /// The base damage of an unarmed blow, before form, claws and skill.
        unarmed: i64 [0, 100] = 3,
        /// What each level of claws adds to that.
        per_claw: i64 [0, 20] = 2,
        /// The highest level of claws, at which they cut off heads.
        best_claws: i64 [1, 10] = 3,
        /// What each level of Unarmed Combat adds.
        per_level: Ratio = Ratio(1, 1),
        /// The same in a form too feeble to use it well.
        feeble_per_level: Ratio = Ratio(1, 5),
        /// What each experience level adds in its place, in a form that fights by level.
        per_xl: Ratio = Ratio(1, 1),
        /// The skills whose weapons go by Dexterity.
        dexterous: Vec<Skill> = Vec::new(),
        /// The hundredths of a level of the weapon's skill that can double damage.
        skill_doubles_at: i64 [1000, 100_000] = 2500,
        /// The same for Fighting.
        fighting_doubles_at: i64 [1000, 100_000] = 3000,
        /// The same for Fighting, in an auxiliary attack.
        auxiliary_doubles_at: i64 [1000, 100_000] = 4000,
        /// The tenths of an auxiliary attack's stat that are Dexterity, and not Strength.
        auxiliary_dexterity: i64 [0, 10] = 3,
        /// The sides of the die that might or berserk adds.
        might: i64 [0, 100] = 10,
        /// The faces of the die that a Demonspawn adds with a demonic weapon.
        demonic: i64 [0, 100] = 3,
        /// Whether a weapon's second enchantment is the one for damage.
        two_pluses: bool = true,
        /// Whether a launcher's shot follows these rules. If not, it is not computed.
        covers_launchers: bool = false,
        /// Whether a shot's base damage has its ammunition's too.
        counts_ammunition: bool = true,
    }

    /// What multiplies the character's damage. Each is rounded at random.
    pub struct OwnMultipliers {
        /// A weapon whose brand quickens it.
        speed: Ratio = Ratio(9, 10),
        /// Statue form.
        statue: Ratio = Ratio(3, 2),
        /// Whether that comes after the monster's AC.
        statue_after_ac: bool = false,
        /// Shadow form.
        shadow: Ratio = Ratio(1, 2),
        /// The percentage that each level of Forgecraft adds with the resonance ego.
        resonance_per_level: Ratio = Ratio(3, 2),
        /// Weakness.
        weak: Ratio = Ratio(3, 4),
        /// The reckless mutation, with a two-handed weapon.
        reckless: Ratio = Ratio(115, 100),
        /// Flux form, after AC.
        flux: Ratio = Ratio(2, 3),
        /// Walking scroll form, after AC.
        scroll: Ratio = Ratio(1, 2),
        /// A blow that cleaves a neighbour.
        cleave: Ratio = Ratio(3, 4),
        /// The slaying on damage that each point of infused magic gives.
        infusion: i64 [0, 100] = 4,
        /// A spectral weapon's blow.
        spectral: Ratio = Ratio(1, 1),
        /// The rev from which a Coglin's shots do their full damage.
        full_rev: i64 [1, 100] = 66,
        /// What they keep of it with no rev.
        unrevved: Ratio = Ratio(2, 3),
    }

    /// The constants of auxiliary attacks. Rows give each one, and most of its base damage.
    pub struct Auxiliaries {
        /// The rate of a kick.
        kick_rate: Ratio = Ratio(1, 1),
        /// What is added to its base damage.
        kick: i64 [-20, 100] = 0,
        /// The rate of a headbutt.
        headbutt_rate: Ratio = Ratio(2, 3),
        /// Its base damage, before horns.
        headbutt: i64 [0, 100] = 5,
        /// What each level of horns adds.
        per_horn: i64 [0, 20] = 3,
        /// The most faces of the dice by which a headbutt takes a monster's energy.
        stun: i64 [0, 20] = 7,
        /// The rate of a peck.
        peck_rate: Ratio = Ratio(2, 3),
        /// The rate of a tail slap.
        tail_rate: Ratio = Ratio(1, 2),
        /// The base damage that a tail gives it.
        tail: i64 [0, 100] = 6,
        /// Whether a stinger gives no slap without a tail.
        stinger_needs_tail: bool = true,
        /// The chance of a demonic touch.
        touch_chance: Ratio = Ratio(2, 5),
        /// Its least damage.
        touch: i64 [0, 100] = 3,
        /// The most that each level adds to that.
        per_touch: i64 [0, 20] = 2,
        /// The base damage of a punch.
        punch: i64 [0, 100] = 5,
        /// What each level of Unarmed Combat adds.
        punch_per_level: Ratio = Ratio(1, 2),
        /// The sides of the die that each level of claws adds.
        claw_die: i64 [0, 20] = 3,
        /// Whether a wielded weapon rules a punch out.
        punch_needs_no_weapon: bool = false,
        /// The rate of a bite.
        bite_rate: Ratio = Ratio(2, 5),
        /// Its base damage, before fangs.
        bite: i64 [0, 100] = 0,
        /// What each level of fangs adds.
        per_fang: i64 [0, 20] = 2,
        /// The Strength above which it gains.
        bite_strength: i64 [0, 125] = 10,
        /// What each such point adds.
        bite_per_strength: Ratio = Ratio(1, 5),
        /// The sides of an acidic bite's dice.
        acid_die: i64 [0, 20] = 4,
        /// Whether they are acid, dealt after a bite that hurts, and not a part of its base damage.
        acid_is_apart: bool = false,
        /// The rate of a slap with pseudopods.
        pseudopods_rate: Ratio = Ratio(2, 3),
        /// The rate of a squeeze.
        squeeze_rate: Ratio = Ratio(2, 3),
        /// The chance of a maw's bite.
        maw_chance: Ratio = Ratio(3, 4),
        /// If not 0: the attack delay from which a maw always bites, once in an action. It takes
        /// the place of `maw_chance`.
        maw_delay: i64 [0, 100] = 0,
        /// The chance of each of a form's two blades.
        blade_chance: Ratio = Ratio(3, 5),
    }

    /// Striking back at a monster whose blow was dodged: the game's `handle_phase_dodged`.
    pub struct Retaliation {
        /// A Minotaur's chance of a headbutt, in parts, before stats and level.
        base: i64 [0, 1000] = 0,
        /// The parts for each point of Strength.
        per_strength: i64 [0, 100] = 5,
        /// For each point of Dexterity.
        per_dexterity: i64 [0, 100] = 7,
        /// For each experience level.
        per_xl: i64 [0, 100] = 0,
        /// The parts that make it certain.
        parts: i64 [1, 1000] = 600,
        /// Whether the headbutt ignores AC.
        ignores_ac: bool = false,
        /// Whether any dodged blow can bring it, but only once between the character's actions.
        /// If not, the first blow of each of the monster's actions can.
        once_an_action: bool = false,
        /// The chance of a whole free attack with a long blade.
        riposte: Ratio = Ratio(0, 3),
    }
}

impl Retaliation {
    /// A Minotaur's chance of a headbutt.
    pub fn chance(&self, build: &Build) -> f64 {
        let of_stats = self.per_strength * build.strength + self.per_dexterity * build.dexterity;
        Ratio(self.base + of_stats + self.per_xl * build.xl, self.parts).chance()
    }
}
