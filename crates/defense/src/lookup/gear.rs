//! The entries of items, fixed artefacts and egos.

use defense_core::{Character, Size, Skill, names};
use defense_rulesets::ReleaseSet;

use super::{Entry, Kind, blocking, entry_of};
use crate::character::item::{Base, Gear};
use crate::rules::rows::{Armour, Artefact, Magic, Make, Properties, Row, Weapon};
use crate::rules::{Named, Section};
use crate::{Resolved, Ruleset};

pub(super) fn item(base: Base, rules: &Ruleset) -> Entry {
    let mut entry = match base {
        Base::Armour(row) => entry_of(Kind::Item, Section::Armour, row),
        Base::Weapon(row) => entry_of(Kind::Item, Section::Weapon, row),
        Base::Jewellery(row) => entry_of(Kind::Item, Section::Jewellery, row),
        Base::Missile(row) => entry_of(Kind::Item, Section::Missile, row),
    };
    entry.add("slot", base.slot().to_string());
    match base {
        Base::Armour(armour) => {
            add_armour(&mut entry, armour, None, rules);
            entry.add("highest enchantment", armour.max_plus.0);
            for (ego, percent) in ego_chances(&armour) {
                entry.add_in(format!("chance of {ego}"), percent, "%");
            }
        }
        Base::Weapon(weapon) => {
            entry.add("damage", weapon.damage.0);
            entry.add("accuracy", weapon.accuracy.0);
            add_weapon(&mut entry, weapon, None, rules);
        }
        Base::Jewellery(jewel) => {
            entry.add_some("figure that its enchantment raises", jewel.plus_is.as_deref());
            entry.add_some("enchantment", jewel.plus.map(i64::from));
            add_properties(&mut entry, &jewel.properties, rules);
            entry.add_influence(jewel.influence(), None);
        }
        Base::Missile(missile) => {
            entry.add("damage", missile.damage.0);
            entry.add("needs a launcher", missile.fired);
            let kind = if missile.penetrates { "penetrating missile" } else { "missile" };
            blocking::add_verdict(&mut entry, kind, rules);
        }
    }
    entry
}

pub(super) fn artefact(artefact: Named<Artefact>, rules: &Ruleset) -> Entry {
    let mut entry = entry_of(Kind::Artefact, Section::Artefact, artefact);
    let Ok(gear) = Gear::parse(artefact.name, rules) else { return entry };
    entry.add("slot", gear.slot().to_string());
    entry.add("made from", gear.base.name());
    entry.add_some("enchantment", artefact.plus.map(i64::from));
    entry.add_some("ego", gear.ego.map(|ego| ego.name));
    for (property, number) in &gear.properties {
        add_property(&mut entry, property.name, *number, rules);
    }
    entry.add_influence(artefact.influence(), None);
    entry.add_extra_slots(&artefact.extra_slots);
    match gear.base {
        Base::Armour(armour) => add_armour(&mut entry, armour, Some(&artefact), rules),
        Base::Weapon(weapon) => add_weapon(&mut entry, weapon, Some(&artefact), rules),
        Base::Jewellery(_) | Base::Missile(_) => {}
    }
    entry
}

/// A plain character using the entry's item: a Human, or else the first species that can.
fn user_of(entry: &Entry, rules: &Ruleset) -> Option<Resolved> {
    let others = rules.data().species.iter().map(|species| species.name);
    let using = |species| rules.resolve(&Character::new(species).wear(&entry.name)).ok();
    ["Human"].into_iter().chain(others).find_map(using)
}

fn add_armour(entry: &mut Entry, armour: Named<Armour>, own: Option<&Artefact>, rules: &Ruleset) {
    match (armour.slot, armour.sh) {
        (_, Some(base)) => entry.add("base SH", base.0),
        (crate::Slot::Offhand, None) => entry.add("base SH", 0),
        _ => entry.add("base AC", own.and_then(|own| own.ac).unwrap_or(armour.ac).0),
    }
    let wearer = user_of(entry, rules);
    if armour.slot == crate::Slot::Body || (armour.sh.is_some() && rules.data().weighs_shields()) {
        entry.add("encumbrance", armour.encumbrance.0);
    } else if armour.sh.is_some() {
        entry.add("untrained EV penalty", armour.penalty);
    }
    entry.add_some("EV", Some(-armour.ev_cost.0).filter(|ev| *ev != 0));
    if armour.slot == crate::Slot::Offhand {
        entry.add_some("blocks a turn", wearer.and_then(|wearer| wearer.max_blocks()));
    }
    if let Some((smallest, largest)) = armour.fits {
        let range =
            if largest > Size::Large { "and up".to_owned() } else { format!("to {largest}") };
        entry.add("fits torsos", format!("{smallest} {range}"));
    }
    entry.add_influence(armour.influence(), None);
}

