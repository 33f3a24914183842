//! Spell failure (`raw_spell_fail`).

use defense_core::spell::{
    Cast, FailureCurve, SpellSkill, Wizardry, failure_chance, shown_percent,
};
use defense_core::{Cause, Error, Flag, Ratio, Skill, Tally, Target, Trace, penalty};

use crate::{Resolved, Spell};

impl Resolved {
    /// The percentage of failure that the game's spell list shows.
    ///
    /// ```
    /// use defense::{Character, Ruleset, Spell};
    ///
    /// let fighter = Ruleset::latest().resolve(&Character::new("Human").wear("plate armour"))?;
    /// assert_eq!(fighter.spell_failure(&Spell::named("Fireball"))?, 100);
    /// # Ok::<(), defense::Error>(())
    /// ```
    pub fn spell_failure(&self, spell: &Spell) -> Result<i64, Error> {
        self.traced_spell_failure(spell, &mut ())
    }

    pub(crate) fn traced_spell_failure(
        &self,
        spell: &Spell,
        trace: &mut impl Trace,
    ) -> Result<i64, Error> {
        let mut failure = Tally::new(trace);
        self.add_failure_rate(spell, &mut failure)?;
        failure.set_truncated("the three dice of a cast", shown_percent(failure.total()));
        Ok(failure.total())
    }

    /// The true chance that a cast fails.
    pub(crate) fn miscast_chance(&self, spell: &Spell) -> Result<f64, Error> {
        let trace = &mut ();
        let mut failure = Tally::new(trace);
        self.add_failure_rate(spell, &mut failure)?;
        Ok(failure_chance(failure.total()))
    }

    fn add_failure_rate(
        &self,
        spell: &Spell,
        failure: &mut Tally<impl Trace>,
    ) -> Result<(), Error> {
        let (rules, build) = (&self.rules.data().rules, &self.build);
        let facts = spell.facts(&self.rules)?;
        let schools = self.schools_here(facts.schools)?;
        let enkindled = build.has(Flag::Enkindled) && facts.enkindles;

        failure.add("base score", rules.spell_score.base_score);
        failure.add("the spell's level", rules.spell_score.difficulty[facts.level as usize - 1].0);
        failure.add_truncated(
            "skills",
            -rules.spell_skill.term(rules.spell_score.power(&schools, build)),
        );
        failure.add("Intelligence", -rules.spell_score.per_intelligence * build.intelligence);
        failure.add_truncated(
            "armour and shield",
            if enkindled { 0 } else { self.spell_penalty(&mut ()) },
        );
        failure.because(penalty::EASED_BY.into_iter().chain([Cause::Flag(Flag::RunicMagic)]));
        failure.set_truncated(
            "the curve from score to rate",
            rules.failure_curve.rate(failure.total()),
        );
        failure.add_effects(build, Target::Failure);
        let cast = Cast { schools: &schools, destructive: facts.destructive };
        failure.scale("aids to casting", Ratio(rules.wizardry.percent(&cast, build), 100));
        failure.because(aids_to(&cast));
        if enkindled {
            failure.set_truncated(
                "enkindled",
                rules.enkindling.rate_share.of(failure.total()) - rules.enkindling.less,
            );
        }
        failure.set("kept from 0 to 100", failure.total().clamp(0, 100));
        Ok(())
    }

    /// What armour and shield add to the failure score. Its terms are in hundredths.
    pub(crate) fn spell_penalty(&self, trace: &mut impl Trace) -> i64 {
        let (rules, build) = (&self.rules.data().rules, &self.build);
        let score = &rules.spell_score;
        let mut armour = score.per_penalty * self.armour_penalty(100);
        if build.has(Flag::RunicMagic) {
            armour = rules.runic_magic.armour_share.of(armour);
        }
        let armour = (armour - 100 * build.body_armour.map_or(0, |it| it.spell_relief)).max(0);
        let shield = score.per_penalty * self.shield_penalty(100);
        let mut penalty = Tally::new(trace);
        penalty.add("body armour", armour);
        penalty.because(penalty::EASED_BY.into_iter().chain([Cause::Flag(Flag::RunicMagic)]));
        penalty.add("shield", shield);
        penalty.set("allowance", (penalty.total() - 100 * score.allowance).max(0));
        penalty.set_truncated("to whole points", penalty.total() / 100 * 100);
        penalty.total() / 100
    }

    /// Each school as this rule set has it. One that is here as several counts as the best trained.
    pub(crate) fn schools_here(&self, schools: &[Skill]) -> Result<Vec<Skill>, Error> {
        let mut here = Vec::with_capacity(schools.len());
        for school in schools {
            let options =
                self.rules.skills_for(*school).map_err(|it| it.in_field("spell.schools"))?;
            let best = options.iter().copied().max_by_key(|skill| self.build.skills.get(*skill));
            here.extend(best.filter(|best| !here.contains(best)));
        }
        Ok(here)
    }
}

/// Everything that can multiply the failure of that spell.
fn aids_to(cast: &Cast) -> impl Iterator<Item = Cause> {
    let for_any = [Cause::Target(Target::Wizardry), Cause::Flag(Flag::Brilliant)];
    let of_vehumet = cast.destructive.then_some(Cause::Flag(Flag::Vehumet));
    for_any.into_iter().chain(of_vehumet).chain(cast.schools.iter().copied().map(Cause::Aid))
}
