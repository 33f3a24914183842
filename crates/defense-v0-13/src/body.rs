//! Hit points, magic, resistances, willpower and regeneration.

use defense_core::resist::{Regeneration, Steam};
use defense_core::{Build, Cause, Flag, Ratio, Skill, SkillLevel, Tally, Target, Trace, formula};

formula! {
    /// Maximum hit points (`get_real_hp`).
    pub struct HitPoints {
        /// What every character starts with. In 0.13 it is a Fighter's.
        base: i64 [0, 1000] = 13,
        /// Half points for each experience level.
        half_points_per_xl: i64 [0, 100] = 11,
        /// The scale at which Fighting is read for its product with the experience level.
        fighting_scale: i64 [0, 100] = 10,
        /// What divides that product.
        fighting_divisor: i64 [1, 1000] = 80,
        /// Half points for each level of Fighting, at any experience level.
        half_points_per_fighting: i64 [0, 100] = 0,
        /// The most that too little Shapeshifting can cost, in thousandths.
        most_form_loss: i64 [0, 1000] = 900,
    }

    /// Maximum magic points (`get_real_mp`), and how fast they return.
    pub struct Magic {
        /// Whether skill counts by its product with the experience level, and the sum is stepped down.
        by_product: bool = true,
        /// What Spellcasting times the experience level is then multiplied by.
        spellcasting: Ratio = Ratio(1, 4),
        /// The same for Invocations.
        invocations: Ratio = Ratio(1, 6),
        /// Whether each level of Spellcasting then adds a point too, and of Invocations a third.
        adds_levels: bool = false,
        /// What every character then starts with. In 0.13 it is a Fighter's.
        base: i64 [-10, 100] = -1,
        /// Whether Evocations can stand in for Spellcasting.
        counts_evocations: bool = true,
        /// Hundredths regained in 10 aut, besides half of the maximum.
        regained: i64 [0, 100] = 7,
    }

    /// The limits on levels of resistance.
    pub struct ResistLimits {
        /// The most levels for fire, cold and negative energy.
        most: i64 [0, 3] = 3,
        /// The lowest level for poison.
        least_poison: i64 [-3, 0] = -3,
    }

    /// Willpower, or magic resistance (`player_willpower`).
    pub struct Willpower {
        /// The points for each experience level, unless the species has its own number.
        per_xl: i64 [0, 100] = 3,
        /// The upper limit.
        most: i64 [0, 5000] = 5000,
    }

    /// Every two levels of fire resistance give one against steam.
    pub struct HalfOfFire {}

    /// A third of maximum hit points, and half as much past a point.
    pub struct ThirdOfHp {
        /// The rate above which more hit points count for half.
        knee: i64 [0, 1000] = 20,
    }
}

impl HitPoints {
    /// The maximum, before drain.
    pub fn total(&self, build: &Build, trace: &mut impl Trace) -> i64 {
        let mut hp = Tally::new(trace);
        let lasting = build.skills.get(Skill::Fighting).parts() - build.passing_fighting.parts();
        let fighting = |scale| SkillLevel::from_parts(lasting).times(scale);
        hp.add("base", self.base);
        hp.add_truncated("experience level", build.xl * self.half_points_per_xl / 2);
        hp.add_truncated(
            "Fighting",
            build.xl * fighting(self.fighting_scale) / self.fighting_divisor
                + (fighting(self.half_points_per_fighting) + 1) / 2,
        );
        hp.scale("species", Ratio(10 + build.species_hp, 10));
        hp.add_effects(build, Target::Vitality);
        add_percent(&mut hp, "robustness", build, Target::HpPercent);
        hp.add_effects(build, Target::Hp);
        add_percent(&mut hp, "rage", build, Target::BerserkHp);
        add_percent(&mut hp, "vigour", build, Target::VigourHp);

        // The form's two factors are truncated together.
        let (before, percent) = (hp.total(), 100 + build.bonuses[Target::FormHp]);
        add_percent(&mut hp, "form", build, Target::FormHp);
        let kept = 1000 - self.form_loss(build);
        hp.set_truncated(
            "too little Shapeshifting for the form",
            before * percent * kept / 100_000,
        );
        hp.set("at least 1", hp.total().max(1));
        hp.total()
    }

    fn form_loss(&self, build: &Build) -> i64 {
        let short = 100 * build.form_min_skill - build.skill(Skill::Shapeshifting, 100);
        let doubled = if build.has(Flag::Unstable) { 2 * short } else { short };
        doubled.clamp(0, self.most_form_loss)
    }
}

impl Magic {
    /// The maximum.
    pub fn total(&self, build: &Build, trace: &mut impl Trace) -> i64 {
        let mut mp = Tally::new(trace);
        if build.has(Flag::NoMagic) {
            return 0;
        }
        if self.by_product {
            self.add_by_product(&mut mp, build);
        } else {
            let evocations =
                if self.counts_evocations { Skill::Evocations } else { Skill::Invocations };
            let halves = [Skill::Invocations, evocations].map(|it| build.skill(it, 100) / 2);
            let skill = build.skill(Skill::Spellcasting, 100).max(halves[0]).max(halves[1]);
            let level = 100 * build.xl.min(23);
            let whole = level + skill + skill.min(800).min(100 * build.xl) / 2;
            mp.add("experience level", level / 100);
            mp.set_truncated("skill", whole / 100);
            mp.set_truncated(
                "mutations",
                whole * (100 + build.bonuses[Target::MpPercent]) / 10_000,
            );
            mp.add_effects(build, Target::SpeciesMp);
            mp.add_effects(build, Target::Mp);
            mp.add_effects(build, Target::StaffMp);
        }
        if build.has(Flag::Antimagic) {
            mp.scale("antimagic", Ratio(1, 3));
        }
        mp.set("at least 0", mp.total().max(0));
        mp.total()
    }

