//! A monster's equipment, read from the rule set's rows.

use defense_core::combat::{Delivery, MonsterShield};
use defense_core::names::{clip, fold};
use defense_core::{Error, ErrorCode, Resists, Skill, Target};

use super::opponent::Weapon;
use super::opponent::check::within;
use crate::character::item::{Base, Gear};
use crate::character::resolve::arms::{Brand, HeldWeapon};
use crate::rules::rows::Gains;
use crate::strike::TURN;
use crate::strike::means::Arm;
use crate::{Notes, Ruleset, Slot};

const DAMAGE: std::ops::RangeInclusive<i64> = 0..=200;
const MOST_RESISTANCE: i64 = 3;

/// A weapon or a launcher in a monster's hands.
#[derive(Clone)]
pub(crate) struct Wielded {
    pub name: String,
    pub arm: Arm,
    /// How it shoots, if it does.
    pub delivery: Option<Delivery>,
    /// Its base delay.
    pub delay: i64,
    pub blows: usize,
    pub brand: Brand,
    pub is_polearm: bool,
    pub is_fixed_artefact: bool,
}

/// What flies.
pub(crate) struct Missile {
    pub name: String,
    pub damage: i64,
    pub delivery: Delivery,
    pub penetrates: bool,
}

/// The weapon as written, with what was left out looked up. With all given, any name will do.
pub(crate) fn weapon(
    rules: &Ruleset,
    written: &Weapon,
    notes: &mut Notes,
) -> Result<Wielded, Error> {
    let is_complete = written.damage.is_some() && written.accuracy.is_some();
    let name = if written.name.is_empty() { "weapon".to_owned() } else { clip(&written.name) };
    let found = Gear::parse(&written.name, rules).and_then(|gear| {
        match (gear.base, HeldWeapon::of(&gear)) {
            (Base::Weapon(row), Some(held)) => Ok((Some(row), held, gear.warnings)),
            _ => Err(not_a("weapon", &gear)),
        }
    });
    let (row, held, warnings) = match found {
        Ok(found) => found,
        Err(_) if is_complete => Default::default(),
        Err(error) => return Err(error.in_field("name")),
    };
    warnings.iter().for_each(|warning| notes.about(&name, warning.sentence(rules.name())));
    Ok(Wielded {
        arm: Arm {
            damage: within("damage", written.damage.unwrap_or(held.damage), DAMAGE)?,
            accuracy: within(
                "accuracy",
                written.accuracy.unwrap_or(held.accuracy.min(100)),
                -100..=100,
            )?,
            plus: within("plus", written.plus.unwrap_or(held.plus), -99..=99)?,
            heaviness: held.brand.damage,
        },
        delivery: row.and_then(|row| delivery(row.skill?)),
        delay: row.map_or(TURN, |row| row.delay.0),
        is_polearm: row.is_some_and(|row| row.skill == Some(Skill::Polearms)),
        blows: held.blows,
        is_fixed_artefact: held.is_fixed_artefact,
        brand: held.brand,
        name,
    })
}

/// Whether the name stands for no item at all.
pub(crate) fn is_none(name: &str) -> bool {
    matches!(&*fold(name), "none" | "unarmed")
}

pub(crate) fn launcher(
    rules: &Ruleset,
    written: &Weapon,
    notes: &mut Notes,
) -> Result<Wielded, Error> {
    let launcher = weapon(rules, written, notes)?;
    if launcher.delivery.is_none() && written.damage.is_none() {
        let message = format!("`{}` is not a launcher", launcher.name);
        return Err(Error::new(ErrorCode::CannotUse, message).in_field("name"));
    }
    Ok(launcher)
}

fn delivery(skill: Skill) -> Option<Delivery> {
    match skill {
        Skill::Throwing => Some(Delivery::Blowgun),
        Skill::Slings => Some(Delivery::Sling),
        Skill::Crossbows => Some(Delivery::Crossbow),
        Skill::Bows | Skill::RangedWeapons => Some(Delivery::Bow),
        _ => None,
    }
}

