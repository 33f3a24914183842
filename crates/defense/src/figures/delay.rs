//! The time of an attack (`player::attack_delay`).

use defense_core::delay::{
    AttackTime, FLOOR, LauncherDelay, ShieldDelay, ThrowDelay, UnarmedDelay, WeaponDelay,
    quickening,
};
use defense_core::{Distribution, Flag, Ratio, RollTally, Skill, Trace, Weapon};

use crate::Resolved;

impl Resolved {
    /// The time of an attack with what is wielded.
    pub(crate) fn attack_time<T: Trace>(&self, trace: &mut T) -> Distribution {
        match &self.build.weapons {
            [None, _] => self.unarmed(trace).finish(),
            [Some(first), Some(second)] if first.launcher == second.launcher => {
                let second = self.armed(second, &mut ()).finish();
                let Ratio(times, over) = self.rules.data().rules.two_weapons.delay_share;
                let mut time = self.armed(first, trace);
                time.set(
                    "averaged with the second weapon",
                    time.roll().plus(&second).scale_randomly(times, over),
                );
                time.finish()
            }
            // A launcher and a melee weapon are not used together.
            [Some(first), _] => self.armed(first, trace).finish(),
        }
    }

    /// The time of a throw, if a missile is ready.
    pub(super) fn throw_time(&self) -> Option<Distribution> {
        let rules = &self.rules.data().rules;
        let base = rules.throw_delay.base(self.build.missile?, &self.untrained(), &self.build);
        let Some(base) = base else { return Some(rules.delay.pace(&self.build)) };
        let mut untraced = ();
        let mut delay = RollTally::new("throw", base, &mut untraced);
        self.finish(None, &mut delay);
        Some(delay.finish())
    }

    /// What the shield adds to the delay, on average.
    pub(crate) fn shield_delay(&self) -> f64 {
        let (rules, weapon) = (&self.rules.data().rules, self.build.weapons[0].as_ref());
        let Some(launcher) = weapon.filter(|it| self.own_time(it).is_some()) else {
            return self.shield_addition(weapon).mean();
        };
        let unshielded = defense_core::Build { shield: None, ..self.build.clone() };
        let normal = Distribution::constant(10);
        let time = |build| {
            rules.launcher_delay.own_time(launcher, build, &normal).map_or(0.0, |it| it.mean())
        };
        time(&self.build) - time(&unshielded)
    }

    /// What the body armour adds to the delay, on average.
    pub(super) fn armour_delay(&self) -> f64 {
        match &self.build.weapons[0] {
            None => self.untrained().mean() - self.rules.data().rules.delay.unarmed as f64,
            Some(weapon) => self.launcher_addition(weapon).map_or(0.0, |addition| addition.mean()),
        }
    }

    fn unarmed<'t, T: Trace>(&self, trace: &'t mut T) -> RollTally<'t, T> {
        let (constants, build) = (&self.rules.data().rules.delay, &self.build);
        let mut delay = RollTally::new("unarmed", Distribution::constant(constants.unarmed), trace);
        delay.set("body armour", self.untrained());
        if build.has(Flag::FightsByLevel) {
            delay.add(
                "experience level",
                &quickening(10 * build.xl, constants.unarmed_tenths_per_aut),
            );
        } else if !build.has(Flag::Burdened) {
            let tenths = build.skill(Skill::UnarmedCombat, 10);
            delay.add("Unarmed Combat", &quickening(tenths, constants.unarmed_tenths_per_aut));
        }
        if build.has(Flag::QuickBite) {
            delay.scale("bat form", constants.quick_bite);
        }
        self.finish(None, &mut delay);
        delay
    }

    fn armed<'t, T: Trace>(&self, weapon: &Weapon, trace: &'t mut T) -> RollTally<'t, T> {
        let rules = &self.rules.data().rules;
        let mut delay =
            RollTally::new("the weapon's base", Distribution::constant(weapon.delay), trace);
        if let Some(time) = self.own_time(weapon) {
            delay.set("skill, stats, shield and speed", time);
        } else if !weapon.fixed_delay {
            rules.weapon_delay.train(weapon, rules.delay.least(weapon), &self.build, &mut delay);
            self.finish(Some(weapon), &mut delay);
        }
        delay
    }

    /// The steps that every kind of attack shares.
    fn finish(&self, weapon: Option<&Weapon>, delay: &mut RollTally<impl Trace>) {
        let rules = &self.rules.data().rules;
        delay.at_least(FLOOR, rules.delay.quickest);
        if self.build.shield.is_some() {
            delay.add("shield", &self.shield_addition(weapon));
        }
        if let Some(addition) = weapon.and_then(|weapon| self.launcher_addition(weapon)) {
            delay.add("body armour", &addition);
        }
        rules.attack_time.apply(&rules.delay.pace(&self.build), &self.build, delay);
    }

    fn own_time(&self, weapon: &Weapon) -> Option<Distribution> {
        let rules = &self.rules.data().rules;
        let pace = weapon.launcher.then(|| rules.delay.pace(&self.build))?;
        rules.launcher_delay.own_time(weapon, &self.build, &pace)
    }

    fn untrained(&self) -> Distribution {
        let hindered = !self.build.has(Flag::FightsByLevel);
        let armour = if hindered { self.armour_penalty(20) } else { 0 };
        let rules = &self.rules.data().rules;
        rules.unarmed_delay.untrained(rules.delay.unarmed, armour)
    }

    fn shield_addition(&self, weapon: Option<&Weapon>) -> Distribution {
        let rules = &self.rules.data().rules;
        if self.build.shield.is_none() || weapon.is_some_and(|weapon| weapon.fixed_delay) {
            return Distribution::constant(0);
        }
        let addition = rules.shield_delay.addition(self.shield_penalty(20));
        match self.build.weapons[0] {
            None => addition.plus_below(rules.delay.bare_hand_with_shield + 1),
            Some(_) => addition,
        }
    }

    fn launcher_addition(&self, weapon: &Weapon) -> Option<Distribution> {
        let (rules, build) = (&self.rules.data().rules, &self.build);
        if !weapon.launcher || !rules.delay.armour_slows_launchers {
            return None;
        }
        let rating = rules.delay.rating_when_shooting(build.body_armour?.encumbrance, build);
        let penalty =
            rules.armour_penalty.at_scale(rating, build.skills.get(Skill::Armour), build, 20);
        Some(Distribution::rounded(penalty, 20))
    }
}
