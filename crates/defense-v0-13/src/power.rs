//! Spell power.

use defense_core::{Build, Cause, Ratio, Skill, Tally, Target, Trace, formula};

formula! {
    /// From skill and Intelligence to spell power (`calc_spell_power`).
    pub struct SpellPower {
        /// What an enhancer multiplies it by.
        enhanced: Ratio = Ratio(3, 2),
        /// The most enhancers that count, either way.
        most_enhancers: i64 [0, 5] = 3,
        /// The most items of the Archmagi that count.
        most_archmagi: i64 [0, 5] = 1,
        /// Whether an enhancer of fire, ice, air or earth takes from its opposite.
        opposites_subtract: bool = true,
        /// The tenths that each level of wild or subdued magic is worth.
        per_mutation: i64 [0, 10] = 5,
        /// The same for augmentation.
        per_augmentation: i64 [0, 10] = 4,
        /// The same for each point of horror.
        per_horror: Ratio = Ratio(3, 2),
        /// The power from which it is stepped down.
        stepdown: i64 [1, 200] = 50,
        /// Whether the fraction of a point is kept until after that.
        keeps_fraction: bool = false,
    }
}

/// The hundredths in which power is computed.
pub const SCALE: i64 = 100;

/// A spell's enhancers, and the schools that they can come from.
pub struct Enhancers {
    /// How many there are.
    pub count: i64,
    /// What could have given them.
    pub causes: Vec<Cause>,
}

impl SpellPower {
    /// The enhancers of a spell of those schools, which Vehumet may support.
    pub fn enhancers(&self, schools: &[Skill], is_destructive: bool, caster: &Build) -> Enhancers {
        let opposite = |school: &Skill| match school {
            _ if !self.opposites_subtract => None,
            Skill::FireMagic => Some(Skill::IceMagic),
            Skill::IceMagic => Some(Skill::FireMagic),
            Skill::AirMagic => Some(Skill::EarthMagic),
            Skill::EarthMagic => Some(Skill::AirMagic),
            _ => None,
        };
        let opposites: Vec<Skill> = schools.iter().filter_map(opposite).collect();
        let of = |schools: &[Skill]| {
            caster.enhancers.iter().filter(|it| schools.contains(it)).count() as i64
        };
        let bonus = |target| caster.bonuses[target];
        let count = of(schools) - of(&opposites)
            + bonus(Target::Enhancers)
            + bonus(Target::Archmagi).min(self.most_archmagi)
            + if is_destructive { bonus(Target::DestructiveEnhancers) } else { 0 };
        let general = [Target::Enhancers, Target::Archmagi].map(Cause::Target);
        let own = schools.iter().chain(&opposites).map(|it| Cause::Enhancer(*it));
        Enhancers {
            count: count.clamp(-self.most_enhancers, self.most_enhancers),
            causes: own.chain(general).collect(),
        }
    }

    /// The power, from the `skill` that failure goes by too. Its terms are in hundredths.
    pub fn total(
        &self,
        skill: i64,
        enhancers: Enhancers,
        cap: i64,
        caster: &Build,
        trace: &mut impl Trace,
    ) -> i64 {
        let tenths = |per: i64, target| 10 + per * caster.bonuses[target].clamp(0, 10);
        let mut power = Tally::new(trace);
        power.add("the schools and Spellcasting", skill);
        power.add_effects(caster, Target::RawPower);
        power.scale("Intelligence", Ratio(caster.intelligence.max(0), 10));
        let by = if enhancers.count > 0 { self.enhanced } else { Ratio(1, 2) };
        let enhanced = (0..enhancers.count.abs())
            .fold(power.total(), |it, _| by.of(it).min(i64::from(i32::MAX)));
        power.set_truncated("enhancers", enhanced);
        if enhancers.count != 0 {
            power.because(enhancers.causes);
        }
        let [wild, subdued] =
            [Target::WildMagic, Target::SubduedMagic].map(|it| tenths(self.per_mutation, it));
        power.scale("wild or subdued magic", Ratio(wild, subdued));
        power.scale("augmentation", Ratio(tenths(self.per_augmentation, Target::Augmentation), 10));
        let horror = self.per_horror.of(caster.bonuses[Target::Horror].max(0));
        power.scale("horror", Ratio(10, 10 + horror));
        let (whole, step) = (power.total().max(0) / SCALE, self.stepdown as f64);
        let points =
            if self.keeps_fraction { power.total() as f64 / SCALE as f64 } else { whole as f64 };
        let stepped =
            if points < step { whole } else { (step * (1.0 + points / step).log2()) as i64 };
        power.set_truncated("the stepdown, to whole points", SCALE * stepped);
        power.set("the spell's cap", SCALE * stepped.min(cap));
        power.total() / SCALE
    }
}