/// The missile as written or, if none was, what the `launcher` usually fires.
pub(crate) fn missile(
    rules: &Ruleset,
    written: Option<&Weapon>,
    launcher: Option<&Wielded>,
) -> Result<Missile, Error> {
    let missiles = &rules.data().missiles;
    let fired = launcher.map(|launcher| launcher.delivery.unwrap_or(Delivery::Bow));
    let row = match written {
        Some(Weapon { name, damage: None, .. }) => {
            Some(missiles.get(name, rules.name()).map_err(|error| error.in_field("name"))?)
        }
        Some(Weapon { name, .. }) => missiles.find(name),
        None => missiles.find(match fired {
            Some(Delivery::Blowgun) => "needle",
            Some(Delivery::Sling) => "stone",
            Some(Delivery::Crossbow) => "bolt",
            _ => "arrow",
        }),
    };
    let name = row.map_or_else(|| written.map_or("", |it| &it.name), |row| row.name);
    if fired.is_none() && row.is_some_and(|row| row.fired) {
        let message = format!("`{name}` cannot be thrown; give its `launcher`");
        return Err(Error::new(ErrorCode::CannotUse, message).in_field("name"));
    }
    let damage = written.and_then(|it| it.damage).or(row.map(|row| row.damage.0));
    Ok(Missile {
        name: clip(name),
        damage: within("damage", damage.unwrap_or(0), DAMAGE)?,
        delivery: fired.unwrap_or_else(|| match fold(name).as_str() {
            "dart" => Delivery::Dart,
            "stone" => Delivery::Pebble,
            _ => Delivery::Throw,
        }),
        penetrates: row.is_some_and(|row| row.penetrates),
    })
}

/// The shield on a monster of that `size` and `hd`, and how many blocks it allows in a turn.
pub(crate) fn shield(
    rules: &Ruleset,
    name: &str,
    size: i64,
    hd: i64,
) -> Result<(MonsterShield, i64), Error> {
    let gear = Gear::parse(name, rules)?;
    let Base::Armour(row) = gear.base else { return Err(not_a("shield", &gear)) };
    let base = row.sh.ok_or_else(|| not_a("shield", &gear))?.0;
    Ok((MonsterShield { base, plus: gear.plus, rank: row.rank.0, size, hd }, row.blocks.0))
}

/// The AC and the encumbrance rating of body armour.
pub(crate) fn body_armour(rules: &Ruleset, name: &str) -> Result<(i64, i64), Error> {
    let gear = Gear::parse(name, rules)?;
    match gear.base {
        Base::Armour(row) if row.slot == Slot::Body => {
            Ok((row.ac.0 + gear.plus, row.encumbrance.0))
        }
        _ => Err(not_a("body armour", &gear)),
    }
}

/// What a monster gains by wielding that.
pub(crate) fn gains(rules: &Ruleset, weapon: &Weapon) -> Gains {
    let brand = Gear::parse(&weapon.name, rules).ok().and_then(|gear| gear.ego);
    brand.map(|brand| brand.row.monster_gains).unwrap_or_default()
}

/// Adds the resistances of an item that a monster wears to its `own`.
pub(crate) fn add_resists(rules: &Ruleset, name: &str, own: &mut Resists) {
    let Ok(gear) = Gear::parse(name, rules) else { return };
    for (level, target) in [
        (&mut own.fire, Target::Fire),
        (&mut own.cold, Target::Cold),
        (&mut own.elec, Target::Elec),
        (&mut own.poison, Target::Poison),
        (&mut own.negative, Target::Negative),
        (&mut own.corrosion, Target::Corrosion),
    ] {
        *level = (*level + gear.bonus(target)).min(MOST_RESISTANCE.max(*level));
    }
}

/// The AC that an item's ego amounts to.
pub(crate) fn ego_ac(rules: &Ruleset, name: &str) -> i64 {
    let ego = Gear::parse(name, rules).ok().and_then(|gear| gear.ego);
    ego.and_then(|ego| ego.row.properties.get("AC")).map_or(0, |ac| ac.0)
}

fn not_a(kind: &str, gear: &Gear) -> Error {
    Error::new(ErrorCode::CannotUse, format!("`{}` is no {kind}", gear.name()))
}
