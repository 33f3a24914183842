//! Attacks from a distance: shots, throws, and beams and orbs that are given by their numbers.

use defense_core::Error;
use defense_core::combat::{Delivery, SURE_HIT, Shot};
use defense_core::names::{self, fold};

use super::builder::EnemyBuilder;
use super::encounter::Action;
use super::gear::{self, Wielded};
use super::opponent::check::{inside, misused, within};
use super::opponent::{Kind, Opponent, Weapon};
use crate::character::resolve::arms::Brand;
use crate::notes::Lean;
use crate::rules::monster::Monster;
use crate::rules::rows::Element;
use crate::strike::means::{Arm, Beam, Blow, Manner, Means, Stopper, Strike, Touch};
use crate::{Notes, Ruleset};

pub(super) const ORB: &str = "Orb of Destruction";

/// A launcher and what it fires, or something thrown.
type MissileGear = (Option<Weapon>, Option<Weapon>);

impl Monster {
    fn missile_gear(&self) -> impl Iterator<Item = MissileGear> {
        let shots = self
            .launcher
            .iter()
            .chain(&self.rare_launcher)
            .map(|it| (Some(Weapon::named(it)), None));
        shots.chain(self.throws.iter().map(|it| (None, Some(Weapon::named(it)))))
    }
}

impl EnemyBuilder<'_> {
    /// Each of its shots, throws and aimed spells.
    pub fn every_ranged(&self, notes: &mut Notes) -> Vec<Action> {
        let Some(monster) = &self.listed else { return Vec::new() };
        let mut all = Vec::new();
        if self.has_gear() {
            all.extend(monster.missile_gear().map(|gear| self.missile(gear, notes)));
        }
        all.extend(self.aimed_spells().iter().map(|name| self.aimed_spell(name, notes)));
        self.leave_out_tricks(notes);
        let mut note = |error: &Error| {
            notes.leave_out(&self.name, &format!("an attack ({error})"), Lean::Danger)
        };
        all.into_iter().filter_map(|action| action.inspect_err(&mut note).ok()).collect()
    }

    /// The shot with the launcher and the ammunition that were given or, if neither was, its own.
    pub fn asked_missile(&self, notes: &mut Notes) -> Result<Action, Error> {
        let gear = match (&self.written.launcher, &self.written.ammunition) {
            (None, None) => {
                self.listed.as_ref().and_then(|it| it.missile_gear().next()).ok_or_else(|| {
                    misused("launcher", "a missile needs a `launcher`, or `ammunition` to throw")
                })?
            }
            (launcher, ammunition) => (launcher.clone(), ammunition.clone()),
        };
        self.missile(gear, notes)
    }

    fn missile(
        &self,
        (launcher, ammunition): MissileGear,
        notes: &mut Notes,
    ) -> Result<Action, Error> {
        let launcher = launcher.map(|it| gear::launcher(self.rules, &it, notes)).transpose();
        let launcher = launcher.map_err(|error| inside("launcher", error))?;
        let (mut brand, ammunition) = (None, ammunition.as_ref());
        if let Some(monster) = &self.listed {
            let name = launcher.as_ref().map(|launcher| &launcher.name);
            if let Some(name) = name.filter(|_| monster.rare_launcher.as_ref() == name) {
                notes.about(&self.name, format!("only some carry a launcher ({name})"));
            } else if let Some(name) = name.filter(|_| monster.launcher.as_ref() == name) {
                notes
                    .about(&self.name, format!("shoots its commonest launcher, a plain +0 {name}"));
            }
            // Darts and needles are nothing without their brands.
            let branded = monster
                .kit
                .missiles
                .iter()
                .filter_map(|it| Some((it.number, it.name.split_once(':')?)));
            let tipped = branded.filter(|(_, (name, _))| ["dart", "needle"].contains(name));
            brand = tipped.max().map(|(_, (_, brand))| brand);
        }
        let action = self.shot(launcher.as_ref(), ammunition, None, &mut Notes::default())?;
        let brand = brand.filter(|_| !action.strikes[0].can_hurt());
        self.shot(launcher.as_ref(), ammunition, brand, notes)
    }

    /// A shot or a throw of a missile with that `brand`.
    pub fn shot(
        &self,
        launcher: Option<&Wielded>,
        ammunition: Option<&Weapon>,
        brand: Option<&str>,
        notes: &mut Notes,
    ) -> Result<Action, Error> {
        let missile = gear::missile(self.rules, ammunition, launcher)
            .map_err(|error| inside("ammunition", error))?;
        let name = launcher.map_or(&missile.name, |launcher| &launcher.name);
        let arm = launcher.map_or_else(Arm::default, |launcher| launcher.arm);
        let shot = Shot {
            delivery: missile.delivery,
            hd: self.hd,
            damage: self.attacks.first().map_or(0, |first| first.damage),
            archer: self.archer,
            fighter: self.fighter,
            clever: self.listed.as_ref().is_some_and(|monster| monster.clever),
            launcher: arm.damage,
            plus: arm.plus,
            ammunition: missile.damage,
        };
        // Needles, nets and the later darts do all their harm by other means.
        let is_harmless = shot.delivery == Delivery::Blowgun || arm.damage + missile.damage == 0;
        let is_a_hazard = self.rules.combat().hazards.contains_key(&missile.name);
        let hazard = if is_a_hazard { Some(missile.name.as_str()) } else { brand };
        let hazard = hazard.or(is_harmless.then_some(name)).and_then(|it| self.hazard(it, notes));
        let own = self.listed.as_ref().zip(launcher).and_then(|(it, _)| it.shot_brand.as_ref());
        let own =
            own.and_then(|name| Brand::of(self.rules.data().brands.find(name)?.row).monster_extra);
        let hazard = hazard.or(own);
        let blow = Blow {
            hd: shot.hd,
            skilled: shot.archer,
            damage: shot.damage,
            weapon: Some(Arm { damage: arm.damage + missile.damage, ..arm }),
            condition: self.condition,
            touch: if is_harmless { Touch::Harmless } else { Touch::Solid },
        };
        let penetrates =
            self.written.penetrates || missile.penetrates || brand == Some("penetration");
        let strike = Strike::new(name, self.manner, Means::Missile { shot, blow, penetrates });
        let strikes = vec![self.with_extras(strike, hazard, launcher, &blow, notes)?];
        Ok(Action {
            source: "shots".to_owned(),
            ..Action::new(strikes, self.energy(|it| it.missile, launcher))
        })
    }
}

