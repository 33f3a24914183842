//! Attacks from a distance: shots, throws, spells, beams and orbs.

use defense_core::Error;
use defense_core::combat::{Delivery, SURE_HIT, Shot};
use defense_core::names::{self, fold};

use super::builder::EnemyBuilder;
use super::encounter::Action;
use super::gear;
use super::opponent::check::{inside, misused, within};
use super::opponent::{Kind, Opponent, Weapon};
use crate::rules::DamageDice;
use crate::rules::monster::{Bolt, Monster};
use crate::rules::short_names::{self, Group};
use crate::strike::means::{Arm, Beam, Blow, Manner, Means, Stopper, Strike, Touch};
use crate::{Notes, Ruleset};

const ORB: &str = "Orb of Destruction";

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

    /// The names of its aimed spells and breaths.
    fn aimed_spells(&self) -> impl Iterator<Item = &str> {
        self.bolts.keys().map(String::as_str).chain(self.orb.as_ref().map(|_| ORB))
    }
}

impl EnemyBuilder<'_> {
    /// Each of its shots, throws and aimed spells. Its other spells are noted as not computed.
    pub fn every_ranged(&self, notes: &mut Notes) -> Vec<Action> {
        let Some(monster) = &self.listed else { return Vec::new() };
        let mut all = Vec::new();
        if self.has_gear() {
            all.extend(monster.missile_gear().map(|gear| self.missile(gear, notes)));
        }
        all.extend(monster.aimed_spells().map(|name| self.spell(name, notes)));
        // Those with an orb list it among their other spells too.
        let others = monster.spells.iter().filter(|name| *name != ORB || monster.orb.is_none());
        others.for_each(|name| notes.leave_out(&self.name, name));
        let known = |action: Result<Action, Error>| {
            action
                .inspect_err(|error| notes.leave_out(&self.name, &format!("an attack ({error})")))
                .ok()
        };
        all.into_iter().filter_map(known).collect()
    }

    /// Notes its shots and spells as not computed.
    pub fn leave_out_ranged(&self, notes: &mut Notes) {
        let Some(monster) = &self.listed else { return };
        if self.has_gear() {
            let carried = monster.launcher.iter().chain(&monster.throws);
            carried.for_each(|name| notes.leave_out(&self.name, name));
        }
        let spells = monster.spells.iter().map(String::as_str).chain(monster.aimed_spells());
        spells.for_each(|name| notes.leave_out(&self.name, name));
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
        let missile = gear::missile(self.rules, ammunition.as_ref(), launcher.as_ref())
            .map_err(|error| inside("ammunition", error))?;
        let name = launcher.as_ref().map_or(&missile.name, |launcher| &launcher.name);
        let arm = launcher.as_ref().map_or_else(Arm::default, |launcher| launcher.arm);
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
        if is_harmless {
            notes.leave_out(&self.name, &format!("the effect of its {name}"));
        }
        let blow = Blow {
            hd: shot.hd,
            skilled: shot.archer,
            damage: shot.damage,
            weapon: Some(Arm { damage: arm.damage + missile.damage, ..arm }),
            condition: self.condition,
            touch: if is_harmless { Touch::Harmless } else { Touch::Solid },
        };
        if let Some(monster) = &self.listed {
            if monster.rare_launcher.as_ref() == Some(name) {
                notes.about(&self.name, format!("only some carry a launcher ({name})"));
            } else if monster.launcher.as_ref() == Some(name) {
                notes
                    .about(&self.name, format!("shoots its commonest launcher, a plain +0 {name}"));
            }
        }
        let means = Means::Missile {
            shot,
            blow,
            penetrates: self.written.penetrates || missile.penetrates,
        };
        let brand = launcher.iter().filter_map(|it| it.brand.monster_extra.clone());
        let strike =
            self.with_extras(Strike::new(name, self.manner, means), brand.collect(), &blow, notes)?;
        Ok(Action {
            strikes: vec![strike],
            energy: self.energy(|it| it.missile, launcher.as_ref()),
        })
    }

    pub fn spell(&self, spell: &str, notes: &mut Notes) -> Result<Action, Error> {
        let known = || self.listed.iter().flat_map(|monster| monster.aimed_spells());
        let is_exact = known().any(|name| fold(name) == fold(spell));
        let whole = if is_exact { None } else { short_names::whole(Group::Spell, spell, known()) };
        let whole = whole.transpose().map_err(|it| it.in_field("spell"))?.unwrap_or(spell);
        let found = known().find(|name| fold(name) == fold(whole));
        let (Some(monster), Some(name)) = (&self.listed, found) else {
            return Err(names::unknown(&format!("aimed spell of {},", self.name), spell, known())
                .in_field("spell"));
        };
        let means = match (monster.bolts.get(name), &monster.orb) {
            (None, Some(orb)) => {
                notes.about(
                    &self.name,
                    "its orb is at full strength, as after four squares' flight",
                );
                Means::Orb { power: orb.power, dice: Some(DamageDice::parse(&orb.damage)?) }
            }
            (bolt, _) => Means::Beam(self.beam(
                name,
                bolt.expect("a spell that is no orb is a bolt"),
                notes,
            )?),
        };
        let strike = Strike::new(name, Manner { senses_invisible: false, ..self.manner }, means);
        Ok(Action { strikes: vec![strike], energy: self.energy(|it| it.spell, None) })
    }

    fn beam(&self, spell: &str, bolt: &Bolt, notes: &mut Notes) -> Result<Beam, Error> {
        let element = self.rules.combat().elements.get(&bolt.flavour).cloned();
        if bolt.sometimes {
            notes.about(&self.name, format!("only some have {spell}"));
        }
        if bolt.varies
            && let Some(dice) = &bolt.damage
        {
            notes.about(&self.name, format!("{spell} has its highest dice, {dice}"));
        }
        let left_out = match (&bolt.damage, &element) {
            (None, _) => Some(spell.to_owned()),
            (_, None) => Some(format!("what {spell} does beyond its dice")),
            (_, Some(element)) => element.leaves_out.clone(),
        };
        left_out.iter().for_each(|what| notes.leave_out(&self.name, what));
        Ok(Beam {
            to_hit: if self.manner.always_hits {
                SURE_HIT
            } else {
                bolt.to_hit.unwrap_or(SURE_HIT)
            },
            dice: bolt.damage.as_deref().map(DamageDice::parse).transpose()?,
            ac_rule: bolt.ac_rule,
            penetrates: bolt.penetrates,
            stopped_by: match (bolt.blockable, bolt.explodes) {
                (true, _) => Stopper::AnyShield,
                (false, false) => Stopper::Mirror,
                (false, true) => Stopper::Nothing,
            },
            element,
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
    if let Some(effect) = element.as_ref().and_then(|element| element.leaves_out.as_ref()) {
        notes.leave_out(&kind.to_string(), effect);
    }
    let penetrates = kind == Kind::Bolt;
    let beam = Beam {
        to_hit,
        dice: attack.dice()?,
        ac_rule: attack.ac_rule.unwrap_or_default(),
        penetrates,
        stopped_by: if penetrates { Stopper::Mirror } else { Stopper::AnyShield },
        element,
    };
    Ok(Strike::new(kind.to_string(), manner, Means::Beam(beam)))
}

pub(super) fn orb(attack: &Opponent, manner: Manner) -> Result<Strike, Error> {
    let power = attack.power.ok_or_else(|| misused("power", "an orb needs its spell `power`"))?;
    Ok(Strike::new(ORB, manner, Means::Orb { power, dice: attack.dice()? }))
}
