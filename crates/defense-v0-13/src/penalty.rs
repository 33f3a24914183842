//! The penalties of shields and body armour, and what penalties cost an attack.

use defense_core::penalty::{ShieldPenalty, ToHitPenalty, shield_size_factor};
use defense_core::{Build, Distribution, Flag, Ratio, Shield, Skill, SkillLevel, Target, formula};

formula! {
    /// The adjusted body armour penalty: the square of the rating, offset by Strength.
    pub struct ArmourPenalty {
        /// What the square is multiplied by.
        weight: Ratio = Ratio(2, 5),
        /// What is added to Strength before dividing by it.
        strength_offset: i64 [1, 1000] = 3,
        /// The level of Armour that would remove it all.
        vanishing_skill: i64 [27, 1000] = 45,
        /// The share of the square that comes off the stealth score.
        stealth: Ratio = Ratio(2, 3),
    }

    /// Skill wears a shield's `penalty` down evenly, sooner for a larger body.
    pub struct LinearBySize {
        /// The levels of Shields that remove one point, for a medium body.
        levels_per_point: i64 [1, 100] = 5,
    }

    /// One die with as many sides as the penalty has twentieths.
    pub struct OneDie {
        /// Whether it is rolled in time to lower accuracy.
        lowers_accuracy: bool = false,
    }
}

impl ArmourPenalty {
    /// The penalty of body armour with that listed rating, at that level of Armour.
    #[inline]
    pub fn at_scale(&self, rating: i64, skill: SkillLevel, wearer: &Build, scale: i64) -> i64 {
        let relief =
            wearer.bonuses[Target::Encumbrance] + wearer.bonuses[Target::PenaltyEncumbrance];
        let rating = (rating + relief).clamp(0, rating);
        let (Ratio(times, over), span) = (self.weight, 10 * self.vanishing_skill);
        let offset = over * (wearer.strength + self.strength_offset);
        times * rating * rating * (span - skill.times(10)) * scale / (offset * span)
    }

    /// The penalty of what `wearer` has on.
    #[inline]
    pub fn worn(&self, wearer: &Build, scale: i64) -> i64 {
        let skill = wearer.skills.get(Skill::Armour);
        wearer
            .body_armour
            .map_or(0, |armour| self.at_scale(armour.encumbrance, skill, wearer, scale))
    }

    /// What body armour takes off the stealth score.
    pub fn stealth(&self, wearer: &Build) -> i64 {
        if wearer.has(Flag::Silent) { 0 } else { self.stealth.of(wearer.encumbrance().pow(2)) }
    }
}

impl ShieldPenalty for LinearBySize {
    #[inline]
    fn at_scale(&self, shield: &Shield, skill: SkillLevel, bearer: &Build, scale: i64) -> i64 {
        let levels_per_point = (self.levels_per_point + shield_size_factor(bearer)).max(1);
        // The skill's share is truncated before it is brought to tenths.
        let trained = skill.times(scale) / levels_per_point * 10;
        ((shield.penalty_tenths * scale - trained) / 10).max(0)
    }
}

impl ToHitPenalty for OneDie {
    fn roll(&self, penalty: i64) -> Option<Distribution> {
        Some(Distribution::die(penalty).scale_randomly(1, 20))
    }

    fn lowers_accuracy(&self) -> bool {
        self.lowers_accuracy
    }
}

formula! {
    /// The chance of an off-hand punch while armour and shield still hinder it.
    pub struct HinderedPunch {
        /// The sum of Strength and Dexterity from which they no longer lower it.
        full_stats: i64 [1, 250] = 50,
        /// The level of Unarmed Combat from which that no longer lowers it.
        full_skill: i64 [1, 100] = 20,
        /// The chance is then one in this many.
        one_in: i64 [1, 100] = 3,
        /// The same with tentacles.
        tentacles_one_in: i64 [1, 100] = 2,
    }
}

impl HinderedPunch {
    /// `hindrance` is the attack's to-hit rolls for armour and shield (`player_gets_aux_punch`).
    pub fn chance(&self, hindrance: &Distribution, build: &Build) -> f64 {
        let tentacles = build.has(Flag::Tentacles);
        let hand_full = build.has(Flag::OffhandBusy)
            || build.has(Flag::MissingHand)
            || build.weapons[0].is_some_and(|weapon| weapon.two_handed);
        if build.has(Flag::NoPunch) || build.has(Flag::Burdened) || (hand_full && !tentacles) {
            return 0.0;
        }
        let chance = |x: i64, in_y: i64| (x as f64 / in_y as f64).min(1.0);
        let unhindered: f64 = hindrance.iter().map(|(roll, p)| p * chance(2, 1 + roll)).sum();
        chance(build.strength + build.dexterity, self.full_stats)
            * chance(build.skill(Skill::UnarmedCombat, 10), 10 * self.full_skill)
            * chance(1, if tentacles { self.tentacles_one_in } else { self.one_in })
            * unhindered
    }
}
