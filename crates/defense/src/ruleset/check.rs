//! What no single value can show to be wrong: names that rows use for each other, and ranges.

use defense_core::{Error, ErrorCode, Skill};

use super::data::Data;
use super::section::Section;
use super::table::{Named, Table};
use crate::rows::*;

/// A row that is wrong, and why.
pub(super) struct Flaw {
    pub section: Section,
    pub row: String,
    pub error: Error,
}

const HERE: &str = "this rule set";

pub(super) fn check(data: &Data) -> Result<(), Flaw> {
    each(Section::Skill, &data.skills, |skill| skill.name.parse::<Skill>().map(drop))?;
    each(Section::Species, &data.species, |species| {
        all_in(&data.mutations, species.mutations.keys())?;
        all_in(&data.armours, &species.cannot_wear)?;
        all_in(&data.makes, &species.make)
    })?;
    each(Section::Armour, &data.armours, |armour| check_armour(&armour))?;
    each(Section::Weapon, &data.weapons, |weapon| {
        all_in(&data.properties, weapon.properties.keys())
    })?;
    each(Section::Jewellery, &data.jewellery, |jewel| {
        all_in(&data.properties, jewel.properties.keys().chain(&jewel.plus_is))
    })?;
    for (section, table) in [(Section::Ego, &data.egos), (Section::Brand, &data.brands)] {
        each(section, table, |magic| all_in(&data.properties, magic.properties.keys()))?;
    }
    each(Section::Artefact, &data.artefacts, |artefact| check_artefact(data, &artefact))?;
    each(Section::Status, &data.statuses, |status| all_in(&data.mutations, status.caps.keys()))?;
    each(Section::Form, &data.forms, |form| {
        all_in(&data.armours, &form.spares)?;
        let rises = form.skill.is_none_or(|(low, high)| low.0 < high.0);
        require(rises, "`skill` must go from a lower level to a higher one")
    })
}

fn check_armour(armour: &Armour) -> Result<(), Error> {
    let tenths = armour.penalty.times(10);
    let in_tenths = armour.penalty.times(10_000) == tenths * 1000;
    require(in_tenths && (0..=1000).contains(&tenths), "`penalty` must be 0 to 100, in tenths")?;
    require(armour.slot <= Slot::Barding, "`slot` must be one that holds armour")?;
    require(armour.sh.is_none() || armour.slot == Slot::Offhand, "only a shield has `sh`")?;
    require(armour.ac.0 == 0 || armour.slot != Slot::Offhand, "a shield's base is `sh`, not `ac`")
}

fn check_artefact(data: &Data, artefact: &Artefact) -> Result<(), Error> {
    all_in(&data.properties, artefact.properties.keys())?;
    if data.weapons.find(&artefact.base).is_some() {
        return all_in(&data.brands, &artefact.ego);
    }
    if data.jewellery.find(&artefact.base).is_none() {
        data.armours.get(&artefact.base, HERE)?;
    }
    all_in(&data.egos, &artefact.ego)
}

fn each<T: Row>(
    section: Section,
    table: &Table<T>,
    check: impl Fn(Named<T>) -> Result<(), Error>,
) -> Result<(), Flaw> {
    let flaw = |name: &str, error| Flaw { section, row: name.to_owned(), error };
    table.iter().try_for_each(|row| check(row).map_err(|error| flaw(row.name, error)))
}

fn all_in<'n, T: Row>(
    table: &Table<T>,
    names: impl IntoIterator<Item = &'n String>,
) -> Result<(), Error> {
    names.into_iter().try_for_each(|name| table.get(name, HERE).map(drop))
}

fn require(holds: bool, otherwise: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(ErrorCode::InvalidRuleset, otherwise)) }
}