/// A projectile or a bolt that is given by its numbers.
pub(super) fn beam(
    rules: &Ruleset,
    attack: &Opponent,
    kind: Kind,
    manner: Manner,
    notes: &mut Notes,
) -> Result<Strike, Error> {
    let to_hit = match (attack.to_hit, manner.always_hits) {
        (_, true) => SURE_HIT,
        (Some(to_hit), _) => within("to_hit", to_hit, 0..=SURE_HIT)?,
        (None, _) => return Err(misused("to_hit", "a beam needs `to_hit`, or `always_hits`")),
    };
    let elements = &rules.combat().elements;
    let element = attack.flavour.as_ref().map(|name| {
        let unknown = || {
            names::unknown("element", name, elements.keys().map(String::as_str)).in_field("flavour")
        };
        elements.get(&fold(name)).cloned().ok_or_else(unknown)
    });
    let element = element.transpose()?;
    if let Some(Element { leaves_out: Some(what), fight, .. }) = element.as_deref() {
        notes.leave_out(&kind.to_string(), what, fight.unwrap_or_default());
    }
    let penetrates = kind == Kind::Bolt;
    let beam = Beam {
        to_hit,
        penetrates,
        stopped_by: if penetrates { Stopper::Mirror } else { Stopper::AnyShield },
        element,
        ..Beam::direct(attack.dice()?, attack.ac_rule.unwrap_or_default())
    };
    Ok(Strike::new(kind.to_string(), manner, Means::Beam(beam)))
}

pub(super) fn orb(attack: &Opponent, manner: Manner) -> Result<Strike, Error> {
    let power = attack.power.ok_or_else(|| misused("power", "an orb needs its spell `power`"))?;
    Ok(Strike::new(ORB, manner, Means::Orb { power, dice: attack.dice()? }))
}
