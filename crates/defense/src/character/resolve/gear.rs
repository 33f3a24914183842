//! The numbers of the gear that is on and not melded.

use defense_core::{BodyArmour, Build, Flag, Piece, Ratio, Shield, Target, Weapon};

use super::Person;
use crate::character::item::{Base, Gear};
use crate::rules::rows::{self, Armour, Slot};

/// How many blocks a turn an empty off hand allows.
const BARE_BLOCKS: i64 = 1;

/// Puts the body armour on by itself, because some effects depend on its encumbrance.
pub(super) fn put_on_body_armour<'g>(
    mut worn: impl Iterator<Item = (usize, &'g Gear<'g>)>,
    person: &Person,
    build: &mut Build,
) {
    build.body_armour = worn.find_map(|(place, item)| match item.base {
        Base::Armour(armour) if armour.slot == Slot::Body => {
            Some(body_armour(place, item, &armour, person, build))
        }
        _ => None,
    });
}

/// Puts everything on, with what effects add to its craft. Gives the off hand's limit on blocks.
pub(super) fn put_on<'g>(
    worn: impl Iterator<Item = (usize, &'g Gear<'g>)>,
    person: &Person,
    build: &mut Build,
) -> i64 {
    let mut blocks = BARE_BLOCKS;
    for (place, item) in worn {
        match item.base {
            Base::Armour(armour) if armour.slot == Slot::Offhand => {
                blocks = armour.blocks.0;
                build.shield = shield(item, &armour, craft(item, person, build));
            }
            Base::Armour(armour) if armour.slot == Slot::Body => {
                build.body_armour = Some(body_armour(place, item, &armour, person, build));
            }
            Base::Armour(armour) => {
                let piece = piece(place, item, &armour, craft(item, person, build));
                build.pieces.push(piece);
            }
            Base::Weapon(row) => {
                let hand = usize::from(build.weapons[0].is_some());
                build.weapons[hand] = Some(weapon(item, &row, person, build));
            }
            Base::Missile(missile) if !missile.fired => build.missile = Some(missile.damage.0),
            Base::Missile(_) | Base::Jewellery(_) => {}
        }
    }
    blocks
}

fn is_of_own_people(item: &Gear, person: &Person) -> bool {
    item.make.is_some_and(|make| person.species.make.as_deref() == Some(make.name))
}

/// The bonus of the item's make and of the wearer's god (`_player_armour_racial_bonus`).
fn craft(item: &Gear, person: &Person, build: &Build) -> i64 {
    let of_make = item.make.map_or(0, |make| {
        if !is_of_own_people(item, person) {
            return make.craft.0;
        }
        let of_kin = make.craft.0 + make.kin_craft.0;
        of_kin + of_kin * build.bonuses[Target::KinCraft] / 4
    });
    (of_make + build.bonuses[Target::Craft]).clamp(0, 1000)
}

fn piece(place: usize, item: &Gear, armour: &Armour, craft: i64) -> Piece {
    let base = item.artefact.and_then(|artefact| artefact.ac).unwrap_or(armour.ac).0;
    Piece { item: place, base, plus: item.plus, craft, ev_cost: armour.ev_cost.0 }
}

fn body_armour(
    place: usize,
    item: &Gear,
    armour: &Armour,
    person: &Person,
    build: &Build,
) -> BodyArmour {
    let of_kin = i64::from(is_of_own_people(item, person));
    BodyArmour {
        piece: piece(place, item, armour, craft(item, person, build)),
        encumbrance: armour.encumbrance.0,
        spell_relief: item.make.map_or(0, |it| it.spell_relief.0 + of_kin * it.kin_spell_relief.0),
    }
}

fn shield(item: &Gear, armour: &Armour, craft: i64) -> Option<Shield> {
    Some(Shield {
        base: armour.sh?.0,
        plus: item.plus,
        craft,
        rank: armour.rank.0,
        penalty_tenths: armour.penalty.times(10),
        encumbrance: armour.encumbrance.0,
        strength_weight: armour.strength_weight.0,
    })
}

fn weapon(item: &Gear, base: &rows::Weapon, person: &Person, build: &Build) -> Weapon {
    let own = item.artefact.map(|artefact| artefact.row);
    let skill = own.and_then(|own| own.skill).or(base.skill);
    let brand = if build.has(Flag::Suppressed) { None } else { item.ego.and_then(|it| it.delay) };
    Weapon {
        skill,
        delay: own.and_then(|own| own.delay).unwrap_or(base.delay).0,
        min_delay: own.and_then(|own| own.min_delay).or(base.min_delay).map(i64::from),
        brand_delay: brand.map(|(times, over)| Ratio(times.0, over.0)),
        fixed_delay: own.is_some_and(|own| own.fixed_delay),
        two_handed: person.needs_both_hands(item),
        launcher: rows::Weapon::shoots(skill),
        strength_weight: base.strength_weight.0,
    }
}
