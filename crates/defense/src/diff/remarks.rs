//! What a step of a comparison says in words.

use defense_core::Section;
use itertools::{Itertools, chain};

use crate::character::item::Gear;
use crate::character::resolve::species_named;
use crate::lookup::history::row_changes;
use crate::{Resolved, Ruleset};

/// A clause for each thing of the character's that a new game under its rules could not have.
pub(super) fn barred(character: &Resolved) -> Vec<String> {
    let (given, rules) = (character.given(), character.ruleset());
    let retired = species_named(&given.species, rules).ok().filter(|it| it.retired);
    let retired = retired.map(|it| format!("{} is retired: no new game can choose it", it.name));
    let god = given.god.as_ref().and_then(|it| rules.data().gods.find(&it.name));
    let forbidden = god.filter(|it| !it.forbids.is_empty()).into_iter().flat_map(|god| {
        given.equipment.iter().filter_map(move |item| {
            let item = Gear::parse(item, rules).ok()?;
            let part = item.forbidden_by(&god)?;
            let cause = if part == item.name() { String::new() } else { format!(" ({part})") };
            Some(format!("{} forbids the {}{cause}", god.name, item.name()))
        })
    });
    chain!(retired, forbidden).collect()
}

/// A sentence for each of those monsters and spells that differs between the two rule sets.
pub(super) fn dated_details(
    monsters: &[&str],
    spells: &[String],
    sides: [&Ruleset; 2],
) -> Vec<String> {
    let monsters = monsters.iter().filter_map(|it| sides[1].monster(it).ok()).collect_vec();
    let rows = chain!(
        monsters.iter().map(|it| (Section::Monster, it.name.as_str())),
        spells.iter().map(|it| (Section::Spell, it.as_str())),
    );
    rows.filter_map(|(section, name)| row_changes(section, name, sides)).unique().collect()
}