    fn add_by_product(&self, mp: &mut Tally<impl Trace>, build: &Build) {
        let of = |skill, Ratio(times, over), per_point: i64| {
            let levels = if self.adds_levels { build.skill(skill, 1) / per_point } else { 0 };
            build.skill(skill, build.xl * times) / over + levels
        };
        let skill = (build.skill(Skill::Evocations, build.xl) / 6)
            .max(of(Skill::Spellcasting, self.spellcasting, 1))
            .max(of(Skill::Invocations, self.invocations, 3));
        mp.add("experience level", self.base + build.xl);
        mp.add_truncated("species", (build.xl * build.bonuses[Target::SpeciesMp] + 1) / 3);
        mp.add_truncated("skill", skill);
        if mp.total() >= 18 {
            let stepped = 9 + (9.0 * (mp.total() as f64 / 9.0).log2()) as i64;
            mp.set_truncated("the stepdown", stepped.min(50));
        }
        add_percent(mp, "mutations", build, Target::MpPercent);
        mp.add_effects(build, Target::Mp);
        if build.bonuses[Target::StaffMp] > 0 {
            mp.add_truncated("a staff of power", 2 * mp.total() / 5);
        }
        mp.add_effects(build, Target::StaffMp);
        if mp.total() > 50 {
            mp.set_truncated("half past 50", 50 + (mp.total() - 50) / 2);
        }
    }

    /// The hundredths of a point regained in 10 aut.
    pub fn rate(&self, build: &Build, max_mp: i64) -> i64 {
        let unaided = (self.regained + max_mp / 2) * (1 + i64::from(build.has(Flag::QuickMagic)));
        unaided + build.bonuses[Target::MagicRegeneration]
    }
}

fn add_percent(hp: &mut Tally<impl Trace>, label: &'static str, build: &Build, target: Target) {
    hp.scale(label, Ratio(100 + build.bonuses[target], 100));
    hp.because([Cause::Target(target)]);
}

impl ResistLimits {
    /// The level of poison resistance that stands for immunity.
    const IMMUNE: i64 = 3;

    /// The level of the resistance that `target` adds to.
    pub fn level(&self, target: Target, build: &Build, trace: &mut impl Trace) -> i64 {
        let (least, most, late) = match target {
            Target::Fire => (-self.most, self.most, Some(Target::LateFire)),
            Target::Cold => (-self.most, self.most, None),
            Target::Negative => (0, self.most, None),
            Target::Poison => (self.least_poison, 1, Some(Target::LatePoison)),
            Target::Elec => (-1, 1, None),
            _ => (0, 1, None),
        };
        let mut level = Tally::new(trace);
        if target == Target::Poison && build.has(Flag::PoisonImmune) {
            level.add("immunity", Self::IMMUNE);
            level.because([Cause::Flag(Flag::PoisonImmune)]);
            return level.total();
        }
        level.add_effects(build, target);
        level.set("the upper limit", level.total().min(most));
        if target == Target::Fire && build.has(Flag::FireSusceptible) {
            level.set("susceptibility", level.total().min(0));
        }
        if let Some(late) = late {
            level.add_effects(build, late);
        }
        level.set("the limit", level.total().clamp(least, most));
        level.total()
    }
}

impl Willpower {
    /// The number that stands for immunity to hexes.
    pub const IMMUNE: i64 = 5000;

    /// Willpower, in the game's points.
    pub fn total(&self, build: &Build, trace: &mut impl Trace) -> i64 {
        let mut will = Tally::new(trace);
        if build.has(Flag::HexImmune) {
            will.add("immunity", Self::IMMUNE);
            will.because([Cause::Flag(Flag::HexImmune)]);
            return will.total();
        }
        will.add("experience level", build.xl * build.will_per_xl.unwrap_or(self.per_xl));
        will.add_effects(build, Target::Willpower);
        will.set("the upper limit", will.total().min(self.most));
        if build.has(Flag::NoWillpower) {
            will.set("all is lost", 0);
            will.because([Cause::Flag(Flag::NoWillpower)]);
        }
        if build.has(Flag::HalvedWillpower) {
            will.scale("halved", Ratio(1, 2));
        }
        will.set("at least 0", will.total().max(0));
        will.total()
    }
}

impl Steam for HalfOfFire {
    fn level(&self, own: i64, fire: i64) -> i64 {
        (own + if fire < 0 { fire } else { (fire + 1) / 2 }).min(3)
    }
}

impl Regeneration for ThirdOfHp {
    fn rate(&self, max_hp: i64) -> i64 {
        let third = max_hp / 3;
        if third > self.knee { self.knee + (third - self.knee) / 2 } else { third.max(1) }
    }
}
