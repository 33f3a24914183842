//! A character resolved against a rule set: numbers and flags, with no names left.

use strum::VariantArray;

use crate::{Bonuses, Flag, Flags, Ratio, Skill, SkillLevel, Target};

/// All that the formulas know of a character. Melded gear is absent.
#[derive(Debug, Clone, Default)]
pub struct Build {
    /// Experience level.
    pub xl: i64,
    /// Strength, from 0 to the release's cap.
    pub strength: i64,
    /// Intelligence, likewise.
    pub intelligence: i64,
    /// Dexterity, likewise.
    pub dexterity: i64,
    /// Every skill; 0 for one that the character cannot have.
    pub skills: Skills,
    /// 2 for each size class of the body below medium, -2 for each above.
    pub size_factor: i64,
    /// Size classes of the torso above medium.
    pub torso: i64,
    /// The tenths that the species adds to hit points.
    pub species_hp: i64,
    /// The willpower that the species gains with each level, where it is not the usual amount.
    pub will_per_xl: Option<i64>,
    /// The level of Shapeshifting below which the form costs hit points.
    pub form_min_skill: i64,
    /// The part of Fighting that gives no hit points, as Heroism's does not.
    pub passing_fighting: SkillLevel,
    /// What is true of the character.
    pub flags: Flags,
    /// What its effects add up to.
    pub bonuses: Bonuses,
    /// The body armour.
    pub body_armour: Option<BodyArmour>,
    /// The other pieces of armour, shields and orbs apart.
    pub pieces: Vec<Piece>,
    /// The shield. An orb is none.
    pub shield: Option<Shield>,
    /// The weapon in hand, then the one in the off hand.
    pub weapons: [Option<Weapon>; 2],
    /// The damage of the missile ready to throw.
    pub missile: Option<i64>,
    /// What makes one school's spells fail less, in the order in which it applies.
    pub aids: Vec<SchoolAid>,
    /// A school for each of the enhancers that it has.
    pub enhancers: Vec<Skill>,
}

impl Build {
    /// The game's `skill(x, scale)`: the level times `scale`, truncated.
    #[inline]
    pub fn skill(&self, skill: Skill, scale: i64) -> i64 {
        self.skills.0[skill as usize].times(scale)
    }

    /// Whether `flag` is true of the character.
    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    /// The body armour's encumbrance rating, as dodging and stealth see it.
    #[inline]
    pub fn encumbrance(&self) -> i64 {
        let eased = |armour: BodyArmour| armour.encumbrance + self.bonuses[Target::Encumbrance];
        self.body_armour.map_or(0, eased).max(0)
    }

    /// `percent` after each aid that helps a spell of these schools, applied in order.
    pub fn aided(&self, percent: i64, schools: &[Skill]) -> i64 {
        let aids = self.aids.iter().filter(|aid| schools.contains(&aid.school));
        aids.fold(percent, |percent, aid| percent * aid.times / aid.over)
    }

    /// `ac` changed by the form's percentage. The change is truncated, not the result.
    #[inline]
    pub fn with_form_percent(&self, ac: i64) -> i64 {
        match self.bonuses[Target::BodyArmourPercent] {
            0 => ac,
            percent => ac + ac * percent.clamp(-100, 1000) / 100,
        }
    }

    /// How many stats are in their state of zero.
    pub fn stats_at_zero(&self) -> i64 {
        let lost = [self.strength == 0, self.intelligence == 0, self.has(Flag::ZeroDexterity)];
        let zeroes = lost.into_iter().filter(|lost| *lost).count() as i64;
        // The state lingers after the stat has come back.
        zeroes.max(i64::from(self.has(Flag::StatZero)))
    }
}

/// A level for every skill.
#[derive(Debug, Clone)]
pub struct Skills([SkillLevel; Skill::VARIANTS.len()]);

impl Skills {
    /// Sets a skill's level.
    pub fn set(&mut self, skill: Skill, level: SkillLevel) {
        self.0[skill as usize] = level;
    }

    /// A skill's level.
    pub fn get(&self, skill: Skill) -> SkillLevel {
        self.0[skill as usize]
    }
}

impl Default for Skills {
    fn default() -> Self {
        Self([SkillLevel::default(); Skill::VARIANTS.len()])
    }
}

/// A worn piece of armour.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    /// Its index in the character's equipment. An explanation uses this to name it.
    pub item: usize,
    /// Base AC.
    pub base: i64,
    /// Enchantment.
    pub plus: i64,
    /// Half levels of Armour skill that its make or a god adds.
    pub craft: i64,
    /// Whole EV that it costs, whatever the Strength or skill.
    pub ev_cost: i64,
}

/// Worn body armour.
#[derive(Debug, Clone, Copy)]
pub struct BodyArmour {
    /// What it shares with any piece.
    pub piece: Piece,
    /// The listed encumbrance rating.
    pub encumbrance: i64,
    /// What its make takes off the spell penalty.
    pub spell_relief: i64,
}

/// A worn shield.
#[derive(Debug, Clone, Copy)]
pub struct Shield {
    /// Base SH.
    pub base: i64,
    /// Enchantment.
    pub plus: i64,
    /// The bonus of its make or a god.
    pub craft: i64,
    /// How much the torso's size changes it: 2 for a buckler, 0 for a tower shield.
    pub rank: i64,
    /// The untrained EV penalty of the linear rule, in tenths.
    pub penalty_tenths: i64,
    /// The encumbrance rating of the quadratic rules.
    pub encumbrance: i64,
    /// How much of the stat term's weight is on Strength, where Strength counts.
    pub strength_weight: i64,
}

/// Something wielded.
#[derive(Debug, Clone, Copy)]
pub struct Weapon {
    /// The skill that quickens it. Something that is no weapon has none.
    pub skill: Option<Skill>,
    /// Base delay in aut.
    pub delay: i64,
    /// The least delay that skill can reach, where it is not the usual one for that base.
    pub min_delay: Option<i64>,
    /// What its brand multiplies the delay by.
    pub brand_delay: Option<Ratio>,
    /// Whether it takes exactly its base delay, whatever the skill, shield or speed.
    pub fixed_delay: bool,
    /// Whether the wielder needs both hands for it.
    pub two_handed: bool,
    /// Whether it shoots.
    pub launcher: bool,
    /// Tenths of a launcher's speed that come from Strength, where stats quicken launchers.
    pub strength_weight: i64,
}

/// Something that multiplies the failure of one school's spells by `times / over`.
#[derive(Debug, Clone, Copy)]
pub struct SchoolAid {
    /// The school.
    pub school: Skill,
    /// The numerator.
    pub times: i64,
    /// The denominator.
    pub over: i64,
}