/// The chance of each ego on an item that has one, in percent, likeliest first.
fn ego_chances(armour: &Armour) -> Vec<(&str, f64)> {
    let total: i64 = armour.egos.values().map(|weight| weight.0).sum();
    let percent = |weight: i64| (10_000.0 * weight as f64 / total as f64).round() / 100.0;
    let possible = armour.egos.iter().filter(|(_, weight)| weight.0 > 0);
    let mut chances: Vec<_> =
        possible.map(|(ego, weight)| (ego.as_str(), percent(weight.0))).collect();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances
}

fn add_weapon(entry: &mut Entry, weapon: Named<Weapon>, own: Option<&Artefact>, rules: &Ruleset) {
    if let Some(held) = user_of(entry, rules).and_then(|wielder| wielder.build.weapons[0]) {
        let is_fixed = held.fixed_delay || held.skill.is_none();
        let least = if is_fixed { held.delay } else { rules.data().rules.delay.least(&held) };
        entry.add_some("skill", held.skill.map(Skill::title));
        entry.add_in("base delay", held.delay, "aut");
        entry.add_in("least delay", least, "aut");
        entry.add("hands", 1 + i64::from(held.two_handed));
    }
    let two_handed_to = own.and_then(|own| own.two_handed_to).or(weapon.two_handed_to);
    if let Some(size) = two_handed_to.filter(|size| *size < Size::Medium) {
        entry.add("two-handed for torsos", format!("up to {size}"));
    }
    entry.add_some("needs a torso", weapon.needs_size.map(|size| format!("{size} and up")));
    if weapon.allows_shield {
        entry.add("allows a shield", true);
    }
    add_properties(entry, &weapon.properties, rules);
    entry.add_influence(weapon.influence(), None);
    if !blocking::add_example(entry, rules) {
        let shoots = Weapon::shoots(own.and_then(|own| own.skill).or(weapon.skill));
        blocking::add_verdict(entry, if shoots { "missile" } else { "melee" }, rules);
    }
}

fn add_properties(entry: &mut Entry, properties: &Properties, rules: &Ruleset) {
    properties.iter().for_each(|(name, number)| add_property(entry, name, number.0, rules));
}

fn add_property(entry: &mut Entry, name: &str, number: i64, rules: &Ruleset) {
    match rules.data().properties.find(name).filter(|property| !property.numbered) {
        Some(property) => entry.add_influence(property.influence(), None),
        None => entry.add(name, number),
    }
}

/// An ego, a brand or a property, by its section.
pub(super) fn magic(section: Section, magic: Named<Magic>, rules: &Ruleset) -> Entry {
    let mut entry = entry_of(Kind::Ego, section, magic);
    add_properties(&mut entry, &magic.properties, rules);
    entry.add_influence(magic.influence(), None);
    entry.add_some("delay", magic.delay.map(|(times, over)| format!("× {} / {}", times.0, over.0)));
    entry.add_aid(magic.aid.as_ref());
    if section == Section::Brand {
        let status = rules.data().statuses.find(magic.name);
        entry.add_some("brings the status", status.map(|status| status.name));
    }
    let mut entry = entry.or_inert();
    match section {
        Section::Brand => entry.add("found on", "weapons"),
        Section::Property if magic.numbered => {
            entry.add("written", format!("{{{}+COUNT}}", magic.name))
        }
        Section::Property => entry.add("written", format!("{{{}}}", magic.name)),
        _ => {
            entry.add("found on", "armour");
            add_chances_on_shields(&mut entry, rules);
        }
    }
    entry.add_list("works in slots", magic.on.iter().flatten());
    entry
}

/// An ego that has no row, because it changes no defence, but that shields or orbs come with.
pub(super) fn inert_ego(folded: &str, rules: &Ruleset) -> Option<Entry> {
    let name_in = |rules: &Ruleset| {
        let mut egos = rules.data().armours.iter().flat_map(|armour| armour.row.egos.keys());
        egos.find(|ego| names::fold(ego) == folded).cloned()
    };
    let name = name_in(rules)?;
    let releases = ReleaseSet::of(|release| release.parse().is_ok_and(|it| name_in(&it).is_some()));
    let mut entry = Entry::new(Kind::Ego, name, releases).or_inert();
    add_chances_on_shields(&mut entry, rules);
    Some(entry)
}

fn add_chances_on_shields(entry: &mut Entry, rules: &Ruleset) {
    for armour in rules.data().armours.iter() {
        if let Some((_, percent)) = ego_chances(&armour).iter().find(|(ego, _)| *ego == entry.name)
        {
            entry.add_in(format!("chance on {}", armour.name), *percent, "%");
        }
    }
}

pub(super) fn make(make: Named<Make>) -> Entry {
    let mut entry = entry_of(Kind::Ego, Section::Make, make);
    entry.add("half levels of Armour skill", make.craft.0);
    entry.add("more for its own people", make.kin_craft.0);
    entry.add("taken off the spell penalty", make.spell_relief.0);
    entry.add("more taken off for its own people", make.kin_spell_relief.0);
    entry
}
